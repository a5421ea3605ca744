//! Writing FEN.

use core::fmt;

use board_core::internal::{Text, const_array};
use board_core::{Bitboard, Color, Rank};

use crate::position::{Board, ROLES};
use crate::{CastlingSide, Position, Role};

/// How castling rights are written. The two differ only in Chess960.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingStyle {
    /// X-FEN: `KQkq`, but the rook's file where another rook stands further out.
    XFen,
    /// Shredder-FEN: always the rooks' files, `HAha`.
    Shredder,
}

/// A position to be written as FEN by `Display`, in a chosen convention.
///
/// ```
/// use chess_rules::Position;
///
/// let mut position = Position::start();
/// position.play("e2e4".parse()?)?;
/// assert!(position.to_string().ends_with(" b KQkq - 0 1"));
/// assert!(position.fen().always_en_passant(true).to_string().ends_with(" b KQkq e3 0 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Fen {
    position: Position,
    castling: CastlingStyle,
    always_en_passant: bool,
    counters: bool,
}

impl Position {
    /// The FEN as `Display` writes it, with ways to change the conventions.
    ///
    /// By default the en passant square is written only where a capture is legal, and castling
    /// rights that only Chess960 has are written as files, so that
    /// [`from_fen`](Self::from_fen) reads every position back without options.
    #[inline]
    pub fn fen(&self) -> Fen {
        let castling =
            if self.is_chess960() { CastlingStyle::Shredder } else { CastlingStyle::XFen };
        Fen { position: *self, castling, always_en_passant: false, counters: true }
    }
}

/// The board's 71 bytes, 10 for the next three fields, 17 for the counters, and one to spare for
/// `push_if`.
pub(super) type FenText = Text<99>;

impl Fen {
    /// Sets how castling rights are written.
    pub fn castling(self, castling: CastlingStyle) -> Fen {
        Fen { castling, ..self }
    }

    /// Whether the en passant square is written after every double step, as the first FEN
    /// standard asks.
    pub fn always_en_passant(self, always_en_passant: bool) -> Fen {
        Fen { always_en_passant, ..self }
    }

    /// Whether the two counters are written. Without them this is the start of an EPD record.
    pub fn counters(self, counters: bool) -> Fen {
        Fen { counters, ..self }
    }

    fn push_castling(&self, text: &mut FenText) {
        text.push_if(self.position.castling_rooks().is_empty(), b'-');
        for color in Color::ALL {
            let rooks = self.position.pieces(color, Role::Rook);
            for way in self.position.castlings(color) {
                let outermost = way.side().outermost(way.king, rooks) == Some(way.rook);
                let letter = match (self.castling == CastlingStyle::XFen && outermost, way.side()) {
                    (true, CastlingSide::KingSide) => b'k',
                    (true, CastlingSide::QueenSide) => b'q',
                    (false, _) => way.rook.file().to_char() as u8,
                };
                text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
            }
        }
    }
}

/// The first two fields, and the space after them.
#[inline]
pub(super) fn push_board(text: &mut FenText, board: &Board, black: Bitboard, turn: Color) {
    const LETTERS: [u8; 8] = const_array!(8, |code| match ROLES[code] {
        Some(role) => role.to_char() as u8,
        None => 0,
    });
    for rank in Rank::ALL.into_iter().rev() {
        let mut next_file = 0;
        for square in board.occupied() & rank {
            let gap = square.file() as u8 - next_file;
            text.push_if(gap != 0, b'0' + gap);
            let lower_case = u8::from(black.contains(square)) * (b'a' - b'A');
            text.push(LETTERS[board.code_at(square).index()] + lower_case);
            next_file = square.file() as u8 + 1;
        }
        text.push_if(next_file != 8, b'8' - next_file);
        text.push_if(rank != Rank::First, b'/');
    }
    text.push_str(if turn == Color::White { " w " } else { " b " });
}

#[inline]
fn push_number(text: &mut FenText, number: u32) {
    if number >= 100 {
        push_number(text, number / 100);
    }
    text.push_if(number >= 10, b'0' + (number / 10 % 10) as u8);
    text.push(b'0' + (number % 10) as u8);
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, mut text) = (&self.position, FenText::new());
        push_board(&mut text, &position.board, position.by_color(Color::Black), position.turn());
        self.push_castling(&mut text);
        text.push(b' ');
        match if self.always_en_passant { position.passed_square() } else { position.en_passant() }
        {
            Some(square) => text.push_square(square),
            None => text.push(b'-'),
        }
        if self.counters {
            for counter in [position.halfmove_clock(), position.fullmove_number()] {
                text.push(b' ');
                push_number(&mut text, counter);
            }
        }
        f.pad(text.as_str())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}
