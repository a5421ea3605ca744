//! Writing moves with their numbers, notes and variations.

use alloc::string::String;
use alloc::vec::Vec;

use super::Form;
use super::digits::push_number;
use super::numbering::MoveNumber;
use super::wrap::{Lines, WIDTH};
use crate::record::{Node, NodeId, Record, Recordable};

pub(super) struct Movetext<P: Recordable> {
    lines: Lines,
    notation: P::Notation,
    form: Form,
    /// Whether the next move needs its number, whoever plays it.
    interrupted: bool,
}

/// A node, and the number of the moves from it.
type Place<'a, P> = (&'a Node<P>, MoveNumber);

/// A move whose variations are being written. These are stacked, so nesting needs no recursion.
struct Branch<'a, P: Recordable> {
    before: Place<'a, P>,
    /// Where its line goes on.
    after: Place<'a, P>,
    /// The first move of the variation to write next.
    next_variation: Option<NodeId>,
}

impl<P: Recordable> Movetext<P> {
    /// Goes on after `text`.
    pub(super) fn new(text: Vec<u8>, form: Form, notation: P::Notation) -> Self {
        Movetext { lines: Lines::new(text, WIDTH), notation, form, interrupted: true }
    }

    pub(super) fn on_one_line() -> Self {
        let (lines, notation) = (Lines::new(Vec::new(), usize::MAX), P::Notation::default());
        Movetext { lines, notation, form: Form::Lossless, interrupted: true }
    }

    pub(super) fn finish(self) -> String {
        self.lines.finish()
    }

    pub(super) fn word(&mut self, word: &str) {
        self.lines.begin_word();
        self.lines.text.extend_from_slice(word.as_bytes());
    }

    /// Writes all of a record's moves, and returns how deep its variations lie.
    pub(super) fn tree(&mut self, record: &Record<P>) -> usize {
        let mut at: Place<'_, P> = (
            record.node(NodeId::START),
            MoveNumber::at_start(record.start(), record.counters.move_number),
        );
        self.notes(at.0);
        let mut branches: Vec<Branch<'_, P>> = Vec::new();
        let mut nesting: usize = 0;
        loop {
            if let Some(node) = record.link(at.0.first_child) {
                let before: Place<'_, P> = at;
                at = self.annotated_move(before, node);
                if node.next_sibling.is_none() {
                    continue;
                }
                branches.push(Branch { before, after: at, next_variation: node.next_sibling });
                nesting = nesting.max(branches.len());
            } else if branches.is_empty() {
                return nesting;
            } else {
                self.close_variation();
            }
            if let Some(branch) = branches.last_mut() {
                if let Some(first) = record.link(branch.next_variation) {
                    branch.next_variation = first.next_sibling;
                    at = self.open_variation(branch.before, first);
                } else {
                    at = branch.after;
                    branches.pop();
                }
            }
        }
    }

    fn open_variation<'a>(
        &mut self,
        (parent, number): Place<'a, P>,
        first: &'a Node<P>,
    ) -> Place<'a, P> {
        self.word("(");
        self.lines.join_next();
        if !first.intro().is_empty() {
            self.lines.intro(first.intro());
        }
        self.interrupted = true;
        self.annotated_move((parent, MoveNumber { after_huff: false, ..number }), first)
    }

    fn close_variation(&mut self) {
        if !self.lines.word_has_room(1) {
            self.lines.begin_word();
        }
        self.lines.text.push(b')');
        self.interrupted = true;
    }

    #[inline]
    fn annotated_move<'a>(
        &mut self,
        (parent, number): Place<'a, P>,
        node: &'a Node<P>,
    ) -> Place<'a, P> {
        if let Some(mv) = node.last_move {
            self.numbered_move(&parent.position, mv, &node.position, number);
        }
        self.notes(node);
        (node, number.next(parent.position.turn(), node.position.turn()))
    }

    /// Writes a move, after its number where one is due.
    #[inline]
    pub(super) fn numbered_move(&mut self, before: &P, mv: P::Move, after: &P, number: MoveNumber) {
        self.lines.begin_word();
        if !number.after_huff && (number.begins_pair || self.interrupted) {
            push_number(&mut self.lines.text, number.number.into());
            if number.begins_pair {
                self.lines.text.push(b'.');
            } else {
                self.lines.text.extend_from_slice(b"...");
            }
            // The export format fills each line with as many tokens as fit.
            match self.form {
                Form::Lossless => self.lines.text.push(b' '),
                Form::Export => self.lines.begin_word(),
            }
        }
        before.write_token(mv, after, self.notation, &mut self.lines.text);
        self.interrupted = false;
    }

    /// Writes a move's glyphs and comment.
    #[inline]
    fn notes(&mut self, node: &Node<P>) {
        for nag in node.nags() {
            self.word("$");
            push_number(&mut self.lines.text, nag.0.into());
            self.interrupted |= self.form == Form::Export;
        }
        if node.clock.is_some() || !node.comment().is_empty() {
            self.lines.comment(node.clock, node.comment());
            self.interrupted = true;
        }
    }
}
