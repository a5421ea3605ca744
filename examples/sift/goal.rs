//! The position that `--reaches` seeks. A game's tags may name other rules than `GAME` does.

use anyhow::bail;
use board_core::Color;
use board_examples::records::Chess;
use board_examples::{
    alternatives, chess_position, dama_position, describe, text, variant_position,
};
use chess_rules::variant::{Position, Variant};
use dama_rules::{Role, Rules};

/// Says whether a position is the one sought.
pub(crate) type Goal<P> = Box<dyn Fn(&P) -> bool + Sync>;

/// A FEN does not name its variant, so each reads it in its own way.
pub(crate) fn chess(fen: &str, rules: &Chess) -> anyhow::Result<Goal<Position>> {
    let read = |variant: Variant| match variant {
        Variant::Chess => chess_position(Some(fen), rules.chess960).map(Position::from),
        _ => variant_position(Some(fen), variant),
    };
    let goals: Vec<Position> = Variant::ALL.iter().filter_map(|&it| read(it).ok()).collect();
    if let Err(error) = read(rules.variant) {
        match goals.iter().map(Position::variant).collect::<Vec<Variant>>()[..] {
            [] => return Err(error),
            // Pockets and checks are not written by mistake.
            [Variant::Crazyhouse | Variant::ThreeCheck] => {}
            // Antichess would take most slips, such as a king left out.
            ref others => {
                let names: Vec<String> = others.iter().map(Variant::to_string).collect();
                let names: String = alternatives(&names, rules.language);
                let cause: String = describe(&error, rules.language);
                bail!(text!(
                    rules.language,
                    "{cause}; for a position of {names}, give that as GAME",
                    "{cause}; jde-li o pozici hry {names}, uveď ji jako GAME"
                ));
            }
        }
    }
    Ok(Box::new(move |at| goals.iter().any(|goal| at.same_position(goal))))
}

/// The board is compared under any rules, and a goal need not say what may be huffed.
pub(crate) fn dama(fen: &str, rules: Rules) -> anyhow::Result<Goal<dama_rules::Position>> {
    let goal: dama_rules::Position = dama_position(Some(fen), rules)?;
    let board = |at: &dama_rules::Position| {
        (Color::ALL.map(|color| at.by_color(color)), at.by_role(Role::King), at.turn())
    };
    Ok(Box::new(move |at| {
        board(at) == board(&goal)
            && (goal.huffable().is_empty() || goal.huffable() == at.huffable())
    }))
}
