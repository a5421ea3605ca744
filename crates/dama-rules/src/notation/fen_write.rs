//! Writing PDN's FEN.

use core::fmt;

use board_core::internal::Text;
use board_core::{Bitboard, Color};

use crate::position::Board;
use crate::rules::{in_order, push_square};
use crate::{Position, Rules, Setup};

/// Room for a set-up of 64 kings, all huffable, and the labels.
type FenText = Text<{ 64 * 7 + 8 }>;

/// Writes the position's FEN, naming squares as its rules do.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(&self.board, f)
    }
}

/// Writes the FEN that [`Setup::from_fen`] reads back under the same rules. A square that has no
/// number is written in letters.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(&self.to_board(), f)
    }
}

fn write_board(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = FenText::new();
    text.push(if board.turn == Color::White { b'W' } else { b'B' });
    for (label, color) in [(":W", Color::White), (":B", Color::Black)] {
        text.push_str(label);
        push_list(&mut text, board.by_color(color), board.kings, board.rules);
    }
    if board.huffable.any() {
        text.push_str(":X");
        push_list(&mut text, board.huffable, Bitboard::EMPTY, board.rules);
    }
    f.pad(text.as_str())
}

fn push_list(text: &mut FenText, squares: Bitboard, kings: Bitboard, rules: Rules) {
    for (index, square) in in_order(squares, rules).enumerate() {
        text.push_if(index > 0, b',');
        text.push_if(kings.contains(square), b'K');
        push_square(text, square, rules);
    }
}
