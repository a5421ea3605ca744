//! What the record syntax asks of chess.

use alloc::string::String;
use alloc::vec::Vec;

use board_core::internal::{Counters, MendedStart, RecordFormat, Syntax};
use board_core::record::{Recordable, WarningKind};

use super::{ReadOptions, StartError, moves, start};
use crate::{Color, Move, ParseMoveError, Position};

impl Recordable for Position {
    type ReadOptions = ReadOptions;
    type StartError = StartError;
}

impl RecordFormat<ReadOptions, StartError> for Position {
    type Notation = ();

    const SYNTAX: Syntax = Syntax::Pgn;
    const NULL_MOVE: Option<Move> = Some(Move::NULL);

    #[inline]
    fn move_bits(mv: Move) -> u32 {
        mv.to_bits().into()
    }

    fn read_start<'a>(
        options: &ReadOptions,
        tag: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Position, (&'static str, StartError)> {
        start::read(options.fen, tag)
    }

    fn mend_start<'a>(
        options: &ReadOptions,
        tag: impl Fn(&str) -> Option<&'a str>,
        first_word: impl FnOnce() -> Option<String>,
        first_number: Option<u32>,
    ) -> Result<MendedStart<Position, ()>, (&'static str, StartError)> {
        start::mend(options, tag, first_word, first_number)
    }

    fn passed(&self) -> Option<Position> {
        let mut passed: Position = *self;
        passed.play_null().ok().map(|()| passed)
    }

    fn start_tags<'a>(
        &self,
        own: impl Fn(&str) -> Option<&'a str>,
        counters: Counters,
        _: bool,
        _: bool,
    ) -> Vec<(&'static str, String)> {
        start::tags(self, own, counters)
    }

    fn read_token(
        &self,
        token: &str,
        options: &ReadOptions,
        (): (),
    ) -> Result<(Move, Option<WarningKind>), ParseMoveError> {
        moves::read(self, token, options.language)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_standard(
        &mut self,
        bytes: [u8; 8],
        length: usize,
        options: &ReadOptions,
        (): (),
    ) -> Option<Move> {
        let mv: Move = moves::read_standard(self, bytes, length, options.language)?;
        self.play_unchecked(mv);
        Some(mv)
    }

    #[inline]
    fn write_token(&self, mv: Move, after: &Position, (): (), text: &mut Vec<u8>) {
        if let Some((bytes, count)) = self.plain_san(mv, after) {
            // A copy of fixed length has no branch on the move's.
            let end: usize = text.len() + count;
            text.extend_from_slice(&bytes);
            text.truncate(end);
        } else {
            text.extend_from_slice(self.notate(mv).as_deref().unwrap_or("--").as_bytes());
        }
    }

    #[inline]
    fn first_mover(&self) -> Color {
        Color::White
    }
}
