//! The reasons for which a move is illegal.

use core::fmt;

use board_core::{Bitboard, Square};

use crate::{CastlingSide, Role};

/// Why a move is illegal. `Display` gives a sentence to show to the player.
///
/// ```
/// use chess_rules::{IllegalMove, Position};
///
/// let position: Position = "4r1k1/8/8/8/8/8/4N3/4K3 w - -".parse()?;
/// let reason = position.validate("e2c3".parse()?).unwrap_err();
/// assert!(matches!(reason, IllegalMove::Pinned { .. }));
/// assert_eq!(
///     reason.to_string(),
///     "the knight on e2 is pinned: if it moved there, the piece on e8 could take your king"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum IllegalMove {
    /// The move starts on `square`, which is empty.
    NoPiece { square: Square },
    /// The move starts on `square`, where the opponent's piece stands.
    OpponentsPiece { square: Square },
    /// A written move names a `role`, but the mover has no such piece that goes `to` that square
    /// `from` those which the text allows.
    NoSuchPiece { role: Role, from: Bitboard, to: Square },
    /// A piece of that `role` never moves `from` the one square `to` the other.
    WrongPattern { role: Role, from: Square, to: Square },
    /// The move ends on `square`, where the mover's own piece stands.
    OwnPiece { square: Square },
    /// The piece on the square `by` is in the way of the move, or of castling.
    Blocked { by: Square },
    /// A pawn moves diagonally to `square`, or a text says that a piece takes there, but there is
    /// nothing to take.
    NothingToTake { square: Square },
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    PromotionMissing,
    /// A pawn is to become a `role` that it cannot: a king or a pawn.
    WrongPromotion { role: Role },
    /// The move has a promotion, but is not a pawn's move to the last rank.
    NotAPromotion,
    /// The piece of that `role` on `square` shields its king from the piece on the square `by`.
    Pinned { role: Role, square: Square, by: Square },
    /// The king would end on `square`, which is attacked from the square `by`.
    KingWouldBeAttacked { square: Square, by: Square },
    /// The king is in check from the square `by`, and would stay so.
    StillInCheck { by: Square },
    /// The right to castle on that `side` is gone.
    NoCastlingRight { side: CastlingSide },
    /// The king would castle while in check from the square `by`.
    CastlingOutOfCheck { by: Square },
    /// The castling king would cross `square`, which is attacked from the square `by`.
    CastlingThroughCheck { square: Square, by: Square },
    /// The move is [`Move::NULL`](crate::Move::NULL).
    NullMove,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPiece { square } => write!(f, "there is no piece on {square}"),
            Self::OpponentsPiece { square } => write!(f, "the piece on {square} is not yours"),
            Self::NoSuchPiece { role, from, to } => {
                let origin = if from == Bitboard::FULL { "" } else { " from there" };
                write!(f, "no {role} of yours can go to {to}{origin}")
            }
            Self::WrongPattern { role, from, to } => {
                write!(f, "a {role} cannot go from {from} to {to}: {}", how_it_moves(role))
            }
            Self::OwnPiece { square } => write!(f, "your own piece stands on {square}"),
            Self::Blocked { by } => write!(f, "the piece on {by} is in the way"),
            Self::NothingToTake { square } => write!(f, "there is nothing to take on {square}"),
            Self::PromotionMissing => {
                f.write_str("say what the pawn becomes: a queen, a rook, a bishop or a knight")
            }
            Self::WrongPromotion { role } => {
                write!(f, "a pawn becomes a queen, a rook, a bishop or a knight, not a {role}")
            }
            Self::NotAPromotion => {
                f.write_str("only a pawn that reaches the last rank is promoted")
            }
            Self::Pinned { role, square, by } => write!(
                f,
                "the {role} on {square} is pinned: if it moved there, the piece on {by} could take your king"
            ),
            Self::KingWouldBeAttacked { square, by } => {
                write!(f, "on {square} your king could be taken by the piece on {by}")
            }
            Self::StillInCheck { by } => {
                write!(f, "your king is in check from {by}, and this move does not save it")
            }
            Self::NoCastlingRight { side } => {
                write!(
                    f,
                    "you can no longer castle {side}: the king or the rook has moved or is gone"
                )
            }
            Self::CastlingOutOfCheck { by } => {
                write!(f, "you cannot castle while your king is in check from {by}")
            }
            Self::CastlingThroughCheck { square, by } => {
                write!(f, "your king would cross {square}, which the piece on {by} attacks")
            }
            Self::NullMove => f.write_str("you cannot pass: you must make a move"),
        }
    }
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => {
            "it steps one square forward, or two from its start, and takes one square diagonally forward"
        }
        Role::Knight => "it jumps two squares one way and one to the side",
        Role::Bishop => "it moves diagonally",
        Role::Rook => "it moves along a rank or a file",
        Role::Queen => "it moves along a rank, a file or a diagonal",
        Role::King => "it moves one square at a time",
    }
}

impl core::error::Error for IllegalMove {}
