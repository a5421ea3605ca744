//! What starts a line among a game's moves, judged by that line alone.

use super::word::{self, is_dot, is_like_move};
use super::{run, score, tag};
use crate::prose::is_blank;
use crate::record::limits::MAX_TOKEN_BYTES;
use crate::record::{Nag, Syntax, WarningKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Whatever may be a move. As a lexeme, it may also be a result or the sign of a glyph.
    Word,
    Number(MoveNumber),
    Comment,
    Nag(Nag),
    Open,
    Close,
    /// PDN's `/FEN "…"/`.
    SetUp,
    /// The game is over. This repeats until the next is begun.
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Token(Token),
    /// `!!!`, which no standard has.
    LongGlyph(Nag),
    /// What can only be kept as a comment: an engine's `0.31`, the diagram mark `[#]`, `!?!`.
    Remark,
    /// What adds nothing: a comma, or the `e.p.` after a capture.
    Ignored(WarningKind),
    /// A `$` without a number up to 255.
    BadGlyph,
    /// A bracket, a brace or a `%`.
    Mark(char),
    TooLong,
}

const WORD: Lexeme = Lexeme::Token(Token::Word);
const PUNCTUATION: Lexeme = Lexeme::Ignored(WarningKind::Punctuation);
pub(crate) const MOVE_ONE: Lexeme =
    Lexeme::Token(Token::Number(MoveNumber { number: Some(1), is_second: Some(false) }));

/// `12.`, `12...`, or either without its dots or its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub(crate) number: Option<u32>,
    /// Whether the move is the second of its pair; `None` without dots.
    pub(crate) is_second: Option<bool>,
}

/// The lexeme that starts a line, and its length. The line starts with no blank.
pub(crate) fn first(line: &str, syntax: Syntax) -> (Lexeme, usize) {
    let (lexeme, length): (Lexeme, usize) = match line.as_bytes() {
        [b',', ..] => (PUNCTUATION, 1),
        [b')', ..] => (Lexeme::Token(Token::Close), 1),
        [b'(', ..] => match judgement(&line[1..]) {
            (glyph, length @ 1..) if line[1 + length..].starts_with(')') => (glyph, length + 2),
            _ => (Lexeme::Token(Token::Open), 1),
        },
        [b'!' | b'?', ..] => judgement(line),
        [b'$', ..] => {
            let length: usize = 1 + run(&line[1..], |c| c.is_ascii_digit());
            let glyph = line[1..length].parse().map(|number| Token::Nag(Nag(number)));
            (glyph.map_or(Lexeme::BadGlyph, Lexeme::Token), length)
        }
        [b'[', b'#', b']', ..] => (Lexeme::Remark, 3),
        [mark @ (b'[' | b'{' | b'}' | b';' | b'%'), ..] => (Lexeme::Mark(char::from(*mark)), 1),
        _ => match tag::set_up(line).filter(|_| syntax == Syntax::Pdn) {
            Some((length, _)) => return (Lexeme::Token(Token::SetUp), length),
            None => word_or_number(line, syntax),
        },
    };
    (if length > MAX_TOKEN_BYTES { Lexeme::TooLong } else { lexeme }, length)
}

fn judgement(text: &str) -> (Lexeme, usize) {
    let marks: &str = &text[..run(text, |c| matches!(c, '!' | '?'))];
    let lexeme: Lexeme = match Nag::from_mark(marks) {
        Some(nag) => Lexeme::Token(Token::Nag(nag)),
        None if !marks.contains('?') => Lexeme::LongGlyph(Nag::BRILLIANT),
        None if !marks.contains('!') => Lexeme::LongGlyph(Nag::BLUNDER),
        None => Lexeme::Remark,
    };
    (lexeme, marks.len())
}

fn word_or_number(line: &str, syntax: Syntax) -> (Lexeme, usize) {
    let digits: usize = run(line, |c| c.is_ascii_digit());
    let dots: &str = &line[digits..digits + run(&line[digits..], |c| is_dot(c) || is_blank(c))];
    let dots: &str = dots.trim_end_matches(is_blank);
    let number: Option<u32> = (digits > 0).then(|| line[..digits].parse().unwrap_or(u32::MAX));
    let is_second = dots.trim_start_matches(is_blank) != ".";
    let numbered = |is_second| Lexeme::Token(Token::Number(MoveNumber { number, is_second }));
    // The word is left unmeasured where it cannot matter, or `1.1.1.…` would take quadratic time.
    let after_dots: &str = &line[digits + dots.len()..];
    let fraction: usize = run(after_dots, |c| c.is_ascii_digit());
    let may_be_decimal =
        dots == "." && digits > 0 && fraction > 0 && !after_dots[fraction..].starts_with("..");
    let word: &str = if dots.is_empty() || may_be_decimal { word::first(line, syntax) } else { "" };
    match figure(word::without_punctuation(word)) {
        // In draughts `2.2218` is a number and a move, and `2.18` may be.
        Some((1.., 3..)) if syntax == Syntax::Pdn && digits > 0 => {}
        Some((1.., _)) if syntax == Syntax::Pdn && digits > 0 => return (WORD, word.len()),
        Some((1.., _)) if word.ends_with(".0000") => {}
        Some(_) => return (Lexeme::Remark, word.len()),
        None => {}
    }
    if !dots.is_empty() && !word.starts_with("0.5") && word.len() <= MAX_TOKEN_BYTES {
        let lexeme = if digits > 0 || is_second { numbered(Some(is_second)) } else { PUNCTUATION };
        (lexeme, digits + dots.len())
    } else if syntax == Syntax::Pgn && word.len() == digits && digits > 0 && word != "0000" {
        (numbered(None), digits)
    } else if matches!(word.trim_end_matches(['+', '#']), "e.p." | "e.p" | "ep") {
        (Lexeme::Ignored(WarningKind::MoveSpelling), word.len())
    } else {
        (WORD, word.len())
    }
}

/// The whole part and the count of decimals, of a word such as `0.31`, `-1.5`, `+0.31/18` or `2.5s`.
fn figure(word: &str) -> Option<(u64, usize)> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned: &str = word.strip_prefix(['+', '-', '−']).unwrap_or(word).trim_end_matches('s');
    let (whole, rest) = unsigned.split_once(['.', ',']).filter(|(whole, _)| is_digits(whole))?;
    let (decimals, depth) = rest.split_once('/').unwrap_or((rest, "0"));
    (is_digits(decimals) && is_digits(depth))
        .then(|| (whole.parse().unwrap_or(u64::MAX), decimals.len()))
}

/// The move number that starts a line, and its length.
pub(crate) fn number(line: &str, syntax: Syntax) -> Option<(MoveNumber, usize)> {
    let (Lexeme::Token(Token::Number(number)), length) = first(line, syntax) else { return None };
    Some((number, length))
}

/// Whether a line begins with `1.`, and not with `1...` or a figure.
pub(crate) fn is_move_one(line: &str, syntax: Syntax) -> bool {
    line.starts_with(['0', '1']) && first(line, syntax).0 == MOVE_ONE
}

/// Whether a line can be among a game's moves, to judge by its first lexeme.
pub(crate) fn is_movetext(line: &str, syntax: Syntax) -> bool {
    match first(line, syntax) {
        (WORD, length) => {
            let word: &str = word::without_punctuation(&line[..length]);
            is_like_move(word, syntax)
                || score::read(word, syntax).is_some()
                || Nag::from_mark(word).is_some()
        }
        (Lexeme::Mark(mark), _) => matches!(mark, '{' | ';'),
        (lexeme, _) => !matches!(lexeme, PUNCTUATION | Lexeme::TooLong),
    }
}
