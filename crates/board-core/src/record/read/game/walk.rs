//! From tokens to legal moves, and the notes and variations round them.

use alloc::collections::VecDeque;
use std::io::Read;

use super::line::Line;
use crate::Color;
use crate::record::limits::MAX_MOVES;
use crate::record::read::input::Span;
use crate::record::read::parser::Parser;
use crate::record::read::syntax::{MoveNumber, Plain, Token};
use crate::record::read::{ReadErrorKind, ReadResult};
use crate::record::{GameResult, Nag, RecordFormat, Recordable};

/// A comment or a glyph, and its text.
pub(crate) type Note = (Token, Span);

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
pub(super) enum Pending {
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
    /// The notes that stood before the last step's move. Where no move came, they are the last move's or
    /// the game's.
    pub(crate) leading: VecDeque<Note>,
    /// The text of the last move.
    pub(crate) written: Span,
    pub(super) line: Line<P>,
    pub(super) pending: Pending,
    /// Whether the game's first number has no dot.
    pub(super) is_dotless: bool,
    /// Whether nothing is left for the next step to see to.
    is_settled: bool,
}

impl<P: Recordable, R: Read> Walk<P, R> {
    #[inline(always)]
    pub(crate) fn position(&self) -> &P {
        &self.line.now.position
    }

    /// Who made the last move.
    pub(crate) fn mover(&self) -> Option<Color> {
        let turn: Color = self.position().turn();
        self.line.moves.last().map(|_| if self.line.now.follows_huff { turn } else { !turn })
    }

    /// How many moves lead to the position.
    pub(crate) fn move_count(&self) -> usize {
        self.line.moves.len()
    }

    /// The position in which the move with this index was played.
    pub(crate) fn position_before(&mut self, index: usize) -> Option<&P> {
        Some(&self.line.points().get(index)?.position)
    }

    pub(crate) fn new(parser: Parser<P, R>) -> Self {
        let (line, leading, pending) = (Line::new(), VecDeque::new(), Pending::Nothing);
        let written = Span::default();
        Walk { parser, leading, written, line, pending, is_dotless: false, is_settled: true }
    }

    /// Goes to the start of the parser's game.
    #[inline]
    pub(crate) fn begin(&mut self) {
        let start = self.parser.start();
        self.line.begin(start.position, start.counters.move_number);
        self.leading.clear();
        start.comments.iter().for_each(|&text| self.leading.push_back((Token::Comment, text)));
        (self.pending, self.is_dotless) = (Pending::Nothing, false);
        self.is_settled = self.leading.is_empty();
    }

    /// The next step, if it is a plain one. Comments are passed over unless they are wanted.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn plain_step(&mut self, wants_comments: bool) -> Option<Step<P::Move>> {
        if !self.is_settled || self.line.moves.len() >= MAX_MOVES {
            return None;
        }
        let (now, notation) = (&mut self.line.now, self.parser.start().notation);
        match self.parser.next_plain(now.ply, wants_comments)? {
            Plain::Comment { start, end } => {
                Some(Step::Note((Token::Comment, self.parser.cursor().span(start, end))))
            }
            Plain::Word { bytes, length, end } => {
                let (mover, bytes): (Color, [u8; 8]) = (now.position.turn(), bytes.to_le_bytes());
                let played = notation.play_standard(&mut now.position, bytes, length);
                let mv: P::Move = played.or_else(|| self.play_judged(bytes, length))?;
                self.line.now.count(mover);
                self.line.moves.push(mv);
                self.parser.accept_word(end);
                let end: u64 = self.parser.cursor().offset() - 1;
                self.written = Span { start: end - length as u64, end };
                Some(Step::Move(mv, self.written.start))
            }
        }
    }

    /// Plays a plain word such as `Nf3?!`, of which an analysed game has many.
    #[inline(never)]
    fn play_judged(&mut self, bytes: [u8; 8], length: usize) -> Option<P::Move> {
        let word: &str = str::from_utf8(&bytes[..length]).ok()?;
        let (written, marks) = word.split_at(word.find(['!', '?'])?);
        let (nag, notation) = (Nag::from_mark(marks)?, self.parser.start().notation);
        let mv: P::Move =
            notation.play_standard(&mut self.line.now.position, bytes, written.len())?;
        (self.pending, self.is_settled) = (Pending::Glyph(nag), false);
        Some(mv)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn step(&mut self, wants_comments: bool) -> ReadResult<Step<P::Move>, P> {
        if let Some(step) = self.plain_step(wants_comments) {
            return Ok(step);
        }
        let step: ReadResult<Step<P::Move>, P> = self.any_step();
        self.is_settled = self.pending == Pending::Nothing && self.leading.is_empty();
        step
    }

    #[inline(never)]
    fn any_step(&mut self) -> ReadResult<Step<P::Move>, P> {
        if let Pending::Glyph(nag) = self.pending {
            self.pending = Pending::Nothing;
            return Ok(Step::Note((Token::Nag(nag), Span::default())));
        }
        let mut number: Option<(MoveNumber, Span)> = None;
        loop {
            let (token, span): (Token, Span) = self.parser.next()?;
            let has_digits = matches!(token, Token::Number(MoveNumber { number: Some(_), .. }));
            // A number that no move follows is a figure, unless it is the next move's.
            if (has_digits || matches!(token, Token::Open | Token::Close | Token::End))
                && let Some((MoveNumber { number: Some(figure), .. }, text)) = number.take()
                && u64::from(figure) != self.line.now.ply / 2
            {
                self.leading.push_back(self.parser.remark(text));
            }
            let step: Option<Step<P::Move>> = match (token, self.pending) {
                (Token::Word | Token::Number(_), Pending::Jumps(count)) => {
                    let left: u8 = count - u8::from(token == Token::Word);
                    self.pending = if left > 0 { Pending::Jumps(left) } else { Pending::Nothing };
                    None
                }
                (Token::Number(mut written), _) if self.is_move_number(written) => {
                    // `12. {a comment} ... Nf6`
                    written.number = written.number.or(number.and_then(|(first, _)| first.number));
                    (number, self.pending) = (Some((written, span)), Pending::Move);
                    None
                }
                (Token::Number(_), _) => Some(Step::Note(self.parser.remark(span))),
                (Token::Word, _) => self.word(span, number)?,
                (Token::Comment, _) => Some(Step::Note((token, span))),
                (Token::Nag(_), _) => Some(Step::Note((token, self.check_glyph(span)?))),
                (Token::SetUp, _) => self.check_set_up(span).map(|()| None)?,
                (Token::Open, _) => Some(Step::Open(span.start)),
                (Token::Close, _) => Some(self.close()),
                (Token::End, _) => Some(self.end()),
            };
            match step {
                Some(Step::Note(note)) if self.pending == Pending::Move => {
                    self.leading.push_back(note)
                }
                Some(step) => return Ok(step),
                None => {}
            }
        }
    }

    /// Steps back for the variation that begins at this offset.
    pub(super) fn open(&mut self, at: u64) -> ReadResult<(), P> {
        (self.pending, self.is_settled) = (Pending::Move, false);
        self.line.open().ok_or_else(|| self.parser.error(at, ReadErrorKind::MisplacedVariation))
    }

    pub(super) fn close(&mut self) -> Step<P::Move> {
        self.pending = Pending::Nothing;
        self.line.close();
        Step::Close
    }

    /// Passes over the rest of the innermost variation without playing it.
    pub(crate) fn skip_variation(&mut self) -> ReadResult<(), P> {
        let depth: usize = self.parser.depth();
        self.pending = Pending::Nothing;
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
