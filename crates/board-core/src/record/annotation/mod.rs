//! Typed access to what a record keeps as text: the commands in comments, and `TimeControl`.
//!
//! The text stays the only copy, so whatever is not understood here is written as it was read.

pub(super) mod command;
mod eval;
mod mark;
mod time_control;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;
#[cfg(feature = "std")]
use std::io::Read;

pub use eval::{Eval, Score};
pub use mark::{Mark, MarkColor};
pub use time_control::{ParseTimeControlError, Period, TimeControl};

#[cfg(feature = "std")]
use super::Replay;
use super::write::digits::time_text;
use super::{EditError, Node, NodeId, Record, Recordable, clock};

const EVAL: &str = "eval";
const ELAPSED: &str = "emt";
const ARROWS: &str = "cal";
const SQUARES: &str = "csl";
const TIME_CONTROL: &str = "TimeControl";

fn eval(comment: &str) -> Option<Eval> {
    command::values(comment, EVAL).find_map(Eval::parse)
}

fn elapsed(comment: &str) -> Option<Duration> {
    command::values(comment, ELAPSED).find_map(parse_elapsed)
}

/// Two fields could be hours and minutes, or minutes and seconds.
fn parse_elapsed(value: &str) -> Option<Duration> {
    clock::parse_whole(value, &[1, 3])
}

fn marks(comment: &str) -> impl Iterator<Item = Mark> {
    let lists = command::values(comment, SQUARES).chain(command::values(comment, ARROWS));
    lists.flat_map(entries).filter_map(Mark::parse)
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ', '\n']).filter(|entry| !entry.is_empty())
}

/// The entries of a list that are not marks to us, if any is one.
fn other_entries(list: &str) -> Option<String> {
    let (marks, others): (Vec<&str>, Vec<&str>) =
        entries(list).partition(|entry| Mark::parse(entry).is_some());
    (!marks.is_empty()).then(|| others.join(","))
}

impl<P: Recordable> Node<P> {
    /// An engine's verdict on the position: the first `[%eval]` of the comment that can be read.
    pub fn eval(&self) -> Option<Eval> {
        eval(self.comment())
    }

    /// The time that the move took: `[%emt 0:00:12]`, or `[%emt 12.5]` in seconds.
    pub fn elapsed(&self) -> Option<Duration> {
        elapsed(self.comment())
    }

    /// The coloured squares of `[%csl Rd4]`, then the arrows of `[%cal Ge2e4]`. An entry with
    /// another colour, or without squares in letters, is left out.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        marks(self.comment())
    }
}

#[cfg(feature = "std")]
impl<P: Recordable, R: Read> Replay<'_, P, R> {
    /// [`Node::eval`] for the last move.
    pub fn eval(&mut self) -> Option<Eval> {
        eval(self.comment())
    }

    /// [`Node::elapsed`] for the last move.
    pub fn elapsed(&mut self) -> Option<Duration> {
        elapsed(self.comment())
    }

    /// [`Node::marks`] for the last move.
    pub fn marks(&mut self) -> impl Iterator<Item = Mark> {
        marks(self.comment())
    }

    /// [`Record::time_control`] for this game.
    ///
    /// # Errors
    /// If the tag is not a time control.
    pub fn time_control(&self) -> Result<Option<TimeControl>, ParseTimeControlError> {
        TimeControl::from_tag(self.tag(TIME_CONTROL))
    }
}

impl<P: Recordable> Record<P> {
    /// The `TimeControl` tag; `None` if it is missing, empty or `?`.
    ///
    /// # Errors
    /// If the tag is not a time control.
    pub fn time_control(&self) -> Result<Option<TimeControl>, ParseTimeControlError> {
        TimeControl::from_tag(self.tag(TIME_CONTROL))
    }

    /// Sets the `TimeControl` tag.
    ///
    /// # Errors
    /// As for [`set_tag`](Self::set_tag).
    pub fn set_time_control(&mut self, control: &TimeControl) -> Result<(), EditError<P>> {
        self.set_tag(TIME_CONTROL, &control.to_string())
    }

    /// Sets or removes a move's `[%eval]`. The rest of its comment stays, even such a command
    /// that gives no value.
    ///
    /// # Errors
    /// If the node is not in the record, or past a [limit](super::limits).
    pub fn set_eval(&mut self, id: NodeId, eval: Option<Eval>) -> Result<(), EditError<P>> {
        let value: String = eval.map(|eval| eval.to_string()).unwrap_or_default();
        let leftover = |old: &str| Eval::parse(old).map(|_| String::new());
        self.edit_notes(id, |notes, _| command::set(notes, EVAL, &value, leftover))
    }

    /// Sets or removes a move's `[%emt]`. The rest of its comment stays, even such a command
    /// that gives no value.
    ///
    /// # Errors
    /// If the node is not in the record, or past a [limit](super::limits).
    pub fn set_elapsed(&mut self, id: NodeId, time: Option<Duration>) -> Result<(), EditError<P>> {
        let value: String = time.map(time_text).unwrap_or_default();
        let leftover = |old: &str| parse_elapsed(old).map(|_| String::new());
        self.edit_notes(id, |notes, _| command::set(notes, ELAPSED, &value, leftover))
    }

    /// Replaces a move's [marks](Node::marks). The rest of its comment stays, and so do the entries
    /// of `[%csl]` and `[%cal]` that give no mark.
    ///
    /// # Errors
    /// If the node is not in the record, or past a [limit](super::limits).
    pub fn set_marks(&mut self, id: NodeId, marks: &[Mark]) -> Result<(), EditError<P>> {
        let list = |arrows: bool| {
            let marks = marks.iter().filter(|mark| mark.is_arrow() == arrows);
            marks.map(Mark::to_string).collect::<Vec<String>>().join(",")
        };
        self.edit_notes(id, |notes, _| {
            command::set(notes, ARROWS, &list(true), other_entries)?;
            command::set(notes, SQUARES, &list(false), other_entries)
        })
    }
}
