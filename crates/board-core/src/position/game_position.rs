//! The trait through which generic code drives either game.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::DerefMut;

use crate::cpu::Cpu;
use crate::{Color, Filter};

/// Marks the types that may implement this crate's traits.
pub trait Sealed {
    /// Whether code for vectors wider than 256 bits is worth its time to compile.
    const GAINS_FROM_WIDE_VECTORS: bool = false;
    /// Whether counting takes so few instructions that it gains from a copy for each kind of move.
    const COUNT_IS_SHORT: bool = true;
}

/// A position of either game, for generic code such as [`perft`](crate::perft) or a search.
///
/// The methods that end in `_on` are also the fast path: they are inlined into a loop that has
/// chosen its instruction set once (see [`cpu`](crate::cpu)), where the others choose on each
/// call.
///
/// Only the two game crates implement this trait, so it may gain methods.
pub trait GamePosition:
    Sealed + Copy + Eq + Hash + Debug + Display + Send + Sync + 'static
{
    /// The game's move.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static;
    /// A list with room for the moves of any position.
    type MoveList: DerefMut<Target = [Self::Move]> + IntoIterator<Item = Self::Move>;

    /// The side to move. A huff does not pass the turn, so a search must compare this before and
    /// after a move rather than assume that it changes.
    #[doc(alias = "side_to_move")]
    fn turn(&self) -> Color;

    /// A 64-bit hash of all that makes two positions the same for the repetition rules.
    #[doc(alias("zobrist_hash", "hash", "get_hash"))]
    fn key(&self) -> u64;

    /// The legal moves, in the same order on every machine and in every build.
    #[doc(alias("generate_moves", "MoveGen", "new_legal"))]
    fn legal_moves(&self) -> Self::MoveList {
        self.legal_moves_matching(Filter::ALL)
    }

    /// The legal moves that pass `filter`.
    fn legal_moves_matching(&self, filter: Filter) -> Self::MoveList;

    /// How many legal moves there are, without listing them.
    fn count_moves(&self) -> usize {
        crate::with_cpu!(|cpu| self.count_moves_on(cpu))
    }

    /// Plays a legal move. Any other move may leave nonsense or panic.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// Who has won, given that the side to move has no legal move; `None` for a draw.
    fn winner_without_moves(&self) -> Option<Color>;

    /// The legal moves that pass `filter`.
    fn legal_moves_on<C: Cpu>(&self, _cpu: C, filter: Filter) -> Self::MoveList {
        self.legal_moves_matching(filter)
    }

    /// How many legal moves there are, without listing them.
    fn count_moves_on<C: Cpu>(&self, cpu: C) -> usize {
        self.legal_moves_on(cpu, Filter::ALL).len()
    }

    /// One legal move, as for a random game: `choose` is given their number, if there are any,
    /// and answers with a smaller one. Each answer stands for a different move.
    fn pick_move_on<C: Cpu>(
        &self,
        cpu: C,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<Self::Move> {
        let moves = self.legal_moves_on(cpu, Filter::ALL);
        if moves.is_empty() { None } else { moves.get(choose(moves.len())).copied() }
    }

    /// Calls `visit` with each legal move and the position after it.
    fn for_each_child_on<C: Cpu>(&self, cpu: C, mut visit: impl FnMut(Self::Move, &Self)) {
        for mv in self.legal_moves_on(cpu, Filter::ALL) {
            let mut child = *self;
            child.play_unchecked_on(cpu, mv);
            visit(mv, &child);
        }
    }

    /// [`play_unchecked`](Self::play_unchecked), inlined.
    #[inline(always)]
    fn play_unchecked_on<C: Cpu>(&mut self, _cpu: C, mv: Self::Move) {
        self.play_unchecked(mv);
    }
}

/// Implements a trait's method by the type's own method of that name, which each game has so that
/// its everyday calls need no import.
#[doc(hidden)] // An exported macro also stands at the crate's root.
#[macro_export]
macro_rules! forward {
    (fn $name:ident(&self $(, $arg:ident: $type:ty)*) $(-> $result:ty)?) => {
        #[inline(always)]
        fn $name(&self $(, $arg: $type)*) $(-> $result)? {
            Self::$name(self $(, $arg)*)
        }
    };
    (fn $name:ident(&mut self $(, $arg:ident: $type:ty)*) $(-> $result:ty)?) => {
        #[inline(always)]
        fn $name(&mut self $(, $arg: $type)*) $(-> $result)? {
            Self::$name(self $(, $arg)*)
        }
    };
}
