//! What must not change when the default features are off. `.ci/run` also runs it so.

#![cfg(feature = "serde")]

use chess_rules::{Bitboard, Color, Move, Position, Square};
use serde::{Deserialize, Serialize};

type Values = (Position, Move, Square, Bitboard, Color);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    Only { values: Values },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Only(Values),
}

#[test]
fn binary_forms_open_inside_serdes_buffers() {
    let values = (Position::start(), Move::NULL, Square::H8, Bitboard::DARK, Color::Black);
    let stored = (Tagged::Only { values }, Untagged::Only(values));
    let bytes = rmp_serde::to_vec(&stored).unwrap();
    assert_eq!(rmp_serde::from_slice::<(Tagged, Untagged)>(&bytes).unwrap(), stored);
}
