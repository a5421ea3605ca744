//! Reading one game and working out what to print of it, on whichever thread.

use std::io::Read;
use std::ops::Range;

use anyhow::Context;
use board_core::record::{ReadError, Reader, Record, Replay, Warning};
use board_examples::Language;
use board_examples::records::{Failure, Fault, Job};
use serde_json::Value;

use crate::games::Referee;
use crate::report::Report;

/// What is printed of each game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Write,
    Export,
}

pub(crate) struct Judge<'a, R> {
    pub(crate) referee: &'a R,
    pub(crate) format: Format,
    pub(crate) language: Language,
}

pub(crate) struct Verdict {
    /// The report, without its number or its warnings; or the game's text.
    pub(crate) text: String,
    pub(crate) fault: Option<Fault>,
    pub(crate) warnings: Vec<Warning>,
    /// Where the game ends in the input.
    pub(crate) end: u64,
}

impl<R: Referee> Job<R::Position> for Judge<'_, R> {
    type Output = Result<Verdict, Failure>;

    fn next(&self, reader: &mut Reader<R::Position, impl Read>) -> Option<Self::Output> {
        let game = reader.next_game().transpose()?;
        let has_start: bool = game.is_ok();
        let read: Result<Record<R::Position>, ReadError<R::Position>> =
            game.and_then(Replay::into_record);
        if let Some(failure) = read.as_ref().err().and_then(Failure::of_input) {
            return Some(Err(failure));
        }
        let (warnings, range) = (reader.warnings().to_vec(), reader.range());
        let text = self.text(&read, has_start, &range).map_err(Failure::Fatal);
        let fault: Option<Fault> = read.err().map(|error| Fault::of(&error, self.language));
        Some(text.map(|text| Verdict { text, fault, warnings, end: range.end }))
    }
}

impl<R: Referee> Judge<'_, R> {
    fn text(
        &self,
        read: &Result<Record<R::Position>, ReadError<R::Position>>,
        has_start: bool,
        range: &Range<u64>,
    ) -> anyhow::Result<String> {
        let report = || {
            let error: Option<&ReadError<R::Position>> = read.as_ref().err();
            let record = read.as_ref().ok().or(error.and_then(ReadError::record));
            Report::new(self.referee, record.context("a game has no record")?, error)
        };
        Ok(match self.format {
            Format::Text => report()?.line(self.language),
            Format::Json => {
                let mut fields: Value = report()?.json(has_start);
                (fields["offset"], fields["length"]) =
                    (range.start.into(), (range.end - range.start).into());
                fields.to_string()
            }
            // Half a game would pass for a whole one.
            Format::Write => read.as_ref().map(Record::to_string).unwrap_or_default(),
            Format::Export => read.as_ref().map(Record::export).unwrap_or_default(),
        })
    }
}
