//! What must hold of any PGN or PDN text. The fuzz targets check the same.

use std::io::{self, Cursor, Read};
use std::ops::Range;

use board_core::record::{Encoding, ReadError, ReadErrorKind, Reader, Record, Recordable, Warning};

use super::words::{first_missing, placed_words};

/// More than a reader puts in one piece.
const PIECE_BYTES: usize = 270_000;

/// A text, and what its reader is told.
pub(crate) struct Input<'a, P: Recordable> {
    pub(crate) bytes: &'a [u8],
    pub(crate) encoding: Encoding,
    pub(crate) options: P::ReadOptions,
}

/// All that a reader tells of one game.
#[derive(Debug, PartialEq)]
pub(crate) struct Told<P: Recordable> {
    pub(crate) record: Record<P>,
    pub(crate) error: Option<String>,
    pub(crate) text: String,
    is_unreadable: bool,
    warnings: Vec<Warning>,
    range: Range<u64>,
}

/// Hands out so many bytes at a time, as a pipe or the members of an archive may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

fn tell<P: Recordable>(reader: &mut Reader<P, impl Read>) -> Option<Told<P>> {
    let game = reader.next()?;
    Some(Told {
        error: game.as_ref().err().map(ToString::to_string),
        is_unreadable: matches!(&game, Err(error) if matches!(error.kind(), ReadErrorKind::Io(_))),
        record: game.map_or_else(ReadError::into_record, Some).unwrap(),
        warnings: reader.warnings().to_vec(),
        range: reader.range(),
        text: reader.original_text().into(),
    })
}

fn tell_all<P: Recordable>(mut reader: Reader<P, impl Read>) -> Vec<Told<P>> {
    std::iter::from_fn(|| tell(&mut reader)).collect()
}

impl<P: Recordable> Input<'_, P> {
    fn reader<R: Read>(&self, input: R) -> Reader<P, R> {
        Reader::with_options(input, self.options.clone()).encoding(self.encoding)
    }

    pub(crate) fn games(&self) -> Vec<Told<P>> {
        tell_all(self.reader(self.bytes))
    }

    /// The second law: how the input arrives, and how it is read, change nothing.
    pub(crate) fn check_one_reading(&self, games: &[Told<P>], read_size: usize) {
        assert_eq!(tell_all(self.reader(Trickle(self.bytes, read_size))), games);
        // Such as a compressed file, which is refused as a whole.
        if games.iter().any(|game| game.is_unreadable) {
            return;
        }
        let whole = || self.reader(Cursor::new(self.bytes));
        assert_eq!(whole().pieces().flat_map(tell_all).collect::<Vec<_>>(), games);
        let (mut skipping, mut replaying, mut seeking, mut strict) =
            (whole(), whole(), whole(), whole().strict(true));
        let mut end = 0;
        for game in games {
            assert!(end <= game.range.start);
            end = game.range.end;
            assert!(skipping.next_game().transpose().is_some(), "skipping found fewer games");
            assert_eq!(skipping.range(), game.range);
            assert_eq!(
                skipping.original_bytes(),
                &self.bytes[game.range.start as usize..end as usize]
            );
            assert_eq!(
                strict.next().unwrap().is_ok(),
                game.error.is_none() && game.warnings.is_empty()
            );
            let replay = replaying.next_game().transpose().expect("replaying found fewer games");
            if game.error.is_some() {
                continue;
            }
            let mut replay = replay.unwrap();
            for (ply, node) in game.record.main_line().enumerate() {
                assert_eq!(replay.next_move().unwrap(), node.last_move());
                if (ply + read_size).is_multiple_of(3) {
                    assert_eq!(replay.clock(), node.clock());
                }
                assert_eq!(replay.position(), node.position());
            }
            assert_eq!(
                (replay.next_move().unwrap(), replay.result()),
                (None, game.record.result())
            );
            assert_eq!(replay.into_record().unwrap(), game.record);

            seeking.seek(game.range.start).unwrap();
            let again = tell(&mut seeking).expect("seeking found no game");
            assert_eq!((&again.record, &again.range), (&game.record, &game.range));
        }
        assert!(
            skipping.next().is_none() && replaying.next().is_none(),
            "reading found fewer games"
        );
    }

    /// The second law for threads, on the text repeated until it must be cut.
    pub(crate) fn check_pieces(&self) {
        let long = self.bytes.repeat(PIECE_BYTES.div_ceil(self.bytes.len().max(1)));
        let ranges = |mut reader: Reader<P, Box<dyn Read + '_>>| {
            std::iter::from_fn(|| reader.next_game().transpose().is_some().then(|| reader.range()))
                .collect::<Vec<_>>()
        };
        let mut in_pieces = Vec::new();
        for mut piece in self.reader(&long[..]).pieces() {
            while piece.next_game().transpose().is_some() {
                in_pieces.push(piece.range());
            }
        }
        assert!(in_pieces == ranges(self.reader(Box::new(&long[..]))));
    }
}

impl<P: Recordable> Told<P> {
    /// The first law: a game that is no error has all its words in its rewritten text, which reads back
    /// as the same game.
    pub(crate) fn check_nothing_lost(&self) {
        let written = self.record.to_string();
        assert!(!written.contains(|c: char| c.is_control() && c != '\n'), "{written:?}");
        let read_back: Vec<_> = Reader::new(written.repeat(2).as_bytes()).collect();
        let is_same =
            |game: &Result<_, _>| matches!(game, Ok::<Record<P>, _>(read) if *read == self.record);
        assert!(read_back.len() == 2 && read_back.iter().all(is_same), "{written}{read_back:?}");
        if self.error.is_none() {
            let words =
                |text| placed_words(text).into_iter().map(|(word, _)| word).collect::<Vec<_>>();
            assert_eq!(
                first_missing(&words(&self.text), &words(&written)),
                None,
                "{}\n{written}",
                self.text
            );
        }
    }
}
