//! What the referee does differently for the two games.

use board_core::Game;
use board_core::record::{Record, Recordable};
use chess_rules::notation::CastlingStyle;
use chess_rules::{FenOptions, Language, pgn};
use dama_rules::Rules;

pub(crate) trait Referee {
    type Position: Recordable;

    fn options(&self) -> <Self::Position as Recordable>::ReadOptions;

    /// Gives a replayed game what it needs to prove its draws.
    fn prove(&self, _: &mut Game<Self::Position>) -> anyhow::Result<()> {
        Ok(())
    }

    /// The main line's moves, and the position after them.
    fn describe(
        &self,
        record: &Record<Self::Position>,
        game: &Game<Self::Position>,
    ) -> (Vec<String>, String);
}

pub(crate) struct Chess {
    pub(crate) chess960: bool,
    pub(crate) language: Language,
}

impl Referee for Chess {
    type Position = chess_rules::Position;

    fn options(&self) -> pgn::ReadOptions {
        let fen = FenOptions::new().chess960(self.chess960);
        pgn::ReadOptions::new().language(self.language).fen(fen)
    }

    /// In Chess960, UCI writes castling as the king taking its rook.
    fn describe(&self, record: &pgn::Record, game: &chess_rules::Game) -> (Vec<String>, String) {
        let tagged = record.tag("Variant").is_some_and(|name| name.contains("960"));
        let chess960 = self.chess960 || tagged || game.start().is_chess960();
        let moves = game.positions().iter().zip(game.moves()).map(|(position, &mv)| {
            if chess960 { position.uci_chess960(mv).to_string() } else { mv.to_string() }
        });
        (moves.collect(), game.position().fen().castling(CastlingStyle::XFen).to_string())
    }
}

pub(crate) struct Dama {
    rules: Rules,
}

impl Dama {
    pub(crate) fn new(rules: Rules) -> Dama {
        Dama { rules }
    }
}

impl Referee for Dama {
    type Position = dama_rules::Position;

    fn options(&self) -> Rules {
        self.rules
    }

    fn describe(
        &self,
        _: &dama_rules::pdn::Record,
        game: &dama_rules::Game,
    ) -> (Vec<String>, String) {
        let moves = game.positions().iter().zip(game.moves());
        let moves =
            moves.flat_map(|(position, &mv)| position.notate(mv)).map(|text| text.to_string());
        (moves.collect(), game.position().to_string())
    }
}
