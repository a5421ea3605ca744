//! Building a position piece by piece, and the checks that every position has passed.

use board_core::{Bitboard, ByColor, Color, Square};

use super::geometry::far_row;
use super::{Board, MAX_PIECES, Position};
use crate::rules::{mirror_note, named};
use crate::{Piece, Role, Rules};

/// A position in the making. It may hold anything until [`build`](Self::build) checks it.
/// For a board editor, `Display` and [`from_fen`](Self::from_fen) write and read the FEN of any
/// set-up, and [`diagram`](Self::diagram) draws it.
///
/// ```
/// use dama_rules::{Color, Role, Rules, Setup, Square};
///
/// let position = Setup::new(Rules::CZECH)
///     .piece(Square::A1, Role::King.of(Color::White))
///     .piece(Square::F6, Role::Man.of(Color::Black))
///     .turn(Color::Black)
///     .build()?;
/// assert_eq!(position.to_string(), "B:WKa1:Bf6");
/// # Ok::<(), dama_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup {
    pieces: ByColor<Bitboard>,
    kings: Bitboard,
    huffable: Bitboard,
    turn: Color,
    rules: Rules,
}

impl Setup {
    /// An empty board, with the turn given to the side that starts under `rules`.
    pub fn new(rules: Rules) -> Setup {
        let (none, turn) = (Bitboard::EMPTY, rules.layout().first_mover);
        Setup { pieces: ByColor::default(), kings: none, huffable: none, turn, rules }
    }

    /// Puts a piece on a square, in place of any that stands there; `None` empties the square.
    #[inline]
    pub fn piece(mut self, square: Square, piece: impl Into<Option<Piece>>) -> Setup {
        self.pieces = ByColor::from_fn(|color| self.pieces[color] - square);
        self.kings -= square;
        if let Some(Piece { color, role }) = piece.into() {
            self.pieces[color] |= square;
            if role == Role::King {
                self.kings |= square;
            }
        }
        self
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces[color].contains(square))?;
        Some(Role::king_if(self.kings.contains(square)).of(color))
    }

    /// The squares of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.pieces.white | self.pieces.black
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.pieces[color]
    }

    /// The squares of both sides' men, or kings.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        match role {
            Role::Man => self.occupied() - self.kings,
            Role::King => self.kings,
        }
    }

    /// Sets the side to move.
    #[inline]
    pub fn turn(self, turn: Color) -> Setup {
        Setup { turn, ..self }
    }

    /// Sets the pieces of which the side to move may huff one.
    #[inline]
    pub fn huffable(self, squares: impl Into<Bitboard>) -> Setup {
        Setup { huffable: squares.into(), ..self }
    }

    /// Sets the rules.
    #[inline]
    pub fn rules(self, rules: Rules) -> Setup {
        Setup { rules, ..self }
    }

    /// The side to move.
    pub fn get_turn(&self) -> Color {
        self.turn
    }

    /// The squares whose pieces are said to be huffable.
    pub fn get_huffable(&self) -> Bitboard {
        self.huffable
    }

    /// The rules.
    pub fn get_rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn of_board(board: Board) -> Setup {
        let Board { kings, huffable, turn, rules, .. } = board;
        let pieces = ByColor::from_fn(|color| board.by_color(color));
        Setup { pieces, kings, huffable, turn, rules }
    }

    pub(crate) fn to_board(self) -> Board {
        let Setup { pieces: ByColor { white, black }, kings, huffable, turn, rules } = self;
        Board { huffable, ..Board::new(rules, turn, white, black, kings) }
    }

    /// Checks the setup and makes it a position.
    ///
    /// # Errors
    /// If it breaks one of the conditions that [`SetupError`] lists.
    pub fn build(&self) -> Result<Position, SetupError> {
        Position::checked(self.to_board())
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup::new(Rules::default())
    }
}

impl Position {
    /// The position as a [`Setup`], to be edited.
    pub fn to_setup(&self) -> Setup {
        Setup::of_board(self.board)
    }

    pub(crate) fn checked(board: Board) -> Result<Position, SetupError> {
        if board.occupied().is_empty() {
            return Err(SetupError::EmptyBoard);
        }
        if let Some(square) = (board.occupied() - board.rules.playing_squares()).first() {
            return Err(SetupError::LightSquare { square });
        }
        for color in Color::ALL {
            let pieces = board.by_color(color);
            if pieces.len() > MAX_PIECES {
                return Err(SetupError::TooManyPieces { color, count: pieces.len() });
            }
            if let Some(square) = ((pieces - board.kings) & far_row(color)).first() {
                return Err(SetupError::ManOnFarRow { square, rules: board.rules });
            }
        }
        if board.huffable.any() && !board.mechanics().huffing {
            return Err(SetupError::NoHuffing);
        }
        match (board.huffable - board.them).first() {
            Some(square) => Err(SetupError::NotHuffable { square, rules: board.rules }),
            None => Ok(Position::from_board(board)),
        }
    }
}

/// Why a [`Setup`] is not a position. `Display` names squares as the `rules` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc names its fields")]
pub enum SetupError {
    /// Neither side has a piece.
    #[error("there is no piece on the board")]
    EmptyBoard,
    /// A piece stands on `square`, which is not one of the
    /// [playing squares](Rules::playing_squares).
    #[error("{square} is a light square{}, and pieces stand only on dark ones", mirror_note(*square))]
    LightSquare { square: Square },
    /// `color` has `count` pieces, more than twelve.
    #[error("{color} has {count} pieces; {MAX_PIECES} is the most")]
    TooManyPieces { color: Color, count: usize },
    /// A man stands on `square`, where he would have been crowned.
    #[non_exhaustive]
    #[error("the man on {} is on his far row, where he would be a king", named(*square, *rules))]
    ManOnFarRow { square: Square, rules: Rules },
    /// A huff is pending under rules without huffing.
    #[error("a huff is pending, but these rules have no huffing")]
    NoHuffing,
    /// `square` is huffable, but holds no piece of the side that waits.
    #[non_exhaustive]
    #[error("{} cannot be huffable: the side that waits has no piece there", named(*square, *rules))]
    NotHuffable { square: Square, rules: Rules },
}
