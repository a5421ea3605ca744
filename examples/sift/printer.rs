//! Printing games one after another, in one encoding.

use std::io::Write;

use anyhow::Context;
use board_core::record::Encoding;
use board_examples::records::{Fault, GameRules};
use board_examples::{Language, text};

use crate::encoding::{encode, is_utf16};
use crate::excerpt::Excerpt;
use crate::joint::joint;

pub(crate) struct Printer<'a, G, W> {
    rules: &'a G,
    out: W,
    language: Language,
    /// What `--encoding` says.
    named: Encoding,
    /// The output's, which is that of its first game.
    encoding: Option<Encoding>,
    last_text: String,
}

impl<'a, G: GameRules, W: Write> Printer<'a, G, W> {
    pub(crate) fn new(rules: &'a G, out: W, language: Language, named: Encoding) -> Self {
        Printer { rules, out, language, named, encoding: None, last_text: String::new() }
    }

    /// Prints a game, or gives the reason why it would not read back.
    pub(crate) fn print(&mut self, game: Excerpt) -> anyhow::Result<Option<Fault>> {
        let (language, encoding) = (self.language, self.encoding.unwrap_or(game.encoding));
        let Some([closing, opening]) =
            joint::<G::Position>(&self.last_text, &game.text, self.rules.options())
        else {
            let game: String = game.name(language);
            return Ok(Some(Fault::Other(text!(
                language,
                "{game} would read otherwise out of its place",
                "{game} by se mimo své místo četla jinak"
            ))));
        };
        let needs_mark = self.encoding.is_none() && (encoding != self.named || is_utf16(encoding));
        let added: String = [if needs_mark { "\u{feff}" } else { "" }, &closing, &opening].concat();
        let refusal = || {
            let game: String = game.name(language);
            text!(
                language,
                "{game} cannot be written in {encoding}, like those before it: sift this file apart",
                "{game} se nedá zapsat v kódování {encoding} jako předchozí: zpracuj tento soubor zvlášť"
            )
        };
        let bytes: &[u8] = if game.encoding == encoding {
            &game.bytes
        } else {
            let is_sound: bool = game.bad_bytes(language).is_none();
            &encode(&game.text, encoding).filter(|_| is_sound).with_context(refusal)?
        };
        self.out.write_all(&encode(&added, encoding).with_context(refusal)?)?;
        self.out.write_all(bytes)?;
        (self.encoding, self.last_text) = (Some(encoding), opening + &game.text);
        Ok(None)
    }
}
