//! Writing FEN: chess writes its fields, and the pockets, marks and checks are put in.

use core::fmt::{self, Write};

use super::{FenText, fen_width};
use crate::notation::CastlingStyle;
use crate::variant::position::Extras;
use crate::variant::rules::three_check::CHECKS_TO_WIN;
use crate::variant::{Position, Setup, Variant};
use crate::{ByColor, Color, Role, Square};

/// A position to be written as FEN by `Display`, in a chosen convention.
///
/// ```
/// use chess_rules::variant::{Position, Variant};
///
/// let position = Position::start(Variant::ThreeCheck);
/// assert!(position.to_string().ends_with(" w KQkq - 3+3 0 1"));
/// assert!(position.fen().lichess(true).to_string().ends_with(" w KQkq - 0 1 +0+0"));
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Fen {
    plain: crate::notation::Fen,
    extras: Extras,
    lichess: bool,
}

impl Position {
    /// The FEN as `Display` writes it, with ways to change the conventions. By default it is
    /// [that of chess](crate::Position::fen), with pockets as `[Pn]` and the checks that are left
    /// before the counters, as engines and python-chess have them.
    pub fn fen(&self) -> Fen {
        Fen { plain: self.chess.fen(), extras: self.extras, lichess: false }
    }
}

impl Fen {
    /// Sets how castling rights are written.
    pub fn castling(self, castling: CastlingStyle) -> Fen {
        Fen { plain: self.plain.castling(castling), ..self }
    }

    /// Whether the en passant square is written after every double step from the second rank.
    pub fn always_en_passant(self, always_en_passant: bool) -> Fen {
        Fen { plain: self.plain.always_en_passant(always_en_passant), ..self }
    }

    /// Whether the two counters are written.
    pub fn counters(self, counters: bool) -> Fen {
        Fen { plain: self.plain.counters(counters), ..self }
    }

    /// Whether pockets are a ninth rank and the checks given come last, as lichess has them.
    pub fn lichess(self, lichess: bool) -> Fen {
        Fen { lichess, ..self }
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = FenText::new();
        write(&self.plain, &self.extras, self.lichess, &mut text)?;
        f.pad(&text)
    }
}

impl fmt::Debug for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fen({self})")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}

/// Writes the FEN that [`Setup::from_fen`] reads back. Only what FEN has no place for is left out: a
/// mark on an empty square, and a castling right off the first and eighth ranks.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&self.chess, &self.extras, false, f)
    }
}

fn write(
    plain: &dyn fmt::Display,
    extras: &Extras,
    lichess: bool,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut text = FenText::new();
    write!(text, "{plain}")?;
    let (board, rest) = text.split_at(text.find(' ').ok_or(fmt::Error)?);
    // The side to move, the castling rights and the square for en passant come before the counters.
    let (rights, counters) =
        rest.split_at(rest.match_indices(' ').nth(3).map_or(rest.len(), |at| at.0));

    write_board(board, extras, out)?;
    if extras.variant == Variant::Crazyhouse || extras.pockets != ByColor::default() {
        out.write_char(if lichess { '/' } else { '[' })?;
        write_pockets(extras, out)?;
        out.write_str(if lichess { "" } else { "]" })?;
    }
    let ByColor { white, black } = extras.checks;
    match (CHECKS_TO_WIN.checked_sub(white), CHECKS_TO_WIN.checked_sub(black)) {
        _ if extras.variant != Variant::ThreeCheck && !extras.has_checks() => out.write_str(rest),
        (Some(white), Some(black)) if !lichess => write!(out, "{rights} {white}+{black}{counters}"),
        _ => write!(out, "{rest} +{white}+{black}"),
    }
}

fn write_board(board: &str, extras: &Extras, out: &mut dyn Write) -> fmt::Result {
    let mut squares: usize = 0;
    for symbol in board.chars() {
        out.write_char(symbol)?;
        if symbol.is_alphabetic() && extras.promoted.contains(Square::wrapping(squares).flip_rank())
        {
            out.write_char('~')?;
        }
        squares += fen_width(symbol);
    }
    Ok(())
}

fn write_pockets(extras: &Extras, out: &mut dyn Write) -> fmt::Result {
    for color in Color::ALL {
        for role in Role::ALL.into_iter().rev() {
            let count: u8 = extras.pockets[color].count(role);
            (0..count).try_for_each(|_| out.write_char(role.of(color).to_char()))?;
        }
    }
    Ok(())
}
