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

#[test]
#[cfg(target_arch = "x86_64")]
fn the_cpu_is_detected() {
    use chess_rules::cpu::Backend;

    macro_rules! has {
        ($($feature:tt),+) => { $(is_x86_feature_detected!($feature))&&+ };
    }
    let bmi2 = has!("popcnt", "lzcnt", "bmi1", "bmi2", "avx2");
    let avx512 =
        has!("avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi2", "avx512vpopcntdq");
    let is_supported = |wanted| Backend::supported().any(|backend| backend == wanted);
    assert_eq!([Backend::Bmi2, Backend::Avx512].map(is_supported), [bmi2, bmi2 && avx512]);
}
