//! The variants of chess.

use chess_rules::variant::{Position, Variant};

use crate::both;

fn from_each_start(calls: fn(Position)) {
    Variant::ALL.iter().map(|&variant| Position::start(variant)).for_each(calls);
}

crate::tests! {
    perft: from_each_start(|start| assert!(chess_rules::perft(&start, 3) > 0));
    moves_and_notation: from_each_start(both::moves_and_notation);
    games: from_each_start(both::games);
}
