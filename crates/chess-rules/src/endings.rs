//! The ways in which a game of chess ends, with their names and sentences.

pub use board_core::ParseNameError;
use board_core::internal::endings;

/// How a game of chess ended: who won, and the [`Reason`].
pub type Outcome = board_core::Outcome<Reason>;

endings! {
    /// Why a game of chess ended. The first six need nobody's word; where several apply, the game
    /// ends by the first.
    pub enum Reason {
        /// The side to move is in check and has no legal move.
        Checkmate = "checkmate": won("by checkmate", How("matem")),
        /// The side to move is not in check and has no legal move.
        Stalemate = "stalemate": drawn("by stalemate", Because("nastal pat")),
        /// Neither side has the material to mate.
        InsufficientMaterial = "insufficient-material":
            drawn("by insufficient material", How("pro nedostatek materiálu")),
        /// It is proved that no legal sequence leads to mate.
        DeadPosition = "dead-position":
            drawn("because neither side can mate", Because("žádná strana už nemůže dát mat")),
        /// The same position has stood five times.
        FivefoldRepetition = "fivefold-repetition":
            drawn("by fivefold repetition", How("pro pětinásobné opakování pozice")),
        /// Each side has made 75 moves without a capture or a pawn's move.
        SeventyFiveMoves = "seventy-five-moves":
            drawn("by the 75-move rule", How("podle pravidla 75 tahů")),
        /// A player claimed [`Claim::ThreefoldRepetition`].
        ThreefoldRepetition = "threefold-repetition":
            drawn("by threefold repetition", How("pro trojnásobné opakování pozice")),
        /// A player claimed [`Claim::FiftyMoves`].
        FiftyMoves = "fifty-moves": drawn("by the 50-move rule", How("podle pravidla 50 tahů")),
        /// A player resigned: a draw if the opponent cannot mate.
        Resignation = "resignation": RESIGNATION.or_drawn(
            "by resignation to a side that cannot mate",
            Because("se hráč vzdal, ale jeho soupeř nemůže dát mat"),
        ),
        /// A player ran out of time: a draw if the opponent cannot mate.
        Timeout = "timeout": TIMEOUT.or_drawn(
            "on time against a side that cannot mate",
            Because("hráči došel čas, ale jeho soupeř nemůže dát mat"),
        ),
        /// The players agreed to a draw.
        Agreement = "agreement": AGREEMENT,
        /// An arbiter decided the game.
        Adjudication = "adjudication": ADJUDICATION,
        /// A record has a result, but no reason that is one of these and fits its last position.
        Unstated = "unstated": UNSTATED,
        /// A record's result is `0-0`. Nobody wins, and it is no draw.
        DoubleForfeit = "double-forfeit": DOUBLE_FORFEIT,
    }

    /// A draw that the side to move may claim. The game goes on until it does.
    pub enum Claim {
        /// The same position has stood three times: the same side to move, pieces, castling
        /// rights and legal captures en passant.
        ThreefoldRepetition = "threefold-repetition",
        /// Each side has made 50 moves without a capture or a pawn's move.
        FiftyMoves = "fifty-moves",
    }
}
