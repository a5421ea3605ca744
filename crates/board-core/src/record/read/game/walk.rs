//! From tokens to legal moves, and the notes and variations round them.

use alloc::vec::Vec;
use std::io::Read;

use super::line::Line;
use crate::record::limits::MAX_MOVES;
use crate::record::read::input::Span;
use crate::record::read::parser::{Parser, Start, Token};
use crate::record::read::syntax::lexeme::MoveNumber;
use crate::record::read::syntax::plain::Plain;
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::{GameResult, Nag, RecordFormat, Recordable, WarningKind};

#[derive(Clone, Copy)]
pub(crate) enum Note {
    Comment(Span),
    Nag(Nag),
}

#[derive(Clone, Copy)]
pub(crate) enum Step<M> {
    /// A move that has been played, and its offset.
    Move(M, u64),
    /// A note on the last move.
    Note(Note),
    /// A variation begins at this offset. It must be opened or skipped.
    Open(u64),
    Close,
    End,
}

/// What the last step has left unfinished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owed {
    Nothing,
    /// A move, after a number or a `(`.
    Move,
    /// The glyph that was written onto the last move.
    Glyph(Nag),
    /// So many words, which are jumps of the last move.
    Jumps(u8),
}

pub(crate) struct Walk<P: Recordable, R> {
    pub(crate) parser: Parser<P, R>,
    /// The notes that stood before the last step's move. Where no move came, they are the last move's.
    pub(crate) leading: Vec<Note>,
    pub(super) line: Line<P>,
    pub(super) owed: Owed,
    /// Whether the game's first number has no dot.
    pub(super) is_dotless: bool,
}

impl<P: Recordable, R: Read> Walk<P, R> {
    #[inline(always)]
    pub(crate) fn position(&self) -> &P {
        &self.line.now.position
    }

    pub(crate) fn new(parser: Parser<P, R>) -> Self {
        let line = Line::new(parser.start().position);
        Walk { parser, leading: Vec::new(), line, owed: Owed::Nothing, is_dotless: false }
    }

    /// Goes to the start of the parser's game.
    #[inline]
    pub(crate) fn begin(&mut self) {
        self.line.begin(self.parser.start());
        self.leading.clear();
        (self.owed, self.is_dotless) = (Owed::Nothing, false);
    }

    /// The next step, if it is a plain one. Comments are passed over unless they are wanted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn plain_step(&mut self, wants_comments: bool) -> Option<Step<P::Move>> {
        if !matches!(self.owed, Owed::Nothing) || self.line.len() >= MAX_MOVES {
            return None;
        }
        match self.parser.next_plain(self.line.now.ply, wants_comments)? {
            Plain::Comment(start, end) => {
                Some(Step::Note(Note::Comment(self.parser.plain_span(start, end))))
            }
            Plain::Word(bytes, length, end) => {
                let Start { notation, .. } = self.parser.start();
                let play = |position: &mut P| notation.play_standard(position, bytes, length);
                let mv: P::Move = self.line.extend(play)?;
                self.parser.take(end);
                Some(Step::Move(mv, self.parser.offset() - 1 - length as u64))
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn step(&mut self) -> ReadResult<Step<P::Move>, P> {
        self.plain_step(true).map_or_else(|| self.any_step(), Ok)
    }

    #[inline(never)]
    fn any_step(&mut self) -> ReadResult<Step<P::Move>, P> {
        if let Owed::Glyph(nag) = self.owed {
            self.owed = Owed::Nothing;
            return Ok(Step::Note(Note::Nag(nag)));
        }
        let mut number: Option<(MoveNumber, u64)> = None;
        loop {
            let (token, span): (Token, Span) = self.parser.next()?;
            let step: Option<Step<P::Move>> = match (token, self.owed) {
                (Token::Word, Owed::Jumps(count)) => {
                    self.owed = if count > 1 { Owed::Jumps(count - 1) } else { Owed::Nothing };
                    None
                }
                (Token::Number(_), Owed::Jumps(_)) => None,
                (Token::Number(mut written), _) if self.is_move_number(written) => {
                    // `12. {a comment} ... Nf6`
                    written.number = written.number.or(number.and_then(|(first, _)| first.number));
                    (number, self.owed) = (Some((written, span.start)), Owed::Move);
                    None
                }
                (Token::Number(_), _) => Some(self.remark(span)),
                (Token::Word, _) => self.word(span, number)?,
                (Token::Comment, _) => Some(Step::Note(Note::Comment(span))),
                (Token::Nag(nag), _) => {
                    self.check_glyph(span).map(|()| Some(Step::Note(Note::Nag(nag))))?
                }
                (Token::SetUp, _) => self.check_set_up(span).map(|()| None)?,
                (Token::Open, _) => Some(Step::Open(span.start)),
                (Token::Close, _) => Some(self.close()),
                (Token::End, _) => Some(self.end()),
            };
            match step {
                Some(Step::Note(note)) if self.owed == Owed::Move => self.leading.push(note),
                Some(step) => return Ok(step),
                None => {}
            }
        }
    }

    pub(super) fn remark(&mut self, text: Span) -> Step<P::Move> {
        self.parser.warn(text.start, WarningKind::KeptAsComment);
        Step::Note(Note::Comment(text))
    }

    /// Steps back for the variation that begins at this offset.
    pub(super) fn open(&mut self, at: u64) -> ReadResult<(), P> {
        self.owed = Owed::Move;
        self.line.open().ok_or_else(|| self.parser.error(at, ReadErrorKind::MisplacedVariation))
    }

    pub(super) fn close(&mut self) -> Step<P::Move> {
        self.owed = Owed::Nothing;
        self.line.close();
        Step::Close
    }

    /// Passes over the rest of the innermost variation without playing it.
    pub(crate) fn skip_variation(&mut self) -> ReadResult<(), P> {
        let depth: usize = self.parser.depth();
        self.owed = Owed::Nothing;
        while self.parser.depth() >= depth && self.parser.next()?.0 != Token::End {}
        Ok(())
    }

    fn end(&mut self) -> Step<P::Move> {
        if self.position().count_moves() == 0 {
            let winner = self.position().winner_without_moves();
            self.parser.check_result(winner.map_or(GameResult::Draw, GameResult::Win));
        }
        Step::End
    }
}
