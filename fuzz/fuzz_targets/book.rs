//! Polyglot books of any bytes: only legal moves come out, and they survive a rebuilding.

#![no_main]

use board_fuzz::{Dice, accepted};
use chess_rules::Position;
use chess_rules::book::{Book, BookBuilder, BookMove};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut dice = Dice(data);
    let (position, random) = (dice.chess_position(), u64::from_le_bytes(dice.bytes()));
    check(dice.0, &position, random);

    // No fuzzer finds a position's key, so the same bytes are also filed under it.
    let mut filed: Vec<u8> = dice.0.to_vec();
    for entry in filed.chunks_exact_mut(16) {
        entry[..8].copy_from_slice(&position.polyglot_key().to_be_bytes());
    }
    check(&filed, &position, random);
});

fn check(bytes: &[u8], position: &Position, random: u64) {
    let Some(book) = accepted(Book::from_bytes(bytes)) else { return };
    let mut moves: Vec<BookMove> = book.moves(position);
    let mut builder = BookBuilder::new();
    for found in &moves {
        assert!(position.legal_moves().contains(&found.mv));
        builder.add_move(position, found.mv, found.weight).unwrap();
    }
    moves.retain(|found| found.weight > 0);
    assert_eq!(book.best(position), moves.first().map(|found| found.mv));
    match book.pick(position, random) {
        Some(mv) => assert!(moves.iter().any(|found| found.mv == mv)),
        None => assert!(moves.is_empty()),
    }
    assert_eq!(builder.build().moves(position).len(), moves.len());
}
