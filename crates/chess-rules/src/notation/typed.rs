//! Turning what people type, or paste from a document, into clean notation.

use board_core::internal::{Text, is_blank, is_dash};

use super::ParseMoveError;
use super::language::Alphabet;
use crate::Role;

/// In bytes. `♙e5 × d6 e.p. +!?` has 20.
const LONGEST_MOVE: usize = 64;

/// The move in the form that [`Written::scan`](super::written::Written::scan) reads, if it has one.
pub(crate) fn tidy(
    text: &str,
    alphabet: impl Alphabet,
) -> Result<Text<LONGEST_MOVE>, ParseMoveError> {
    if text.len() > LONGEST_MOVE {
        return Err(ParseMoveError::Syntax);
    }
    let mut buffer = [0; LONGEST_MOVE];
    let mut length = 0;
    let mut rest = without_move_number(text);
    while let Some(c) = rest.chars().next() {
        let name = alphabet.long_name_at(rest);
        rest = &rest[name.map_or(c.len_utf8(), |(_, length)| length)..];
        if !is_blank(c) && !matches!(c, '(' | ')') {
            let byte = name.map(|(role, _)| alphabet.byte(role)).or_else(|| to_ascii(c, alphabet));
            buffer[length] = byte.ok_or(ParseMoveError::Syntax)?;
            length += 1;
        }
    }
    let length = without_remarks(&buffer[..length]).len();
    let bytes = &mut buffer[..length];
    restore_case(bytes, alphabet);

    let mut clean = Text::new();
    let letters = || bytes.iter().filter(|&&byte| byte != b'-');
    match letters().count() {
        count @ (2 | 3) if letters().all(|byte| b"Oo0".contains(byte)) => {
            clean.push_str(if count == 2 { "O-O" } else { "O-O-O" });
        }
        _ => bytes.iter().for_each(|&byte| clean.push(byte)),
    }
    Ok(clean)
}

/// `e4` of `1. e4` or `1...e4`.
fn without_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| is_blank(c) || c.is_ascii_digit());
    let is_dot = |c| matches!(c, '.' | '…');
    if after_digits.starts_with(is_dot) { after_digits.trim_start_matches(is_dot) } else { text }
}

fn to_ascii(c: char, alphabet: impl Alphabet) -> Option<u8> {
    const FIGURINES: [Role; 6] =
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    Some(match c {
        '♔'..='♟' => alphabet.byte(FIGURINES[(c as usize - '♔' as usize) % 6]),
        '×' | ':' | 'X' => b'x',
        '†' | '‡' => b'+',
        '‼' | '⁇' | '⁈' | '⁉' => b'!',
        '/' => b'=',
        _ if is_dash(c) => b'-',
        _ if c.is_ascii_graphic() => c as u8,
        _ => return None,
    })
}

/// Strips check marks, judgements and `e.p.`, in any order.
fn without_remarks(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., b'+' | b'#' | b'!' | b'?']
            | [rest @ .., b'e', b'.', b'p', b'.']
            | [rest @ .., b'e', b'.', b'p']
            | [rest @ .., b'e', b'p'] => rest,
            _ => return text,
        };
    }
}

/// Mends `E2E4`, `NF3` and `nf3`. A first letter that is a file stays one: `bxc3` is a pawn's move.
fn restore_case(text: &mut [u8], alphabet: impl Alphabet) {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let target = text.windows(2).rposition(is_square);
    if target.is_some_and(|at| text[at].is_ascii_uppercase()) {
        for at in 0..text.len() - 1 {
            if is_square(&text[at..at + 2]) {
                text[at].make_ascii_lowercase();
            }
        }
    }
    if let Some(first) = text.first_mut()
        && !matches!(first, b'a'..=b'h')
        && alphabet.role(first.to_ascii_uppercase()).is_some()
    {
        first.make_ascii_uppercase();
    }
}

/// Why clean text did not scan: a foreign piece letter if that is all that is wrong.
pub(super) fn fault(clean: &str, alphabet: impl Alphabet) -> ParseMoveError {
    let scans = |text: &str| super::written::Written::scan(text.as_bytes(), alphabet).is_some();
    let foreign =
        |letter: &char| letter.is_ascii_uppercase() && alphabet.role(*letter as u8).is_none();
    let first = clean.chars().next().filter(foreign);
    let last = clean.chars().next_back().filter(foreign);
    match (first, last) {
        (Some(letter), _) if scans(&clean[1..]) => ParseMoveError::UnknownLetter { letter },
        (_, Some(letter)) if scans(clean[..clean.len() - 1].trim_end_matches('=')) => {
            ParseMoveError::UnknownLetter { letter }
        }
        _ => ParseMoveError::Syntax,
    }
}
