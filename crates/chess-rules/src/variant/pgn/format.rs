//! What the record syntax asks of the variants.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{
    Counters, MendedStart, ReadMove, RecordFormat, StartTags, Syntax, TagError, TagLookup,
};
use board_core::record::{Recordable, WarningKind};

use super::{ReadOptions, Record, StartError, start};
use crate::Language;
use crate::pgn::moves::{self, JUDGEMENTS};
use crate::variant::notation::drops;
use crate::variant::{Move, ParseMoveError, Position, Variant};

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
        (start::tags(record, counters), Language::English)
    }

    fn assumed_rules(at: &Position, tag: TagLookup<'_>) -> Option<String> {
        let is_assumed = at.variant() != Variant::Chess && start::stated_variant(tag).is_none();
        is_assumed.then(|| at.variant().to_string())
    }

    fn passed(at: &Position) -> Option<Position> {
        let mut passed = *at;
        passed.play_null().ok().map(|()| passed)
    }

    fn read_token(self, at: &Position, token: &str) -> ReadMove<Position> {
        if !at.takes_for_drop(token, self) {
            let (mv, warning) =
                moves::read(at, token, self).map_err(|error| at.explained(error))?;
            return Ok((mv.into(), warning));
        }
        // The parser passes over a judgement, which the record would then lack.
        if token.contains(JUDGEMENTS) {
            return Err(ParseMoveError::DropSyntax);
        }
        let is_respelt: bool = drops::scan(token.as_bytes(), self).is_none();
        Ok((at.parse_move_in(token, self)?, is_respelt.then_some(WarningKind::MoveSpelling)))
    }

    #[inline]
    fn play_standard(self, position: &mut Position, bytes: [u8; 8], length: usize) -> Option<Move> {
        let unusual = || moves::read_unusual(position, &bytes[..length], self).map(Into::into);
        let mv: Move = position.parse_quickly(bytes, length, self).or_else(unusual)?;
        position.play_unchecked(mv);
        Some(mv)
    }

    fn write_token(self, before: &Position, mv: Move, after: &Position, text: &mut Vec<u8>) {
        match (before.variant(), mv.to_chess()) {
            (Variant::Chess, Some(mv)) => self.write_token(&before.chess, mv, &after.chess, text),
            _ => text.extend_from_slice(before.notate(mv).as_deref().unwrap_or("--").as_bytes()),
        }
    }
}
