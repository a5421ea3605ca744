//! A line of moves outside a record: its faults, and its compact form.
//!
//! The compact form is pinned, and described in `docs/writing.md`.

use alloc::vec::Vec;

use super::limits::{Limit, MAX_MOVES};
use super::{RecordFormat, Recordable};
use crate::game::Arbiter;

/// A rank from this one up takes two more bytes, which hold what it has over it.
const LONG_RANK: u8 = 254;
const NULL_MOVE: u8 = 255;

/// Why a line of moves cannot be written, packed or unpacked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError<P: Recordable> {
    /// A move is against the rules.
    #[error("move {} of the line: {cause}", .index + 1)]
    Illegal {
        /// How many moves come before it.
        index: usize,
        /// Why it may not be played.
        cause: P::IllegalMove,
    },
    /// Packed bytes stand for no move of their position, or end in the middle of one.
    #[error("the bytes at offset {offset} are not a move of their position")]
    BadBytes {
        /// How many bytes come before them.
        offset: usize,
    },
    /// The line has more than [`MAX_MOVES`] moves.
    #[error("{}", Limit::Moves)]
    TooLong,
}

/// Plays the moves from `start`, and hands `visit` each with the positions before and after it.
pub(super) fn play_line<P: Recordable>(
    start: &P,
    moves: impl IntoIterator<Item = P::Move>,
    mut visit: impl FnMut(&P, P::Move, &P),
) -> Result<(), LineError<P>> {
    let mut position = *start;
    for (index, mv) in moves.into_iter().enumerate() {
        if index == MAX_MOVES {
            return Err(LineError::TooLong);
        }
        let before = position;
        P::Arbiter::play_recorded(&mut position, mv)
            .map_err(|cause| LineError::Illegal { index, cause })?;
        visit(&before, mv, &position);
    }
    Ok(())
}

pub(super) fn pack<P: Recordable>(
    start: &P,
    moves: impl IntoIterator<Item = P::Move>,
) -> Result<Vec<u8>, LineError<P>> {
    let mut bytes: Vec<u8> = Vec::new();
    play_line(start, moves, |position, mv, _| {
        if Some(mv) == P::Notation::NULL_MOVE {
            return bytes.push(NULL_MOVE);
        }
        let bits: u32 = P::Notation::move_bits(mv);
        let is_lower = |other: &P::Move| P::Notation::move_bits(*other) < bits;
        let rank = position.legal_moves().iter().copied().filter(is_lower).count()
            + P::Notation::late_moves(position).filter(is_lower).count();
        match rank.checked_sub(LONG_RANK.into()) {
            None => bytes.push(rank as u8),
            Some(excess) => {
                bytes.push(LONG_RANK);
                bytes.extend((excess as u16).to_le_bytes());
            }
        }
    })?;
    Ok(bytes)
}

pub(super) fn unpack<P: Recordable>(start: &P, bytes: &[u8]) -> Result<Vec<P::Move>, LineError<P>> {
    let mut moves: Vec<P::Move> = Vec::with_capacity(bytes.len().min(MAX_MOVES));
    let (mut position, mut rest): (P, &[u8]) = (*start, bytes);
    while !rest.is_empty() {
        if moves.len() == MAX_MOVES {
            return Err(LineError::TooLong);
        }
        let offset = bytes.len() - rest.len();
        let (mv, after) = unpack_move(&position, rest).ok_or(LineError::BadBytes { offset })?;
        P::Arbiter::play_recorded(&mut position, mv).map_err(|_| LineError::BadBytes { offset })?;
        moves.push(mv);
        rest = after;
    }
    Ok(moves)
}

/// The move that the bytes begin with, and the bytes after it.
fn unpack_move<'a, P: Recordable>(position: &P, bytes: &'a [u8]) -> Option<(P::Move, &'a [u8])> {
    let (rank, rest): (usize, &[u8]) = match bytes.split_first()? {
        (&NULL_MOVE, rest) => return Some((P::Notation::NULL_MOVE?, rest)),
        (&LONG_RANK, rest) => {
            let (&excess, rest) = rest.split_first_chunk()?;
            (usize::from(LONG_RANK) + usize::from(u16::from_le_bytes(excess)), rest)
        }
        (&rank, rest) => (rank.into(), rest),
    };
    let mut legal = position.legal_moves();
    let mv: P::Move = match rank.checked_sub(legal.len()) {
        None => *legal.select_nth_unstable_by_key(rank, |&mv| P::Notation::move_bits(mv)).1,
        Some(excess) => P::Notation::late_moves(position).nth(excess)?,
    };
    Some((mv, rest))
}
