//! The position: what stands where, whose turn it is, and under which rules.

mod board;
mod changes;
mod fast_path;
pub(crate) mod geometry;
mod key;
mod moves;
mod packed;
mod piece;
mod play;
mod setup;
mod symmetry;

use core::fmt;
use core::hash::{Hash, Hasher};

use board_core::{Bitboard, Color, Square};

pub(crate) use self::board::Board;
pub use self::changes::Changes;
pub(crate) use self::fast_path::FastPath;
pub use self::moves::Move;
pub use self::packed::UnpackError;
pub use self::piece::{Piece, Role};
pub(crate) use self::play::Delta;
pub use self::setup::{Setup, SetupError};
use crate::rules::{Layout, Rules};

/// The most pieces that a side may have.
pub(crate) const MAX_PIECES: usize = 12;

/// The pieces, the side to move, any pending huff, and the rules that they are played by.
///
/// A position is small and `Copy`: copy it to try a move. It has no history and no counters,
/// which belong to a game. `Display` writes its FEN, which does not name the rules. So `FromStr`,
/// like `Default`, always gives **the home game**, [`Rules::DAMA`]: for any other, use
/// [`from_fen`](Self::from_fen).
///
/// ```
/// use dama_rules::{Color, Position, Rules};
///
/// let mut position = Position::start(Rules::CZECH);
/// assert_eq!(position.legal_moves().len(), 7);
/// position.play(position.parse_move("c3-d4")?)?;
/// assert_eq!(position.turn(), Color::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    key: u64,
    pub(crate) board: Board,
}

impl Position {
    /// The position in which a game under `rules` begins.
    pub fn start(rules: Rules) -> Position {
        let Layout { playing_squares, rows_of_men, first_mover, .. } = rules.layout();
        let home = Bitboard((1 << (8 * rows_of_men)) - 1);
        let (white, black) = (home & playing_squares, home.flip_ranks() & playing_squares);
        Position::from_board(Board::new(rules, first_mover, white, black, Bitboard::EMPTY))
    }

    /// Takes a board on trust.
    #[inline]
    pub(crate) fn from_board(board: Board) -> Position {
        Position { key: key::of(&board), board }
    }

    /// The rules that the position is played by.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.board.rules
    }

    /// The side to move. A huff does not change it.
    #[doc(alias = "side_to_move")]
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.board.turn
    }

    /// A 64-bit hash of the pieces, the turn and the pending huff, but not of the rules. It is
    /// kept up move by move, and is the same on every platform and in every release.
    #[doc(alias("zobrist_hash", "hash", "get_hash"))]
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.by_color(color).contains(square))?;
        Some(self.board.role_on(square).of(color))
    }

    /// The role of the piece on a square.
    #[doc(alias = "piece_on")]
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.occupied().contains(square).then(|| self.board.role_on(square))
    }

    /// The colour of the piece on `square`.
    #[doc(alias = "color_on")]
    #[inline]
    pub fn color_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.by_color(color).contains(square))
    }

    /// Each piece with its square, from a1 along the ranks to h8.
    #[inline]
    pub fn all_pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position: Position = *self;
        self.occupied().iter().filter_map(move |at| Some((at, position.piece_at(at)?)))
    }

    /// The squares of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The squares of one side's pieces.
    #[doc(alias("colors", "color_combined"))]
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.board.by_color(color)
    }

    /// The squares of both sides' men, or kings.
    #[doc(alias = "pieces")]
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        match role {
            Role::Man => self.occupied() - self.board.kings,
            Role::King => self.board.kings,
        }
    }

    /// The squares of one side's men, or kings.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// How many pieces of one role a side has.
    #[inline(always)]
    pub fn piece_count(&self, color: Color, role: Role) -> usize {
        self.pieces(color, role).len()
    }

    /// The opponent's pieces of which the side to move may huff one before moving: none, once
    /// he has no piece left himself.
    #[inline(always)]
    pub fn huffable(&self) -> Bitboard {
        // The marks outlive his last piece, as part of the stored position.
        if self.board.us.any() { self.board.huffable } else { Bitboard::EMPTY }
    }

    /// Whether the two count as one for repetition: the same pieces, turn, pending huff and rules.
    /// With no counters to ignore, this is `==`.
    #[inline]
    pub fn same_position(&self, other: &Position) -> bool {
        self == other
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Rules::default())
    }
}

impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.rules())
    }
}

/// The most pieces that an endgame table can hold. Games know it too, even without `std`.
#[cfg(feature = "alloc")]
pub(crate) const MOST_PIECES_IN_TABLES: usize = 8;
