//! Results as files have them: the standard's, others, and those that look like something else.

use crate::Color;
use crate::record::text::is_dash;
use crate::record::{GameResult, Nag, Syntax};

/// What a word says of the result, with White for the first mover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    /// It can be nothing else. The result is `Unknown` for one such as `1/2-0`.
    Certain(GameResult),
    /// `0-0` in PGN, which is castling too.
    Zeros,
    /// ChessBase's `--+`, which is no usual glyph.
    Forfeit,
    /// `+/-`, which is a glyph too.
    Sign,
}

const HALVES: [&str; 4] = ["1/2", "½", "0.5", "0,5"];

/// Whether a result is spelt as the standard has it.
#[inline]
pub(crate) fn is_standard(word: &str, syntax: Syntax) -> bool {
    matches!(word, "1-0" | "0-1" | "1/2-1/2" | "*")
        || syntax == Syntax::Pdn && matches!(word, "2-0" | "1-1" | "0-2" | "0-0")
}

pub(crate) fn is_result(word: &str, syntax: Syntax) -> bool {
    matches!(read(word, syntax), Some(Score::Certain(_) | Score::Zeros | Score::Forfeit))
}

pub(crate) fn read(word: &str, syntax: Syntax) -> Option<Score> {
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    match GameResult::parse(word, syntax, Color::White) {
        Some(GameResult::BothLose) if syntax == Syntax::Pgn => return Some(Score::Zeros),
        Some(result) => return Some(Score::Certain(result)),
        None => {}
    }
    if matches!(word, "--+" | "+--" | "---" | "-/-" | "+:-" | "-:+" | "-:-" | "=-=") {
        return Some(Score::Forfeit);
    }
    if word.contains('-') && Nag::from_mark(word).is_some() {
        return Some(Score::Sign);
    }
    let (first, second) = word.split_once(|c: char| is_dash(c) || c == ':')?;
    let sides: [&str; 2] = [first, second].map(|side| side.trim().trim_end_matches(['F', 'f']));
    let is_score = |side: &&str| HALVES.contains(side) || matches!(*side, "0" | "1" | "2");
    // In draughts, two whole numbers are squares.
    let is_move: bool =
        syntax == Syntax::Pdn && sides.iter().all(|side| matches!(*side, "1" | "2"));
    (sides.iter().all(is_score) && !is_move).then_some(Score::Certain(GameResult::Unknown))
}

/// The length of the move in a word that has the result written onto it: `Nxg51-0`, `8x151-0`.
pub(crate) fn glued_to_move(word: &str, syntax: Syntax) -> Option<usize> {
    const ENDINGS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1"];
    word.ends_with(['0', '1', '2', '½']).then_some(())?;
    let ending: &str = ENDINGS[..if syntax == Syntax::Pgn { 4 } else { 7 }]
        .iter()
        .find(|&ending| word.ends_with(ending))?;
    let written: &str = &word[..word.len() - ending.len()];
    let is_route = |text: &str| {
        let mut squares = text.split(['-', 'x', ':']);
        squares.clone().count() > 1
            && squares.all(|square| matches!(square.trim().parse::<u8>(), Ok(1..=32)))
    };
    let is_move: bool = match written.trim_end_matches(['+', '#']).as_bytes() {
        [.., b'a'..=b'h', b'1'..=b'8'] => true,
        [.., b'1' | b'8' | b'=', b'A'..=b'Z'] | [.., b'O', b'-', b'O'] | b"0-0" | b"0-0-0" => {
            syntax == Syntax::Pgn
        }
        _ => syntax == Syntax::Pdn && is_route(written) && !is_route(word),
    };
    is_move.then_some(written.len())
}
