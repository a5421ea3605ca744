//! The ways a game of dáma ends.

mod counts;
mod prover;
#[cfg(feature = "serde")]
mod storage;

use core::fmt;

pub use board_core::ParseNameError;
use board_core::internal::{Arbiter, Counters, CzechCause, EndReason, named_enum};
use board_core::{Localize, Playable};
use counts::Counts;
use prover::Prover;

use crate::rules::Draws;
use crate::{Color, IllegalMove, Move, MoveText, ParseMoveError, Position};

/// A game under any rule set: its moves, its outcome, and the draws that may be claimed. A huff is
/// played, listed and taken back like any move.
///
/// The main methods, all described at [`board_core::Game`]:
///
/// - play:
///   [`new`](board_core::Game::new),
///   [`play`](board_core::Game::play),
///   [`play_text`](board_core::Game::play_text),
///   [`undo`](board_core::Game::undo)
/// - look:
///   [`position`](board_core::Game::position),
///   [`legal_moves`](board_core::Game::legal_moves),
///   [`moves`](board_core::Game::moves),
///   [`outcome`](board_core::Game::outcome),
///   [`claims`](board_core::Game::claims)
/// - end:
///   [`claim`](board_core::Game::claim),
///   [`claim_after`](board_core::Game::claim_after),
///   [`resign`](board_core::Game::resign),
///   [`flag_fall`](board_core::Game::flag_fall),
///   [`agree_draw`](board_core::Game::agree_draw)
/// - save:
///   [`to_record`](board_core::Game::to_record)
///
/// ```
/// use dama_rules::{Color, Game, Position, Reason, Rules};
///
/// let mut game = Game::new(Position::from_fen("W:Wc3:Bd4", Rules::DAMA)?);
/// game.play_text("c3-b4")?; // It should have captured,
/// game.play_text("xb4")?; // so Black huffs it.
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Reason::NoPieces));
///
/// game.undo();
/// assert_eq!(game.position().to_string(), "B:Wb4:Bd4:Xb4");
/// assert!(!game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The home game is also drawn when no capture can be forced. A game applies that rule once it is
/// given `endgame::Tables`, and only looks up what they have solved:
///
/// ```
/// # #[cfg(feature = "std")] {
/// use dama_rules::endgame::Tables;
/// use dama_rules::{Game, Reason};
///
/// let mut game = Game::new("W:WKc1:BKh8".parse()?);
/// let tables = Tables::new();
/// tables.solve(game.position())?; // A server would call `solve_all` once, at its start.
/// game.set_prover(&tables);
/// assert_eq!(game.outcome().unwrap().reason(), Reason::NoForcedCapture);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `chess_rules::Game` has examples of claims, flag falls and serde, which work alike here.
pub type Game = board_core::Game<Position>;

/// How a game of dáma ended: who won, and the [`Reason`].
pub type Outcome = board_core::Outcome<Reason>;

/// Why a [`Game`] refused a move or a claim.
/// It is non-exhaustive: a `match` needs a `_` arm.
/// `chess_rules::GameError` has an example.
pub type GameError = board_core::GameError<Position>;

impl From<IllegalMove> for GameError {
    #[inline]
    fn from(cause: IllegalMove) -> GameError {
        GameError::Illegal(cause)
    }
}

/// An illegal move becomes `Illegal`, and any other fault `Parse`.
impl From<ParseMoveError> for GameError {
    #[inline]
    fn from(error: ParseMoveError) -> GameError {
        match error {
            ParseMoveError::Illegal(cause) => GameError::Illegal(cause),
            _ => GameError::Parse(error),
        }
    }
}

named_enum! {
    /// Why a game of dáma ended. Where several of the first six apply, the game ends by the first.
    pub enum Reason {
        /// A side has no pieces left.
        NoPieces = "no-pieces",
        /// The side to move has pieces but no move: a loss, or under some rules a draw.
        Blocked = "blocked",
        /// It is proved that neither side can force another capture. Only the home game has this
        /// rule, and only a game that has been given the endgame tables applies it.
        NoForcedCapture = "no-forced-capture",
        /// The same position has stood three times, or in Italian draughts four.
        Repetition = "repetition",
        /// Only kings have moved, taking nothing, for as long as the rule set allows.
        QuietMoves = "quiet-moves",
        /// An ending of few pieces was not won in the moves that the rule set allows for it.
        EndingLimit = "ending-limit",
        /// A player resigned.
        Resignation = "resignation",
        /// A player ran out of time.
        Timeout = "timeout",
        /// The players agreed to a draw.
        Agreement = "agreement",
        /// An arbiter decided the game.
        Adjudication = "adjudication",
        /// A record has a result, but no reason that is one of these and fits its last position.
        Unstated = "unstated",
        /// A record's result is `0-0`. Nobody wins, and it is no draw.
        DoubleForfeit = "double-forfeit",
    }
}

named_enum! {
    /// A draw that the side to move may claim. In Czech, Russian, Brazilian and Pool draughts
    /// these end the game unasked.
    pub enum Claim {
        /// The same position has stood three times, or in Italian draughts four: the same side to
        /// move, pieces and huffable pieces.
        Repetition = "repetition",
        /// Only kings have moved, taking nothing, for as long as the rule set allows.
        QuietMoves = "quiet-moves",
    }
}

impl From<Claim> for Reason {
    fn from(claim: Claim) -> Reason {
        match claim {
            Claim::Repetition => Reason::Repetition,
            Claim::QuietMoves => Reason::QuietMoves,
        }
    }
}

/// The sentence that the draw may be claimed.
impl Localize for Claim {
    fn fmt_english(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a draw {} may be claimed", Reason::from(*self).phrase(true))
    }

    fn fmt_czech(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lze reklamovat remízu{}", Reason::from(*self).czech_cause(true))
    }
}

impl EndReason for Reason {
    const RESIGNATION: Reason = Reason::Resignation;
    const TIMEOUT: Reason = Reason::Timeout;
    const AGREEMENT: Reason = Reason::Agreement;
    const ADJUDICATION: Reason = Reason::Adjudication;
    const UNSTATED: Reason = Reason::Unstated;
    const DOUBLE_FORFEIT: Reason = Reason::DoubleForfeit;

    #[inline]
    fn fits(self, drawn: bool) -> bool {
        match self {
            Reason::Blocked | Reason::Adjudication | Reason::Unstated => true,
            Reason::NoPieces | Reason::Resignation | Reason::Timeout => !drawn,
            _ => drawn,
        }
    }

    fn phrase(self, drawn: bool) -> &'static str {
        match self {
            Reason::NoPieces => "by taking every piece",
            Reason::Blocked if drawn => "because the side to move is blocked",
            Reason::Blocked => "by blocking every piece",
            Reason::NoForcedCapture => "because no capture can be forced",
            Reason::Repetition => "by repetition",
            Reason::QuietMoves => "by the limit on quiet moves",
            Reason::EndingLimit => "by the limit on moves in this ending",
            Reason::Resignation => "by resignation",
            Reason::Timeout => "on time",
            Reason::Agreement => "by agreement",
            Reason::Adjudication => "by adjudication",
            Reason::Unstated => "for an unstated reason",
            Reason::DoubleForfeit => "by forfeit",
        }
    }

    fn czech_cause(self, drawn: bool) -> CzechCause {
        use CzechCause::{Because, Phrase};
        match self {
            Reason::NoPieces => Because("soupeři nezbyla žádná figura"),
            Reason::Blocked if drawn => Because("strana na tahu nemá kam táhnout"),
            Reason::Blocked => Because("soupeř nemá kam táhnout"),
            Reason::NoForcedCapture => Because("už nelze vynutit žádné braní"),
            Reason::Repetition => Phrase("pro opakování pozice"),
            Reason::QuietMoves => Phrase("pro příliš mnoho tahů dámami bez braní"),
            Reason::EndingLimit => Phrase("po vyčerpání tahů povolených v této koncovce"),
            Reason::Resignation => Because("se soupeř vzdal"),
            Reason::Timeout => Phrase("na čas"),
            Reason::Agreement => Phrase("dohodou"),
            Reason::Adjudication => Phrase("rozhodnutím rozhodčího"),
            Reason::Unstated => Phrase("z neuvedeného důvodu"),
            Reason::DoubleForfeit => Phrase("kontumačně"),
        }
    }
}

impl Position {
    fn reaches(&self, repetitions: u32, counts: Counts, limit: Claim) -> bool {
        match limit {
            Claim::Repetition => repetitions >= self.rules().draws().repetitions,
            Claim::QuietMoves => counts.is_too_quiet(self.rules().draws()),
        }
    }
}

impl Playable for Position {
    type Reason = Reason;
    type Claim = Claim;
    type Prover = Prover;
    type IllegalMove = IllegalMove;
    type ParseMoveError = ParseMoveError;
    type MoveText = MoveText;

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        self.is_legal(mv)
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play(mv)
    }

    #[inline]
    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.parse_move(text)
    }

    #[inline]
    fn notate(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        self.notate(mv)
    }

    #[inline]
    fn same_position(&self, other: &Position) -> bool {
        self.same_position(other)
    }
}

impl Arbiter<Position> for Position {
    type Counts = Counts;

    #[inline]
    fn refusal(error: ParseMoveError) -> GameError {
        error.into()
    }

    #[inline]
    fn play_recorded(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.late_huff(mv.from()) != Some(mv) {
            self.validate(mv)?;
        }
        self.play_unchecked(mv);
        Ok(())
    }

    fn counts_at_start(&self, stated: Counters) -> (Counters, Counts) {
        // A stored game has room for no more. No rule counts as far.
        let quiet_plies: u32 = stated.quiet_plies.min(127);
        let counters = Counters { move_number: stated.move_number.min(1 << 16), quiet_plies };
        (counters, Counts::at_start(self, quiet_plies as u8))
    }

    #[cfg(feature = "serde")]
    fn store_start<S: serde::Serializer>(
        start: &(Position, Counters),
        output: S,
    ) -> Result<S::Ok, S::Error> {
        storage::store(start, output)
    }

    #[cfg(feature = "serde")]
    fn load_start<'de, D: serde::Deserializer<'de>>(
        input: D,
    ) -> Result<(Position, Counters), D::Error> {
        storage::load(input)
    }

    fn counts_after(&self, counts: Counts, mv: Move, after: &Position) -> Counts {
        counts.after(self, mv, after)
    }

    fn judge(&self, repetitions: u32, counts: Counts, prover: &Prover) -> Option<Outcome> {
        let mover = self.turn();
        let is_wiped_out = |side: &Color| self.by_color(*side).is_empty();
        if let Some(loser) = [mover, !mover].into_iter().find(is_wiped_out) {
            return Outcome::new(Some(!loser), Reason::NoPieces);
        }
        if self.is_blocked() {
            let winner = self.rules().mechanics().blocked_loses.then_some(!mover);
            return Outcome::new(winner, Reason::Blocked);
        }
        let draws: &Draws = self.rules().draws();
        let ends_game =
            |limit: &Claim| !draws.must_be_claimed && self.reaches(repetitions, counts, *limit);
        let reason: Reason = if draws.no_forced_capture && prover.shows_no_forced_capture(self) {
            Reason::NoForcedCapture
        } else if let Some(limit) =
            [Claim::Repetition, Claim::QuietMoves].into_iter().find(ends_game)
        {
            limit.into()
        } else if counts.is_ending_over(self) {
            Reason::EndingLimit
        } else {
            return None;
        };
        Outcome::new(None, reason)
    }

    fn allows_claim(&self, repetitions: u32, counts: Counts, claim: Claim) -> bool {
        self.rules().draws().must_be_claimed && self.reaches(repetitions, counts, claim)
    }

    fn wins_on_forfeit(&self, _: Color, _: &Prover) -> bool {
        true
    }

    fn is_plausible_outcome(&self, _: u32, counts: Counts, outcome: Outcome) -> bool {
        match outcome.reason() {
            Reason::Resignation | Reason::Timeout => !outcome.is_draw(),
            Reason::NoForcedCapture => {
                outcome.is_draw()
                    && self.rules().draws().no_forced_capture
                    && prover::could_have_no_forced_capture(self)
            }
            // The first release gave a won ending no grace.
            Reason::EndingLimit => outcome.is_draw() && counts.grace_left(self).is_some(),
            _ => false,
        }
    }
}
