//! What each release stored must read back whole. The files in `v1` and `v2` are never written again.

#![cfg(all(feature = "serde", feature = "std"))]

mod common;
mod containers;
mod setups;

use chess_rules::pgn::GameResult;
use chess_rules::{Bitboard, Claim, Color, Game, Move, Outcome, Position, Reason, Role, Square};

use crate::common::facts;
use crate::common::fixtures::{lines, records, values};

fn position_facts(position: &Position) -> String {
    let fen = position.fen().always_en_passant(true);
    let (key, polyglot) = (position.key(), position.polyglot_key());
    format!("{fen} {key:x} {polyglot:x} {}", hex::encode(position.pack()))
}

fn move_facts(mv: &Move) -> String {
    format!("{mv} {};", mv.to_bits())
}

#[test]
fn what_both_games_have() {
    values::<(Vec<Color>, Vec<Square>, Vec<Bitboard>, Vec<GameResult>)>("v1/board", |all| {
        let sets: Vec<u64> = all.2.iter().map(|set| set.0).collect();
        format!("{:?}", (&all.0, &all.1, sets, &all.3))
    });
}

#[test]
fn positions_and_keys() {
    values("v1/positions", position_facts);
    values("v2/positions", |at: &Position| format!("{} {:x}", position_facts(at), at.pawn_key()));
}

#[test]
fn moves_and_names() {
    values::<Vec<Move>>("v1/moves", |moves| moves.iter().map(move_facts).collect());
    values::<(Vec<Role>, Vec<Reason>, Vec<Claim>, Vec<Outcome>)>("v1/names", |all| {
        let outcomes: Vec<_> = all.3.iter().map(|end| (end.winner(), end.reason())).collect();
        format!("{:?}", (&all.0, &all.1, &all.2, outcomes))
    });
}

#[test]
fn games() {
    values::<Game>("v1/games", facts::game);
}

#[test]
fn packed_moves() {
    lines("v2/lines", Position::pack_moves, Position::unpack_moves);
}

#[test]
fn pgn() {
    for file in ["v1/records", "v2/records", "v2/exports"] {
        records::<Position>(file);
    }
}
