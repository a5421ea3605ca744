//! What must hold of any PGN or PDN stream.

use std::io::{self, Read};

use board_core::record::{Encoding, ReadError, ReadErrorKind, Reader, Record, Recordable};

use crate::check_message;

const ENCODINGS: [Encoding; 8] = {
    use Encoding::*;
    [Utf8, Utf8, Utf8, Utf16Le, Utf16Be, Latin1, Windows1250, Windows1251]
};

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

/// The low five bits of `selector` choose the encoding and how the stream is cut up.
pub fn check_records<P: Recordable>(text: &[u8], selector: u8, options: P::ReadOptions) {
    let reader = |step| {
        let reader = Reader::<P, _>::with_options(Trickle(text, step), options.clone());
        reader.encoding(ENCODINGS[usize::from(selector % 8)])
    };
    let games: Vec<_> = reader(u64::MAX).collect();
    games.iter().for_each(check_game);

    let in_pieces: Vec<_> = reader([1, 2, 7, 61][usize::from(selector / 8 % 4)]).collect();
    assert!(games.iter().map(summary).eq(in_pieces.iter().map(summary)), "{games:?} {in_pieces:?}");

    // Such as a compressed file, which is refused as a whole.
    if games.iter().any(|game| matches!(game, Err(e) if matches!(e.kind(), ReadErrorKind::Io(_)))) {
        return;
    }
    let (mut skipping, mut replaying) = (reader(u64::MAX), reader(u64::MAX));
    for game in &games {
        assert!(skipping.next_game().unwrap().is_some(), "skipping found fewer games");
        let mut replay = replaying.next_game().unwrap().expect("replaying found fewer games");
        let Ok(record) = game else { continue };
        for node in record.main_line() {
            assert_eq!(replay.next_move().unwrap(), node.last_move());
            assert_eq!(replay.position(), node.position());
        }
        assert_eq!(replay.next_move().unwrap(), None);
        assert_eq!(replay.result(), record.result());
    }
    assert!(skipping.next_game().unwrap().is_none(), "skipping found more games");
    assert!(replaying.next_game().unwrap().is_none(), "replaying found more games");
}

type GameRead<P> = Result<Record<P>, ReadError<P>>;

fn summary<P: Recordable>(game: &GameRead<P>) -> (Option<&Record<P>>, Option<String>) {
    match game {
        Ok(record) => (Some(record), None),
        Err(error) => (error.record(), Some(error.to_string())),
    }
}

fn check_game<P: Recordable>(game: &GameRead<P>) {
    let (record, message) = summary(game);
    message.as_deref().map(check_message);
    let Some(record) = record else { return };

    let written = record.to_string();
    assert!(!written.contains(|c: char| c.is_control() && c != '\n'), "{written:?}");
    let twice = written.repeat(2);
    let read_back: Vec<GameRead<P>> = Reader::new(twice.as_bytes()).collect();
    let is_same = |game: &GameRead<P>| game.as_ref().is_ok_and(|read| read == record);
    assert!(read_back.len() == 2 && read_back.iter().all(is_same), "{written}{read_back:?}");

    let game = record.to_game();
    assert_eq!(game.to_record().to_string().parse::<Record<P>>().unwrap().to_game(), game);
}
