//! The program's parts, against published tables, planted bugs and programs that misbehave.

mod counting;
mod engines;
mod planted;
#[cfg(unix)]
mod programs;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn chess(fen: &str) -> chess_rules::Position {
    fen.parse().unwrap()
}

fn variant(name: &str, fen: &str) -> chess_rules::variant::Position {
    board_examples::variant_position(Some(fen), name.parse().unwrap()).unwrap()
}

fn dama(rules: &str, fen: &str) -> dama_rules::Position {
    dama_rules::Position::from_fen(fen, rules.parse().unwrap()).unwrap()
}
