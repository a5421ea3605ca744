//! A record's own names for the squares, where its `GameType` counts from another corner.
//!
//! Such names mirror the rules' own. Mirroring twice changes nothing, so one translation of the
//! text serves for reading and for writing.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{is_blank, is_dash};

use super::game_type::{Corner, GameType, Layout, Style};
use crate::{Move, Position, Rules};

/// How a game's moves are written, where that is not as `notate` writes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// XORed into a square's number less one, which has the rank above two bits for its place.
    number_flip: u8,
    /// XORed into a file and a rank, counted from 0.
    file_flip: u8,
    rank_flip: u8,
    /// Whether a move's start is given by its file alone: `cd4`, `d:f6`.
    pub(super) is_short: bool,
    is_export: bool,
}

impl Notation {
    /// The notation of a game with these rules and this [stated](GameType::stated) game type.
    pub(super) fn new(rules: Rules, game_type: Option<GameType>) -> Notation {
        let mut notation = Notation::default();
        if let Some(Layout { style, corner, .. }) = game_type.and_then(|stated| stated.layout) {
            let usual = Corner::usual(style, rules);
            let (ranks, files) =
                (u8::from(corner.top != usual.top), u8::from(corner.right != usual.right));
            match style {
                Style::Numbers => notation.number_flip = 0b11100 * ranks + 0b11 * files,
                _ => (notation.file_flip, notation.rank_flip) = (7 * files, 7 * ranks),
            }
            notation.is_short = style == Style::Short;
        }
        notation
    }

    /// With `x` in captures, the only separator that PDN's writing grammar has for them.
    pub(super) fn for_export(self) -> Notation {
        Notation { is_export: true, ..self }
    }

    /// Whether the record names its squares otherwise than its rules do.
    #[inline]
    pub(super) fn is_renumbered(self) -> bool {
        self.number_flip | self.file_flip | self.rank_flip != 0
    }

    /// A move's text with its squares named as `parse_move` names them.
    #[inline]
    pub(super) fn read_move(self, text: &str) -> Cow<'_, str> {
        if !self.is_renumbered() {
            return text.into();
        }
        let mut text: String = self.mirrored(text);
        // `parse_move` would split a lone run of digits, and take the parts for its own numbers.
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if self.number_flip != 0 && digits > 0 && !text[digits..].contains(char::is_numeric) {
            text.insert(digits, '-');
        }
        text.into()
    }

    /// A record's FEN with its squares named as `from_fen` names them, or the other way round.
    pub(super) fn read_fen(self, fen: &str) -> Cow<'_, str> {
        if !self.is_renumbered() {
            return fen.into();
        }
        let fields: Vec<String> = fen.split(':').map(|field| self.mirrored_field(field)).collect();
        fields.join(":").into()
    }

    /// Adds a legal move's text.
    pub(super) fn write_move(self, position: &Position, mv: Move, text: &mut Vec<u8>) {
        let Ok(usual) = position.notate_recorded(mv) else { return };
        if self == Notation::default() {
            return text.extend_from_slice(usual.as_bytes());
        }
        let mut written: Vec<u8> = self.mirrored(&usual).into_bytes();
        if self.is_export {
            // Thai's `-` can stay between two squares, where the grammar takes it for a step.
            let is_route = written.iter().filter(|&&byte| byte == b'-').count() > 1;
            let signs =
                written.iter_mut().filter(|byte| **byte == b':' || is_route && **byte == b'-');
            signs.for_each(|sign| *sign = b'x');
        }
        let is_alike = |other: &&Move| {
            (other.from().file(), other.to()) == (mv.from().file(), mv.to()) && !other.is_huff()
        };
        if self.is_short
            && !mv.is_huff()
            && position.legal_moves().iter().filter(is_alike).count() == 1
        {
            written.drain(if mv.is_capture() { 1..2 } else { 1..3 });
        }
        text.append(&mut written);
    }

    /// Mirrors a FEN's list of squares. Its label, which may be a `B`, is no file.
    fn mirrored_field(self, field: &str) -> String {
        let trimmed = field.trim_start_matches(is_blank);
        let Some(list) = trimmed.strip_prefix(['W', 'w', 'B', 'b', 'X', 'x']) else {
            return field.into();
        };
        let mirrored = |item: &str| self.mirrored(&spelt_out(item).unwrap_or(item.into()));
        let items: Vec<String> = list.split(',').map(mirrored).collect();
        format!("{}{}", &field[..field.len() - list.len()], items.join(","))
    }

    /// The text with each square in it mirrored.
    fn mirrored(self, text: &str) -> String {
        let flipped = |first: u8, byte: u8, flip: u8| char::from(first + ((byte - first) ^ flip));
        let (mut mirrored, mut rest): (String, &str) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let mut length: usize = first.len_utf8();
            match first.to_ascii_lowercase() {
                file @ 'a'..='h' => {
                    mirrored.push(flipped(b'a', file as u8, self.file_flip));
                    if let Some(&rank @ b'1'..=b'8') = rest.as_bytes().get(1) {
                        mirrored.push(flipped(b'1', rank, self.rank_flip));
                        length = 2;
                    }
                }
                '0'..='9' => {
                    length = rest.bytes().take_while(u8::is_ascii_digit).count();
                    match rest[..length].parse::<u8>() {
                        Ok(number @ 1..=32) => {
                            mirrored += &(((number - 1) ^ self.number_flip) + 1).to_string();
                        }
                        _ => mirrored += &rest[..length],
                    }
                }
                _ => mirrored.push(first),
            }
            rest = &rest[length..];
        }
        mirrored
    }
}

/// A FEN's range as a list, since its mirror image need not be a range: `K1-3` as `K1,K2,K3`.
fn spelt_out(item: &str) -> Option<String> {
    let (first, last) = item.split_once(is_dash)?;
    let (king, first) = first.split_at(first.find(|c: char| c.is_ascii_digit())?);
    let number = |text: &str| text.trim_matches(|c| is_blank(c) || c == '.').parse::<u8>().ok();
    let king @ ("" | "K" | "k") = king.trim_matches(is_blank) else { return None };
    let squares: Vec<String> =
        (number(first)?..=number(last)?.min(33)).map(|n| format!("{king}{n}")).collect();
    // Mirrored, a range that runs backwards might run forwards. Left open, it stays a fault.
    Some(if squares.is_empty() { format!("{first}-") } else { squares.join(",") })
}
