//! From steps to a record's tree.

use alloc::vec::Vec;
use std::io::Read;

use super::walk::{Note, Step, Walk};
use crate::record::read::syntax::Token;
use crate::record::read::{ReadError, ReadErrorKind, ReadResult};
use crate::record::tags::RESULT;
use crate::record::{NodeId, Record, Recordable};

struct Tree<P: Recordable> {
    record: Record<P>,
    /// The last move, and that of each enclosing line.
    at: NodeId,
    enclosing: Vec<NodeId>,
    /// The first bad move in a variation, which ends only that variation.
    bad_variation: Option<ReadError<P>>,
}

impl<P: Recordable, R: Read> Walk<P, R> {
    /// Goes back to the game's start, and gives a tree with its tags and the comments that open it.
    fn plant(&mut self) -> (Tree<P>, ReadResult<(), P>) {
        self.begin();
        let start = self.parser.start();
        let mut record = Record::with_tags(start.position, start.counters, start.tags.clone());
        record.result = self.parser.result();
        let mut tree =
            Tree { record, at: NodeId::START, enclosing: Vec::new(), bad_variation: None };
        let read: ReadResult<(), P> = self.add_leading(&mut tree, false);
        (tree, read)
    }

    pub(crate) fn header_record(&mut self) -> Record<P> {
        self.plant().0.record
    }

    /// Reads the game from its first token, however far it has been read before.
    pub(crate) fn read_record(&mut self) -> ReadResult<Record<P>, P> {
        self.parser.restart();
        let (mut tree, read) = self.plant();
        let read = read.and_then(|()| self.grow(&mut tree));
        let read: ReadResult<(), P> = tree.bad_variation.map_or(read, Err);
        let mut record: Record<P> = tree.record;
        match self.parser.odd_result() {
            Some(word) if !self.parser.start().states_a_result() => record.tags.set(RESULT, word),
            Some(word) => drop(record.append_comment(tree.at, word)),
            None => {}
        }
        record.finish(self.parser.result());
        match self.parser.verdict(read) {
            Ok(()) => Ok(record),
            Err(error) => Err(error.keeping(record)),
        }
    }

    fn grow(&mut self, tree: &mut Tree<P>) -> ReadResult<(), P> {
        use ReadErrorKind::{GlyphOrPiece, Misnumbered, Move, SetUpAmongMoves};
        loop {
            let step: Step<P::Move> = self.step(true).or_else(|error| match error.kind() {
                Move { .. } | Misnumbered | GlyphOrPiece | SetUpAmongMoves
                    if self.parser.depth() > 0 =>
                {
                    tree.bad_variation.get_or_insert(error);
                    self.skip_variation().map(|()| self.close())
                }
                _ => Err(error),
            })?;
            match step {
                Step::Move(mv, at) => {
                    let attached = tree.record.attach(tree.at, mv, *self.position());
                    tree.at = attached.map_err(|limit| self.parser.too_large(at, limit))?;
                    self.add_leading(tree, true)?;
                }
                Step::Note(note) => self.add(tree, note, false)?,
                Step::Open(at) => {
                    self.add_leading(tree, false)?;
                    self.open(at)?;
                    tree.enclosing.push(tree.at);
                    tree.at = tree.record[tree.at].parent().unwrap_or(NodeId::START);
                }
                Step::Close => {
                    let outer: NodeId = tree.enclosing.pop().unwrap_or(tree.at);
                    // A variation without moves leaves its notes to the move that it stood in for.
                    if tree.record[outer].parent() == Some(tree.at) {
                        tree.at = outer;
                    }
                    self.add_leading(tree, false)?;
                    tree.at = outer;
                }
                Step::End => return self.add_leading(tree, false),
            }
        }
    }

    #[inline]
    fn add_leading(&mut self, tree: &mut Tree<P>, is_intro: bool) -> ReadResult<(), P> {
        while let Some(note) = self.leading.pop_front() {
            self.add(tree, note, is_intro)?;
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, tree: &mut Tree<P>, note: Note, is_intro: bool) -> ReadResult<(), P> {
        match note {
            (Token::Nag(nag), _) if is_intro => tree.record.add_leading_nag(tree.at, nag),
            (Token::Nag(nag), _) => tree.record.add_nag(tree.at, nag),
            (_, text) => {
                let append = if is_intro { Record::append_intro } else { Record::append_comment };
                append(&mut tree.record, tree.at, self.parser.text(text))
                    .map_err(|limit| self.parser.too_large(text.start, limit))?;
            }
        }
        Ok(())
    }
}
