//! The ways in which a game of dáma ends, with their names and sentences.

pub use board_core::ParseNameError;
use board_core::internal::endings;

/// How a game of dáma ended: who won, and the [`Reason`].
pub type Outcome = board_core::Outcome<Reason>;

endings! {
    /// Why a game of dáma ended. Where several of the first six apply, the game ends by the first.
    /// The two of `giveaway` take the places of the first two.
    pub enum Reason {
        /// The loser has no pieces left.
        NoPieces = "no-pieces":
            won("by taking every piece", Because("soupeři nezbyla žádná figura")),
        /// The side to move has pieces but no move: a loss, or under some rules a draw.
        Blocked = "blocked": won("by blocking every piece", Because("soupeř nemá kam táhnout"))
            .or_drawn(
                "because the side to move is blocked",
                Because("strana na tahu nemá kam táhnout"),
            ),
        /// It is proved that neither side can force another capture. Only the home game has this
        /// rule, and only a game that has been given the endgame tables applies it.
        NoForcedCapture = "no-forced-capture":
            drawn("because no capture can be forced", Because("při pozorné hře už nikdo nemůže vzít žádnou figuru")),
        /// The same position has stood three times, or in Italian draughts four.
        Repetition = "repetition": drawn("by repetition", How("pro opakování pozice")),
        /// Only kings have moved, taking nothing, for as long as the rule set allows.
        QuietMoves = "quiet-moves":
            drawn("by the limit on quiet moves", How("po příliš dlouhé hře jen dámami a bez braní")),
        /// An ending of few pieces was not won in the moves that the rule set allows for it.
        EndingLimit = "ending-limit": drawn(
            "by the limit on moves in this ending",
            How("po vyčerpání tahů povolených v této koncovce"),
        ),
        /// A player resigned.
        Resignation = "resignation": RESIGNATION,
        /// A player ran out of time.
        Timeout = "timeout": TIMEOUT,
        /// The players agreed to a draw.
        Agreement = "agreement": AGREEMENT,
        /// An arbiter decided the game.
        Adjudication = "adjudication": ADJUDICATION,
        /// A record has a result, but no reason that is one of these and fits its last position.
        Unstated = "unstated": UNSTATED,
        /// A record's result is `0-0`. Nobody wins, and it is no draw.
        DoubleForfeit = "double-forfeit": DOUBLE_FORFEIT,
        /// Under `giveaway`, the winner has no pieces left.
        AllPiecesLost = "all-pieces-lost":
            won("by losing every piece", Because("přišel o všechny figury")),
        /// Under `giveaway`, the winner is to move, and has pieces but no move.
        NoMoveLeft = "no-move-left": won("by having no move", Because("už nemá žádný tah")),
    }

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
