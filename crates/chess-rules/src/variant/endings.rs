//! The ways in which a variant's game ends, with their names and sentences.

use board_core::internal::wording::Wording;
use board_core::internal::{EndReason, Named, endings};

use crate::Reason as Chess;

/// How a game ended: who won, and the [`Reason`].
pub type Outcome = board_core::Outcome<Reason>;

fn as_in_chess(reason: Chess) -> Wording {
    reason.wording()
}

endings! {
    /// Why a game ended: as in [chess](crate::Reason), under the same names, or by a variant's own
    /// goal. A mate comes before such a goal, and the goal before a stalemate and the draws.
    pub enum Reason {
        /// The side to move is in check and has no legal move.
        Checkmate = "checkmate": as_in_chess(Chess::Checkmate),
        /// The side to move is not in check and has no legal move.
        Stalemate = "stalemate": as_in_chess(Chess::Stalemate),
        /// Neither side has the material to win.
        InsufficientMaterial = "insufficient-material": as_in_chess(Chess::InsufficientMaterial),
        /// In chess alone: it is proved that no legal sequence leads to mate.
        DeadPosition = "dead-position": as_in_chess(Chess::DeadPosition),
        /// The same position has stood five times.
        FivefoldRepetition = "fivefold-repetition": as_in_chess(Chess::FivefoldRepetition),
        /// Each side has made 75 moves without a capture or a pawn's move. Not in crazyhouse.
        SeventyFiveMoves = "seventy-five-moves": as_in_chess(Chess::SeventyFiveMoves),
        /// A player claimed [`Claim::ThreefoldRepetition`].
        ThreefoldRepetition = "threefold-repetition": as_in_chess(Chess::ThreefoldRepetition),
        /// A player claimed [`Claim::FiftyMoves`].
        FiftyMoves = "fifty-moves": as_in_chess(Chess::FiftyMoves),
        /// A player resigned: a draw if the opponent cannot win.
        Resignation = "resignation": RESIGNATION.or_drawn(
            "by resignation to a side that cannot win",
            Because("hráč se vzdal, ale jeho soupeř nemůže vyhrát"),
        ),
        /// A player ran out of time: a draw if the opponent cannot win.
        Timeout = "timeout": TIMEOUT.or_drawn(
            "on time against a side that cannot win",
            Because("hráči došel čas, ale jeho soupeř nemůže vyhrát"),
        ),
        /// The players agreed to a draw.
        Agreement = "agreement": AGREEMENT,
        /// An arbiter decided the game.
        Adjudication = "adjudication": ADJUDICATION,
        /// A record has a result, but no reason that is one of these and fits its last position.
        Unstated = "unstated": UNSTATED,
        /// A record's result is `0-0`. Nobody wins, and it is no draw.
        DoubleForfeit = "double-forfeit": DOUBLE_FORFEIT,
        /// In atomic, the loser's king has exploded.
        Explosion = "explosion": won("by exploding the king", Because("soupeřův král vybuchl")),
        /// In antichess, the winner has no piece left.
        AllPiecesLost = "all-pieces-lost":
            won("by losing every piece", Because("přišel o všechny figurky")),
        /// In antichess, the winner has pieces but no move.
        NoMoveLeft = "no-move-left": won("by having no move", Because("už nemá žádný tah")),
        /// In horde, White has no piece left.
        HordeDestroyed = "horde-destroyed":
            won("by taking the whole horde", Because("vzal celou hordu")),
        /// In racing kings, one king has reached the eighth rank, or for a draw both have.
        Race = "race":
            won("the race to the eighth rank", Because("jeho král došel na osmou řadu první"))
                .or_drawn(
                    "because both kings reached the eighth rank",
                    Because("na osmou řadu došli oba králové"),
                ),
        /// In king of the hill, the winner's king stands on d4, e4, d5 or e5.
        Hill = "hill": won("by reaching the hill", Because("jeho král došel do středu šachovnice")),
        /// In three-check, the winner has given the third.
        ThreeChecks = "three-checks": won("by giving three checks", How("třetím šachem")),
    }

    /// A draw that the side to move may claim. The game goes on until it does.
    pub enum Claim {
        /// The [same position](super::Position::same_position) has stood three times.
        ThreefoldRepetition = "threefold-repetition",
        /// Each side has made 50 moves without a capture or a pawn's move. Not in crazyhouse.
        FiftyMoves = "fifty-moves",
    }
}

impl From<Chess> for Reason {
    fn from(reason: Chess) -> Reason {
        Reason::from_name(reason.name()).expect("each reason of chess has a row here")
    }
}
