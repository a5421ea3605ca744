//! The serde form of a set-up, which need not be playable.

use dama_rules::{Bitboard, Color, Preset, Role, Rules, Setup, Square};
use serde_json::{from_value, json, to_value};

use crate::common::containers::merges;
use crate::common::formats::{read, write};

#[test]
fn the_pinned_form() {
    let fen = "B:Wb8:B:Xa1";
    let setup = Setup::from_fen(fen, Rules::CZECH).unwrap();
    assert_eq!(to_value(setup).unwrap(), json!({"rules": "czech", "fen": fen}));
    let bytes = [&write("postcard", &Rules::CZECH).unwrap()[..], &[11], fen.as_bytes()].concat();
    assert_eq!(write("postcard", &setup).unwrap(), bytes);
    assert_eq!(read::<Setup>("postcard", &bytes).unwrap(), setup);
    assert!(from_value::<Setup>(json!({"rules": "czech", "fen": "B:Wz9"})).is_err());
}

#[test]
fn empty_and_full_boards_read_back() {
    for preset in Preset::ALL {
        let empty = Setup::new(preset.rules());
        let crown = |setup: Setup, square| setup.piece(square, Role::King.of(Color::Black));
        merges(empty);
        merges(Square::ALL.into_iter().fold(empty, crown).huffable(Bitboard::FULL));
    }
}
