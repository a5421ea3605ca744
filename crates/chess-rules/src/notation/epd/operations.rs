//! The operations of an EPD, and free text among them.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;
use core::iter::FusedIterator;

use super::tokens::{Token, Tokens, is_gap};

/// Whether the standard allows `word` as an opcode; any other begins free text.
pub(super) fn is_opcode(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// One operation of an [`Epd`](super::Epd), such as `bm Nf3 e4`, or free text, such as `PV: d5e6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation<'a> {
    pub(super) opcode: &'a str,
    pub(super) operands: &'a str,
}

impl<'a> Operation<'a> {
    /// The first word, which is empty for free text that begins with a string.
    pub fn opcode(&self) -> &'a str {
        self.opcode
    }

    /// The other words; a quoted string is one, without its quotes and with its backslashes as written.
    pub fn operands(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        Tokens { rest: self.operands }.filter_map(|token| match token {
            Token::Word(text) | Token::String(text) => Some(text),
            _ => None,
        })
    }

    /// The [operands](Self::operands), with `\"` and `\\` in a string as `"` and `\`.
    ///
    /// A Windows path stays whole: `\n` and `\t` are left alone, and so is `\\` in a string where
    /// another backslash stands single.
    ///
    /// ```
    /// use chess_rules::notation::Epd;
    ///
    /// let epd = Epd::parse(r#"7k/8/8/8/8/8/8/K7 w - - c0 "5\" disk" "C:\\new" "C:\new";"#)?;
    /// assert!(epd.operation("c0").unwrap().unescaped().eq([r#"5" disk"#, r"C:\new", r"C:\new"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn unescaped(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        Tokens { rest: self.operands }.filter_map(|token| match token {
            Token::String(text) if text.contains('\\') => {
                // Each quote in a string has a backslash of its own before it.
                let text = text.replace(r#"\""#, "\"");
                let doubled = !text.split(r"\\").any(|part| part.contains('\\'));
                Some(if doubled { text.replace(r"\\", r"\") } else { text }.into())
            }
            Token::Word(text) | Token::String(text) => Some(text.into()),
            _ => None,
        })
    }
}

/// The operations of an [`Epd`](super::Epd).
#[derive(Clone, Debug)]
pub struct Operations<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Iterator for Operations<'a> {
    type Item = Operation<'a>;

    fn next(&mut self) -> Option<Operation<'a>> {
        let text = self.rest.trim_start_matches(|c| c == ';' || is_gap(c));
        let mut tokens = Tokens { rest: text };
        let opcode = if let Token::Word(word) = tokens.next()? { word } else { "" };
        self.rest = tokens.rest;
        while tokens.next().is_some_and(|token| token != Token::Semicolon) {
            self.rest = tokens.rest;
        }
        let operands = &text[opcode.len()..text.len() - self.rest.len()];
        // Free text keeps its spacing.
        let operands =
            if is_opcode(opcode) { operands.trim_start_matches(is_gap) } else { operands };
        Some(Operation { opcode, operands })
    }
}

impl FusedIterator for Operations<'_> {}
