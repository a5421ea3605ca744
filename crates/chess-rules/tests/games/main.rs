//! Whole games and their records.

#![cfg(feature = "std")]

mod cases;
mod czech;
mod database;
mod departures;
mod editing;
mod encodings;
mod endings;
mod faults;
mod kept;
mod layouts;
mod limits;
mod random;
mod replaying;
#[cfg(feature = "serde")]
mod storage;
mod two_readings;

use std::io::{self, Read};
use std::ops::Range;

use chess_rules::pgn::{ReadError, Reader, Record, Warning};
use chess_rules::{FenOptions, Game, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn played(fen: &str, moves: &str) -> Game {
    let start = Position::from_fen_with(fen, FenOptions::new().chess960(true)).unwrap();
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// Hands out so many bytes at a time, which keeps the reader off its fast paths.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// The main line in UCI, then any error's place and cause.
fn summary(game: &Result<Record, ReadError>) -> String {
    let record = game.as_ref().unwrap_or_else(|error| error.record().unwrap());
    let moves = record.moves().map(|mv| mv.to_string());
    let error = game.as_ref().err().map(|e| format!("{}:{} {}", e.line(), e.column(), e.kind()));
    moves.chain(error).collect::<Vec<_>>().join(" ")
}

/// All that a reader tells of one game.
#[derive(Debug, PartialEq)]
struct Told {
    summary: String,
    record: Record,
    warnings: Vec<Warning>,
    range: Range<u64>,
    original: Vec<u8>,
}

fn tell_next(reader: &mut Reader<impl Read>) -> Option<Told> {
    let game: Result<Record, ReadError> = reader.next()?;
    Some(Told {
        summary: summary(&game),
        record: game.unwrap_or_else(|error| error.into_record().unwrap()),
        warnings: reader.warnings().to_vec(),
        range: reader.range(),
        original: reader.original_bytes().to_vec(),
    })
}

fn tell_all(mut reader: Reader<impl Read>) -> Vec<Told> {
    std::iter::from_fn(|| tell_next(&mut reader)).collect()
}

/// Reads every game, and checks that the size of the reads and the way of reading change nothing.
fn read(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    let input: &[u8] = input.as_ref();
    let expected: Vec<Told> = tell_all(Reader::new(input));
    for size in [1, 23] {
        assert_eq!(tell_all(Reader::new(Trickle(input, size))), expected, "{size} bytes at a time");
    }
    let mut skipping = Reader::new(input);
    for Told { range, original, .. } in &expected {
        assert!(skipping.next_game().transpose().is_some());
        assert_eq!(skipping.range(), *range);
        assert_eq!(input[range.start as usize..range.end as usize], *original);
    }
    assert!(skipping.next().is_none());
    let games: Vec<Result<Record, ReadError>> = Reader::new(input).collect();
    check_replays(input, &games);
    games
}

fn check_replays(input: &[u8], games: &[Result<Record, ReadError>]) {
    let mut reader = Reader::new(input);
    for game in games {
        let replay = reader.next_game().transpose().unwrap();
        let Ok(record) = game else { continue };
        let mut replay = replay.unwrap();
        for node in record.main_line() {
            let before: Position = *replay.position();
            assert_eq!(replay.next_move().unwrap(), node.last_move());
            assert_eq!(replay.position_before(), Some(&before));
            assert!(!replay.written_move().unwrap().is_empty());
            assert_eq!(replay.position(), node.position());
            assert_eq!(replay.clock(), node.clock());
            assert_eq!(replay.nags(), node.nags());
        }
        assert_eq!(replay.next_move().unwrap(), None);
        assert_eq!(replay.result(), record.result());
    }
    assert!(reader.next_game().unwrap().is_none());
}

fn summaries(input: impl AsRef<[u8]>) -> Vec<String> {
    read(input).iter().map(summary).collect()
}

fn only_game(input: impl AsRef<[u8]>) -> Record {
    let [game] = read(input).try_into().unwrap();
    game.unwrap()
}

/// What a record writes after its tags, on one line.
fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}
