//! One game's bytes, cut out of its file.

use std::borrow::Cow;
use std::io::Read;

use board_core::record::{Encoding, Reader};
use board_examples::records::GameRules;

use crate::encoding::{decode, is_utf16};

/// The words that end the moves in both formats, and then in PDN alone.
pub(crate) const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "*", "2-0", "0-2", "1-1"];

pub(crate) struct Excerpt {
    pub(crate) bytes: Vec<u8>,
    pub(crate) encoding: Encoding,
    /// Where it begins in its file.
    pub(crate) offset: u64,
    /// Whether it begins with a tag and ends with a result. Two such games never run together.
    pub(crate) is_framed: bool,
    pub(crate) line_break: &'static str,
    /// The line breaks that it lacks to end in a blank line.
    pub(crate) missing_breaks: usize,
}

impl Excerpt {
    /// The reader's last game, or why no other game could safely follow it.
    pub(crate) fn cut<G: GameRules>(
        reader: &mut Reader<G::Position, impl Read>,
        rules: &G,
        encoding: Encoding,
    ) -> Result<Excerpt, String> {
        let (offset, bytes) = (reader.range().start, reader.original_bytes().to_vec());
        if bytes.is_empty() {
            return Err(format!("the game at byte {offset} is too long to keep"));
        }
        let text: &str = reader.original_text();
        // Any later game could close the comment, and half a unit of UTF-16 would shift them all.
        let may_be_open: bool = text.rfind('{').is_some_and(|at| !text[at..].contains('}'));
        if may_be_open || is_utf16(encoding) && decode(&bytes, encoding).is_none() {
            let alone = Reader::<G::Position, _>::with_options(&bytes[..], rules.options());
            if let Some(error) = alone.encoding(encoding).find_map(Result::err) {
                return Err(format!("the game at byte {offset}, in its {error}"));
            }
        }
        let line_break: &str = match text.rfind(['\r', '\n']).map(|at| &text[..=at]) {
            Some(lines) if lines.ends_with("\r\n") => "\r\n",
            Some(lines) if lines.ends_with('\r') => "\r",
            _ => "\n",
        };
        let ending: &str = &text[text.trim_ascii_end().len()..];
        let missing_breaks: usize = 2_usize.saturating_sub(ending.matches(line_break).count());
        Ok(Excerpt {
            is_framed: is_framed(text),
            bytes,
            encoding,
            offset,
            line_break,
            missing_breaks,
        })
    }

    /// `None` if its bytes are not in its encoding.
    pub(crate) fn text(&self) -> Option<Cow<'_, str>> {
        decode(&self.bytes, self.encoding)
    }
}

fn is_framed(text: &str) -> bool {
    let last_line: &str = text.trim_ascii_end().rsplit(['\r', '\n']).next().unwrap_or_default();
    let last_word: &str = last_line.rsplit(' ').next().unwrap_or_default();
    // What follows `;` or `%` is a comment, but not so within braces, as in `{[%clk 0:01:00]}`.
    let mut parts = last_line.split('{');
    let first: Option<&str> = parts.next();
    let after_braces = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    text.starts_with('[')
        && RESULTS.contains(&last_word)
        && !first.into_iter().chain(after_braces).any(|part| part.contains([';', '%', '[', '"']))
}
