//! Each export does one kind of work, and answers with a number that `check.mjs` knows. A panic traps.

use chess_rules::book::BookBuilder;
use chess_rules::pgn::{Reader, Record};
use chess_rules::variant::{self, Variant};
use chess_rules::{Position, perft};
use dama_rules::Rules;

const GAME: &str = "[Event \"A tag that is long enough for a vector\"]\n[Result \"1-0\"]\n\n\
    1. e4 {[%clk 0:03:00]} e5 2. Bc4 (2. Nf3 Nc6) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";

#[unsafe(no_mangle)]
extern "C" fn chess_perft() -> u64 {
    let fen: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
    perft(&Position::from_fen(fen).unwrap(), 4)
}

#[unsafe(no_mangle)]
extern "C" fn atomic_perft() -> u64 {
    perft(&variant::Position::start(Variant::Atomic), 4)
}

#[unsafe(no_mangle)]
extern "C" fn english_draughts_perft() -> u64 {
    perft(&dama_rules::Position::start(Rules::ENGLISH), 7)
}

#[unsafe(no_mangle)]
extern "C" fn polyglot_key() -> u64 {
    Position::start().polyglot_key()
}

/// Among a hundred games, each read and then stored as JSON.
#[unsafe(no_mangle)]
extern "C" fn mates() -> u64 {
    let is_mate = |record: &Record| {
        let json: String = serde_json::to_string(&record.to_game()).unwrap();
        serde_json::from_str::<chess_rules::Game>(&json).unwrap().position().is_checkmate()
    };
    Reader::new(GAME.repeat(100).as_bytes()).map(Result::unwrap).filter(is_mate).count() as u64
}

/// Of the first move of one won game.
#[unsafe(no_mangle)]
extern "C" fn book_weight() -> u64 {
    let (record, mut builder): (Record, _) = (GAME.parse().unwrap(), BookBuilder::new());
    builder.add_game(record.start(), record.moves(), record.result()).unwrap();
    builder.build().moves(record.start())[0].weight.into()
}
