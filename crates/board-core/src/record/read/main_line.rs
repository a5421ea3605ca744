//! Playing a game's main line, a move at a time.

use alloc::vec::Vec;
use core::mem;
use std::io::Read;

use super::error::{Fault, ReadError};
use super::input::Place;
use super::lexer::Lexer;
use super::moves::{check_set_up, play_word};
use super::scanner::Token;
use super::start::Start;
use super::syntax::plain::Plain;
use crate::record::limits::MAX_MOVES;
use crate::record::notes::MoveNotes as Notes;
use crate::record::{Recordable, Syntax};

pub(super) struct MainLine<P: Recordable> {
    pub(super) position: P,
    /// The moves played so far, up to one more than a record can hold.
    pub(super) moves: Vec<P::Move>,
    /// Those of the last move for which they were asked, or of the game.
    pub(super) notes: Notes,
    pub(super) mover: Option<crate::Color>,
    /// Whether `notes` are all those on the last move.
    has_notes: bool,
    pub(super) status: Status<P>,
}

pub(super) enum Status<P: Recordable> {
    Playing,
    /// A fault has been found, and is still to be handed out.
    Faulty(ReadError<P>),
    /// The fault at this place has been handed out.
    Reported(Place),
}

impl<P: Recordable> MainLine<P> {
    pub(super) fn new(position: P) -> Self {
        MainLine {
            position,
            moves: Vec::new(),
            notes: Notes::default(),
            mover: None,
            has_notes: false,
            status: Status::Playing,
        }
    }

    /// Readies for a game whose header has been read into `notes`.
    pub(super) fn begin(&mut self, position: P, error: Option<ReadError<P>>) {
        self.moves.clear();
        self.mover = None;
        (self.position, self.has_notes) = (position, false);
        self.status = error.map_or(Status::Playing, Status::Faulty);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_move(
        &mut self,
        lexer: &mut Lexer<impl Read>,
        start: &Start<P>,
    ) -> Result<Option<P::Move>, ReadError<P>> {
        let mover = self.position.turn();
        if matches!(self.status, Status::Playing)
            && let Plain::Word(bytes, length) = lexer.next_plain(P::SYNTAX, false)
            && let Some(mv) =
                self.position.play_standard(bytes, length, &start.options, start.notation)
        {
            lexer.take_plain_word(length);
            self.mover = Some(mover);
            self.keep(mv);
            return Ok(Some(mv));
        }
        self.next_any_move(lexer, start)
    }

    #[inline(always)]
    fn keep(&mut self, mv: P::Move) {
        self.has_notes = false;
        if self.moves.len() <= MAX_MOVES {
            self.moves.push(mv);
        }
    }

    #[inline(never)]
    fn next_any_move(
        &mut self,
        lexer: &mut Lexer<impl Read>,
        start: &Start<P>,
    ) -> Result<Option<P::Move>, ReadError<P>> {
        let mut after: P = self.position;
        let read: Result<Option<P::Move>, ReadError<P>> =
            match mem::replace(&mut self.status, Status::Playing) {
                Status::Playing => play_next(lexer, start, &mut after),
                Status::Faulty(error) => Err(error),
                reported @ Status::Reported(_) => {
                    self.status = reported;
                    return Ok(None);
                }
            };
        match ReadError::or_fatal(read, lexer.scanner.warnings.fatal()) {
            Ok(Some(mv)) => {
                (self.mover, self.position) = (Some(self.position.turn()), after);
                self.keep(mv);
                Ok(Some(mv))
            }
            Ok(None) => Ok(None),
            Err(error) => {
                self.status = Status::Reported(error.place());
                Err(error.assuming(start))
            }
        }
    }

    /// The notes on the last move. They are read once, up to the next move; a fault among them
    /// waits for `next_move`.
    #[inline]
    pub(super) fn notes(&mut self, lexer: &mut Lexer<impl Read>, start: &Start<P>) -> &Notes {
        if !mem::replace(&mut self.has_notes, true) {
            if !self.moves.is_empty() {
                self.notes.clear();
            }
            if matches!(self.status, Status::Playing) {
                let read: Result<(), ReadError<P>> =
                    self.read_notes(lexer, start).map_err(|fault| lexer.scanner.fault(fault));
                self.status = ReadError::or_fatal(read, lexer.scanner.warnings.fatal())
                    .map_or_else(Status::Faulty, |()| Status::Playing);
            }
        }
        &self.notes
    }

    fn read_notes(&mut self, lexer: &mut Lexer<impl Read>, start: &Start<P>) -> Result<(), Fault> {
        loop {
            let token: Token = match lexer.next_plain(P::SYNTAX, true) {
                Plain::Comment(..) => Token::Comment,
                // A word that starts with a square, or with a piece and a square, is a move.
                Plain::Word(
                    [_, b'1'..=b'8', ..]
                    | [_, b'a'..=b'h', b'1'..=b'8', ..]
                    | [_, b'x', b'a'..=b'h', b'1'..=b'8', ..],
                    2..,
                ) if lexer.depth() == 0 && P::SYNTAX == Syntax::Pgn => return Ok(()),
                _ if lexer.depth() == 0
                    && matches!(
                        lexer.look_ahead(|lexer| lexer.next(start)),
                        Ok(Token::Word | Token::SetUp)
                    ) =>
                {
                    return Ok(());
                }
                _ => lexer.next(start)?,
            };
            match token {
                Token::End => return Ok(()),
                _ if lexer.depth() > 0 => {}
                Token::Comment => {
                    self.notes.add_comment(lexer.scanner.text()).map_err(Fault::TooLarge)?
                }
                Token::Nag(nag) => self.notes.add_nag(nag),
                _ => {}
            }
        }
    }
}

/// Reads on to the main line's next move, and plays it.
fn play_next<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    position: &mut P,
) -> Result<Option<P::Move>, ReadError<P>> {
    loop {
        match lexer.next(start).map_err(|fault| lexer.scanner.fault(fault))? {
            Token::End => return Ok(None),
            _ if lexer.depth() > 0 => {}
            Token::Word => {
                if let Some(mv) = play_word(lexer, start, position)? {
                    return Ok(Some(mv));
                }
            }
            Token::SetUp => check_set_up(lexer, start, position)?,
            _ => {}
        }
    }
}
