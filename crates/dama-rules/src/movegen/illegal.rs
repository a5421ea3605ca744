//! Why a move is not legal.

use core::fmt;

use board_core::support::write_list;
use board_core::{Bitboard, Square};

use crate::Role;

/// Why a move is not legal. `Display` tells the player in a sentence.
///
/// ```
/// use dama_rules::{IllegalMove, ParseMoveError, Position, Rules};
///
/// let position = Position::from_fen("W:WKa1,h2:Bc3", Rules::CZECH)?;
/// let error = position.parse_move("h2-g3").unwrap_err();
/// assert!(matches!(error, ParseMoveError::Illegal(IllegalMove::MustCapture { .. })));
/// assert_eq!(error.to_string(), "you must capture with the king on a1");
/// # Ok::<(), dama_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A side has no pieces left, so nobody can move.
    NoPiecesLeft,
    /// This square is light.
    LightSquare(Square),
    /// There is no piece on this square.
    NoPiece(Square),
    /// The piece on this square is the opponent's.
    NotYourPiece(Square),
    /// The piece on this square has no move.
    Stuck(Square),
    /// The piece has not left its square.
    NotMoved,
    /// The piece would land on this square, which is occupied.
    Occupied(Square),
    /// Two squares of the move are not on one diagonal.
    NotDiagonal {
        /// Where the piece is.
        from: Square,
        /// Where it would go.
        to: Square,
    },
    /// A man would move backwards.
    MovesBackwards,
    /// A man would capture backwards, under rules that forbid it.
    CapturesBackwards,
    /// A man, or a king that does not fly, would go further than it can.
    TooFar(Role),
    /// The mover's own piece on this square is in the way.
    OwnPieceInTheWay(Square),
    /// One jump would pass over two pieces.
    TwoAtOnce,
    /// The piece on this square has been jumped already in this move.
    AlreadyJumped(Square),
    /// A jump has nothing to jump over.
    NothingToCapture {
        /// Where the piece is.
        from: Square,
        /// Where it would land.
        to: Square,
    },
    /// No series of jumps leads from one square to the other.
    NoSuchCapture {
        /// Where the piece is.
        from: Square,
        /// Where it would end.
        to: Square,
    },
    /// The move would go on, but it has ended on this square: by crowning, or as a plain move.
    MoveHasEnded(Square),
    /// A capture is compulsory, and this is not one.
    MustCapture {
        /// The men that owe a capture.
        men: Bitboard,
        /// The kings that owe a capture.
        kings: Bitboard,
    },
    /// A man would capture, but one of these kings can and has priority.
    KingMustCapture(Bitboard),
    /// Another capture takes more pieces: this many.
    MustCaptureMost(usize),
    /// The capture stops short.
    MustGoOn {
        /// The squares behind the last victim from which it could go on.
        from: Bitboard,
    },
    /// A huff, under rules without huffing.
    NoHuffing,
    /// The piece on this square may not be huffed.
    NotHuffable(Square),
    /// The move's victims or its crowning do not fit this position: it was made for another.
    WrongPosition,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPiecesLeft => f.write_str("the game is over: one side has no pieces left"),
            Self::LightSquare(square) => {
                write!(f, "{square} is a light square, and the game is played on the dark ones")
            }
            Self::NoPiece(square) => write!(f, "there is no piece on {square}"),
            Self::NotYourPiece(square) => write!(f, "the piece on {square} is your opponent's"),
            Self::Stuck(square) => write!(f, "the piece on {square} has nowhere to go"),
            Self::NotMoved => f.write_str("the piece must move to another square"),
            Self::Occupied(square) => write!(f, "there is already a piece on {square}"),
            Self::NotDiagonal { from, to } => {
                write!(f, "pieces move diagonally, and {to} is not on a diagonal from {from}")
            }
            Self::MovesBackwards => f.write_str("a man cannot move backwards"),
            Self::CapturesBackwards => f.write_str("a man cannot capture backwards in this game"),
            Self::TooFar(role) => {
                write!(f, "a {role} moves one square, or jumps a piece that is right next to it")
            }
            Self::OwnPieceInTheWay(square) => write!(f, "your own piece on {square} is in the way"),
            Self::TwoAtOnce => f.write_str("you cannot jump over two pieces at once"),
            Self::AlreadyJumped(square) => {
                write!(f, "you have already jumped the piece on {square}, and it is in the way")
            }
            Self::NothingToCapture { from, to } => {
                write!(f, "there is no piece to capture between {from} and {to}")
            }
            Self::NoSuchCapture { from, to } => {
                write!(f, "no capture takes the piece from {from} to {to}")
            }
            Self::MoveHasEnded(square) => write!(f, "the move ends on {square} and cannot go on"),
            Self::MustCapture { men, kings } => write_must_capture(f, men, kings),
            Self::KingMustCapture(kings) => {
                f.write_str("a king captures before a man: ")?;
                write_must_capture(f, Bitboard::EMPTY, kings)
            }
            Self::MustCaptureMost(count) => {
                write!(f, "you must capture as many pieces as you can, and you can take {count}")
            }
            Self::MustGoOn { from } => {
                f.write_str("the capture must go on: you can jump again from ")?;
                write_list(f, from.iter(), "or")
            }
            Self::NoHuffing => f.write_str("there is no huffing in this game"),
            Self::NotHuffable(square) => write!(
                f,
                "you cannot huff the piece on {square}: \
                 a turn may start with one huff, of a piece that has just failed to capture"
            ),
            Self::WrongPosition => f.write_str("that move does not fit the pieces on the board"),
        }
    }
}

fn write_must_capture(f: &mut fmt::Formatter<'_>, men: Bitboard, kings: Bitboard) -> fmt::Result {
    let mut lead_in = "you must capture with";
    for (role, squares) in [(Role::King, kings), (Role::Man, men)] {
        if squares.any() {
            write!(f, "{lead_in} the {role} on ")?;
            write_list(f, squares.iter(), "or")?;
            lead_in = ", or with";
        }
    }
    Ok(())
}

impl core::error::Error for IllegalMove {}
