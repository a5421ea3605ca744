//! What the record syntax asks of chess.

use alloc::vec::Vec;

use board_core::internal::{
    Counters, MendedStart, ReadMove, RecordFormat, StartTags, Syntax, TagError, TagLookup,
};
use board_core::record::Recordable;

use super::{ReadOptions, Record, StartError, moves, start};
use crate::{Language, Move, Position};

impl Recordable for Position {
    type ReadOptions = ReadOptions;
    type StartError = StartError;
    type Notation = Language;
    const SYNTAX: Syntax = Syntax::Pgn;
}

/// Moves are read in this language, and always written in English.
impl RecordFormat<Position> for Language {
    const NULL_MOVE: Option<Move> = Some(Move::NULL);

    #[inline]
    fn move_bits(mv: Move) -> u32 {
        mv.to_bits().into()
    }

    fn read_start(
        options: &ReadOptions,
        tag: TagLookup<'_>,
        first_word: Option<&str>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<Position>, TagError<Position>> {
        start::read(options, tag, first_word, first_number)
    }

    fn start_tags(record: &Record, counters: Counters, _: bool) -> (StartTags, Language) {
        (start::tags(record.start(), &|name| record.tag(name), counters), Language::English)
    }

    fn passed(at: &Position) -> Option<Position> {
        let mut passed = *at;
        passed.play_null().ok().map(|()| passed)
    }

    fn read_token(self, at: &Position, token: &str) -> ReadMove<Position> {
        moves::read(at, token, self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_standard(self, position: &mut Position, bytes: [u8; 8], length: usize) -> Option<Move> {
        let quick: Option<Move> = position.parse_quickly(bytes, length, self);
        let mv = quick.or_else(|| moves::read_unusual(position, &bytes[..length], self))?;
        position.play_unchecked(mv);
        Some(mv)
    }

    #[inline]
    fn write_token(self, before: &Position, mv: Move, after: &Position, text: &mut Vec<u8>) {
        if let Some((bytes, count)) = before.plain_san(mv, after) {
            // A copy of fixed length has no branch on the move's.
            let end = text.len() + count;
            text.extend_from_slice(&bytes);
            text.truncate(end);
        } else {
            text.extend_from_slice(before.notate(mv).as_deref().unwrap_or("--").as_bytes());
        }
    }
}
