//! The little that a game at the terminal must know of chess or of dáma.

use std::sync::LazyLock;

use board_core::diagram::Drawable;
use board_core::record::Recordable;
use board_core::{Game, Square};
use board_examples::note;
use dama_rules::Preset;
use dama_rules::endgame::{Tables, Value};

use crate::engine::Evaluate;

pub(crate) trait Variant: Recordable + Drawable + Evaluate {
    /// That of a record's file.
    const EXTENSION: &str;

    /// The `GAME` argument that this position is played under.
    fn game_name(&self) -> String;

    fn end_of(mv: Self::Move) -> Square;

    fn is_check(&self) -> bool {
        false
    }

    fn is_huff(_: Self::Move) -> bool {
        false
    }

    /// Works out what the rules need in order to judge the game as it now stands.
    fn prove(_: &mut Game<Self>) {}

    /// A move that is proved to win.
    fn winning_move(&self) -> Option<Self::Move> {
        None
    }
}

impl Variant for chess_rules::Position {
    const EXTENSION: &str = "pgn";

    fn game_name(&self) -> String {
        if self.is_chess960() { "chess960" } else { "chess" }.into()
    }

    fn end_of(mv: chess_rules::Move) -> Square {
        mv.to()
    }

    fn is_check(&self) -> bool {
        self.is_check()
    }
}

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

impl Variant for dama_rules::Position {
    const EXTENSION: &str = "pdn";

    fn game_name(&self) -> String {
        self.rules().to_string()
    }

    fn end_of(mv: dama_rules::Move) -> Square {
        mv.to()
    }

    fn is_huff(mv: dama_rules::Move) -> bool {
        mv.is_huff()
    }

    /// The home game is drawn when no capture can be forced, which only the tables can tell.
    fn prove(game: &mut dama_rules::Game) {
        if game.position().rules().preset() != Preset::Dama || game.is_over() {
            return;
        }
        let mut announced = false;
        let solved = TABLES.solve_with(game.position(), |_| {
            if !std::mem::replace(&mut announced, true) {
                note("Solving this endgame, which may take some seconds...");
            }
        });
        // With too many pieces it is refused at once, and the game simply goes on.
        if solved.is_ok() {
            game.set_prover(TABLES.clone());
        }
    }

    fn winning_move(&self) -> Option<dama_rules::Move> {
        TABLES.probe(self).filter(|solution| solution.value() == Value::Win)?;
        TABLES.best_move(self)
    }
}
