//! Writing a record: as it stands, or in its standard's export form.
//!
//! `tags` writes the tag section and `movetext` walks the tree, with `numbering` for the move
//! numbers and `comment` for the comments. `wrap` breaks the lines.

mod comment;
pub(super) mod digits;
mod line;
mod movetext;
mod numbering;
mod tags;
mod wrap;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::limits::{Limit, MAX_GAME_BYTES, MAX_NESTING};
use super::{EditError, GameResult, Record, Recordable, Syntax};
pub(super) use line::numbered_line;
use movetext::Movetext;
pub(super) use numbering::MoveNumber;
use wrap::{Lines, WIDTH};

/// Room for most games, so that their text is never moved.
const USUAL_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// All that the record holds, with its tags in their order.
    Lossless,
    Export,
}

impl<P: Recordable> fmt::Display for Record<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Form::Lossless))
    }
}

impl<P: Recordable> Record<P> {
    /// The record in the form that its standard asks of programs: PGN's export format, or the
    /// writing grammar of PDN 3.0. Use it for other programs, and `Display` to keep a record as it
    /// is.
    ///
    /// The seven usual tags come first, with `?` for one that is missing, and the others follow
    /// in ASCII order under legal names. A result that the standard has no place for moves to the
    /// tag `OriginalResult`. Null moves and huffs, which neither standard has, are written all
    /// the same.
    #[must_use]
    pub fn export(&self) -> String {
        self.write(Form::Export)
    }

    /// Whether a reader will take the record's text. Editing never passes a limit, but a record
    /// that was read may grow as it is written. This costs as much as writing it.
    ///
    /// # Errors
    /// [`TooLarge`](EditError::TooLarge), with [`Limit::Game`].
    pub fn check_limits(&self) -> Result<(), EditError<P>> {
        let fits = self.write(Form::Lossless).len() <= MAX_GAME_BYTES;
        fits.then_some(()).ok_or(EditError::TooLarge(Limit::Game))
    }

    fn write(&self, form: Form) -> String {
        // Editing counts the variations on one move as one level, so side by side they fit.
        let (text, nesting) = self.write_with(form, true);
        if nesting > MAX_NESTING { self.write_with(form, false).0 } else { text }
    }

    /// The text, and how deep its variations lie within each other.
    fn write_with(&self, form: Form, may_enclose: bool) -> (String, usize) {
        let mut text: Vec<u8> = Vec::with_capacity(USUAL_BYTES);
        let (start_tags, notation) = self.start_tags(form == Form::Export);
        match form {
            Form::Lossless => self.write_tags(&start_tags, &mut text),
            Form::Export => self.export_tags(&start_tags, &mut text),
        }
        text.push(b'\n');
        let mut movetext: Movetext<P> = Movetext::new(Lines::new(text, WIDTH), form, notation);
        let nesting: usize = movetext.tree(self, may_enclose);
        movetext.word(self.termination_marker(form));
        let mut text: String = movetext.lines.finish();
        text.push_str("\n\n");
        (text, nesting)
    }

    fn termination_marker(&self, form: Form) -> &'static str {
        match (P::SYNTAX, form, self.result) {
            // `0-0` would be castling.
            (Syntax::Pgn, _, GameResult::BothLose) => "*",
            // PDN 3.0 leaves the result to the tag, since `1-1` could be a move.
            (Syntax::Pdn, Form::Export, _) => "*",
            _ => self.result.text(self.first_mover()),
        }
    }
}
