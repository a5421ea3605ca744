//! The counts of plies that run towards a draw.

use alloc::vec::Vec;
use core::fmt;

use super::{Arbiter, Game, Playable};

/// What a [`DrawCount`] counts. `Display` writes its name, such as `quiet-moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountKind {
    /// Plies with no capture, and no move of a pawn or a man.
    QuietMoves,
    /// In dáma, the plies of an ending against a lone king.
    LoneKing,
    /// In dáma, the plies for which a lone king has stayed on the long diagonal.
    LongDiagonal,
    /// In dáma, plies with no capture or crowning, among few pieces with a king on each side.
    SameMaterial,
}

impl fmt::Display for CountKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            CountKind::QuietMoves => "quiet-moves",
            CountKind::LoneKing => "lone-king",
            CountKind::LongDiagonal => "long-diagonal",
            CountKind::SameMaterial => "same-material",
        })
    }
}

/// A count of plies that ends the game in a draw, or allows a claim, unless a move restarts it.
/// [`Game::draw_counts`] gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCount(Tally);

/// A [`DrawCount`] as an arbiter writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each field is a method of `DrawCount`")]
pub struct Tally {
    pub kind: CountKind,
    pub plies: u32,
    pub limit: u32,
    pub grace: u32,
    pub is_claim: bool,
}

impl DrawCount {
    /// What is counted.
    pub fn kind(self) -> CountKind {
        self.0.kind
    }

    /// The plies counted so far. They pass the limit if nobody claims, or during the grace.
    pub fn plies(self) -> u32 {
        self.0.plies
    }

    /// The plies that the rules allow.
    pub fn limit(self) -> u32 {
        self.0.limit
    }

    /// The plies by which play may pass the limit, for as long as a win within them can be forced.
    /// Only some Russian and Brazilian endings have any.
    pub fn grace(self) -> u32 {
        self.0.grace
    }

    /// The plies up to the limit, and from there on those left of the [grace](Self::grace). It is
    /// 0 only if the draw may be claimed now.
    pub fn plies_left(self) -> u32 {
        let Tally { plies, limit, grace, .. } = self.0;
        if plies < limit { limit - plies } else { (limit + grace).saturating_sub(plies) }
    }

    /// Whether the limit only allows a claim. Otherwise it ends the game.
    pub fn is_claim(self) -> bool {
        self.0.is_claim
    }
}

impl<P: Playable> Game<P> {
    /// The counts that apply to the position on the board, those at 0 too; none once the game is
    /// over. Repetition is no count of plies: see [`repetitions`](Self::repetitions).
    #[must_use]
    pub fn draw_counts(&self) -> Vec<DrawCount> {
        if self.is_over() {
            return Vec::new();
        }
        self.standing().arbiter.tallies(self.position()).map(DrawCount).collect()
    }

    /// The fewest [plies left](DrawCount::plies_left) of any count, if there is one. During a
    /// [grace](DrawCount::grace), a move that lets the win go draws sooner.
    #[must_use]
    pub fn draw_in(&self) -> Option<u32> {
        self.draw_counts().into_iter().map(DrawCount::plies_left).min()
    }
}
