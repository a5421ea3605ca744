//! The reasons for which a move is illegal.

use crate::{Role, Square};

/// Why a move is illegal. `Display` gives a sentence to show to the player.
///
/// ```
/// use chess_rules::variant::{Position, Variant};
///
/// let position = Position::from_fen("8/8/8/3p4/4P3/8/8/8 w - -", Variant::Antichess)?;
/// let reason = position.validate("e4e5".parse()?).unwrap_err();
/// assert_eq!(reason.to_string(), "you must take when you can, as from e4 on d5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum IllegalMove {
    /// A reason that chess has too.
    #[error(transparent)]
    Chess(#[from] crate::IllegalMove),
    /// The variant's own goal has ended the game.
    #[error("the game is over, so no move can be made")]
    GameOver,
    /// The mover never castles: in antichess and racing kings, and as the horde.
    #[error("you cannot castle in this variant")]
    NoCastling,
    /// The move is a drop, outside crazyhouse.
    #[error("pieces are dropped only in crazyhouse")]
    NoDrops,
    /// The mover has no piece of that `role` to drop.
    #[error("you have no {role} in your pocket")]
    NotInPocket { role: Role },
    /// A piece is dropped on `square`, where another stands.
    #[error("a piece already stands on {square}: drop yours on an empty square")]
    DropOnPiece { square: Square },
    /// A pawn is dropped on `square`, on the first or eighth rank.
    #[error("a pawn cannot be dropped on {square}, on the first or last rank")]
    PawnDropOnEndRank { square: Square },
    /// In atomic, the king takes on `square`.
    #[error("a king cannot take on {square}: it would explode")]
    KingCannotTake { square: Square },
    /// In atomic, the move takes on `square`, next to the mover's king.
    #[error("your king stands next to {square}, and would explode too")]
    KingWouldExplode { square: Square },
    /// In atomic, the blast would remove what shields the king from the piece on the square `by`.
    #[error("after the explosion, the piece on {by} could take your king")]
    BlastExposesKing { by: Square },
    /// In antichess, the move takes nothing, though there is a capture `from` a square `to` another.
    #[error("you must take when you can, as from {from} on {to}")]
    CaptureOwed { from: Square, to: Square },
    /// In antichess, a pawn reaches the last rank, and the move names nothing that it may become.
    /// Nothing else is wrong with it.
    #[error("say what the pawn becomes: a queen, a rook, a bishop, a knight or a king")]
    PromotionMissing,
    /// In racing kings, the move would give check from the square `by`.
    #[error("giving check is forbidden, and the piece on {by} would give one")]
    GivesCheck { by: Square },
}
