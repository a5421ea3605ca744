//! FEN, SAN and UCI.

use chess_rules::variant::Variant::{self, *};
use chess_rules::variant::{Move, Position, Setup};
use chess_rules::{Color, FenOptions, Language, Role, Square, Style};
use proptest::prelude::*;

use crate::{after, at, random};

#[test]
fn the_names_of_the_variants() {
    for &variant in Variant::ALL {
        for name in [variant.name(), variant.pgn_name(), variant.uci_name()] {
            assert_eq!(name.to_uppercase().parse(), Ok(variant));
        }
    }
    for (name, variant) in
        [("3 check", ThreeCheck), ("KOTH", KingOfTheHill), ("racingKings", RacingKings)]
    {
        assert_eq!(name.parse(), Ok(variant));
    }
    for name in ["", "giveaway", "suicide"] {
        assert!(name.parse::<Variant>().unwrap_err().to_string().contains("king-of-the-hill"));
    }
}

#[test]
fn moves_and_drops_are_read_in_the_callers_letters() {
    let position = at(Crazyhouse, "4k3/8/8/8/8/8/8/1N2K3[NR] w - -");
    let uci = |letters: &str, text| {
        position.parse_move_with(text, &letters.parse().unwrap()).map(|mv| mv.to_string())
    };
    for (letters, text, expected) in [
        ("KDTLS", "Sc3", "b1c3"),
        ("KDTLS", "s@f3", "N@f3"),
        ("KDTLS", "T@a8+", "R@a8"),
        ("Кр Ф Л С К", "К@f3", "N@f3"),
    ] {
        assert_eq!(uci(letters, text).as_deref(), Ok(expected), "{text} in {letters}");
    }
    assert_eq!(uci("KDTLS", "L@f3").unwrap_err().to_string(), "you have no bishop in your pocket");
}

#[test]
fn the_spellings_of_pockets() {
    let position = at(Crazyhouse, "4k3/1Q~6/8/8/8/8/8/4K3[NPPq] b - - 0 1");
    assert_eq!(
        (position.in_pocket(Color::White, Role::Pawn), position.promoted()),
        (2, Square::B7.into())
    );
    assert_eq!(position.to_string(), "4k3/1Q~6/8/8/8/8/8/4K3[NPPq] b - - 0 1");
    assert_eq!(position.fen().lichess(true).to_string(), "4k3/1Q~6/8/8/8/8/8/4K3/NPPq b - - 0 1");
    for pocket in ["[qPNP]", "/PPNq", " [PPNq]"] {
        assert_eq!(at(Crazyhouse, &format!("4k3/1Q~6/8/8/8/8/8/4K3{pocket} b - -")), position);
    }
    for empty in ["", "/", "[]", "[-]"] {
        let fen = format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR{empty} w KQkq - 0 1");
        assert_eq!(at(Crazyhouse, &fen), Position::start(Crazyhouse));
    }
}

#[test]
fn the_spellings_of_checks() {
    for rest in ["1+3 5 9", "5 9 +2+0", "5 9 1+3"] {
        let position = at(ThreeCheck, &format!("4k3/8/8/8/8/8/8/R3K3 w - - {rest}"));
        assert_eq!(Color::ALL.map(|color| position.checks_given(color)), [2, 0]);
        assert!(position.to_string().ends_with(" w - - 1+3 5 9"));
        assert!(position.fen().lichess(true).counters(false).to_string().ends_with(" w - - +2+0"));
    }
}

#[test]
fn rights_that_a_variant_lacks_may_be_dropped() {
    let options = FenOptions::new().drop_impossible_rights(true);
    let usual = chess_rules::Position::start().to_string();
    assert_eq!(Position::from_fen_with(&usual, Antichess, options), Ok(Position::start(Antichess)));
}

#[test]
fn chess960_starts() {
    let start = |variant| Position::chess960(0, variant).map(|position| position.to_string());
    assert_eq!(start(Atomic).unwrap(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    assert!(start(Antichess).unwrap().ends_with("BBQNNRKR w - - 0 1"));
    assert_eq!(
        (start(Horde), start(RacingKings), Position::chess960(960, Atomic)),
        (None, None, None)
    );
}

#[test]
fn drops_as_people_type_them() {
    let position = at(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[BNP] w - -");
    for (texts, uci) in [
        (&["N@f6", "N@f6+", "n@f6", "N@F6", "♘@f6!?", "1. N @ f6"][..], "N@f6"),
        (&["@e4", "P@e4", "p@e4"], "P@e4"),
        (&["b@c3", "B@c3"], "B@c3"),
    ] {
        texts.iter().for_each(|text| assert_eq!(position.parse_move(text), uci.parse(), "{text}"));
    }
    let knight = position.parse_move_in("J@f6", Language::Czech).unwrap();
    assert_eq!(position.parse_move_in("N@f6", Language::Czech), Ok(knight));
    assert_eq!(
        position.notate_with(knight, Style::SAN.language(Language::Czech)).unwrap(),
        "J@f6+"
    );
    assert!(["@e4", "X@e4", "N@", "NN@e4"].iter().all(|text| text.parse::<Move>().is_err()));
}

#[test]
fn san_follows_the_variant() {
    for (variant, fen, uci, san) in [
        (Antichess, "8/P7/8/8/8/8/7p/8 w - -", "a7a8k", "a8=K"),
        (Antichess, "8/8/8/8/8/8/7p/K1K5 w - -", "a1b1", "Kab1"),
        (Antichess, "8/8/8/8/8/8/p7/R7 w - -", "a1a2", "Rxa2#"),
        (Horde, "4k3/8/8/8/8/8/8/P7 w - -", "a1a3", "a3"),
        // The other knight would uncover a check.
        (RacingKings, "8/8/8/8/8/k1N4R/5N2/7K w - -", "f2e4", "Ne4"),
        // A pinned rook may blow up the king.
        (Atomic, "3nk3/8/8/8/K2R3r/8/8/R7 w - -", "d4d8", "Rxd8#"),
        (Atomic, "8/8/8/8/8/8/3k4/R3K3 w - -", "a1a2", "Ra2"),
        (KingOfTheHill, "4k3/8/8/8/8/4K3/8/8 w - -", "e3e4", "Ke4#"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "a1a8", "Ra8#"),
        // A drop can block.
        (Crazyhouse, "7k/6pp/8/8/8/8/8/R3K3[n] w - -", "a1a8", "Ra8+"),
        (Crazyhouse, "7k/6pp/8/8/8/8/8/R3K3[p] w - -", "a1a8", "Ra8#"),
    ] {
        let position = at(variant, fen);
        assert_eq!(position.notate(position.parse_uci(uci).unwrap()).unwrap(), san, "{fen}");
        assert_eq!(position.parse_move(san), uci.parse(), "{fen}");
    }
}

#[test]
fn only_a_pawns_drop_restarts_the_clock() {
    let position = at(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[NP] w - - 7 9");
    assert_eq!(["P@a2", "N@a2"].map(|drop| after(position, drop).halfmove_clock()), [0, 8]);
}

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn what_is_written_reads_back(position in random::position()) {
        let variant = position.variant();
        for fen in [position.fen(), position.fen().lichess(true).always_en_passant(true)] {
            prop_assert_eq!(Position::from_fen(&fen.to_string(), variant), Ok(position));
        }
        prop_assert_eq!(Setup::from_fen(&position.to_setup().to_string(), variant), Ok(position.to_setup()));
        for mv in position.legal_moves() {
            prop_assert_eq!(position.parse_uci(&mv.to_string()), Ok(mv));
            prop_assert_eq!(position.parse_move(&position.uci_chess960(mv).to_string()), Ok(mv));
            prop_assert_eq!(position.parse_move(&position.notate(mv)?), Ok(mv));
            let long = position.notate_with(mv, Style::LONG.language(Language::Czech))?;
            prop_assert_eq!(position.parse_move_in(&long, Language::Czech), Ok(mv));
        }
    }

    #[test]
    fn no_short_text_reads_as_an_illegal_move(position in random::position()) {
        for to in Square::ALL {
            for start in ["", "N", "Bx", "R", "Qx", "K", "Kx", "dx", "@", "Q@"] {
                let read = position.parse_move(&format!("{start}{to}"));
                prop_assert!(read.ok().is_none_or(|mv| position.is_legal(mv)), "{}{}", start, to);
            }
        }
    }
}
