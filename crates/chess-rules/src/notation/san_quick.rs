//! The fast path of reading SAN, for the everyday calls and for records.
//!
//! It answers only where one piece plainly makes the move. All else, and every refusal, is left to
//! `san_read`.

use core::hint::select_unpredictable;

use board_core::internal::const_array;
use board_core::{Bitboard, Color, File, Rank, Square, attacks};

use super::Language;
use crate::position::{Code, END_RANKS, pattern};
use crate::{Move, Position, Role};

impl Position {
    /// Reads the first `length` bytes, if they are SAN that neither castles, promotes nor takes en
    /// passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn parse_quickly(
        &self,
        bytes: [u8; 8],
        length: usize,
        language: Language,
    ) -> Option<Move> {
        let (role, from, to) = self.only_plain_mover(bytes, length, language)?;
        let (us, occupied) = (self.turn(), (self.occupied() ^ from) | to);
        let king: Square = select_unpredictable(role == Role::King, to, self.king(us));
        let attackers: Bitboard = self.board.attackers(king, !us, occupied);
        (attackers & (self.theirs - to)).is_empty().then(|| Move::new(from, to))
    }

    /// The role and the squares of such a move, whether it leaves the king safe or not. Which piece
    /// moves, and whether it takes or checks, cannot be predicted, so nothing branches on those.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn only_plain_mover(
        &self,
        bytes: [u8; 8],
        length: usize,
        language: Language,
    ) -> Option<(Role, Square, Square)> {
        // The word is moved up until its last byte is the highest, and then read from there.
        let word = u64::from_le_bytes(bytes).wrapping_shl(64 - 8 * length as u32);
        let word = select_unpredictable(matches!((word >> 56) as u8, b'+' | b'#'), word << 8, word);
        let file_and_rank: u64 = (word >> 48).wrapping_sub(u16::from_le_bytes(*b"a1").into());
        let takes = (word >> 40) as u8 == b'x';
        let prefix: u64 = select_unpredictable(takes, word << 24, word << 16);
        let role: Role = language.mover(bytes[0])?;
        // That is the first byte alone, or nothing before a pawn's step; or seldom a file or rank too.
        let first = u64::from(bytes[0]) << 56;
        let last = (prefix >> 56) as u8;
        let is_hinted = || {
            prefix << 8 == first && role != Role::Pawn && LINES[usize::from(last)] != Bitboard::FULL
        };
        if file_and_rank & !0x0707 != 0
            || prefix != select_unpredictable((role != Role::Pawn) | takes, first, 0)
                && !is_hinted()
        {
            return None;
        }
        let to = Square::ALL[(file_and_rank | file_and_rank >> 5) as usize % 64];
        let (us, occupied) = (self.turn(), self.occupied());
        if !select_unpredictable(takes, self.theirs, !occupied).contains(to) {
            return None;
        }

        let origins: Bitboard = ORIGINS[us.index()][role.index()][usize::from(takes)][to.index()];
        let is_clear = |from: Square| (attacks::between(from, to) & occupied).is_empty();
        let mut movers = origins & LINES[usize::from(last)] & self.by_role(role) & self.ours;
        if movers.more_than_one() {
            movers = Some(movers.iter().filter(|&from| is_clear(from)).collect())
                .filter(|clear: &Bitboard| !clear.more_than_one())?;
        }
        Some((role, movers.first().filter(|&from| is_clear(from))?, to))
    }
}

/// The bytes of a text that may be such a move, without a branch on how long it is.
#[inline(always)]
pub(crate) fn short_word(text: &str) -> Option<[u8; 8]> {
    let bytes = text.as_bytes();
    let last_pair = bytes.len().checked_sub(2).filter(|&at| at <= 4)?;
    let pair = |at: usize| u64::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])) << (8 * at);
    Some((pair(0) | pair(last_pair / 2) | pair(last_pair)).to_le_bytes())
}

/// Where a piece may start, by the byte before its target or its `x`: on a file or a rank, or
/// anywhere for none and for a piece's letter.
static LINES: [Bitboard; 256] = const_array!(256, |byte| match byte as u8 {
    file @ b'a'..=b'h' => Bitboard::from_file(File::ALL[(file - b'a') as usize]),
    rank @ b'1'..=b'8' => Bitboard::from_rank(Rank::ALL[(rank - b'1') as usize]),
    // SAN has no letter for a pawn.
    b'P' => Bitboard::EMPTY,
    0 | b'A'..=b'Z' => Bitboard::FULL,
    _ => Bitboard::EMPTY,
});

/// By colour, role and whether it takes: from where a piece gets to a square on an empty board,
/// without promoting.
static ORIGINS: [[[[Bitboard; 64]; 2]; 6]; 2] = {
    let mut table = [[[[Bitboard::EMPTY; 64]; 2]; 6]; 2];
    let mut index = 0;
    while index < 24 * 64 {
        let (color, role) = (Color::ALL[index / (12 * 64)], Role::ALL[index / (2 * 64) % 6]);
        let (takes, from) = (index / 64 % 2, Square::wrapping(index));
        let mut targets: Bitboard = pattern(color, Code::of(role), from);
        if matches!(role, Role::Pawn) {
            let file = Bitboard::from_file(from.file());
            targets.0 &= !END_RANKS.0 & if takes == 1 { !file.0 } else { file.0 };
        }
        while let Some(to) = targets.first() {
            table[color.index()][role.index()][takes][to.index()].0 |= 1 << from.index();
            targets = targets.without_first();
        }
        index += 1;
    }
    table
};
