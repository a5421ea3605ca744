//! What the referee says differently of the two games.

use board_core::Game;
use board_core::record::Record;
use board_examples::records::{Chess, Dama, GameRules};
use board_examples::square_name;
use chess_rules::notation::CastlingStyle;
use chess_rules::variant::{self, pgn};
use dama_rules::Square;

pub(crate) trait Referee: GameRules {
    /// The main line's moves, and the position after them.
    fn describe(
        &self,
        record: &Record<Self::Position>,
        game: &Game<Self::Position>,
    ) -> (Vec<String>, String);

    /// The name of the variant of chess that is played.
    fn variant(&self, _: &Game<Self::Position>) -> Option<&'static str> {
        None
    }

    /// The squares of the pieces that may be huffed now.
    fn huffable(&self, _: &Game<Self::Position>) -> Vec<String> {
        Vec::new()
    }
}

impl Referee for Chess {
    /// In Chess960, UCI writes castling as the king taking its rook.
    fn describe(&self, record: &pgn::Record, game: &variant::Game) -> (Vec<String>, String) {
        let chess960: bool = self.is_chess960(game.start(), record.tag("Variant"));
        let moves = game.positions().iter().zip(game.moves()).map(|(position, &mv)| {
            if chess960 { position.uci_chess960(mv).to_string() } else { mv.to_string() }
        });
        (moves.collect(), game.position().fen().castling(CastlingStyle::XFen).to_string())
    }

    fn variant(&self, game: &variant::Game) -> Option<&'static str> {
        Some(game.start().variant().name())
    }
}

impl Referee for Dama {
    fn describe(
        &self,
        _: &dama_rules::pdn::Record,
        game: &dama_rules::Game,
    ) -> (Vec<String>, String) {
        // An older record may have a huff that today's rules no longer list.
        let moves = game.positions().iter().zip(game.moves()).map(|(position, &mv)| {
            position.notate(mv).map_or_else(|_| mv.to_string(), |text| text.to_string())
        });
        (moves.collect(), game.position().to_string())
    }

    fn huffable(&self, game: &dama_rules::Game) -> Vec<String> {
        let name = |square: Square| square_name(game.start().rules(), square);
        game.position().huffable().iter().filter(|_| !game.is_over()).map(name).collect()
    }
}
