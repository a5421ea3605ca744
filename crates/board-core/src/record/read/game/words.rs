//! What a word, a number or a sign means at the position that it stands at.

use alloc::format;
use alloc::string::String;
use std::io::Read;

use super::walk::{Pending, Step, Walk};
use crate::record::limits::{Limit, MAX_MOVES};
use crate::record::read::input::Span;
use crate::record::read::parser::Parser;
use crate::record::read::syntax::{MoveNumber, Token, tag};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::tags::FEN;
use crate::record::text::excerpt;
use crate::record::{Nag, RecordFormat, Recordable, Syntax, WarningKind};

/// A capture takes twelve pieces at most.
const MOST_JUMPS: u8 = 12;

/// A move, how its spelling departs from the standard, and what it leaves to be read.
type Reading<M> = (M, Option<WarningKind>, Pending);

impl<P: Recordable, R: Read> Walk<P, R> {
    /// Plays a word that may have a number before it. The sign of a check is no step.
    pub(super) fn word(
        &mut self,
        word: Span,
        number: Option<(MoveNumber, Span)>,
    ) -> ReadResult<Option<Step<P::Move>>, P> {
        if matches!(self.parser.text(word), "+" | "++" | "#") && self.pending == Pending::Nothing {
            let last = self.line.last().and_then(|(mv, before)| before.position.notate(mv).ok());
            let gave_check = last.is_some_and(|text| text.ends_with(['+', '#']));
            self.parser.warn_if(gave_check, word.start, WarningKind::MoveSpelling);
            return Ok((!gave_check).then(|| Step::Note(self.parser.remark(word))));
        }
        self.written = word;
        let reading = self.read_move(word);
        number.map_or(Ok(()), |(number, at)| self.check_number(number, at.start, word))?;
        let (mv, warning, pending) = reading.map_err(|cause| {
            let rules = P::Notation::assumed_rules(self.position(), &|name| {
                self.parser.start().tags.get(name)
            });
            let text: String = excerpt(self.parser.text(word));
            self.parser.error(word.start, ReadErrorKind::Move { text, cause }).assuming(rules)
        })?;
        if self.line.moves.len() >= MAX_MOVES {
            return Err(self.parser.too_large(word.start, Limit::Moves));
        }
        if let Pending::Glyph(nag) = pending {
            self.parser.warn(word.start, WarningKind::GlyphSign);
            let text: &str = self.parser.text(word);
            let is_sign = |&at: &usize| text.get(at..).and_then(Nag::from_mark) == Some(nag);
            self.written.end =
                (0..text.len()).find(is_sign).map_or(word.end, |at| word.start + at as u64);
        }
        warning.into_iter().for_each(|kind| self.parser.warn(word.start, kind));
        self.line.now = self.line.now.after(mv);
        self.line.moves.push(mv);
        self.pending = pending;
        Ok(Some(Step::Move(mv, word.start)))
    }

    fn read_move(&mut self, word: Span) -> Result<Reading<P::Move>, P::ParseMoveError> {
        let text: &str = self.parser.text(word);
        match self.parser.start().notation.read_token(self.position(), text) {
            // A move's own spelling would swallow the sign of `e4‼`.
            Ok((mv, warning)) => {
                let split = warning.and_then(|_| self.split_glyph(text));
                Ok(split.unwrap_or((mv, warning, Pending::Nothing)))
            }
            Err(cause) => self.split_glyph(text).or_else(|| self.join_jumps(word)).ok_or(cause),
        }
    }

    /// Reads a word as a move and the sign of a glyph: `Nxe5±`.
    #[cold]
    fn split_glyph(&self, word: &str) -> Option<Reading<P::Move>> {
        let readings = word.char_indices().filter_map(|(at, _)| {
            let nag: Nag = Nag::from_mark(&word[at..])?;
            let (mv, warning) =
                self.parser.start().notation.read_token(self.position(), &word[..at]).ok()?;
            // In `Qh5+=` the plus is the move's if that gives check.
            let is_respelt = self.position().notate(mv).ok().as_deref() != Some(&word[..at]);
            Some((is_respelt, (mv, warning, Pending::Glyph(nag))))
        });
        Some(readings.min_by_key(|(is_respelt, _)| *is_respelt)?.1)
    }

    /// Reads a word of draughts as the first jump of a capture that the next words finish.
    #[cold]
    fn join_jumps(&mut self, word: Span) -> Option<Reading<P::Move>> {
        const SIGNS: [char; 3] = ['x', ':', '-'];
        let mut route = (P::SYNTAX == Syntax::Pdn).then(|| String::from(self.parser.text(word)))?;
        self.parser.look_ahead(|parser| {
            for more in 1..MOST_JUMPS {
                let (_, landing) = route.rsplit_once(SIGNS)?;
                let jump: Span = parser.next_word().1?;
                let onward: &str = parser.text(jump).strip_prefix(landing)?;
                route.push_str(onward.starts_with(SIGNS).then_some(onward)?);
                if let Ok((mv, _)) =
                    parser.start().notation.read_token(&self.line.now.position, &route)
                {
                    self.written.end = jump.end;
                    return Some((mv, Some(WarningKind::SplitCapture), Pending::Jumps(more)));
                }
            }
            None
        })
    }

    /// A number without a dot may be any figure, unless it fits or the game has only such.
    pub(super) fn is_move_number(&mut self, written: MoveNumber) -> bool {
        let MoveNumber { number: Some(number), is_second: None } = written else { return true };
        let has_move = matches!(self.parser.look_ahead(Parser::next), Ok((Token::Word, _)));
        self.is_dotless |= has_move && self.line.moves.is_empty() && self.pending != Pending::Move;
        self.is_dotless || has_move && 2 * u64::from(number) == self.line.now.ply
    }

    /// A wrong number is an error if moves may be missing before it, or if its move is legal where it
    /// says.
    fn check_number(&mut self, written: MoveNumber, at: u64, word: Span) -> ReadResult<(), P> {
        // Numbers stop at the largest.
        let (number, side) = ((self.line.now.ply / 2).min(u32::MAX.into()), self.line.now.ply % 2);
        let stated_side: u64 = written.is_second.map_or(side, u64::from);
        let stated: u64 = 2 * written.number.map_or(number, u64::from) + stated_side;
        if stated == 2 * number + side {
            return Ok(());
        }
        let start = self.parser.start();
        let is_first_number = self.line.moves.is_empty()
            || !start.has_tags() && !self.is_dotless && !self.parser.before(at).contains('.');
        if stated > 2 * number + side
            && is_first_number
            && !start.has_fen()
            && self.parser.depth() == 0
        {
            return Err(self.parser.error(at, ReadErrorKind::MissingOpening));
        }
        let passed: Option<P> =
            P::Notation::passed(self.position()).filter(|_| stated_side != side);
        let fits = |position: &P| start.is_move(position, self.parser.text(word));
        if fits(&self.line.now.position)
            && self.line.at(stated).or(passed).as_ref().is_some_and(fits)
        {
            return Err(self.parser.error(at, ReadErrorKind::Misnumbered));
        }
        self.parser.warn(at, WarningKind::MoveNumber);
        Ok(())
    }

    /// Refuses a glyph that may be the piece of the move after it: a letter that makes that a legal
    /// move, or the `?` that is left of a figurine when a file is saved in a code page.
    pub(super) fn check_glyph(&mut self, glyph: Span) -> ReadResult<Span, P> {
        let (sign, before) = (self.parser.text(glyph), self.parser.before(glyph.start));
        let is_on_move = before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, '+' | '#'));
        let is_lost = !is_on_move && sign.bytes().all(|byte| byte == b'?');
        if P::SYNTAX == Syntax::Pgn
            && (is_lost || sign.starts_with(char::is_alphabetic))
            && let Ok((Token::Word, word)) = self.parser.look_ahead(Parser::next)
        {
            let joined = format!("{}{}", self.parser.text(glyph), self.parser.text(word));
            let is_legal = self.parser.start().is_move(self.position(), &joined);
            if is_legal || is_lost && (self.pending == Pending::Move || word.start == glyph.end) {
                return Err(self.parser.error(glyph.start, ReadErrorKind::GlyphOrPiece));
            }
        }
        Ok(glyph)
    }

    /// Checks that a set-up command changes nothing: a record has only legal moves.
    #[cold]
    pub(super) fn check_set_up(&mut self, command: Span) -> ReadResult<(), P> {
        let (start, fen) = (self.parser.start(), tag::set_up(self.parser.text(command)));
        let tag = |name: &str| if name == FEN { Some(fen?.1) } else { start.tags.get(name) };
        match P::Notation::read_start(&start.options, &tag, None, None) {
            Ok(set_up) if set_up.position.same_position(self.position()) => Ok(()),
            _ => Err(self.parser.error(command.start, ReadErrorKind::SetUpAmongMoves)),
        }
    }
}
