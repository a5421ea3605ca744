//! Printing games one after another, so that they read back as just those games.

use std::io::Write;

use anyhow::Context;
use board_core::record::{Encoding, Reader, Record, Recordable};
use board_examples::records::GameRules;

use crate::encoding::encode;
use crate::excerpt::{Excerpt, RESULTS};

/// What a reader makes of a game: its record, and the cause of any fault.
type Reading<P> = (Option<Record<P>>, Option<String>);

pub(crate) struct Printer<'a, G, W> {
    rules: &'a G,
    out: W,
    /// The last game as it was printed. Its encoding is the output's.
    last: Option<Excerpt>,
}

impl<'a, G: GameRules, W: Write> Printer<'a, G, W> {
    pub(crate) fn new(rules: &'a G, out: W) -> Self {
        Printer { rules, out, last: None }
    }

    /// Prints a game, unless it cannot be made to read back. The first sets the output's encoding,
    /// and brings its file's byte-order mark.
    pub(crate) fn print(&mut self, mut game: Excerpt, has_mark: bool) -> anyhow::Result<bool> {
        let encoding: Encoding = self.last.as_ref().unwrap_or(&game).encoding;
        if game.encoding != encoding {
            let bytes = game.text().and_then(|text| encode(&text, encoding)).with_context(|| {
                let offset: u64 = game.offset;
                format!(
                    "the game at byte {offset} cannot be written in {encoding}, like those before \
                     it: sift this file apart"
                )
            })?;
            (game.bytes, game.encoding) = (bytes, encoding);
        }
        let Some([closing, opening]) = self.joint(&game) else { return Ok(false) };
        if self.last.is_none() && has_mark {
            self.out.write_all(&encode("\u{feff}", encoding).unwrap_or_default())?;
        }
        game.bytes.splice(..0, opening);
        self.out.write_all(&closing)?;
        self.out.write_all(&game.bytes)?;
        self.last = Some(game);
        Ok(true)
    }

    /// The least that keeps two games apart: what goes after the last, and before the next. That is
    /// a blank line; if the reader finds it too little, also the result that the last one lacks, or
    /// a `Result` tag for the next.
    fn joint(&self, next: &Excerpt) -> Option<[Vec<u8>; 2]> {
        let (last, encoding) = (self.last.as_ref(), next.encoding);
        let gap: String = last.map_or(String::new(), |it| it.line_break.repeat(it.missing_breaks));
        if next.is_framed && last.is_none_or(|last| last.is_framed) {
            return Some([encode(&gap, encoding)?, Vec::new()]);
        }
        let before: &[u8] = last.map_or(&[], |last| &last.bytes);
        let (mut games, own) = (self.read(before, encoding), self.read(&next.bytes, encoding));
        let blank: String = last.unwrap_or(next).line_break.repeat(2);
        let closings = [gap.clone(), format!("{gap}{}{blank}", result(games.first()))];
        let openings = [String::new(), format!("[Result \"{}\"]{blank}", result(own.first()))];
        games.extend(<[Reading<G::Position>; 1]>::try_from(own).ok()?);
        let mut joints =
            openings.iter().flat_map(|opening| closings.iter().map(move |it| (it, opening)));
        joints.find_map(|(closing, opening)| {
            let [closing, opening] = [encode(closing, encoding)?, encode(opening, encoding)?];
            let joined: Vec<u8> = [before, &closing, &opening, &next.bytes].concat();
            (self.read(&joined, encoding) == games).then_some([closing, opening])
        })
    }

    fn read(&self, bytes: &[u8], encoding: Encoding) -> Vec<Reading<G::Position>> {
        let games = Reader::with_options(bytes, self.rules.options()).encoding(encoding);
        games
            .map(|game| match game {
                Ok(record) => (Some(record), None),
                Err(error) => (error.record().cloned(), Some(error.kind().to_string())),
            })
            .collect()
    }
}

/// The word that the library would end a game's moves with.
fn result<P: Recordable>(game: Option<&Reading<P>>) -> &'static str {
    let text: String =
        game.and_then(|game| game.0.as_ref()).map(Record::to_string).unwrap_or_default();
    RESULTS.into_iter().find(|result| text.trim_end().ends_with(result)).unwrap_or("*")
}
