//! One game, cut out of its file.

use std::io::Read;

use board_core::record::{Encoding, Reader, Recordable};
use board_examples::records::{Fault, GameRules};
use board_examples::{Language, text};

use crate::encoding::{is_utf16, stand_for};

pub(crate) struct Excerpt {
    pub(crate) bytes: Vec<u8>,
    /// With U+FFFD for bytes that are not in the encoding.
    pub(crate) text: String,
    pub(crate) encoding: Encoding,
    /// Where it begins in its file.
    offset: u64,
}

impl Excerpt {
    /// The reader's last game.
    pub(crate) fn cut<P: Recordable>(reader: &mut Reader<P, impl Read>) -> Excerpt {
        Excerpt {
            bytes: reader.original_bytes().to_vec(),
            text: reader.original_text().into(),
            encoding: reader.input_encoding(),
            offset: reader.range().start,
        }
    }

    /// What messages call it.
    pub(crate) fn name(&self, language: Language) -> String {
        let offset: u64 = self.offset;
        text!(language, "the game at byte {offset}", "partie od bajtu {offset}")
    }

    /// The fault of its bytes, if some are not in its encoding.
    pub(crate) fn bad_bytes(&self, language: Language) -> Option<Fault> {
        let (before, _) = self.text.split_once(char::REPLACEMENT_CHARACTER)?;
        if stand_for(&self.bytes, self.encoding, &self.text) {
            return None;
        }
        let line: usize = before.replace("\r\n", "\n").split(['\r', '\n']).count();
        let game: String = self.name(language);
        let place = text!(language, "{game}, in its line {line}", "{game}, její řádek {line}");
        Some(Fault::BadBytes { place, encoding: self.encoding })
    }

    /// Why it cannot be printed, or would spoil the games after it.
    pub(crate) fn hazard<G: GameRules>(&self, rules: &G, language: Language) -> Option<Fault> {
        let game = || self.name(language);
        if self.bytes.is_empty() {
            let game: String = game();
            let message = text!(language, "{game} is too long to keep", "{game} je příliš dlouhá");
            return Some(Fault::Other(message));
        }
        // Half a unit of UTF-16 would shift all that follows.
        if is_utf16(self.encoding) && self.bytes.len() % 2 == 1 {
            return self.bad_bytes(language);
        }
        // Any later game could close an open comment.
        self.text.rsplit_once('{').filter(|(_, rest)| !rest.contains('}'))?;
        let mut alone =
            Reader::<G::Position, _>::with_options(self.text.as_bytes(), rules.options());
        let (game, error) = (game(), language.localize(alone.find_map(Result::err)?));
        Some(Fault::Other(text!(language, "{game}, in its {error}", "{game}, její {error}")))
    }
}
