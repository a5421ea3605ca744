//! What the referee does differently for the two games.

use board_core::Game;
use board_core::record::{Record, Recordable};
use chess_rules::notation::CastlingStyle;
use chess_rules::{FenOptions, Language, pgn};
use dama_rules::endgame::{SolveError, Tables};
use dama_rules::{Filter, Preset, Rules};
use indicatif::ProgressBar;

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
        let variant = record.tag("Variant").unwrap_or_default().to_lowercase();
        let tagged = ["960", "fischer"].iter().any(|word| variant.contains(word));
        let chess960 = self.chess960 || tagged || game.start().is_chess960();
        let moves = game.positions().iter().zip(game.moves()).map(|(position, &mv)| {
            if chess960 { position.uci_chess960(mv).to_string() } else { mv.to_string() }
        });
        (moves.collect(), game.position().fen().castling(CastlingStyle::XFen).to_string())
    }
}

pub(crate) struct Dama {
    rules: Rules,
    tables: Tables,
}

impl Dama {
    pub(crate) fn new(rules: Rules) -> Dama {
        Dama { rules, tables: Tables::new() }
    }
}

impl Referee for Dama {
    type Position = dama_rules::Position;

    fn options(&self) -> Rules {
        self.rules
    }

    /// Solves the endgames that the home game has reached, to see whether a capture can be forced.
    fn prove(&self, game: &mut dama_rules::Game) -> anyhow::Result<()> {
        if game.start().rules().preset() != Preset::Dama {
            return Ok(());
        }
        let positions = game.positions().iter();
        // Where a capture is on the board, there is nothing to prove.
        for position in positions.filter(|at| at.legal_moves_matching(Filter::CAPTURES).is_empty())
        {
            let mut bar = None;
            let solved = self.tables.solve_with(position, |progress| {
                let bar = bar.get_or_insert_with(|| ProgressBar::new(progress.total()));
                bar.set_position(progress.done());
            });
            bar.inspect(ProgressBar::finish_and_clear);
            if !matches!(solved, Err(SolveError::TooManyPieces { .. })) {
                solved?;
            }
        }
        game.set_prover(&self.tables);
        Ok(())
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
