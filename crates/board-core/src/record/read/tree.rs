//! From tokens to a record's tree.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use std::io::Read;

use super::ending::Ending;
use super::error::{Fault, ReadError, ReadErrorKind};
use super::lexer::Lexer;
use super::main_line::{MainLine, Status};
use super::moves::{check_set_up, play_word};
use super::scanner::Token;
use super::start::Start;
use super::syntax::plain::Plain;
use crate::record::limits::Limit;
use crate::record::tags::RESULT;
use crate::record::text::append_words;
use crate::record::write::digits::time_text;
use crate::record::{Nag, NodeId, Record, Recordable, WarningKind};

/// The record of a game whose main line has been played as far as `line` has.
pub(super) fn read_record<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
    line: &mut MainLine<P>,
) -> Result<Record<P>, ReadError<P>> {
    let mut builder =
        Builder::new(Record::with_tags(start.position, start.counters, start.tags.iter()));
    let (mut error, reads_on): (Option<ReadError<P>>, bool) =
        match mem::replace(&mut line.status, Status::Playing) {
            Status::Playing => (None, true),
            Status::Faulty(error) if matches!(error.kind(), ReadErrorKind::Strict(_)) => {
                (None, true)
            }
            Status::Faulty(error) => (Some(error), false),
            Status::Reported(place) => {
                (Some(ReadError::new(place, ReadErrorKind::AlreadyReported)), false)
            }
        };
    if let Err(limit) = builder.add_replayed(line) {
        error = error.or_else(|| Some(lexer.scanner.fault(Fault::TooLarge(limit))));
    } else if reads_on && let Err(last) = builder.read(lexer, start, &mut error) {
        // The input's failure must not hide behind a bad variation.
        error = error.filter(|_| !matches!(last.kind(), ReadErrorKind::Io(_))).or(Some(last));
    }
    let mut record: Record<P> = builder.record;
    let odd_word: Option<&str> =
        lexer.ending().and_then(|ending| ending.odd_word(&lexer.scanner.source, P::SYNTAX));
    if let Some(word) = odd_word.filter(|_| start.stated_result().is_none()) {
        record.put_tag(RESULT, word);
    }
    record.finish(Ending::result(lexer.ending(), start));
    match ReadError::or_fatal(error.map_or(Ok(()), Err), lexer.scanner.warnings.fatal()) {
        Ok(()) => Ok(record),
        Err(error) => Err(error.assuming(start).keeping(record)),
    }
}

#[derive(Default)]
struct Notes {
    comment: String,
    nags: Vec<Nag>,
}

struct Builder<P: Recordable> {
    record: Record<P>,
    /// The node that the next move is played from, and its position.
    at: NodeId,
    position: P,
    /// Where each enclosing line goes on.
    enclosing: Vec<NodeId>,
    /// The notes between a `(` and its first move.
    opening: Option<Notes>,
}

impl<P: Recordable> Builder<P> {
    fn new(record: Record<P>) -> Self {
        Builder {
            position: *record.start(),
            record,
            at: NodeId::START,
            enclosing: Vec::new(),
            opening: None,
        }
    }

    fn add_replayed(&mut self, line: &MainLine<P>) -> Result<(), Limit> {
        if line.moves.is_empty() {
            line.notes.nags().iter().for_each(|&nag| self.add_nag(nag));
            if let Some(time) = line.notes.clock(None) {
                self.add_comment(&alloc::format!("[%clk {}]", time_text(time)))?;
            }
            if !line.notes.comment().is_empty() {
                self.add_comment(&line.notes.comment().replace("[%clk", "［%clk"))?;
            }
        }
        line.moves.iter().try_for_each(|&mv| {
            let played = self.position.play_recorded(mv);
            debug_assert!(played.is_ok(), "a replay keeps only legal moves");
            self.add_move(mv)
        })
    }

    /// Reads to the end of the game. A bad move in a variation ends only that variation, and the
    /// first such is left in `bad_variation`.
    fn read(
        &mut self,
        lexer: &mut Lexer<impl Read>,
        start: &Start<P>,
        bad_variation: &mut Option<ReadError<P>>,
    ) -> Result<(), ReadError<P>> {
        loop {
            self.read_plain(lexer, start)
                .map_err(|limit| lexer.scanner.fault(Fault::TooLarge(limit)))?;
            let added: Result<(), Limit> = match lexer
                .next(start)
                .map_err(|fault| lexer.scanner.fault(fault))?
            {
                token @ (Token::Word | Token::SetUp) => {
                    let played: Result<Option<P::Move>, ReadError<P>> = match token {
                        Token::Word => play_word(lexer, start, &mut self.position),
                        _ => check_set_up(lexer, start, &self.position).map(|()| None),
                    };
                    match played {
                        Ok(mv) => mv.map_or(Ok(()), |mv| self.add_move(mv)),
                        Err(error) if lexer.depth() == 0 => return Err(error),
                        Err(error) => {
                            bad_variation.get_or_insert(error);
                            skip_variation(lexer, start)
                                .map_err(|fault| lexer.scanner.fault(fault))?;
                            self.close(lexer)
                        }
                    }
                }
                Token::Comment => self.add_comment(lexer.scanner.text()),
                Token::Nag(nag) => {
                    self.add_nag(nag);
                    Ok(())
                }
                Token::Open if self.open() => Ok(()),
                Token::Open => return Err(lexer.scanner.error(ReadErrorKind::MisplacedVariation)),
                Token::Close => self.close(lexer),
                Token::End => return Ok(()),
            };
            added.map_err(|limit| lexer.scanner.fault(Fault::TooLarge(limit)))?;
        }
    }

    /// Reads moves and comments while they are plain.
    #[inline]
    fn read_plain(&mut self, lexer: &mut Lexer<impl Read>, start: &Start<P>) -> Result<(), Limit> {
        loop {
            match lexer.next_plain(P::SYNTAX, true) {
                Plain::Word(bytes, length) => {
                    let Some(mv) =
                        self.position.play_standard(bytes, length, &start.options, start.notation)
                    else {
                        return Ok(());
                    };
                    lexer.take_plain_word(length);
                    self.add_move(mv).inspect_err(|_| lexer.point_at_plain_word(length))?;
                }
                Plain::Comment(..) => self.add_comment(lexer.scanner.text())?,
                _ => return Ok(()),
            }
        }
    }

    /// Adds the move that has just been played.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_move(&mut self, mv: P::Move) -> Result<(), Limit> {
        self.at = self.record.attach(self.at, mv, self.position)?;
        if self.opening.is_some() { self.add_intro() } else { Ok(()) }
    }

    fn add_intro(&mut self) -> Result<(), Limit> {
        let notes: Notes = self.opening.take().unwrap_or_default();
        notes.nags.into_iter().for_each(|nag| self.record.add_leading_nag(self.at, nag));
        self.record.append_intro(self.at, &notes.comment)
    }

    #[inline]
    fn add_comment(&mut self, text: &str) -> Result<(), Limit> {
        match &mut self.opening {
            Some(opening) => append_words(&mut opening.comment, text),
            None => self.record.append_comment(self.at, text, self.variations()),
        }
    }

    fn add_nag(&mut self, nag: Nag) {
        match &mut self.opening {
            Some(opening) => opening.nags.push(nag),
            None => self.record.add_nag(self.at, nag, self.variations()),
        }
    }

    /// Steps back before the last move, and says whether this line has one.
    fn open(&mut self) -> bool {
        let Some(parent) = self.record[self.at].parent().filter(|_| self.opening.is_none()) else {
            return false;
        };
        self.enclosing.push(self.at);
        self.go_to(parent);
        self.opening = Some(Notes::default());
        true
    }

    /// A variation without moves leaves its words to the move that it stood in for.
    fn close(&mut self, lexer: &mut Lexer<impl Read>) -> Result<(), Limit> {
        if let Some(node) = self.enclosing.pop() {
            self.go_to(node);
        }
        let notes: Notes = self.opening.take().unwrap_or_default();
        if !notes.nags.is_empty() {
            lexer.scanner.warn(WarningKind::PassedOver);
        }
        if notes.comment.is_empty() {
            return Ok(());
        }
        self.add_comment(&notes.comment.replace("[%clk", "［%clk"))
    }

    /// Only whether the last move has any counts.
    fn variations(&self) -> usize {
        (self.at != self.record.last_id).into()
    }

    fn go_to(&mut self, node: NodeId) {
        (self.at, self.position) = (node, *self.record[node].position());
    }
}

fn skip_variation<P: Recordable>(
    lexer: &mut Lexer<impl Read>,
    start: &Start<P>,
) -> Result<(), Fault> {
    let depth: usize = lexer.depth();
    while lexer.depth() >= depth && lexer.next(start)? != Token::End {}
    Ok(())
}
