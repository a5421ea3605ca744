//! The games of a stream.

use core::fmt;
use core::iter::{self, FusedIterator};
use core::ops::Range;
use core::str::FromStr;
use std::io::{self, Read, Seek};

use super::game::Walk;
use super::input::{Cursor, Place};
use super::parser::Parser;
use super::replay::ReadAhead;
use super::{ReadError, ReadErrorKind, Replay};
use crate::record::{Encoding, Record, Recordable, Warning};

/// Reads the games of a PGN or PDN stream, in memory that does not grow with it. It does its own
/// buffering.
///
/// As an iterator it gives each game as a [`Record`], or as an error that holds the moves before
/// the fault; the next game is read either way. [`next_game`](Self::next_game) is faster where
/// only the tags or the main line are wanted.
///
/// Text with one sensible reading is read, and where it departs from the standard there is a
/// [warning](Self::warnings). Text with two readings is an error.
#[must_use = "a reader reads nothing until it is asked for a game"]
pub struct Reader<P: Recordable, R> {
    walk: Walk<P, R>,
    ahead: ReadAhead<P>,
}

impl<P: Recordable, R: Read> Reader<P, R> {
    /// A reader for chess in English letters, or for the home game of dáma where a game's tags
    /// name no other rules.
    pub fn new(input: R) -> Self {
        Reader::with_options(input, P::ReadOptions::default())
    }

    /// A reader that is told what files do not say: in chess a `Language` or `ReadOptions`, in
    /// dáma the `Rules` of games whose tags name none.
    pub fn with_options(input: R, options: impl Into<P::ReadOptions>) -> Self {
        Reader::over(Parser::new(Cursor::new(input), options.into()))
    }

    fn over(parser: Parser<P, R>) -> Self {
        Reader { walk: Walk::new(parser), ahead: ReadAhead::new() }
    }

    /// Names the input's encoding, before the first game is read. A byte-order mark overrides it.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.walk.parser.set_encoding(encoding);
        self
    }

    /// Makes a game's first [warning](Self::warnings) its error, a [`ReadErrorKind::Strict`]. Text
    /// after the last game is then an error of its own.
    pub fn strict(mut self, strict: bool) -> Self {
        self.walk.parser.is_strict = strict;
        self
    }

    /// The encoding in use: after the first game, that of the byte-order mark if there is one.
    pub fn input_encoding(&self) -> Encoding {
        self.walk.parser.cursor().encoding()
    }

    /// Skips what is left of the last game and reads the next one's tags; `None` at the end.
    ///
    /// # Errors
    /// If the input fails; or if the game has no start to play from, as with a bad `FEN` or another
    /// game's `Variant`. Then the error [holds](ReadError::record) the tags, and the next call goes on.
    pub fn next_game(&mut self) -> Result<Option<Replay<'_, P, R>>, ReadError<P>> {
        let read: Result<bool, ReadError<P>> = self.walk.parser.next_game();
        let is_found = read.map_err(|error| error.keeping(self.walk.header_record()))?;
        Ok(is_found.then(|| Replay::new(&mut self.walk, &mut self.ahead)))
    }

    /// The warnings about the last game, as far as it has been read, and about any text that was
    /// passed over before it. After the last game, they are about the text that followed it.
    ///
    /// A game has [`MAX_WARNINGS`](crate::record::limits::MAX_WARNINGS) at most, and then one that
    /// says so.
    pub fn warnings(&self) -> &[Warning] {
        self.walk.parser.warnings()
    }

    /// Where the last game lies in the input, in bytes: from its first tag or move to the end of
    /// the blank line after it. What is left of the game is skipped.
    pub fn range(&mut self) -> Range<u64> {
        self.walk.parser.range()
    }

    /// The bytes in the last game's [`range`](Self::range), just as the input has them. Empty for
    /// a game past [`MAX_GAME_BYTES`](crate::record::limits::MAX_GAME_BYTES).
    pub fn original_bytes(&mut self) -> &[u8] {
        self.walk.parser.original().1
    }

    /// The [`original_bytes`](Self::original_bytes) as text. Unlike a record's text, it may hold
    /// control characters.
    pub fn original_text(&mut self) -> &str {
        self.walk.parser.original().0
    }

    /// Cuts the rest of the input into readers of about 256 KiB of whole games each, to be handed to
    /// threads. In turn they give just what this reader would have: games, errors, warnings, lines
    /// and ranges.
    ///
    /// Cutting decodes the input and counts its lines, but reads only a few games near each cut.
    pub fn pieces(&mut self) -> impl Iterator<Item = Reader<P, io::Empty>> {
        iter::from_fn(|| self.walk.parser.next_piece().map(Reader::over))
    }
}

impl<P: Recordable, R: Read + Seek> Reader<P, R> {
    /// Reads on from an offset at which a game's [`range`](Self::range) starts or ends. Ranges go
    /// on counting from where the input stood when this reader was made, but lines and columns
    /// count from the offset.
    ///
    /// # Errors
    /// If the input fails, or is a compressed file.
    pub fn seek(&mut self, offset: u64) -> io::Result<()> {
        self.walk.parser.seek(offset)
    }
}

impl<P: Recordable, R: Read> Iterator for Reader<P, R> {
    type Item = Result<Record<P>, ReadError<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().transpose().map(|game| game?.into_record())
    }

    /// Skips games without playing their moves.
    fn nth(&mut self, games: usize) -> Option<Self::Item> {
        for _ in 0..games {
            let error: Option<ReadError<P>> = self.next_game().transpose()?.err();
            if let Some(ReadErrorKind::Io(_)) = error.as_ref().map(ReadError::kind) {
                return error.map(Err);
            }
        }
        self.next()
    }
}

impl<P: Recordable, R: Read> FusedIterator for Reader<P, R> {}

impl<P: Recordable, R> fmt::Debug for Reader<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Reads a text of exactly one game, as [`Reader::new`] would.
impl<P: Recordable> FromStr for Record<P> {
    type Err = ReadError<P>;

    fn from_str(text: &str) -> Result<Self, ReadError<P>> {
        Record::parse_with(text, P::ReadOptions::default())
    }
}

impl<P: Recordable> Record<P> {
    /// Reads a text of exactly one game, as [`Reader::with_options`] would. Only a reader tells
    /// of warnings.
    ///
    /// # Errors
    /// At the game's first fault, or if the text has no game or several.
    pub fn parse_with(
        text: &str,
        options: impl Into<P::ReadOptions>,
    ) -> Result<Self, ReadError<P>> {
        let mut reader = Reader::with_options(text.as_bytes(), options);
        let no_game = || ReadError::new(Place::FIRST, ReadErrorKind::NoGame);
        let record = reader.next().ok_or_else(no_game)??;
        let parser: &mut Parser<P, _> = &mut reader.walk.parser;
        if matches!(parser.next_game(), Ok(false)) {
            return Ok(record);
        }
        Err(parser.error(parser.cursor().floor(), ReadErrorKind::SeveralGames).keeping(record))
    }
}
