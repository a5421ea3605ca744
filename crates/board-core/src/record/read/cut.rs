//! Finding the end of a game in the middle of a text, without reading all that comes before it.

use super::header::Header;
use super::input::Source;
use super::lexer::Lexer;
use super::start::Start;
use super::syntax::comment::MAX_WRITTEN_BYTES;
use super::syntax::plain;
use crate::arch::byte_mask::byte_mask;
use crate::cpu::Portable;
use crate::record::Recordable;
use crate::record::notes::MoveNotes as Notes;

/// An index of `text` after `from` at which a game ends, if one can be found by looking only there.
/// The text starts where a game has ended.
///
/// A tag that starts a line outside any comment is in some game's header, though perhaps not its
/// first tag. After that game's moves, the next such tag does begin a game, and a reader that
/// starts there is in step with one that has read everything.
pub(super) fn find<P: Recordable>(
    text: &str,
    from: usize,
    options: &P::ReadOptions,
) -> Option<usize> {
    let bytes: &[u8] = text.as_bytes();
    let some_tag: usize = (from.max(1)..bytes.len())
        .find(|&index| is_tag_line(bytes, index))
        .filter(|&index| ends_outside_comments(&bytes[..index]))?;
    let mut lexer = Lexer::new(Source::new(&bytes[some_tag..]));
    lexer.scanner.warnings.is_muted = true;
    let (mut start, mut notes) = (Start::<P>::new(options.clone()), Notes::default());
    let mut follows_moves: bool = false;
    // What has been read up to the end of this text may read otherwise with more.
    while !lexer.scanner.source.is_exhausted() {
        lexer.begin_game();
        start.clear();
        notes.clear();
        let is_read: bool = Header::new(&mut lexer, &mut start, &mut notes, true).read().is_ok();
        let first: usize = some_tag + lexer.scanner.source.game_start() as usize;
        let is_in_step: bool = follows_moves
            && is_tag_line(bytes, first)
            && ends_outside_comments(&bytes[some_tag..first]);
        follows_moves = is_read && !lexer.has_ended();
        lexer.skip_game(&start);
        let end: usize = some_tag + lexer.scanner.source.offset() as usize;
        if is_in_step && end < bytes.len() && !lexer.scanner.source.is_exhausted() {
            return Some(end);
        }
    }
    None
}

fn is_tag_line(bytes: &[u8], index: usize) -> bool {
    bytes.get(index) == Some(&b'[')
        && bytes[index - 1] == b'\n'
        && plain::tag(Portable, &bytes[index..]).is_some()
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
