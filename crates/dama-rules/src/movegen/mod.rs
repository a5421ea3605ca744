//! Legal moves: listing, counting, checking and playing them.

mod builder;
mod captures;
#[cfg(feature = "std")]
mod debts;
mod fast_path;
mod forwards;
mod generator;
mod illegal;
mod jumps;
mod list;
mod men;
mod men_alone;
mod men_tables;
mod ordered;
mod owed;
mod path;
mod route;
mod set;
mod short_captures;
mod status;
mod validate;

use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::internal::{ListWriter, Sealed, forward};
use board_core::{Color, Filter, GamePosition, with_cpu};

pub use self::builder::MoveBuilder;
#[cfg(feature = "std")]
pub(crate) use self::debts::Debts;
use self::generator::Generator;
pub(crate) use self::generator::debtors;
pub use self::illegal::IllegalMove;
#[cfg(feature = "std")]
pub(crate) use self::jumps::king_sight;
pub use self::list::MoveList;
pub use self::route::Route;
pub use self::set::{MoveSet, MoveSetIter};
pub(crate) use self::validate::Judge;
use crate::position::Board;
use crate::rules::Mechanics;
use crate::{Move, Position};

impl Position {
    /// The legal moves, huffs included, in the same order on every machine and in every build.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// // The king must land on e5, the only square from which it can jump on.
    /// let position = Position::from_fen("W:WKa1:Bc3,f4", Rules::CZECH)?;
    /// let mut moves: Vec<_> = position.legal_moves().iter().map(|mv| mv.to_string()).collect();
    /// moves.sort();
    /// assert_eq!(moves, ["a1xg3[c3,f4]", "a1xh2[c3,f4]"]);
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    #[doc(alias("generate_moves", "MoveGen", "new_legal"))]
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        ListWriter::build(|list| {
            with_cpu!(|cpu| fast_path::write(cpu, &self.board, Filter::ALL, list))
        })
    }

    /// The legal moves that pass `filter`. A filter never makes a move legal: while a capture is
    /// compulsory, there are no quiet moves. To the filter, a crowning is a promotion.
    #[inline]
    #[must_use]
    pub fn legal_moves_matching(&self, filter: Filter) -> MoveList {
        ListWriter::build(|list| with_cpu!(|cpu| fast_path::write(cpu, &self.board, filter, list)))
    }

    /// How many legal moves there are, without listing them.
    #[inline]
    #[must_use]
    pub fn count_moves(&self) -> usize {
        with_cpu!(|cpu| fast_path::count(cpu, &self.board))
    }

    /// Hands the legal moves that pass `filter` to `visit`, a set at a time, until it breaks off.
    /// No set is empty, and captures come first.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use dama_rules::{Filter, Position};
    ///
    /// let position: Position = "W:Wc3:Bd4".parse()?;
    /// assert!(position.visit_moves(Filter::CAPTURES, ControlFlow::Break).is_break());
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    #[inline]
    pub fn visit_moves<B>(
        &self,
        filter: Filter,
        mut visit: impl FnMut(MoveSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut visit = |set: MoveSet| match set.is_empty() {
            true => ControlFlow::Continue(()),
            false => visit(set),
        };
        Generator::new(&self.board).visit(filter, |batch| batch.visit_sets(filter, &mut visit))
    }

    /// One legal move: `choose` is given their number, if there are any, and answers with a
    /// smaller one. Each answer stands for a different move; one out of range gives `None`.
    #[inline]
    pub fn pick_move(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        with_cpu!(|cpu| fast_path::pick(cpu, self, choose))
    }

    /// Whether both sides have pieces, but the side to move has no move, not even a huff.
    pub fn is_blocked(&self) -> bool {
        !self.board.is_wiped_out() && self.legal_moves().is_empty()
    }

    /// Whether a move, which may come from any position, is legal in this one.
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Like [`is_legal`](Self::is_legal), but says why not.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(Judge::new(self).why_not(mv)) }
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal; then nothing changes.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.validate(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a legal move. This one stays as it is.
    ///
    /// # Errors
    /// Says why any other move is illegal.
    #[inline]
    pub fn played(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next: Position = *self;
        next.play(mv).map(|()| next)
    }

    /// The huff of `square` by a side that has just lost its last piece. It is not legal, but
    /// the first release listed it, so stored games and records may end with one. It had no
    /// `giveaway`.
    #[cfg(feature = "alloc")]
    pub(crate) fn late_huff(&self, square: board_core::Square) -> Option<Move> {
        let Board { us, them, huffable, .. } = self.board;
        let is_late = us.is_empty() && them.more_than_one() && huffable.contains(square);
        (is_late && !self.board.mechanics().giveaway).then(|| Move::huff(square))
    }

    /// Passes the turn, as engines and analysts do, and gives up any pending huff.
    ///
    /// With huffing no capture is compulsory, but a pass does not pay what is owed: as after a
    /// plain move, the opponent may huff a piece that owed a capture.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let mut position = Position::from_fen("W:Wc3:Bd4", Rules::DAMA)?;
    /// position.play_null()?;
    /// assert_eq!(position.to_string(), "B:Wc3:Bd4:Xc3");
    /// assert!(Position::from_fen("W:Wc3:Bd4", Rules::CZECH)?.play_null().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`IllegalMove::MustCapture`] where a capture is compulsory, and
    /// [`IllegalMove::NoPiecesLeft`] where a side has no pieces; then nothing changes.
    #[doc(alias("swap_turn", "null_move"))]
    #[inline]
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        if self.board.is_wiped_out() {
            return Err(IllegalMove::NoPiecesLeft);
        }
        let debtors = debtors(&self.board);
        if debtors.any() && self.board.mechanics().must_capture {
            return Err(Judge::new(self).must_capture(debtors));
        }
        *self = self.after_pass().with_huffable(debtors);
        Ok(())
    }

    /// Plays a move that is known to be legal. Any other may leave a position that makes no
    /// sense, on which this or a later call may panic.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) {
        *self = fast_path::after(self, mv);
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Position {
        fast_path::after(self, mv)
    }
}

impl Sealed for Position {}

impl GamePosition for Position {
    type Move = Move;
    type MoveList = MoveList;

    forward!(fn turn(&self) -> Color);
    forward!(fn key(&self) -> u64);
    forward!(fn legal_moves(&self) -> MoveList);
    forward!(fn legal_moves_matching(&self, filter: Filter) -> MoveList);
    forward!(fn play_unchecked(&mut self, mv: Move));

    #[inline]
    fn winner_without_moves(&self) -> Option<Color> {
        let Board { us, them, turn, .. } = self.board;
        let Mechanics { blocked_decides, giveaway, .. } = self.board.mechanics();
        let stranded: Color = if them.is_empty() { !turn } else { turn };
        let winner: Color = if giveaway { stranded } else { !stranded };
        (us.is_empty() || them.is_empty() || blocked_decides).then_some(winner)
    }

    #[inline(always)]
    fn legal_moves_on<C: Cpu>(&self, cpu: C, filter: Filter) -> MoveList {
        fast_path::list(cpu, &self.board, filter)
    }

    #[inline(always)]
    fn count_moves_on<C: Cpu>(&self, cpu: C) -> usize {
        fast_path::count(cpu, &self.board)
    }

    #[inline(always)]
    fn pick_move_on<C: Cpu>(&self, cpu: C, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        fast_path::pick(cpu, self, choose)
    }

    #[inline(always)]
    fn for_each_child_on<C: Cpu>(&self, _: C, visit: impl FnMut(Move, &Position)) {
        fast_path::for_each_child(self, visit);
    }

    #[inline(always)]
    fn play_unchecked_on<C: Cpu>(&mut self, _: C, mv: Move) {
        *self = fast_path::after(self, mv);
    }
}
