//! A move square by square: making one, and telling its route.

use board_core::{Bitboard, Square, attacks};

use super::Judge;
use super::path::{Path, find_path};
use crate::{IllegalMove, Move, Position, Role, Route, Setup};

/// A move in the making, for a board on which the player clicks one square after another.
///
/// It accepts only squares that lead to a legal move. The move is certainly over when there are
/// no [`targets`](Self::targets); with huffing or optional captures, [`finish`](Self::finish) may
/// succeed sooner. Two are equal if their positions and routes are, and serde stores just those.
///
/// ```
/// use dama_rules::{Bitboard, Position, Rules, Square};
///
/// let mut position = Position::from_fen("W:Wc1:Bb2,d2,b4,d4", Rules::CZECH)?;
/// let mut builder = position.begin_move(Square::C1)?;
/// assert_eq!(builder.targets(), Bitboard::from(Square::A3) | Square::E3);
///
/// builder.land_on(Square::E3)?;
/// assert!(builder.finish().is_err(), "the capture must go on");
/// builder.land_on(Square::C5)?;
/// position.play(builder.finish()?)?;
/// assert_eq!(position.to_string(), "B:Wc5:Bb2,b4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MoveBuilder {
    position: Position,
    path: Path,
}

impl Position {
    /// Picks up the piece on `from`, to move it square by square. For a huff, see
    /// [`huff`](Self::huff).
    ///
    /// # Errors
    /// If no piece of the side to move stands there, or it has no legal move.
    #[inline]
    pub fn begin_move(&self, from: Square) -> Result<MoveBuilder, IllegalMove> {
        let judge = Judge::new(self);
        let builder = MoveBuilder { position: *self, path: judge.pick_up(from)? };
        if builder.targets().any() {
            return Ok(builder);
        }
        let tries = attacks::diagonals(from).iter().map(|to| judge.advance(&builder.path, to));
        // A piece that can jump is told why it may not, rather than that it may not step.
        let forbidden: Option<Path> = tries.flatten().max_by_key(|path| path.taken.any());
        let stuck = IllegalMove::Stuck { square: from, rules: self.rules() };
        Err(forbidden.map_or(stuck, |path| judge.why_not_owed(&path)))
    }

    /// The move that huffs the piece on `square`.
    ///
    /// # Errors
    /// If that piece is not [`huffable`](Self::huffable).
    #[inline]
    pub fn huff(&self, square: Square) -> Result<Move, IllegalMove> {
        Judge::new(self).huff(square)
    }

    /// The squares on which a legal move starts and lands; for a huff, the one square.
    ///
    /// Where a flying king goes straight on, it lands just behind its victim. Of several routes
    /// that are one move, this is the first in the alphabetical order of the squares' letters.
    ///
    /// ```
    /// use dama_rules::{Position, Rules, Square};
    ///
    /// let position = Position::from_fen("W:WKa1:Bc3,f4", Rules::CZECH)?;
    /// let route = position.route(position.parse_move("a1xh2")?)?;
    /// assert_eq!(*route, [Square::A1, Square::E5, Square::H2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn route(&self, mv: Move) -> Result<Route, IllegalMove> {
        self.validate(mv)?;
        Ok(self.route_of_legal(mv))
    }

    pub(crate) fn route_of_legal(&self, mv: Move) -> Route {
        let start = Route::EMPTY.then(mv.from());
        if mv.is_huff() {
            return start;
        }
        let path = mv.jumped().more_than_one().then(|| find_path(&self.board, mv)).flatten();
        path.map_or(start.then(mv.to()), |path| path.route)
    }
}

impl PartialEq for MoveBuilder {
    fn eq(&self, other: &MoveBuilder) -> bool {
        self.position == other.position && self.route() == other.route()
    }
}

impl Eq for MoveBuilder {}

impl MoveBuilder {
    /// The position in which the piece was picked up.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board as it looks now: the piece stands where it last landed, crowned if that is
    /// settled. Its [`victims`](Self::victims) are still there, except in Thai draughts, and once
    /// it has moved nothing is huffable.
    pub fn board(&self) -> Setup {
        let (before, mv) = (self.position.to_setup(), self.path.to_move());
        if self.path.route.len() == 1 {
            return before;
        }
        let may_go_on_as_man = self.path.role == Some(Role::Man) && self.targets().any();
        let is_crowned = mv.is_crowning() && !may_go_on_as_man;
        let role = if is_crowned { Role::King } else { self.position.board.role_on(mv.from()) };
        let lifted = if self.path.view.lifts_at_once() { self.victims() } else { Bitboard::EMPTY };
        let emptied = (lifted | mv.from()).iter().fold(before, |board, at| board.piece(at, None));
        emptied.piece(mv.to(), role.of(self.position.turn())).huffable(Bitboard::EMPTY)
    }

    /// The squares on which the piece may land next.
    #[inline]
    pub fn targets(&self) -> Bitboard {
        let judge = Judge::new(&self.position);
        let is_target =
            |&to: &Square| judge.advance(&self.path, to).is_ok_and(|on| judge.can_complete(&on));
        attacks::diagonals(self.path.at()).iter().filter(is_target).collect()
    }

    /// Steps or jumps to `to`.
    ///
    /// # Errors
    /// If it is not one of the [`targets`](Self::targets); then nothing changes.
    #[inline]
    pub fn land_on(&mut self, to: Square) -> Result<(), IllegalMove> {
        let judge = Judge::new(&self.position);
        let path = judge.advance(&self.path, to)?;
        if !judge.can_complete(&path) {
            return Err(judge.why_not_owed(&path));
        }
        self.path = path;
        Ok(())
    }

    /// Takes back the last step or jump. Returns the square on which it landed, or `None` if the
    /// piece has not moved.
    pub fn undo(&mut self) -> Option<Square> {
        let &landing: &Square = self.path.route[1..].last()?;
        self.path = Judge::new(&self.position).without_last_jump(&self.path);
        Some(landing)
    }

    /// Where the piece started, and where it has landed so far.
    #[inline]
    pub fn route(&self) -> Route {
        self.path.route
    }

    /// The pieces jumped so far. They are in the way until the move is played, except in Thai
    /// draughts.
    #[inline]
    pub fn victims(&self) -> Bitboard {
        self.path.taken
    }

    /// The move that ends where the piece is now.
    ///
    /// # Errors
    /// If the piece has not moved, or must jump on.
    #[inline]
    pub fn finish(&self) -> Result<Move, IllegalMove> {
        Judge::new(&self.position).finish(&self.path)
    }
}
