//! From a word to the legal move that it stands for.

use alloc::string::String;
use std::io::Read;

use super::error::{ReadError, ReadErrorKind};
use super::lexer::Lexer;
use super::start::Start;
use crate::record::text::excerpt;
use crate::record::{Nag, Recordable, Syntax, WarningKind};

/// A capture takes twelve pieces at most.
const MOST_JUMPS: u8 = 12;

/// Plays the lexer's last word. `None` if it turns out to be the game's result. On an error the
/// position stays as it was.
pub(super) fn play_word<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    position: &mut P,
) -> Result<Option<P::Move>, ReadError<P>> {
    let (mv, warning) = match start.read_move(position, lexer.scanner.text()) {
        // `parse_move` would drop the sign of `e4‼`.
        Ok(read @ (_, Some(WarningKind::MoveSpelling))) => {
            with_glyph(lexer, start, position).unwrap_or(read)
        }
        Ok(read) => read,
        Err(cause) => match with_glyph(lexer, start, position)
            .or_else(|| with_jumps(lexer, start, position))
        {
            Some(read) => read,
            None if lexer.take_as_result(start) => return Ok(None),
            None => {
                return Err(lexer
                    .scanner
                    .error(ReadErrorKind::Move { text: excerpt(lexer.scanner.text()), cause }));
            }
        },
    };
    if let Some(kind) = warning {
        lexer.scanner.warn(kind);
    }
    let played = position.play_recorded(mv);
    debug_assert!(played.is_ok(), "a word is read as a legal move");
    Ok(Some(mv))
}

/// Reads a word as a move and the sign of a glyph: `Nxe5±`.
#[cold]
fn with_glyph<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    position: &P,
) -> Option<(P::Move, Option<WarningKind>)> {
    let word: &str = lexer.scanner.text();
    let readings = word.char_indices().filter_map(|(at, _)| {
        let nag: Nag = Nag::from_mark(&word[at..])?;
        Some((&word[..at], nag, start.read_move(position, &word[..at]).ok()?))
    });
    // In `Qh5+=` the plus is the move's if that gives check.
    let (_, nag, read) = readings.min_by_key(|(written, _, (mv, _))| {
        position.notate(*mv).ok().as_deref() != Some(written)
    })?;
    lexer.scanner.warn(WarningKind::GlyphSign);
    lexer.give_glyph(nag);
    Some(read)
}

/// Reads a word of draughts as the first jump of a capture that the next words finish.
#[cold]
fn with_jumps<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    position: &P,
) -> Option<(P::Move, Option<WarningKind>)> {
    const SIGNS: [char; 3] = ['x', ':', '-'];
    let mut route: String = Some(lexer.scanner.text()).filter(|_| P::SYNTAX == Syntax::Pdn)?.into();
    let (mv, more_jumps): (P::Move, u8) = lexer.look_ahead(|lexer| {
        for more_jumps in 1..MOST_JUMPS {
            let (_, landing) = route.rsplit_once(SIGNS)?;
            let jump: String = lexer.next_word(start)?;
            route.push_str(jump.strip_prefix(landing).filter(|rest| rest.starts_with(SIGNS))?);
            if let Ok((mv, _)) = start.read_move(position, &route) {
                return Some((mv, more_jumps));
            }
        }
        None
    })?;
    lexer.drop_jumps(more_jumps);
    Some((mv, Some(WarningKind::SplitCapture)))
}

/// Checks that the lexer's last set-up command changes nothing: a record has only legal moves.
#[cold]
pub(super) fn check_set_up<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    position: &P,
) -> Result<(), ReadError<P>> {
    let tag = |name: &str| {
        if name == "FEN" { Some(lexer.scanner.text()) } else { start.tags.get(name) }
    };
    let read = P::mend_start(&start.options, tag, || None, None);
    if read.is_ok_and(|set_up| set_up.position.same_position(position)) {
        Ok(())
    } else {
        Err(lexer.scanner.error(ReadErrorKind::SetUpAmongMoves))
    }
}
