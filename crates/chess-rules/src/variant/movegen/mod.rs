//! Legal moves: as a list or a count.

mod illegal;
pub(super) mod sets;
mod status;
mod validate;

use board_core::cpu::Cpu;
use board_core::internal::{ListWriter, Sealed, forward};

pub use self::illegal::IllegalMove;
use super::rules::{Chess, Rules, with_rules};
use super::{Move, Position};
use crate::movegen::list::write;
use crate::{Bitboard, Color, Filter, GamePosition, List, with_cpu};

// No piece has more moves than a queen's 27: a pawn has 15, a king 10. The horde has the most
// pieces, 36. In crazyhouse, a side with a piece in hand has n <= 30 on the board, so no more than
// 27n moves and 5(63 - n) drops: 975. Pawns take at most 16 pieces towards one side, as a set may:
// the horde's opponent has no more, and the other variants have 32 pieces in all.
// Writing a set may touch 32 more places.
const CAPACITY: usize = 975 + 32;

/// The legal moves of a position, on the stack. It dereferences to a slice. Its capacity is not
/// part of the API.
pub type MoveList = List<Move, CAPACITY>;

type Writer<'a> = ListWriter<'a, Move, CAPACITY>;

impl Position {
    /// The legal moves, in the same order on every machine and in every build. Once the variant's own
    /// goal has ended the game there are none.
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_matching(Filter::ALL)
    }

    /// The legal moves that pass `filter`. A drop is a quiet move that starts on no square, so it
    /// passes only a filter that allows every start.
    #[inline]
    #[must_use]
    pub fn legal_moves_matching(&self, filter: Filter) -> MoveList {
        ListWriter::build(|list| self.fill(filter, list))
    }

    /// How many legal moves there are, without listing them.
    #[must_use]
    pub fn count_moves(&self) -> usize {
        with_rules!(self.variant(), |R| match R::own_ending(self) {
            Some(_) => 0,
            None => count::<R>(self),
        })
    }

    /// Whether the side to move has a legal move.
    #[inline]
    #[must_use]
    pub fn has_legal_moves(&self) -> bool {
        self.count_moves() > 0
    }

    /// One legal move, as for a random game: `choose` is given their number, if there are any, and
    /// answers with a smaller one. Each answer stands for a different move; a larger gives `None`.
    #[inline]
    pub fn pick_move(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let moves: MoveList = self.legal_moves();
        if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
    }

    fn fill(&self, filter: Filter, list: &mut Writer<'_>) {
        with_rules!(self.variant(), |R| match R::own_ending(self) {
            Some(_) => return,
            None if R::MOVES_AS_CHESS => fill_from_board::<Chess>(&self.chess, filter, list),
            None => fill_from_board::<R>(&self.chess, filter, list),
        });
        if filter.quiets() && filter.origins() == Bitboard::FULL {
            self.for_each_drop(|role, targets| {
                (targets & filter.targets())
                    .iter()
                    .for_each(|to| list.push(Move::dropping(role, to)));
            });
        }
    }
}

#[inline(never)]
fn fill_from_board<R: Rules>(chess: &crate::Position, filter: Filter, list: &mut Writer<'_>) {
    with_cpu!(|cpu| list.local(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |list| R::generate(
            cpu,
            chess,
            filter,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |set| write(cpu, set, list)
        )
    ));
}

/// The moves that there would be if the variant's own goal did not end the game.
#[inline]
fn count<R: Rules>(position: &Position) -> usize {
    let mut count: usize = 0;
    if R::MOVES_AS_CHESS {
        position.for_each_drop(|_, targets| count += targets.len());
        return count + position.chess.count_moves();
    }
    with_cpu!(|cpu| R::generate(
        cpu,
        &position.chess,
        Filter::ALL,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |set| count += set.len()
    ));
    count
}

impl Sealed for Position {}

impl GamePosition for Position {
    type Move = Move;
    type MoveList = MoveList;

    forward!(fn turn(&self) -> Color);
    forward!(fn key(&self) -> u64);
    forward!(fn legal_moves_matching(&self, filter: Filter) -> MoveList);
    forward!(fn count_moves(&self) -> usize);
    forward!(fn play_unchecked(&mut self, mv: Move));

    fn winner_without_moves(&self) -> Option<Color> {
        self.ending_without_moves()?.winner()
    }

    /// Each variant chooses the back end inside its own generator.
    #[inline]
    fn count_moves_on<C: Cpu>(&self, _: C) -> usize {
        self.count_moves()
    }
}
