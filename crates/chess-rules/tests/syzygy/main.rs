//! Syzygy tables: small ones that the tests write, and the public ones.

#![cfg(feature = "syzygy")]

mod damage;
mod positions;
mod public_data;
mod rook_ending;
mod seven_pieces;
mod writer;
mod written;

use std::path::Path;

use chess_rules::Position;
use chess_rules::syzygy::Tablebase;

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn tables_in(folder: impl AsRef<Path>) -> Tablebase {
    let mut tables = Tablebase::new();
    tables.add_folder(folder).unwrap();
    tables
}
