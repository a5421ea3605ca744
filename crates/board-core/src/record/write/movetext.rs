//! Writing moves with their numbers, notes and variations.

use alloc::vec::Vec;

use super::Form;
use super::digits::push_number;
use super::numbering::MoveNumber;
use super::wrap::Lines;
use crate::record::notes::Notes;
use crate::record::{Nag, Node, NodeId, Record, RecordFormat, Recordable, Syntax, clock};

pub(super) struct Movetext<P: Recordable> {
    pub(super) lines: Lines,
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
    /// The part of its notes to write next.
    next_part: usize,
    /// For a move that itself begins a variation, the newest of the later ones to write within it.
    /// These are the ones that stood before a note of its own.
    encloses: Option<NodeId>,
}

impl<'a, P: Recordable> Branch<'a, P> {
    fn new(before: Place<'a, P>, after: Place<'a, P>, encloses: Option<NodeId>) -> Self {
        Branch { before, after, next_variation: after.0.next_sibling, next_part: 0, encloses }
    }
}

impl<P: Recordable> Movetext<P> {
    pub(super) fn new(lines: Lines, form: Form, notation: P::Notation) -> Self {
        Movetext { lines, notation, form, interrupted: true }
    }

    pub(super) fn word(&mut self, word: &str) {
        self.lines.begin_word();
        self.lines.text.extend_from_slice(word.as_bytes());
    }

    /// Writes all of a record's moves, and returns how deep its variations lie. Unless it
    /// `may_enclose`, the variations on one move all stand side by side.
    pub(super) fn tree(&mut self, record: &Record<P>, may_enclose: bool) -> usize {
        let number = MoveNumber::at_start(record.start(), record.counters.move_number);
        let mut at: Place<'_, P> = (record.node(NodeId::START), number);
        self.notes(at.0, 0, None);
        let mut branches: Vec<Branch<'_, P>> = Vec::new();
        let (mut depth, mut nesting): (usize, usize) = (0, 0);
        loop {
            if let Some(node) = record.link(at.0.first_child) {
                let before: Place<'_, P> = at;
                at = self.introduced_move(before, node, false);
                if node.next_sibling.is_none() {
                    self.notes(node, 0, None);
                    continue;
                }
                branches.push(Branch::new(before, at, None));
            } else if depth == 0 {
                return nesting;
            } else {
                self.close_variation();
                depth -= 1;
            }
            while let Some(mut branch) = branches.pop() {
                let is_within = |id: &NodeId| branch.encloses.is_none_or(|newest| *id <= newest);
                let variation: Option<NodeId> = branch.next_variation.filter(is_within);
                branch.next_part = self.notes(branch.after.0, branch.next_part, variation);
                let Some(first) = record.link(variation) else {
                    if let (Some(_), Some(outer)) = (branch.encloses, branches.last_mut()) {
                        outer.next_variation = branch.next_variation;
                    }
                    at = branch.after;
                    break;
                };
                depth += 1;
                nesting = nesting.max(depth);
                let before: Place<'_, P> = branch.before;
                let after: Place<'_, P> = self.introduced_move(before, first, true);
                let notes: Option<&Notes> = first.notes.as_deref().filter(|_| may_enclose);
                let encloses = notes.map_or(NodeId::START, |notes| notes.last_cut(first.clock));
                branches.extend([branch, Branch::new(before, after, Some(encloses))]);
            }
        }
    }

    fn close_variation(&mut self) {
        if !self.lines.word_has_room(1) {
            self.lines.begin_word();
        }
        self.lines.text.push(b')');
        self.interrupted = true;
    }

    /// Writes a move with what stands before it.
    #[inline]
    fn introduced_move<'a>(
        &mut self,
        (parent, mut number): Place<'a, P>,
        node: &'a Node<P>,
        opens_variation: bool,
    ) -> Place<'a, P> {
        // Other programs give a glyph to the move before it.
        let leading: &[Nag] =
            node.notes.as_deref().map_or(&[], |notes| &notes.nags[..notes.leading_nags]);
        let (before, after): (&[Nag], &[Nag]) =
            if self.form == Form::Export { (&[], leading) } else { (leading, &[]) };
        let is_introduced = !node.intro().is_empty() || !before.is_empty();
        if opens_variation || is_introduced {
            (self.interrupted, number.after_huff) = (true, false);
        }
        if opens_variation {
            self.word("(");
            self.lines.join_next();
            self.intro(node.intro(), before);
            self.number(number);
        } else if !is_introduced {
            self.number(number);
        } else if (P::SYNTAX, self.form) == (Syntax::Pdn, Form::Export) {
            // PDN's grammar has nothing between a number and its move.
            self.lines.comment(&clock::hidden(node.intro()));
            self.number(number);
        } else {
            self.number(number);
            self.intro(node.intro(), before);
        }
        if let Some(mv) = node.last_move {
            self.token(&parent.position, mv, &node.position);
        }
        self.nags(after);
        (node, number.next(parent.position.turn(), node.position.turn()))
    }

    fn intro(&mut self, text: &str, nags: &[Nag]) {
        if !text.is_empty() {
            self.lines.comment(text);
        }
        self.nags(nags);
    }

    /// Writes the number where one is due.
    #[inline(always)]
    pub(super) fn number(&mut self, number: MoveNumber) {
        if !number.after_huff && (number.begins_pair || self.interrupted) {
            self.lines.begin_word();
            push_number(&mut self.lines.text, number.number.into());
            if number.begins_pair {
                self.lines.text.push(b'.');
            } else {
                self.lines.text.extend_from_slice(b"...");
            }
            // The export format fills each line with as many tokens as fit.
            if self.form == Form::Lossless {
                self.lines.text.push(b' ');
                self.lines.join_next();
            }
        }
    }

    #[inline]
    pub(super) fn token(&mut self, before: &P, mv: P::Move, after: &P) {
        self.lines.begin_word();
        self.notation.write_token(before, mv, after, &mut self.lines.text);
        self.interrupted = false;
    }

    #[inline]
    fn nags(&mut self, nags: &[Nag]) {
        for nag in nags {
            self.word("$");
            push_number(&mut self.lines.text, nag.0.into());
            self.interrupted |= self.form == Form::Export;
        }
    }

    /// Writes a move's notes from one part on, as far as they stand before a variation, and
    /// returns the part to go on with.
    #[inline]
    fn notes(&mut self, node: &Node<P>, first: usize, variation: Option<NodeId>) -> usize {
        let Some(notes) = &node.notes else {
            if let (0, Some(time)) = (first, node.clock) {
                self.lines.clock(time);
                self.interrupted = true;
            }
            return 1;
        };
        // Parts that no variation divides any more are written as the one that a reader sees.
        let next: usize = notes.parts_before(variation).max(first);
        let (nags, text) = notes.written(first..next, node.clock);
        self.nags(nags);
        if !text.is_empty() {
            self.lines.comment(&text);
            self.interrupted = true;
        }
        next
    }
}
