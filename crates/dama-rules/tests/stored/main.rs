//! What each release stored must read back whole. The files in `v1` and `v2` are never written again.

#![cfg(all(feature = "serde", feature = "std"))]

mod common;
mod containers;
mod setups;
#[cfg(feature = "table-files")]
mod tables;

use dama_rules::{Claim, Game, Move, Outcome, Position, Reason, Role, Rules};

use crate::common::facts;
use crate::common::fixtures::{lines, records, values};

fn rules_facts(rules: &Rules) -> String {
    format!("{rules} {:?};", rules.game_type())
}

fn position_facts(position: &Position) -> String {
    format!("{} {position} {:x} {}", position.rules(), position.key(), hex::encode(position.pack()))
}

fn move_facts(mv: &Move) -> String {
    format!("{mv} {};", mv.to_bits())
}

#[test]
fn rules_positions_moves_and_games() {
    for version in ["v1", "v2"] {
        let file = |name| format!("{version}/{name}");
        values::<Vec<Rules>>(&file("rules"), |all| all.iter().map(rules_facts).collect());
        values(&file("positions"), position_facts);
        values::<Vec<Move>>(&file("moves"), |moves| moves.iter().map(move_facts).collect());
        values::<Game>(&file("games"), facts::game);
    }
}

#[test]
fn names() {
    values::<(Vec<Role>, Vec<Reason>, Vec<Claim>, Vec<Outcome>)>("v1/names", |all| {
        let outcomes: Vec<_> = all.3.iter().map(|end| (end.winner(), end.reason())).collect();
        format!("{:?}", (&all.0, &all.1, &all.2, outcomes))
    });
}

#[test]
fn packed_moves() {
    lines("v2/lines", Position::pack_moves, Position::unpack_moves);
}

#[test]
fn pdn() {
    for file in ["v1/records", "v2/records", "v2/exports"] {
        records::<Position>(file);
    }
}
