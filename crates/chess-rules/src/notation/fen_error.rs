//! What can be wrong with a FEN.

use core::fmt;

use board_core::Rank;

use crate::SetupError;

/// A field of a FEN or EPD record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// The pieces, rank by rank.
    Board,
    /// `w` or `b`.
    Turn,
    /// The castling rights.
    Castling,
    /// The square that a pawn has just passed over.
    EnPassant,
    /// The plies since the last capture or pawn move.
    HalfmoveClock,
    /// The number of the move being played.
    FullmoveNumber,
    /// Whatever follows: nothing in FEN, the operations in EPD.
    Rest,
}

impl FenField {
    fn expected(self) -> &'static str {
        match self {
            Self::Board => "the letters PNBRQK or pnbrqk, the digits 1 to 8, and / between ranks",
            Self::Turn => "w or b",
            Self::Castling => "- or some of KQkq, or the letters of the rooks' files",
            Self::EnPassant => "- or a square such as e3",
            Self::HalfmoveClock | Self::FullmoveNumber => "a whole number",
            Self::Rest => "nothing more in a FEN, and operations such as `bm e4;` in an EPD",
        }
    }
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board => "board",
            Self::Turn => "side to move",
            Self::Castling => "castling",
            Self::EnPassant => "en passant",
            Self::HalfmoveClock => "halfmove clock",
            Self::FullmoveNumber => "move number",
            Self::Rest => "text after the position",
        })
    }
}

/// Why a text is not the FEN or EPD of a playable position. `Display` names the
/// [field](Self::field) and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum FenError {
    /// The text ends before `field`, or in the middle of it.
    #[error("bad FEN, {field}: missing or cut short; expected {}", field.expected())]
    Missing { field: FenField },
    /// The character `found` does not belong at its place in `field`.
    #[error("bad FEN, {field}: found {found:?}; expected {}", field.expected())]
    Unexpected { field: FenField, found: char },
    /// That `rank` describes `squares` squares, not eight.
    #[error("bad FEN, board: rank {rank} has {squares} squares, not 8")]
    RankLength { rank: Rank, squares: usize },
    /// The board has `count` ranks, not eight.
    #[error("bad FEN, board: it must have 8 ranks, not {count}")]
    RankCount { count: usize },
    /// The castling `letter` names a right that an earlier one gave.
    #[error("bad FEN, castling: {letter:?} repeats a right")]
    RepeatedCastling { letter: char },
    /// The king or the rook that the castling `letter` needs is not in place.
    #[error("bad FEN, castling: the king and the rook that {letter:?} needs are not in place")]
    ImpossibleCastling { letter: char },
    /// The castling `letter` fits only under [Chess960](super::FenOptions::chess960).
    #[error(
        "bad FEN, castling: {letter:?} needs the king on the e-file and the rook in the corner, \
         unless the game is Chess960"
    )]
    Chess960Castling { letter: char },
    /// The counter in `field` is too large: 65,535 plies or 4,294,967,295 moves is the most.
    #[error("bad FEN, {field}: the number is too large")]
    TooLarge { field: FenField },
    /// An EPD gives the counter in `field` two different values.
    #[error("bad EPD, {field}: two different values are given")]
    ContradictoryCounter { field: FenField },
    /// A string among an EPD's operations has no closing quote.
    #[error("bad EPD, {}: a quote is not closed", self.field())]
    UnclosedQuote,
    /// Another record begins among an EPD's operations.
    #[error("bad EPD, {}: a second position begins; read one record at a time", self.field())]
    SecondPosition,
    /// The text is well formed, but the position is not playable.
    #[error("bad FEN, {}: {}", self.field(), .0)]
    Setup(SetupError),
}

impl FenError {
    /// The field that is at fault.
    pub fn field(&self) -> FenField {
        match *self {
            Self::Missing { field }
            | Self::Unexpected { field, .. }
            | Self::TooLarge { field }
            | Self::ContradictoryCounter { field } => field,
            Self::UnclosedQuote | Self::SecondPosition => FenField::Rest,
            Self::RepeatedCastling { .. }
            | Self::ImpossibleCastling { .. }
            | Self::Chess960Castling { .. }
            | Self::Setup(SetupError::ImpossibleCastling { .. }) => FenField::Castling,
            Self::Setup(SetupError::ImpossibleEnPassant { .. }) => FenField::EnPassant,
            Self::Setup(SetupError::HalfmoveClockTooLarge) => FenField::HalfmoveClock,
            Self::Setup(SetupError::WaitingSideInCheck { .. }) => FenField::Turn,
            Self::RankLength { .. } | Self::RankCount { .. } | Self::Setup(_) => FenField::Board,
        }
    }
}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> FenError {
        FenError::Setup(error)
    }
}
