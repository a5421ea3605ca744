//! The stored formats. A figure here may never change: users have it on disk.

use chess_rules::variant::Variant::{self, *};
use chess_rules::variant::{Move, Position, UnpackError};
use proptest::prelude::*;

use crate::{at, random};

const SAMPLE: &str = "r3k3/8/8/3pP3/8/8/8/1N~2K3[QPPn] w q d6 258 65539";
const SAMPLE_PACKED: [u8; 64] = [
    0x20, 0, 0x06, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // ranks 1 to 4
    0, 0x90, 0x01, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0f, 0, 0x0e, 0, // ranks 5 to 8
    2, 0, 0, 0, 0, 0, 0, 0, // b1 is promoted
    2, 0, 0, 0, 1, 0, 1, 0, 0, 0, // the pockets
    0, 0, 0, 43, 2, 1, 3, 0, 1, 0, 0, 0, 0, 0, // no checks, White, d6, 258, 65539
];

#[test]
fn keys_are_pinned() {
    let starts: Vec<u64> =
        Variant::ALL.iter().map(|&variant| Position::start(variant).key()).collect();
    assert_eq!(
        starts,
        [
            0x9269_e9ed_9896_ac60,
            0xac0d_d532_2587_327d,
            0x81ca_90c7_61cb_d171,
            0xbd0a_cdb5_5a2c_f18d,
            0x0c4d_ba29_26cf_1cc4,
            0xc473_3083_0a54_6a5f,
            0xda00_55db_e9f5_a543,
            0x77f2_a437_9623_8760
        ]
    );
    let checks = at(ThreeCheck, "4k3/8/8/8/8/8/8/4K3 b - - 1+2");
    assert_eq!(
        [at(Crazyhouse, SAMPLE).key(), checks.key()],
        [0xa9a5_7c45_a84e_12bf, 0x2125_df5e_f495_1c81]
    );
}

#[test]
fn keys_cover_pockets_marks_and_checks() {
    let board = |variant, rest| at(variant, &format!("4k3/8/8/8/8/8/8/4K2N{rest}"));
    let pockets = ["", "~", "[P]", "[p]", "[PP]", "[N]"]
        .map(|rest| board(Crazyhouse, format!("{rest} w - -")));
    let checks = ["3+3", "2+3", "3+2"].map(|rest| board(ThreeCheck, format!(" w - - {rest}")));
    let keys: std::collections::HashSet<u64> =
        pockets.iter().chain(&checks).map(Position::key).collect();
    assert_eq!(keys.len(), 9);
}

#[test]
fn packed_forms_and_move_bits_are_pinned() {
    assert_eq!(at(Crazyhouse, SAMPLE).pack(), SAMPLE_PACKED);
    assert_eq!(at(ThreeCheck, "4k3/8/8/8/8/8/8/4K3 b - - 1+2").pack()[50..53], [2, 1, 1]);
    let [drop, promotion]: [Move; 2] = ["R@f3", "a7b8k"].map(|uci| uci.parse().unwrap());
    assert_eq!(
        (drop.to_bits(), promotion.to_bits()),
        (7 << 12 | 21 << 6 | 3, 5 << 12 | 57 << 6 | 48)
    );
    // The 301st move by its bits needs the long form.
    let position = at(Crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -");
    assert_eq!(position.pack_moves(["Q@h8".parse().unwrap()]).unwrap(), [254, 46, 0]);
    for mv in (0..=u16::MAX).filter_map(Move::from_bits) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}

#[test]
fn spare_bits_and_another_variants_bytes_are_refused() {
    for (offset, value) in [(1, 0x08), (52, 2), (53, 64), (63, 1)] {
        let mut bytes = SAMPLE_PACKED;
        bytes[offset] = value;
        assert_eq!(Position::unpack(&bytes, Crazyhouse), Err(UnpackError::Byte { offset }));
    }
    assert!(matches!(Position::unpack(&SAMPLE_PACKED, Atomic), Err(UnpackError::Setup(_))));
}

#[test]
#[cfg(feature = "serde")]
fn serde_forms_are_pinned_and_validated() {
    use chess_rules::variant::{Game, Reason};
    type Values = (Position, Move, Reason);

    let values: Values = (at(Crazyhouse, SAMPLE), "R@f3".parse().unwrap(), Reason::Explosion);
    let json = format!(r#"[{{"variant":"crazyhouse","fen":"{SAMPLE}"}},"R@f3","explosion"]"#);
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(serde_json::from_str::<Values>(&json).unwrap(), values);
    let bytes = [&[1], &SAMPLE_PACKED[..], &[0x43, 0x75, 14]].concat();
    assert_eq!(postcard::to_allocvec(&values).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Values>(&bytes).unwrap(), values);
    assert!(serde_json::from_str::<Values>(&json.replace("crazyhouse", "atomic")).is_err());

    let variants =
        "chess crazyhouse atomic antichess horde racing-kings king-of-the-hill three-check";
    let reasons = "explosion all-pieces-lost no-move-left horde-destroyed race hill three-checks";
    for (place, name) in (0..).zip(variants.split(' ')) {
        assert_eq!(postcard::from_bytes::<Variant>(&[place]).unwrap().name(), name);
    }
    for (place, name) in (14..).zip(reasons.split(' ')) {
        assert_eq!(postcard::from_bytes::<Reason>(&[place]).unwrap().name(), name);
    }
    for place in 0..14 {
        let chess: chess_rules::Reason = postcard::from_bytes(&[place]).unwrap();
        assert_eq!(postcard::from_bytes(&[place]), Ok(Reason::from(chess)));
    }

    let mut game = Game::new(values.0);
    game.play_text("Q@e7").unwrap();
    game.resign(chess_rules::Color::Black).unwrap();
    let start =
        format!(r#"{{"start":{{"variant":"crazyhouse","fen":"{SAMPLE}"}},"moves":["Q@e7"],"#);
    let json = start + r#""outcome":{"winner":"white","reason":"resignation"},"auto_claim":false}"#;
    assert_eq!(serde_json::to_string(&game).unwrap(), json);
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), game);
}

/// Serde buffers the values in such a container, and forgets whether their format was readable.
#[test]
#[cfg(feature = "serde")]
fn a_position_is_read_from_serdes_buffer() {
    #[derive(serde::Serialize, serde::Deserialize, Debug, PartialEq)]
    #[serde(tag = "kind")]
    enum Message {
        Board { position: Position },
    }
    let message = Message::Board { position: at(Crazyhouse, SAMPLE) };
    let mut cbor = Vec::new();
    ciborium::into_writer(&message, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<Message, _>(&cbor[..]).unwrap(), message);
    assert_eq!(
        rmp_serde::from_slice::<Message>(&rmp_serde::to_vec_named(&message).unwrap()).unwrap(),
        message
    );
    assert_eq!(
        serde_json::from_str::<Message>(&serde_json::to_string(&message).unwrap()).unwrap(),
        message
    );
}

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn damaged_bytes_are_refused_or_are_another_position(position in random::position(), bit in 0..512_usize) {
        let (mut bytes, variant) = (position.pack(), position.variant());
        prop_assert_eq!(Position::unpack(&bytes, variant), Ok(position));
        bytes[bit / 8] ^= 1 << (bit % 8);
        prop_assert!(Position::unpack(&bytes, variant).ok().is_none_or(|read| read.pack() == bytes));
    }
}
