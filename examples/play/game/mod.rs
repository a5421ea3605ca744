//! The little that a game at the terminal must know of chess, of its variants or of dáma.

mod chess;
mod dama;
mod hops;

use board_core::diagram::Drawable;
use board_core::record::Recordable;
use board_core::{Bitboard, Game, Square};
use board_examples::{GameKind, Language};

pub(crate) use self::hops::Hops;
use crate::chess_aids::ChessAids;
use crate::endgames::Endgames;
use crate::engine::Evaluate;

/// What a typed line means as a move `M`.
pub(crate) enum Reading<M> {
    Move(M),
    /// A capture in dáma that can go on.
    Hops(Hops),
    /// One of these, which differ in what the pawn becomes.
    Promotion(Vec<M>),
    /// One of several moves, to be typed as one of these texts.
    Unclear(Vec<String>),
    /// Why it cannot be played, and what else the player may have meant.
    Refused {
        reason: String,
        meant: Vec<String>,
    },
    NoMove,
}

impl<M> Reading<M> {
    fn refused(reason: impl ToString) -> Reading<M> {
        Reading::Refused { reason: reason.to_string(), meant: Vec::new() }
    }
}

/// What the computer knows without searching: the moves to choose among, and how well it stands.
pub(crate) type Shortlist<M> = (Vec<M>, i32);

/// What a piece that may be huffed should have done.
pub(crate) struct MissedCapture {
    pub(crate) owed: String,
    pub(crate) stopped_short: bool,
}

pub(crate) trait Played: Recordable + Drawable + Evaluate {
    /// That of a record's file.
    const EXTENSION: &str;

    /// The `GAME` argument that this position is played under.
    fn kind(&self) -> GameKind;

    fn read_move(&self, text: &str, language: Language) -> Reading<Self::Move>;

    /// [`read_move`](Self::read_move) in the middle of a capture.
    fn read_hop(&self, _: Hops, _text: &str, _: Language) -> Reading<Self::Move> {
        Reading::NoMove
    }

    /// The capture that ends with these hops.
    fn stop(&self, _: Hops, _: Language) -> Reading<Self::Move> {
        Reading::NoMove
    }

    /// Which of the `promotions` an answer such as `queen` or `Q` chooses.
    fn choose(_promotions: &[Self::Move], _answer: &str, _: Language) -> Option<Self::Move> {
        None
    }

    /// `None` if the move is illegal.
    fn write_move(&self, mv: Self::Move, language: Language) -> Option<String>;

    /// The name of a move that would puzzle a beginner.
    fn special_move(&self, _: Self::Move, _: Language) -> Option<String> {
        None
    }

    fn destinations(&self, from: Square) -> Bitboard;

    /// Why no move starts on `from`, if the rules have one reason for all.
    fn why_immovable(&self, from: Square) -> Option<Self::IllegalMove>;

    fn is_check(&self) -> bool {
        false
    }

    fn huffed_by(_: Self::Move) -> Option<Square> {
        None
    }

    /// Whether the opponent may huff after this legal move.
    fn is_punishable(&self, _: Self::Move) -> bool {
        false
    }

    /// Why the piece that stands on `square` after `played` may be huffed.
    fn missed_capture(&self, _played: Self::Move, _square: Square) -> Option<MissedCapture> {
        None
    }

    /// Why a game ended, where a beginner would not expect it.
    fn why_ended(&self, reason: Self::Reason, language: Language) -> Option<String>;

    /// Works out what the rules need in order to judge the game as it now stands.
    fn prove(_: &mut Game<Self>, _: &mut Endgames) {}

    /// What tables or a book say.
    fn look_up(_: &Game<Self>, _: &Endgames, _: &ChessAids) -> Option<Shortlist<Self::Move>> {
        None
    }
}
