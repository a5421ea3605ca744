//! The serde forms of set-ups, which need not be playable.

use chess_rules::{Position, Setup, Square};
use serde_json::{from_value, json, to_value};

use crate::common::containers::{Field, merges};
use crate::common::formats::{read, write};

#[test]
fn chess() {
    let fen = "P7/8/8/8/8/8/8/KK5R b Hc e3 70000 9";
    let setup = Setup::from_fen(fen).unwrap();
    assert_eq!(to_value(setup).unwrap(), json!(fen));
    let bytes = [&[fen.len() as u8], fen.as_bytes()].concat();
    assert_eq!(write("postcard", &setup).unwrap(), bytes);
    assert_eq!(read::<Setup>("postcard", &bytes).unwrap(), setup);
    merges(Field { value: [setup, Setup::new(), Position::start().to_setup()] });

    assert!(to_value(setup.castling_rooks(Square::E4)).is_err());
    assert!(from_value::<Setup>(json!("8/8")).is_err());
}

#[test]
#[cfg(feature = "variants")]
fn variants() {
    use chess_rules::variant::{Setup, Variant};
    use chess_rules::{Color, Role};

    let fen = "8/8/8/8/8/8/8/Q~7[Kp] w - - 0 1 +9+0";
    let setup = Setup::from_fen(fen, Variant::Horde).unwrap();
    assert_eq!(to_value(setup).unwrap(), json!({"variant": "horde", "fen": fen}));
    let bytes = [&[4, fen.len() as u8], fen.as_bytes()].concat();
    assert_eq!(write("postcard", &setup).unwrap(), bytes);
    assert_eq!(read::<Setup>("postcard", &bytes).unwrap(), setup);
    merges(setup);

    assert!(to_value(setup.promoted(Square::E4)).is_err());
    assert!(to_value(setup.in_pocket(Color::White, Role::Pawn, 255)).is_err());
}
