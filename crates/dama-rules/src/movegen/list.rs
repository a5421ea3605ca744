//! The list of moves, and how long it can be.

use board_core::List;
use board_core::internal::ListWriter;

use crate::Move;

/// No position has more than 1,964 moves, whatever the rules.
///
/// Huffing only adds moves, so take rules that have it. `optional-captures` has the same moves less
/// the huffs, and `giveaway` changes none. How captures rank then does not matter,
/// and neither a mirrored board nor men who spare kings add any. Lifting a piece that cannot be a
/// victim never costs another piece a move, so no piece has more than it would have alone against
/// the opponent's pieces on the 18 inner squares. Over every such set of up to twelve, the twelve
/// best lone pieces and twelve huffs come to at most 1,332 where victims stay on the board, and
/// 1,964 where they are lifted at once, as `tests/moves/capacity.rs` works out. The rest is room
/// for writing two at a time.
const CAPACITY: usize = 1964 + 2;

/// A list with room for the moves of any position. It lives on the stack, and dereferences to a
/// slice.
///
/// Its capacity is not part of the API and may change in any release: name the type `MoveList`,
/// and do not write the number.
pub type MoveList = List<Move, CAPACITY>;

pub(super) type Writer<'a> = ListWriter<'a, Move, CAPACITY>;
