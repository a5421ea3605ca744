//! The stored formats. A figure here may never change: users have it on disk.

use chess_rules::{Move, Position, UnpackError};
use proptest::prelude::*;

use crate::{at, random};

const SAMPLE: &str = "r3k3/8/8/3pP3/8/8/8/1N2K2R w Kq d6 258 65539";
const SAMPLE_PACKED: [u8; 32] = [
    0x92, 0, 0, 0, 0x18, 0, 0, 0x11, // the occupied squares
    0x51, 0x86, 0xe0, 0x0d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // N K, R p, P r, k
    0, 43, 2, 1, 3, 0, 1, 0, // White, d6, 258, 65539
];

#[test]
fn keys_are_pinned() {
    assert_eq!(Position::start().key(), 0x9269_e9ed_9896_ac60);
    assert_eq!(at(SAMPLE).key(), 0x7d27_4918_1631_fe20);
    assert_eq!(at("4k3/8/8/8/8/8/8/4K3 b - -").key(), 0x7573_c91f_4076_8d3c);
}

/// The examples in the description of the Polyglot format.
#[test]
fn polyglot_keys() {
    for (moves, key) in [
        ("e2e4", 0x823c_9b50_fd11_4196),
        ("e2e4 d7d5 e4e5 f7f5", 0x22a4_8b5a_8e47_ff78),
        ("e2e4 d7d5 e4e5 f7f5 e1e2", 0x652a_607c_a3f2_42c1),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fd_d303_c946_bdd9),
        ("a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c81_23ea_7b06_7637),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f_9b82_9b27_9560),
    ] {
        let mut position = Position::start();
        moves.split(' ').for_each(|uci| position.play(uci.parse().unwrap()).unwrap());
        assert_eq!(position.polyglot_key(), key, "{moves}");
    }
}

#[test]
fn polyglot_moves() {
    let position = at("4k3/P7/8/8/8/8/8/4K2R w K -");
    assert_eq!(position.polyglot_move(0x0107).unwrap().to_string(), "e1g1");
    assert_eq!(position.polyglot_move(0x4c38).unwrap().to_string(), "a7a8q");
}

#[test]
fn the_packed_form_and_move_bits_are_pinned() {
    assert_eq!(at(SAMPLE).pack(), SAMPLE_PACKED);
    assert_eq!("a7b8n".parse::<Move>().unwrap().to_bits(), 1 << 12 | 57 << 6 | 48);
}

#[test]
fn spare_bits_are_refused() {
    for (offset, value) in [(8, 0x57), (23, 1), (24, 2), (25, 64)] {
        let mut bytes = SAMPLE_PACKED;
        bytes[offset] = value;
        assert_eq!(Position::unpack(&bytes), Err(UnpackError::Byte { offset }));
    }
    assert!(matches!(Position::unpack(&[0xff; 32]), Err(UnpackError::Setup(_))));
}

#[test]
#[cfg(feature = "serde")]
fn serde_forms_are_pinned_and_validated() {
    use chess_rules::{Color, Role, Square};
    type Values = (Position, Move, Square, Color, Role);

    let values: Values =
        (at(SAMPLE), "a7b8n".parse().unwrap(), Square::E4, Color::Black, Role::Queen);
    let json = format!(r#"["{SAMPLE}","a7b8n","e4","black","queen"]"#);
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(serde_json::from_str::<Values>(&json).unwrap(), values);
    let bytes = [&SAMPLE_PACKED[..], &[0x70, 0x1e, 28, 1, 4]].concat();
    assert_eq!(postcard::to_allocvec(&values).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Values>(&bytes).unwrap(), values);

    let set = chess_rules::Bitboard::from(Square::A1) | Square::B1;
    assert_eq!(serde_json::to_string(&set).unwrap(), r#"["a1","b1"]"#);
    assert_eq!(serde_json::from_str(r#"["b1","a1"]"#).ok(), Some(set));
    assert_eq!(postcard::to_allocvec(&set).unwrap(), [3]);
    assert_eq!(postcard::from_bytes(&[3]), Ok(set));
    let only_move = at("7k/6Q1/8/8/8/8/8/K7 b - -").legal_moves();
    assert_eq!(serde_json::to_string(&only_move).unwrap(), r#"["h8g7"]"#);

    let error = serde_json::from_str::<Position>(r#""8/8/8/8/8/8/8/4K3 w - -""#).unwrap_err();
    assert!(error.to_string().contains("Black must have one king"));
    assert!(postcard::from_bytes::<Move>(&[0, 0xf0]).is_err());
}

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn packing_loses_nothing(position in random::position()) {
        let read = Position::unpack(&position.pack())?;
        prop_assert_eq!((read, read.passed_square()), (position, position.passed_square()));
    }

    #[test]
    fn damaged_bytes_are_refused_or_are_another_position(position in random::position(), bit in 0..256_usize) {
        let mut bytes = position.pack();
        bytes[bit / 8] ^= 1 << (bit % 8);
        prop_assert!(Position::unpack(&bytes).ok().is_none_or(|read| read.pack() == bytes));
    }
}
