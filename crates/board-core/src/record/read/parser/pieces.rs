//! Cutting the input into pieces of whole games, without reading all that comes before a cut.

use core::mem;
use std::io::{self, Read};

use super::{Parser, Phase};
use crate::arch::byte_mask::byte_mask;
use crate::cpu::Portable;
use crate::record::Recordable;
use crate::record::read::ReadResult;
use crate::record::read::syntax::comment::MAX_WRITTEN_BYTES;
use crate::record::read::syntax::plain;

/// The text of a piece: enough to dwarf the cost of finding its end, and little enough for a cache.
const PIECE_BYTES: usize = 256 << 10;

/// How far before the end of the text in hand a cut is looked for, in each try.
const CUT_MARGINS: [usize; 2] = [12 << 10, usize::MAX];

/// What a piece needs to know of the text round it. Its own text runs on past its end, as far as its
/// last game looks ahead.
pub(super) struct Piece<P: Recordable> {
    /// What came of the text before its first game, which may be of any length.
    first: Option<ReadResult<bool, P>>,
    end: u64,
    /// Where in the input its game ends, if that is too long to keep.
    lost_end: Option<u64>,
}

impl<P: Recordable> Piece<P> {
    pub(super) const WHOLE_INPUT: Self = Piece { first: None, end: u64::MAX, lost_end: None };

    pub(super) fn first(&mut self) -> Option<ReadResult<bool, P>> {
        self.first.take()
    }

    pub(super) fn ends_by(&self, offset: u64) -> bool {
        offset >= self.end
    }

    pub(super) fn lost_end(&self) -> Option<u64> {
        self.lost_end
    }
}

impl<P: Recordable, R: Read> Parser<P, R> {
    pub(crate) fn next_piece(&mut self) -> Option<Parser<P, io::Empty>> {
        let first = self.piece.first().unwrap_or_else(|| self.find_game());
        let (start, warnings) = (self.cursor.offset(), mem::take(&mut self.warnings));
        let mut is_whole = true;
        if matches!(first, Ok(true)) {
            self.cursor.fill(PIECE_BYTES);
            match CUT_MARGINS.iter().find_map(|&margin| self.find_cut(margin)) {
                Some(length) => drop(self.cursor.advance(length)),
                None => {
                    let _ = self.quietly(Self::read_header);
                    is_whole = self.skip_to_horizon();
                }
            }
        } else if first.is_ok() && warnings.is_empty() && !self.cursor.has_failed() {
            return None;
        }
        // A failure of the input goes with the piece, and so must all the text before it.
        let is_last = self.cursor.has_failed();
        let end: u64 = if is_last { u64::MAX } else { self.cursor.offset().min(self.piece.end) };
        let mut piece = Parser::over(self.cursor.excerpt(start), self.start.options.clone());
        piece.piece =
            Piece { first: Some(first), end, lost_end: (!is_whole).then(|| self.range().end) };
        (piece.warnings, piece.is_strict, piece.has_games) = (warnings, self.is_strict, true);
        if is_last {
            self.cursor.advance(self.cursor.rest().len());
            self.state.phase = Phase::Ended;
        }
        Some(piece)
    }

    /// The length of some whole games that start here, found by reading the last `margin` bytes in hand.
    ///
    /// A tag that starts a line outside any comment is in some game's header, though perhaps not its
    /// first tag. After that game's moves, the next such tag does begin a game, and a parser that starts
    /// there is in step with one that has read everything.
    fn find_cut(&self, margin: usize) -> Option<usize> {
        let text: &[u8] = self.cursor.rest().as_bytes();
        let text: &[u8] = &text[..text.len().min(2 * PIECE_BYTES)];
        let from: usize = match text.len().saturating_sub(margin) {
            0 => 0,
            first => (first..text.len())
                .find(|&at| is_tag_line(text, at))
                .filter(|&at| ends_outside_comments(&text[..at]))?,
        };
        let mut scout = Parser::<P, _>::new(&text[from..], self.start.options.clone());
        (scout.is_quiet, scout.piece.first) = (true, Some(Ok(true)));
        let (mut is_in_step, mut follows_moves, mut cut) = (from == 0, false, None);
        loop {
            let is_read = matches!(scout.next_game(), Ok(true));
            let start: usize = from + scout.game_start() as usize;
            is_in_step |= follows_moves
                && is_tag_line(text, start)
                && ends_outside_comments(&text[from..start]);
            scout.skip_game();
            follows_moves = is_read && scout.state.words > 0;
            // What has been read up to the end of this text may read otherwise with more.
            if scout.cursor.has_ended()
                || self.piece.ends_by(self.cursor.offset() + cut.unwrap_or(0) as u64)
            {
                return cut;
            }
            cut = is_in_step.then_some(from + scout.offset() as usize);
        }
    }
}

fn is_tag_line(text: &[u8], at: usize) -> bool {
    text.get(at) == Some(&b'[')
        && text[at - 1] == b'\n'
        && plain::tag(Portable, &text[at..]).is_some()
}

/// Every `}` ends a comment that is open, and none is open for longer than the limit. No comment is
/// open where `before` starts.
fn ends_outside_comments(before: &[u8]) -> bool {
    let is_brace = |byte: u8| (byte == b'{') | (byte == b'}');
    let (rest, blocks) =
        before[before.len().saturating_sub(MAX_WRITTEN_BYTES + 1)..].as_rchunks::<64>();
    let last: Option<&[u8; 64]> =
        blocks.iter().rfind(|block| byte_mask(Portable, block, is_brace) != 0);
    last.map_or(rest, |block| block).iter().rfind(|&&byte| is_brace(byte)) != Some(&b'{')
}
