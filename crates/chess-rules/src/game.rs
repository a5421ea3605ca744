//! The ways a game of chess ends, by the FIDE laws.

use core::fmt;

pub use board_core::ParseNameError;
use board_core::internal::{Arbiter, Counters, CzechCause, EndReason, named_enum};
use board_core::{Localize, Playable};

use crate::proof::{Budget, Verdict};
use crate::{Color, IllegalMove, Move, MoveText, ParseMoveError, Position};

/// A game of chess: its moves, its outcome, and the draws that may be claimed.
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
/// use chess_rules::{Claim, Color, Game, Reason};
///
/// let mut game = Game::default();
/// for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.outcome(), None);
/// assert_eq!(game.claims(), [Claim::ThreefoldRepetition]);
///
/// game.undo();
/// let outcome = game.resign(Color::Black)?;
/// assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::White), Reason::Resignation));
/// assert_eq!(outcome.to_string(), "White wins by resignation");
/// # Ok::<(), chess_rules::GameError>(())
/// ```
///
/// Every move is checked for a dead position by the [quick proof](Position::is_dead). A
/// resignation or a flag fall asks the [full one](Position::can_mate) whether the opponent could
/// still mate, within the [`Budget`] given to `set_prover`; if that is not known, the loss stands.
///
/// ```
/// use chess_rules::{Color, Game};
///
/// let mut game = Game::new("7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?);
/// assert!(game.flag_fall(Color::White)?.is_draw()); // A bare king cannot mate.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A player may claim a draw by declaring the move that brings it about:
///
/// ```
/// use chess_rules::{Claim, Game};
///
/// let mut game = Game::new("7k/8/6K1/8/8/8/8/R7 w - - 99 90".parse()?);
/// let mv = game.position().parse_move("Ra2")?;
/// assert!(game.claims().is_empty());
/// assert!(game.claim_after(mv, Claim::FiftyMoves)?.is_draw());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature a game is stored as its moves, and checked when it is read:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use chess_rules::Game;
///
/// let mut game = Game::default();
/// game.play_text("e4")?;
/// let json = serde_json::to_string(&game)?;
/// assert_eq!(serde_json::from_str::<Game>(&json)?, game);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = board_core::Game<Position>;

/// How a game of chess ended: who won, and the [`Reason`].
pub type Outcome = board_core::Outcome<Reason>;

/// Why a [`Game`] refused a move or a claim.
/// It is non-exhaustive: a `match` needs a `_` arm.
///
/// ```
/// use chess_rules::{Game, GameError};
///
/// let mut game = Game::default();
/// let mut answer = |text| match game.play_text(text) {
///     Ok(mv) => format!("played {mv}"),
///     Err(GameError::Illegal(why)) => format!("illegal: {why}"),
///     Err(GameError::Parse(why)) => format!("unclear: {why}"),
///     Err(other) => other.to_string(),
/// };
/// assert!(answer("Bc4").starts_with("illegal"));
/// assert!(answer("hello").starts_with("unclear"));
/// assert_eq!(answer("e4"), "played e2e4");
/// ```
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
    /// Why a game of chess ended. The first six need nobody's word; where several apply, the game
    /// ends by the first.
    pub enum Reason {
        /// The side to move is in check and has no legal move.
        Checkmate = "checkmate",
        /// The side to move is not in check and has no legal move.
        Stalemate = "stalemate",
        /// Neither side has the material to mate.
        InsufficientMaterial = "insufficient-material",
        /// It is proved that no legal sequence leads to mate.
        DeadPosition = "dead-position",
        /// The same position has stood five times.
        FivefoldRepetition = "fivefold-repetition",
        /// Each side has made 75 moves without a capture or a pawn's move.
        SeventyFiveMoves = "seventy-five-moves",
        /// A player claimed [`Claim::ThreefoldRepetition`].
        ThreefoldRepetition = "threefold-repetition",
        /// A player claimed [`Claim::FiftyMoves`].
        FiftyMoves = "fifty-moves",
        /// A player resigned: a draw if the opponent cannot mate.
        Resignation = "resignation",
        /// A player ran out of time: a draw if the opponent cannot mate.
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
    /// A draw that the side to move may claim. The game goes on until it does.
    pub enum Claim {
        /// The same position has stood three times: the same side to move, pieces, castling
        /// rights and legal captures en passant.
        ThreefoldRepetition = "threefold-repetition",
        /// Each side has made 50 moves without a capture or a pawn's move.
        FiftyMoves = "fifty-moves",
    }
}

impl From<Claim> for Reason {
    fn from(claim: Claim) -> Reason {
        match claim {
            Claim::ThreefoldRepetition => Reason::ThreefoldRepetition,
            Claim::FiftyMoves => Reason::FiftyMoves,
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
            Reason::Resignation | Reason::Timeout | Reason::Adjudication | Reason::Unstated => true,
            Reason::Checkmate => !drawn,
            _ => drawn,
        }
    }

    fn phrase(self, drawn: bool) -> &'static str {
        match self {
            Reason::Checkmate => "by checkmate",
            Reason::Stalemate => "by stalemate",
            Reason::InsufficientMaterial => "by insufficient material",
            Reason::DeadPosition => "because neither side can mate",
            Reason::FivefoldRepetition => "by fivefold repetition",
            Reason::SeventyFiveMoves => "by the 75-move rule",
            Reason::ThreefoldRepetition => "by threefold repetition",
            Reason::FiftyMoves => "by the 50-move rule",
            Reason::Resignation if drawn => "by resignation to a side that cannot mate",
            Reason::Resignation => "by resignation",
            Reason::Timeout if drawn => "on time against a side that cannot mate",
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
            Reason::Checkmate => Phrase("matem"),
            Reason::Stalemate => Because("nastal pat"),
            Reason::InsufficientMaterial => Phrase("pro nedostatek materiálu"),
            Reason::DeadPosition => Because("žádná strana už nemůže dát mat"),
            Reason::FivefoldRepetition => Phrase("pro pětinásobné opakování pozice"),
            Reason::SeventyFiveMoves => Phrase("podle pravidla 75 tahů"),
            Reason::ThreefoldRepetition => Phrase("pro trojí opakování pozice"),
            Reason::FiftyMoves => Phrase("podle pravidla 50 tahů"),
            Reason::Resignation if drawn => {
                Because("hráč se vzdal, ale jeho soupeř nemůže dát mat")
            }
            Reason::Resignation => Because("se soupeř vzdal"),
            Reason::Timeout if drawn => Because("hráči došel čas, ale jeho soupeř nemůže dát mat"),
            Reason::Timeout => Phrase("na čas"),
            Reason::Agreement => Phrase("dohodou"),
            Reason::Adjudication => Phrase("rozhodnutím rozhodčího"),
            Reason::Unstated => Phrase("z neuvedeného důvodu"),
            Reason::DoubleForfeit => Phrase("kontumačně"),
        }
    }
}

impl Playable for Position {
    type Reason = Reason;
    type Claim = Claim;
    type Prover = Budget;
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
    /// The position holds its halfmove clock.
    type Counts = ();

    #[inline]
    fn refusal(error: ParseMoveError) -> GameError {
        error.into()
    }

    #[inline]
    fn play_recorded(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if mv.is_null() { self.play_null() } else { self.play(mv) }
    }

    #[inline]
    fn counts_at_start(&self, _: Counters) -> (Counters, ()) {
        (Counters { move_number: self.fullmove_number(), quiet_plies: 0 }, ())
    }

    #[inline]
    fn counts_after(&self, (): (), _: Move, _: &Position) {}

    #[inline]
    fn judge(&self, repetitions: u32, (): (), _: &Budget) -> Option<Outcome> {
        let reason = match self.count_moves() {
            0 if self.is_check() => return Outcome::new(Some(!self.turn()), Reason::Checkmate),
            0 => Reason::Stalemate,
            _ if Color::ALL.into_iter().all(|side| self.has_insufficient_material(side)) => {
                Reason::InsufficientMaterial
            }
            _ if self.is_dead() => Reason::DeadPosition,
            _ if repetitions >= 5 => Reason::FivefoldRepetition,
            _ if self.halfmove_clock() >= 150 => Reason::SeventyFiveMoves,
            _ => return None,
        };
        Outcome::new(None, reason)
    }

    #[inline]
    fn allows_claim(&self, repetitions: u32, (): (), claim: Claim) -> bool {
        match claim {
            Claim::ThreefoldRepetition => repetitions >= 3,
            Claim::FiftyMoves => self.halfmove_clock() >= 100,
        }
    }

    fn wins_on_forfeit(&self, side: Color, budget: &Budget) -> bool {
        !matches!(self.can_mate(side, *budget), Verdict::No)
    }

    fn is_plausible_outcome(&self, _: u32, (): (), outcome: Outcome) -> bool {
        // Enough to find a mate in any open position, and cheap where there is none to find.
        const GLANCE: Budget = Budget::nodes(20_000);
        let may_be_unable = |side| !matches!(self.can_mate(side, GLANCE), Verdict::Yes(_));
        match (outcome.reason(), outcome.winner()) {
            (Reason::Resignation | Reason::Timeout, Some(winner)) => !self.cannot_mate(winner),
            (Reason::Resignation | Reason::Timeout, None) => {
                Color::ALL.into_iter().any(may_be_unable)
            }
            _ => false,
        }
    }
}
