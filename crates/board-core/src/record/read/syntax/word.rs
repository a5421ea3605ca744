//! Where a word ends, however it is spaced, and what it looks like.

use super::run;
use crate::prose::is_blank;
use crate::record::Syntax;
use crate::record::limits::MAX_TOKEN_BYTES;
use crate::record::text::is_dash;

#[inline]
pub(crate) fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !is_blank(c)
            && !matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '%' | '$' | '!' | '?' | '*' | ',')
}

#[inline]
pub(crate) fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…')
}

fn is_joint(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | ':')
}

/// The word that starts a line. It may hold spaces, as `1- 7`, `c3 x e5` and `1 - 0` do, and a
/// decimal comma after a zero.
pub(crate) fn first(line: &str, syntax: Syntax) -> &str {
    if line.starts_with('*') {
        return "*";
    }
    let mut end: usize = run(line, is_in_word);
    let may_be_spaced = match line.as_bytes()[..end] {
        [b'0'..=b'9', ..] => true,
        [b'a'..=b'h', _] => syntax == Syntax::Pdn,
        _ => false,
    };
    while end <= MAX_TOKEN_BYTES {
        let (word, rest) = line.split_at(end);
        let is_zero = word
            .strip_suffix('0')
            .is_some_and(|before| before.is_empty() || before.ends_with(['+', '-', ':']));
        let gap: usize = match rest.as_bytes() {
            [b',', b'0'..=b'9', ..] if is_zero => 1,
            _ if may_be_spaced => inner_gap(word, rest).unwrap_or(0),
            _ => 0,
        };
        if gap == 0 {
            break;
        }
        end += gap + run(&rest[gap..], is_in_word);
    }
    &line[..end]
}

/// The length of the spaces and the sign after which a word goes on.
fn inner_gap(word: &str, rest: &str) -> Option<usize> {
    let mut next: &str = rest.trim_start_matches(is_blank);
    // The dash of `9-14+-` joins nothing.
    if word.strip_suffix(is_joint).is_none_or(|before| before.ends_with(['+', '/', '-'])) {
        // Without the space after it, an `x` is the next player's huff.
        next = next.strip_prefix(is_joint)?.strip_prefix(is_blank)?.trim_start_matches(is_blank);
    }
    next.starts_with(|c| matches!(c, '0'..='9' | 'a'..='h')).then(|| rest.len() - next.len())
}

/// A word without the full stop or colon that a sentence put after it.
pub(crate) fn without_punctuation(word: &str) -> &str {
    word.trim_end_matches(|c: char| is_dot(c) || c == ':')
}

/// Whether a word has a square such as `e4` and is no prose, is castling or a null move, or joins two
/// numbers of draughts.
pub(crate) fn is_like_move(word: &str, syntax: Syntax) -> bool {
    let is_square = |at: usize| match word.as_bytes()[at..] {
        // An opening's code, such as B22.
        [_, _, b'0'..=b'9', ..] => false,
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] | [b'O', b'-', b'O', ..] => true,
        _ => false,
    };
    let is_prose = |c: char| c == '/' || c.is_ascii_lowercase() && !"abcdefghknpqrx".contains(c);
    let is_number = |text: &str| matches!(text.trim().parse::<u8>(), Ok(1..=50));
    let mut numbers = word.split(is_joint);
    // A glyph such as `+/-` may be written onto the move.
    let written: &str = word.split(['+', '-', '=']).next().unwrap_or_default();
    (0..word.len()).any(is_square) && !written.contains(is_prose)
        || match syntax {
            Syntax::Pgn => matches!(word, "--" | "Z0" | "0-0" | "0-0-0"),
            Syntax::Pdn => numbers.clone().count() > 1 && numbers.all(is_number),
        }
}
