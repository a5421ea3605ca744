//! What the record syntax asks of dáma.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{Counters, MendedStart, RecordFormat, Syntax};
use board_core::record::{Recordable, WarningKind};

use super::game_type::GameType;
use super::notation::Notation;
use super::rule_tags::{is_stated, named_rules, rule_tags};
use super::{StartError, moves, start};
use crate::notation::fen_counters::FenCounters;
use crate::{Bitboard, Color, Move, ParseMoveError, Position, RuleOption, Rules};

impl Recordable for Position {
    type ReadOptions = Rules;
    type StartError = StartError;
}

impl RecordFormat<Rules, StartError> for Position {
    type Notation = Notation;

    const SYNTAX: Syntax = Syntax::Pdn;
    const NULL_MOVE: Option<Move> = None;

    #[inline]
    fn move_bits(mv: Move) -> u32 {
        mv.to_bits()
    }

    fn late_moves(&self) -> impl Iterator<Item = Move> {
        self.board.huffable.iter().filter_map(|square| self.late_huff(square))
    }

    fn read_start<'a>(
        assumed: &Rules,
        tag: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Position, (&'static str, StartError)> {
        start::read(named_rules(&tag)?.unwrap_or(*assumed), tag)
    }

    fn mend_start<'a>(
        assumed: &Rules,
        tag: impl Fn(&str) -> Option<&'a str>,
        first_word: impl FnOnce() -> Option<String>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<Position, Notation>, (&'static str, StartError)> {
        start::mend(named_rules(&tag)?.unwrap_or(*assumed), tag, first_word, first_number)
    }

    fn passed(&self) -> Option<Position> {
        self.to_setup().turn(!self.turn()).huffable(Bitboard::EMPTY).build().ok()
    }

    fn start_tags<'a>(
        &self,
        own: impl Fn(&str) -> Option<&'a str>,
        counters: Counters,
        has_moves: bool,
        export: bool,
    ) -> Vec<(&'static str, String)> {
        let mut tags: Vec<(&str, String)> = rule_tags(self.rules(), &own, export);
        // Few programs read counters, so they are added only where the moves cannot show them.
        let (_, mut stated) = FenCounters::split(own("FEN").unwrap_or_default());
        if stated.is_empty() && (counters.quiet_plies > 0 || !has_moves) {
            stated = counters.into();
        }
        let is_usual: bool =
            *self == Position::start(self.rules()) && counters == Counters::default();
        if !is_usual || own("FEN").is_some_and(is_stated) {
            let tag = |name: &str| Some(tags.iter().find(|tag| tag.0 == name)?.1.as_str());
            let fen: String = self.written_notation(tag).read_fen(&self.to_string()).into();
            tags.push(("FEN", fen + &stated.to_string()));
        }
        tags
    }

    fn assumed_rules<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
        matches!(named_rules(tag), Ok(None)).then(|| self.rules().to_string())
    }

    fn written_notation<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>) -> Notation {
        Notation::new(self.rules(), GameType::stated(self.rules(), tag))
    }

    fn for_export(notation: Notation) -> Notation {
        notation.for_export()
    }

    fn read_token(
        &self,
        token: &str,
        _: &Rules,
        notation: Notation,
    ) -> Result<(Move, Option<WarningKind>), ParseMoveError> {
        moves::read(self, token, notation)
    }

    fn play_standard(
        &mut self,
        bytes: [u8; 8],
        length: usize,
        _: &Rules,
        notation: Notation,
    ) -> Option<Move> {
        let word: &str = str::from_utf8(&bytes[..length]).ok()?;
        let Ok((mv, None)) = moves::read(self, word, notation) else { return None };
        self.play_unchecked(mv);
        Some(mv)
    }

    fn write_token(&self, mv: Move, _: &Position, notation: Notation, text: &mut Vec<u8>) {
        notation.write_move(self, mv, text);
    }

    fn first_mover(&self) -> Color {
        if self.rules().has(RuleOption::BlackFirst) { Color::Black } else { Color::White }
    }
}
