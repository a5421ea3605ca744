//! What the record syntax asks of dáma.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{
    Counters, MendedStart, ReadMove, RecordFormat, StartTags, Syntax, TagError, TagLookup,
};
use board_core::record::Recordable;

use super::notation::Notation;
use super::rule_tags::{named_rules, rule_tags};
use super::{Record, StartError, moves, start};
use crate::{Bitboard, Color, Move, Position, Rules};

impl Recordable for Position {
    type ReadOptions = Rules;
    type StartError = StartError;
    type Notation = Notation;
    const SYNTAX: Syntax = Syntax::Pdn;
}

impl RecordFormat<Position> for Notation {
    #[inline]
    fn move_bits(mv: Move) -> u32 {
        mv.to_bits()
    }

    fn read_start(
        assumed: &Rules,
        tag: TagLookup<'_>,
        first_word: Option<&str>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<Position>, TagError<Position>> {
        start::read(named_rules(tag)?.unwrap_or(*assumed), tag, first_word, first_number)
    }

    fn start_tags(record: &Record, counters: Counters, export: bool) -> (StartTags, Notation) {
        let rules: Rules = record.start().rules();
        let (mut tags, game_type) = rule_tags(rules, &|name| record.tag(name), export);
        let notation = Notation::new(rules, game_type);
        tags.extend(start::fen(record, counters, notation).map(|fen| ("FEN", fen)));
        (tags, if export { notation.for_export() } else { notation })
    }

    fn assumed_rules(at: &Position, tag: TagLookup<'_>) -> Option<String> {
        matches!(named_rules(tag), Ok(None)).then(|| at.rules().to_string())
    }

    fn first_mover(at: &Position) -> Color {
        at.rules().layout().first_mover
    }

    fn passed(at: &Position) -> Option<Position> {
        at.to_setup().turn(!at.turn()).huffable(Bitboard::EMPTY).build().ok()
    }

    fn late_moves(at: &Position) -> impl Iterator<Item = Move> {
        at.board.huffable.iter().filter_map(|square| at.late_huff(square))
    }

    fn read_token(self, at: &Position, token: &str) -> ReadMove<Position> {
        moves::read(at, token, self)
    }

    fn write_token(self, before: &Position, mv: Move, _: &Position, text: &mut Vec<u8>) {
        self.write_move(before, mv, text);
    }
}
