//! The parts of a move in clean algebraic notation, before any position is consulted.

use board_core::{Bitboard, File, Rank, Square};

use super::language::Alphabet;
use crate::{CastlingSide, Move, Role};

pub(super) enum Written {
    Plain(Plain),
    Castling(CastlingSide),
    Null,
}

/// `[piece] [file] [rank] [x or -] square [promotion]`.
pub(super) struct Plain {
    pub(super) role: Option<Role>,
    /// The squares that fit the file and rank given for the start.
    pub(super) origins: Bitboard,
    pub(super) says_capture: bool,
    pub(super) to: Square,
    pub(super) promotion: Option<Role>,
}

impl Plain {
    pub(super) fn move_from(&self, from: Square) -> Move {
        let mv = Move::new(from, self.to);
        self.promotion.map_or(mv, |role| mv.promoting_to(role))
    }
}

impl Written {
    /// Reads from the end, where the parts are certain.
    #[inline(always)]
    pub(super) fn scan(mut text: &[u8], letters: impl Alphabet) -> Option<Written> {
        while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = text {
            text = rest;
        }
        let mut promotion = None;
        if !matches!(text.last()?, b'1'..=b'8') {
            match text {
                b"O-O" | b"0-0" => return Some(Written::Castling(CastlingSide::KingSide)),
                b"O-O-O" | b"0-0-0" => return Some(Written::Castling(CastlingSide::QueenSide)),
                b"--" | b"Z0" | b"0000" => return Some(Written::Null),
                [rest @ .., b'=', letter] | [rest @ .., letter] => {
                    promotion = Some(promoted_role(*letter, letters)?);
                    text = rest;
                }
                [] => return None,
            }
        }
        let &[ref prefix @ .., file, rank] = text else { return None };
        let to = Square::new(File::from_char(file.into())?, Rank::from_char(rank.into())?);

        let role = letters.role(text[0]);
        let prefix = prefix.get(usize::from(role.is_some())..)?;
        let separator = prefix.last().copied().unwrap_or_default();
        let says_capture = separator == b'x';
        let origins = match prefix[..prefix.len() - usize::from(says_capture | (separator == b'-'))]
        {
            [] => Bitboard::FULL,
            [line] => match File::from_char(line.into()) {
                Some(file) => file.into(),
                None => Rank::from_char(line.into())?.into(),
            },
            [file, rank] => {
                Square::new(File::from_char(file.into())?, Rank::from_char(rank.into())?).into()
            }
            _ => return None,
        };
        Some(Written::Plain(Plain { role, origins, says_capture, to, promotion }))
    }
}

/// A lower-case letter may be UCI's, in any language.
fn promoted_role(letter: u8, letters: impl Alphabet) -> Option<Role> {
    let uci = Role::from_char(letter.into()).filter(|role| Role::PROMOTIONS.contains(role));
    uci.filter(|_| letter.is_ascii_lowercase())
        .or_else(|| letters.role(letter.to_ascii_uppercase()))
}
