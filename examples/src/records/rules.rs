//! How each game's records are read and judged.

use std::ops::ControlFlow;

use board_core::Game;
use board_core::record::{Record, Recordable};
use chess_rules::FenOptions;
use chess_rules::variant::{Position, Variant, pgn};
use dama_rules::endgame::{SolveError, Tables};
use dama_rules::{Filter, Preset, Rules};

use crate::{GameKind, Language, SolveBar, TableArguments};

/// One of the two games, with what the arguments say of it.
pub trait GameRules: Sync {
    /// The game's position.
    type Position: Recordable;

    /// What a reader assumes.
    fn options(&self) -> <Self::Position as Recordable>::ReadOptions;

    /// The rules of a game with this start and this `Variant` tag.
    fn kind(&self, start: &Self::Position, tag: Option<&str>) -> GameKind;

    /// Gives a replayed game what it needs to prove its draws.
    ///
    /// # Errors
    /// If endgame tables cannot be solved, read or kept.
    fn prove(&self, _: &mut Game<Self::Position>) -> anyhow::Result<()> {
        Ok(())
    }

    /// A record's main line alone, so that the rules judge it and not the `Result` tag.
    ///
    /// # Errors
    /// As for [`prove`](Self::prove).
    fn replay(&self, record: &Record<Self::Position>) -> anyhow::Result<Game<Self::Position>> {
        let mut game = record.replay();
        self.prove(&mut game)?;
        Ok(game)
    }
}

/// Chess, Chess960 and the variants: each game is played as its `Variant` tag says.
#[derive(Debug)]
pub struct Chess {
    /// That of the games without the tag.
    pub variant: Variant,
    /// Whether every game castles as in Chess960.
    pub chess960: bool,
    /// The language of the pieces' letters.
    pub language: Language,
}

impl Chess {
    /// The rules that a `GAME` other than dáma stands for.
    pub fn new(game: GameKind, language: Language) -> Chess {
        let variant: Variant = game.variant().unwrap_or(Variant::Chess);
        Chess { variant, chess960: game == GameKind::Chess { chess960: true }, language }
    }

    /// Some starts of Chess960 castle as chess does, and only the `Variant` tag tells.
    pub fn is_chess960(&self, start: &Position, tag: Option<&str>) -> bool {
        let tag: String = tag.unwrap_or_default().to_lowercase();
        let is_tagged = ["960", "fischer", "wild/fr"].iter().any(|word| tag.contains(word));
        self.chess960 || is_tagged || start.is_chess960()
    }
}

impl GameRules for Chess {
    type Position = Position;

    fn options(&self) -> pgn::ReadOptions {
        let fen = FenOptions::new().chess960(self.chess960);
        pgn::ReadOptions::new().variant(self.variant).language(self.language).fen(fen)
    }

    fn kind(&self, start: &Position, tag: Option<&str>) -> GameKind {
        GameKind::of(start.variant(), self.is_chess960(start, tag))
    }
}

/// Dáma, with its endgame tables.
#[derive(Debug)]
pub struct Dama {
    rules: Rules,
    tables: Tables,
    arguments: TableArguments,
}

impl Dama {
    /// Dáma by these rules, where a game's tags name none.
    ///
    /// # Errors
    /// If the tables' folder cannot be made.
    pub fn new(rules: Rules, arguments: &TableArguments) -> anyhow::Result<Dama> {
        Ok(Dama { rules, tables: arguments.open(1)?, arguments: arguments.clone() })
    }
}

impl GameRules for Dama {
    type Position = dama_rules::Position;

    fn options(&self) -> Rules {
        self.rules
    }

    fn kind(&self, start: &dama_rules::Position, _: Option<&str>) -> GameKind {
        GameKind::Dama(start.rules())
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
            let mut bar = SolveBar::default();
            let report = |progress| {
                bar.show(progress);
                ControlFlow::Continue(())
            };
            match self.tables.solve_until(position, report) {
                Ok(_) | Err(SolveError::TooManyPieces { .. }) => {}
                Err(error) => return Err(self.arguments.explain(error)),
            }
        }
        game.set_prover(&self.tables);
        self.arguments.warn_of_faults(&self.tables, crate::Language::English);
        Ok(())
    }
}
