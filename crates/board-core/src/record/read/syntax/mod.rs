//! What a text is. These functions have no state: they take a line, or the cursor where a form may
//! span lines. Their callers decide what follows from it, and give the warnings.

pub(super) mod blanks;
pub(super) mod comment;
pub(super) mod lexeme;
pub(super) mod plain;
pub(super) mod prose;
pub(super) mod score;
pub(super) mod skim;
pub(super) mod tag;
pub(super) mod word;

pub(super) use blanks::Gap;
pub(super) use comment::Comment;
pub(super) use lexeme::{Lexeme, MoveNumber, Token};
pub(super) use plain::Plain;
pub(super) use prose::Context;
pub(super) use score::Score;

/// The length of the characters that start a text and are `wanted`.
fn run(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(wanted).len()
}
