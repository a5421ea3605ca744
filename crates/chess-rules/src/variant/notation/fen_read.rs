//! Reading FEN: the pockets, marks and checks are taken out, and chess reads the rest.

use board_core::internal::{is_blank, is_dash};

use super::{FenError, FenText, fen_width};
use crate::notation::fen_read::read_fields;
use crate::variant::position::Extras;
use crate::variant::rules::three_check::CHECKS_TO_WIN;
use crate::variant::{Position, Setup, SetupError, Variant};
use crate::{ByColor, FenOptions, Piece, Square};

impl Position {
    /// Reads a FEN as [chess does](crate::Position::from_fen), and what the variants add to it:
    ///
    /// - a pocket after the board, as `[Pn]` or as a ninth rank, `/Pn`;
    /// - `~` after a promoted piece;
    /// - the checks that each side has left, `1+3`, or has given, `+2+0`, White's first.
    ///
    /// # Errors
    /// Names the cause if the text is not FEN, or the variant cannot have the position.
    pub fn from_fen(text: &str, variant: Variant) -> Result<Position, FenError> {
        Position::from_fen_with(text, variant, FenOptions::new())
    }

    /// [`from_fen`](Self::from_fen) with options: for X-FEN, or to drop impossible rights.
    ///
    /// # Errors
    /// As for `from_fen`.
    pub fn from_fen_with(
        text: &str,
        variant: Variant,
        options: FenOptions,
    ) -> Result<Position, FenError> {
        let position: Position = read(text, variant, options, read_fields)?.build()?;
        // Even an empty pocket, or a count of no checks, shows that another variant was meant.
        if variant != Variant::Crazyhouse && text.contains('[') {
            return Err(SetupError::NoPockets.into());
        }
        if variant != Variant::ThreeCheck && text.contains('+') {
            return Err(SetupError::NoCountOfChecks.into());
        }
        Ok(position)
    }
}

impl Setup {
    /// Reads the FEN of any board, as [chess does](crate::Setup::from_fen) for an editor.
    ///
    /// # Errors
    /// If the text does not have the form of a FEN.
    pub fn from_fen(text: &str, variant: Variant) -> Result<Setup, FenError> {
        Setup::from_fen_with(text, variant, FenOptions::new())
    }

    /// [`from_fen`](Self::from_fen) with options: for X-FEN, or to drop impossible rights.
    ///
    /// # Errors
    /// As for `from_fen`.
    pub fn from_fen_with(
        text: &str,
        variant: Variant,
        options: FenOptions,
    ) -> Result<Setup, FenError> {
        read(text, variant, options, crate::Setup::from_fen_with)
    }
}

fn read(
    text: &str,
    variant: Variant,
    options: FenOptions,
    read_plain: fn(&str, FenOptions) -> Result<crate::Setup, crate::FenError>,
) -> Result<Setup, FenError> {
    let (mut plain, mut extras) = (FenText::new(), Extras::new(variant));
    let rest: &str = take_board(text.trim_start_matches(is_blank), &mut plain, &mut extras)?;
    let mut checks: Option<ByColor<u8>> = None;
    for field in rest.split(is_blank).filter(|field| !field.is_empty()) {
        if !field.contains('+') {
            push(&mut plain, " ")?;
            push(&mut plain, field)?;
        } else if checks.replace(checks_given(field).ok_or(FenError::Checks)?).is_some() {
            return Err(FenError::Checks);
        }
    }
    extras.checks = checks.unwrap_or_default();
    let setup = Setup { chess: read_plain(&plain, options)?, extras };
    Ok(if options.drop_impossible_rights { setup.drop_impossible_rights() } else { setup })
}

fn push(plain: &mut FenText, text: &str) -> Result<(), FenError> {
    plain.try_push_str(text).or(Err(FenError::TooLong))
}

/// Reads the board and any pocket, and returns the text after them.
fn take_board<'a>(
    text: &'a str,
    plain: &mut FenText,
    extras: &mut Extras,
) -> Result<&'a str, FenError> {
    let (mut board, mut rest) =
        text.split_at(text.find(|c| is_blank(c) || c == '[').unwrap_or(text.len()));
    if let Some(bracketed) = rest.trim_start_matches(is_blank).strip_prefix('[') {
        let pocket: &str;
        (pocket, rest) = bracketed.split_once(']').ok_or(FenError::UnclosedPocket)?;
        fill_pockets(pocket, extras)?;
    } else if extras.variant == Variant::Crazyhouse
        && let Some((last_slash, _)) = board.match_indices('/').nth(7)
    {
        fill_pockets(&board[last_slash + 1..], extras)?;
        board = &board[..last_slash];
    }

    let mut squares: usize = 0;
    for part in board.split_inclusive('~') {
        // A mark that follows no piece stays, for chess to refuse.
        let marked = part.strip_suffix('~').filter(|part| part.ends_with(char::is_alphabetic));
        push(plain, marked.unwrap_or(part))?;
        squares += part.chars().map(fen_width).sum::<usize>();
        // The text starts at the eighth rank.
        extras.promoted.extend(marked.map(|_| Square::wrapping(squares - 1).flip_rank()));
    }
    Ok(rest)
}

fn fill_pockets(letters: &str, extras: &mut Extras) -> Result<(), FenError> {
    if letters.strip_prefix(is_dash) == Some("") {
        return Ok(());
    }
    for found in letters.chars() {
        let Piece { color, role } = Piece::from_char(found).ok_or(FenError::Pocket { found })?;
        let count: Option<u8> = extras.pockets[color].count(role).checked_add(1);
        extras.pockets[color].set(role, count.ok_or(FenError::Pocket { found })?);
    }
    Ok(())
}

fn checks_given(field: &str) -> Option<ByColor<u8>> {
    let given: Option<&str> = field.strip_prefix('+');
    let count = |digits: &str| {
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        if given.is_some() { Some(number) } else { CHECKS_TO_WIN.checked_sub(number) }
    };
    let (white, black) = given.unwrap_or(field).split_once('+')?;
    Some(ByColor { white: count(white)?, black: count(black)? })
}
