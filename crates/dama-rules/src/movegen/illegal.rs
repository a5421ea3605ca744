//! Why a move is not legal.

use core::fmt;

use board_core::{Bitboard, Square, attacks};

use crate::notation::named;
use crate::{Role, Rules};

/// Why a move is not legal. `Display` tells the player in a sentence.
///
/// The sentence names squares as the position's rules do, in letters or numbers. For that, a
/// variant with squares carries the `rules`; match it with `..`.
///
/// ```
/// use dama_rules::{IllegalMove, ParseMoveError, Position, Rules, Square};
///
/// let position = Position::from_fen("W:WKa1,h2:Bc3", Rules::CZECH)?;
/// let error = position.parse_move("h2-g3").unwrap_err();
/// assert!(matches!(error, ParseMoveError::Illegal(IllegalMove::MustCapture { .. })));
/// assert_eq!(error.to_string(), "you must capture with the king on a1");
///
/// let error = Position::start(Rules::ENGLISH).parse_move("14-18").unwrap_err();
/// let ParseMoveError::Illegal(IllegalMove::NoPiece { square, .. }) = error else { panic!() };
/// assert_eq!(square, Square::C5);
/// assert_eq!(error.to_string(), "there is no piece on 14");
/// # Ok::<(), dama_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum IllegalMove {
    /// A side has no pieces left, so nobody can move.
    NoPiecesLeft,
    /// `square` is light, and so has no number under any rules.
    LightSquare { square: Square },
    /// The move starts on `square`, which is empty.
    #[non_exhaustive]
    NoPiece { square: Square, rules: Rules },
    /// The move starts on `square`, where the opponent's piece stands.
    #[non_exhaustive]
    OpponentsPiece { square: Square, rules: Rules },
    /// The piece on `square` has no move.
    #[non_exhaustive]
    Stuck { square: Square, rules: Rules },
    /// The piece has not left its square.
    NotMoved,
    /// A piece of that `role` never goes `from` the one square `to` the other: it is off the
    /// diagonal, too far, or a man's step backwards.
    #[non_exhaustive]
    WrongPattern { role: Role, from: Square, to: Square, rules: Rules },
    /// The piece would land on `square`, where the mover's own piece stands.
    #[non_exhaustive]
    OwnPiece { square: Square, rules: Rules },
    /// The piece would land on `square`, where the opponent's piece stands.
    #[non_exhaustive]
    Occupied { square: Square, rules: Rules },
    /// The mover's own piece on the square `by` is in the way.
    #[non_exhaustive]
    Blocked { by: Square, rules: Rules },
    /// A man would capture backwards, under rules that forbid it.
    CapturesBackwards,
    /// One jump would pass over two pieces.
    TwoAtOnce,
    /// The piece on `square` has been jumped already in this move.
    #[non_exhaustive]
    AlreadyJumped { square: Square, rules: Rules },
    /// A jump `from` the one square `to` the other has nothing to jump over.
    #[non_exhaustive]
    NothingToTake { from: Square, to: Square, rules: Rules },
    /// No series of jumps leads `from` the one square `to` the other.
    #[non_exhaustive]
    NoSuchCapture { from: Square, to: Square, rules: Rules },
    /// The move would go on, but it has ended on `square`: by crowning, or as a plain move.
    #[non_exhaustive]
    MoveHasEnded { square: Square, rules: Rules },
    /// A capture is compulsory, and this is not one. These `men` and `kings` owe it.
    #[non_exhaustive]
    MustCapture { men: Bitboard, kings: Bitboard, rules: Rules },
    /// A man would capture, but each of the `kings` can and has priority.
    #[non_exhaustive]
    KingMustCapture { kings: Bitboard, rules: Rules },
    /// Another capture takes more pieces: `count` of them.
    MustCaptureMost { count: usize },
    /// The capture stops short. It could go on `from` these squares behind the last victim.
    #[non_exhaustive]
    MustGoOn { from: Bitboard, rules: Rules },
    /// A huff, under rules without huffing.
    NoHuffing,
    /// The piece on `square` may not be huffed.
    #[non_exhaustive]
    NotHuffable { square: Square, rules: Rules },
    /// The move's victims are not the pieces that it would jump here.
    WrongVictims,
    /// A man would be crowned, and the move does not say so.
    PromotionMissing,
    /// The move has a crowning, but is not a man's move to the far row.
    NotAPromotion,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPiecesLeft => f.write_str("the game is over: one side has no pieces left"),
            Self::LightSquare { square } => {
                write!(f, "{square} is a light square, and the game is played on the dark ones")
            }
            Self::NoPiece { square, rules } => {
                write!(f, "there is no piece on {}", named(square, rules))
            }
            Self::OpponentsPiece { square, rules } => {
                write!(f, "the piece on {} is not yours", named(square, rules))
            }
            Self::Stuck { square, rules } => {
                write!(f, "the piece on {} has nowhere to go", named(square, rules))
            }
            Self::NotMoved => f.write_str("the piece must move to another square"),
            Self::WrongPattern { role, from, to, rules } => {
                let why = how_it_moves(role, from, to);
                let (from, to) = (named(from, rules), named(to, rules));
                write!(f, "a {role} cannot go from {from} to {to}: {why}")
            }
            Self::OwnPiece { square, rules } => {
                write!(f, "your own piece stands on {}", named(square, rules))
            }
            Self::Occupied { square, rules } => {
                write!(f, "there is already a piece on {}", named(square, rules))
            }
            Self::Blocked { by, rules } => {
                write!(f, "your own piece on {} is in the way", named(by, rules))
            }
            Self::CapturesBackwards => f.write_str("a man cannot capture backwards in this game"),
            Self::TwoAtOnce => f.write_str("you cannot jump over two pieces at once"),
            Self::AlreadyJumped { square, rules } => {
                let square = named(square, rules);
                write!(f, "you have already jumped the piece on {square}, and it is in the way")
            }
            Self::NothingToTake { from, to, rules } => {
                let (from, to) = (named(from, rules), named(to, rules));
                write!(f, "there is nothing to take between {from} and {to}")
            }
            Self::NoSuchCapture { from, to, rules } => {
                let (from, to) = (named(from, rules), named(to, rules));
                write!(f, "no capture takes the piece from {from} to {to}")
            }
            Self::MoveHasEnded { square, rules } => {
                write!(f, "the move ends on {} and cannot go on", named(square, rules))
            }
            Self::MustCapture { men, kings, rules } => write_must_capture(f, men, kings, rules),
            Self::KingMustCapture { kings, rules } => {
                f.write_str("a king captures before a man: ")?;
                write_must_capture(f, Bitboard::EMPTY, kings, rules)
            }
            Self::MustCaptureMost { count } => {
                write!(f, "you must capture as many pieces as you can, and you can take {count}")
            }
            Self::MustGoOn { from, rules } => {
                write!(f, "the capture must go on: you can jump again from {}", named(from, rules))
            }
            Self::NoHuffing => f.write_str("there is no huffing in this game"),
            Self::NotHuffable { square, rules } => write!(
                f,
                "you cannot huff the piece on {}: \
                 a turn may start with one huff, of a piece that has just failed to capture",
                named(square, rules)
            ),
            Self::WrongVictims => {
                f.write_str("that move's victims do not fit the pieces on the board")
            }
            Self::PromotionMissing => {
                f.write_str("the man would be crowned, and the move lacks its =K")
            }
            Self::NotAPromotion => f.write_str("only a man who reaches the far row is crowned"),
        }
    }
}

fn how_it_moves(role: Role, from: Square, to: Square) -> &'static str {
    match role {
        _ if !attacks::diagonals(from).contains(to) => "pieces move diagonally",
        Role::Man if from.distance(to) == 1 => "he does not move backwards",
        Role::Man => "he steps one square forwards, or jumps a piece that is right next to him",
        Role::King => "it steps one square, or jumps a piece that is right next to it",
    }
}

fn write_must_capture(
    f: &mut fmt::Formatter<'_>,
    men: Bitboard,
    kings: Bitboard,
    rules: Rules,
) -> fmt::Result {
    let mut lead_in = "you must capture with";
    for (role, squares) in [(Role::King, kings), (Role::Man, men)] {
        if squares.any() {
            write!(f, "{lead_in} the {role} on {}", named(squares, rules))?;
            lead_in = ", or with";
        }
    }
    Ok(())
}

impl core::error::Error for IllegalMove {}
