//! The calls that both games' positions offer to code that referees.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::ops::Deref;

use super::{Arbiter, GameError};
use crate::board::named::Named;
use crate::ending::EndReason;
use crate::{GamePosition, Localize};

/// A position from which a [`Game`](super::Game) can be played: the bound for code that referees
/// either game.
///
/// Only the two game crates implement this trait, so it may gain items.
pub trait Playable: GamePosition<MoveList: Default> + Default {
    /// Why a game ended. `Display` writes its name, such as `fivefold-repetition`.
    type Reason: EndReason + From<Self::Claim>;
    /// A draw that a player may claim. `Display` writes its name.
    type Claim: Named + Localize;
    /// What a game may spend on proving a draw: a budget in chess, endgame tables in dáma.
    type Prover: Clone + Debug + Default + Send + Sync + 'static;
    /// Why a move may not be played.
    type IllegalMove: Error + Localize + Clone + Eq + Send + Sync + 'static;
    /// Why a text is not a legal move.
    type ParseMoveError: Error
        + Localize
        + Clone
        + Eq
        + Into<GameError<Self>>
        + Send
        + Sync
        + 'static;
    /// A move as players write it.
    type MoveText: Deref<Target = str> + Copy + Debug + Display;
    #[doc(hidden)]
    type Arbiter: Arbiter<Self>;

    /// Whether a move is legal here.
    #[must_use]
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Plays a move if it is legal.
    ///
    /// # Errors
    /// Says why it is not; then nothing changes.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// The legal move that a player means by `text`.
    ///
    /// # Errors
    /// If the text fits no legal move, or several.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Self::ParseMoveError>;

    /// A move as players write it.
    ///
    /// # Errors
    /// If the move is illegal.
    fn notate(&self, mv: Self::Move) -> Result<Self::MoveText, Self::IllegalMove>;

    /// Whether the repetition rules count the two positions as the same.
    fn same_position(&self, other: &Self) -> bool {
        self == other
    }
}
