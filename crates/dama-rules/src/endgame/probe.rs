//! What the tables in memory say of a position.

use alloc::vec::Vec;
use core::cmp::Reverse;

use board_core::Bitboard;

use super::index::{Armies, on_dark_squares, seen_by};
use super::material::Material;
use super::tablebase::Tablebase;
use super::verdict::{Score, Verdict};
use crate::{Move, Position};

/// The material of a table that an answer needs, and that is not in memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Missing(pub(super) Material);

/// Whether a missing table is sought in a file that was found to be bad before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Retry {
    Yes,
    No,
}

/// Greater is better. The move itself breaks ties, so that the order of the list does not.
fn rank(mv: Move, verdict: Verdict) -> (Score, bool, bool, Move) {
    (verdict.score(), !verdict.waiter_forces(), verdict.mover_forces(), mv)
}

impl Tablebase {
    /// The verdict on a position with no huff pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn get(&self, armies: &Armies) -> Result<Verdict, Missing> {
        if armies.mover.all().is_empty() {
            return Ok(if self.mechanics.giveaway { Verdict::WON } else { Verdict::LOST });
        }
        if armies.waiter.all().is_empty() {
            return Ok(if self.mechanics.giveaway { Verdict::LOST } else { Verdict::WON });
        }
        let material = armies.material();
        Ok(self.table(material).ok_or(Missing(material))?.get(armies.index()))
    }

    /// The verdict on the best huff of one of the waiting side's pieces, on squares that it sees.
    pub(super) fn best_huff(&self, armies: &Armies, of: Bitboard) -> Result<Verdict, Missing> {
        let mut best = Verdict::NONE;
        for square in of {
            let after = Armies { waiter: armies.waiter.without(square.into()), ..*armies };
            best = best.or(self.get(&after)?.before_huff());
        }
        Ok(best)
    }

    /// The verdict when some of the waiting side's pieces are `huffable`. `declined` is the verdict
    /// without that. A side with no pieces has no huff: the game is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_huffs(
        &self,
        declined: Verdict,
        armies: &Armies,
        huffable: Bitboard,
    ) -> Result<Verdict, Missing> {
        if huffable.is_empty() || armies.mover.all().is_empty() {
            return Ok(declined);
        }
        let huffed = self.best_huff(armies, huffable)?;
        Ok(if declined.is_blocked() { huffed } else { huffed.or(declined) })
    }

    /// The position must be within the limit of pieces.
    pub(super) fn probe(&self, position: &Position) -> Result<Verdict, Missing> {
        let board = on_dark_squares(&position.board);
        let armies = Armies::of(&board);
        let declined = self.get(&armies)?;
        if board.huffable.is_empty() {
            return Ok(declined);
        }
        self.with_huffs(declined, &armies, seen_by(!board.turn, board.huffable))
    }

    pub(super) fn best_move(&self, position: &Position) -> Result<Option<Move>, Missing> {
        // The moves' own tables may be solved before this one is.
        self.probe(position)?;
        let mut best = None;
        for &mv in &position.legal_moves() {
            best = best.max(Some(rank(mv, self.probe_move(position, mv)?)));
        }
        Ok(best.map(|(.., mv)| mv))
    }

    /// Every legal move with its verdict, the best first.
    pub(super) fn probe_moves(&self, position: &Position) -> Result<Vec<(Move, Verdict)>, Missing> {
        self.probe(position)?;
        let mut moves: Vec<(Move, Verdict)> = Vec::new();
        for &mv in &position.legal_moves() {
            moves.push((mv, self.probe_move(position, mv)?));
        }
        moves.sort_unstable_by_key(|&(mv, verdict)| Reverse(rank(mv, verdict)));
        Ok(moves)
    }

    /// The verdict on a legal move, for the side that makes it.
    fn probe_move(&self, position: &Position, mv: Move) -> Result<Verdict, Missing> {
        let after = self.probe(&position.after(mv))?;
        Ok(if mv.is_huff() {
            after.before_huff()
        } else if mv.is_capture() {
            after.before_capture()
        } else {
            after.before_move()
        })
    }
}
