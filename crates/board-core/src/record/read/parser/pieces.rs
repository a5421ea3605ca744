//! Cutting the input into pieces of whole games, without reading all that comes before a cut.

use core::mem;
use std::io::{self, Read};

use super::Parser;
use crate::arch::byte_mask::find_byte;
use crate::record::Recordable;
use crate::record::read::ReadResult;
use crate::record::read::input::Cursor;
use crate::record::read::syntax::tag;

/// The text of a piece: enough to dwarf the cost of finding its end, and little enough for a cache.
const PIECE_BYTES: usize = 256 << 10;

/// How far before the end of the text in hand a cut is looked for, in each try.
const CUT_MARGINS: [usize; 2] = [12 << 10, usize::MAX];

/// What a piece needs to know of the text round it. Its own text runs on past its end, as far as its
/// last game looks ahead.
pub(super) struct Piece<P: Recordable> {
    /// What came of the text before its first game, which may be of any length.
    pub(super) first: Option<ReadResult<bool, P>>,
    pub(super) end: u64,
    /// Where in the input its game ends, if that is too long to keep.
    pub(super) oversized_end: Option<u64>,
}

impl<P: Recordable, R: Read> Parser<P, R> {
    pub(crate) fn next_piece(&mut self) -> Option<Parser<P, io::Empty>> {
        let first = self.piece.first.take().unwrap_or_else(|| self.find_game());
        let (start, warnings) = (self.cursor.offset(), mem::take(&mut self.warnings));
        let mut is_whole = true;
        if matches!(first, Ok(true)) {
            self.cursor.fill(PIECE_BYTES);
            if let Some(length) = CUT_MARGINS.iter().find_map(|&margin| self.find_cut(margin)) {
                self.cursor.advance(length);
            } else {
                let _ = self.quietly(Self::read_header);
                is_whole = self.skip_to_horizon();
            }
        } else if first.is_ok() && warnings.is_empty() && !self.cursor.has_failed() {
            return None;
        }
        // A failure of the input goes with the piece, and so does all the text before it.
        let end: u64 = if self.cursor.has_failed() { u64::MAX } else { self.cursor.offset() };
        let mut piece = Parser::new(self.cursor.excerpt(start), self.start.options.clone());
        let oversized_end: Option<u64> = (!is_whole).then(|| self.range().end);
        piece.piece = Piece { first: Some(first), end: end.min(self.piece.end), oversized_end };
        (piece.warnings, piece.is_strict, piece.has_games) = (warnings, self.is_strict, true);
        Some(piece)
    }

    /// The length of some whole games that start here, found by reading the last `margin` bytes in hand.
    ///
    /// A tag that starts a line outside any comment is in some game's header, though perhaps not its
    /// first tag. After that game's moves, the next such tag does begin a game, and a parser that starts
    /// there is in step with one that has read everything.
    fn find_cut(&self, margin: usize) -> Option<usize> {
        if self.cursor.has_ended() {
            return Some(self.cursor.rest().len());
        }
        // After a long game there may be much more in hand.
        let rest: &str = self.cursor.rest();
        let text: &str =
            (2 * PIECE_BYTES..rest.len()).find_map(|end| rest.get(..end)).unwrap_or(rest);
        let from: usize = match text.len().saturating_sub(margin) {
            0 => 0,
            first => (first..text.len())
                .find(|&at| is_tag_line(text, at))
                .filter(|&at| closes_comments(&text[..at]))?,
        };
        let mut scout =
            Parser::<P, _>::new(Cursor::new(&text.as_bytes()[from..]), self.start.options.clone());
        (scout.is_quiet, scout.has_games, scout.piece.first) = (true, true, Some(Ok(true)));
        let (mut is_in_step, mut follows_moves, mut cut) = (from == 0, false, None);
        while from == 0 || cut.is_none() {
            let is_read = matches!(scout.next_game(), Ok(true));
            let start: usize = from + scout.cursor.floor() as usize;
            is_in_step |=
                follows_moves && is_tag_line(text, start) && closes_comments(&text[from..start]);
            scout.skip_game();
            follows_moves = is_read && scout.state.words > 0;
            let end: usize = from + scout.cursor.offset() as usize;
            // What has been read up to the end of this text may read otherwise with more.
            if scout.cursor.has_ended() || self.cursor.offset() + end as u64 > self.piece.end {
                break;
            }
            cut = is_in_step.then_some(end);
        }
        cut
    }
}

fn is_tag_line(text: &str, at: usize) -> bool {
    text.as_bytes()[at - 1..].starts_with(b"\n[")
        && text[at..].lines().next().is_some_and(tag::starts)
}

/// Whether no comment is open at the end of a text. Every `}` ends one that is.
fn closes_comments(text: &str) -> bool {
    let is_brace = |byte: u8| (byte == b'{') | (byte == b'}');
    let block =
        text.as_bytes().rchunks(1 << 10).find(|block| find_byte(block, is_brace) < block.len());
    block.and_then(|block| block.iter().rfind(|&&byte| is_brace(byte))) != Some(&b'{')
}
