//! The serde forms, which no release may change.

use std::collections::HashSet;

use dama_rules::{Move, MoveBuilder, Position, Preset, Role, RuleOption, Rules, Square};
use proptest::prelude::*;
use serde_json::{from_str, json, to_value};

use crate::builder::half_made;
use crate::position;
use crate::properties::{any_position, config};

#[test]
fn readable_forms() {
    assert_eq!(to_value(Role::ALL).unwrap(), json!(["man", "king"]));
    let position = position("czech+huffing W:Wb6,g7:Bc7,Kd2:Xd2");
    let stored = json!({"rules": "czech+huffing", "fen": "W:Wb6,g7:BKd2,c7:Xd2"});
    assert_eq!(to_value(position).unwrap(), stored);
    let moves = ["b6-a7", "g7-h8", "b6xd8", "xd2"].map(|text| position.parse_move(text).unwrap());
    assert_eq!(to_value(moves).unwrap(), json!(["b6-a7", "g7-h8=K", "b6xd8=K[c7]", "xd2"]));
    assert_eq!(serde_json::from_value::<Position>(stored).unwrap(), position);
}

#[test]
fn binary_forms() {
    let bits = |rules: Rules| postcard::from_bytes::<u16>(&postcard::to_allocvec(&rules).unwrap());
    let presets: Vec<_> = Preset::ALL.iter().map(|preset| bits(preset.rules()).unwrap()).collect();
    assert_eq!(presets[..6], [0x0301, 0x1010, 0x280a, 0x3444, 0x40a4, 0x5886]);
    assert_eq!(presets[6..], [0x6828, 0x7820, 0x8820, 0x9803]);

    let position = Position::default();
    let expected = postcard::to_allocvec(&(0x0301_u16, position.pack())).unwrap();
    assert_eq!((postcard::to_allocvec(&position).unwrap(), expected.len()), (expected.clone(), 18));
    let mv = position.parse_move("b2-c3").unwrap();
    assert_eq!(postcard::to_allocvec(&mv), postcard::to_allocvec(&mv.to_bits()));
}

fn rules_of(bits: u16) -> Option<Rules> {
    postcard::from_bytes(&postcard::to_allocvec(&bits).unwrap()).ok()
}

fn bits_of(rules: Rules) -> u16 {
    postcard::from_bytes(&postcard::to_allocvec(&rules).unwrap()).unwrap()
}

#[test]
fn every_rule_set_has_one_binary_form() {
    let mut seen = HashSet::new();
    for (bits, rules) in (0..=u16::MAX).filter_map(|bits| Some((bits, rules_of(bits)?))) {
        assert_eq!((bits_of(rules), rules.to_string().parse()), (bits, Ok(rules)));
        seen.insert(rules);
    }
    // Six questions have two answers, and four have three.
    assert_eq!(seen.len(), Preset::ALL.len() * 64 * 81);
}

#[test]
fn rules_whose_options_all_have_a_field_are_stored_as_their_fields() {
    use RuleOption::*;
    let fields: [(u16, &[RuleOption]); 9] = [
        (0, &[TwelveMen, EightMen]),
        (1, &[WhiteFirst, BlackFirst]),
        (2, &[NoBackwardCaptures, BackwardCaptures]),
        (3, &[FlyingKings, ShortKings]),
        (4, &[AnyCapture, KingPriority, MostPieces]),
        (6, &[CrownAndStop, CrownAndGoOn, CrownAtEnd]),
        (8, &[NoHuffing, Huffing]),
        (9, &[BlockedLoses, BlockedDraws]),
        (10, &[Letters, LettersWithColon, Numbers]),
    ];
    let mut all: Vec<(Rules, u16)> =
        Preset::ALL.iter().zip(0..).map(|(preset, place)| (preset.rules(), place << 12)).collect();
    for (shift, options) in fields {
        let choices = |(rules, bits): (Rules, u16)| {
            options.iter().zip(0..).map(move |(&one, at)| (rules.with(one), bits | at << shift))
        };
        all = all.into_iter().flat_map(choices).collect();
    }
    assert_eq!(all.len(), 17_280);
    for (rules, bits) in all {
        assert_eq!((bits_of(rules), rules_of(bits)), (bits, Some(rules)));
    }
}

#[test]
fn binary_forms_with_spare_codes() {
    for (rules, bits) in [
        ("dama+giveaway", 0x1b71),
        ("dama+optional-captures", 0x8e51),
        ("dama+optional-captures+giveaway", 0x8f51),
        ("thai+giveaway", 0x88c3),
        ("thai+optional-captures", 0xfc73),
        ("thai+optional-captures+giveaway", 0xfd73),
    ] {
        assert_eq!(bits_of(rules.parse().unwrap()), bits, "{rules}");
    }
}

#[test]
fn unknown_fields_are_ignored() {
    let stored: &str = r#"{"id": [7], "fen": "W:Wa1:Bb8", "rules": "czech", "turn": "white"}"#;
    assert_eq!(from_str::<Position>(stored).unwrap(), position("czech W:Wa1:Bb8"));
}

#[test]
fn what_is_read_is_checked() {
    for (text, cause) in [
        (r#"{"fen": "W:Wa1:Bb8:Xb8", "rules": "czech"}"#, "no huffing"),
        (r#"{"rules": "czech", "fen": "W:Wb8:Bh6"}"#, "far row"),
        (r#"{"fen": "W:W1:B12", "rules": "pool"}"#, "the man on 1 is"),
        (r#"{"fen": "W:W22:B22", "rules": "pool"}"#, "22 is named a second time"),
        (r#"{"fen": "W:W22", "rules": "pool"}"#, "Black's pieces: missing"),
        (r#"{"rules": "chess", "fen": "W:Wa1:Bb8"}"#, "unknown rule set"),
        (r#"{"fen": "W:Wa1:Bb8"}"#, "missing field `rules`"),
        (r#"{"rules": "czech", "rules": "dama"}"#, "duplicate field `rules`"),
        (r#"{"rules": "czech", "turn": "white"}"#, "missing field `fen`"),
    ] {
        let message = from_str::<Position>(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for text in
        ["c3xe5", "c3-e5[d4]", "c3-c5", "c3-d4=K", "c3xe5[d4,d4]", "c3xe5[a1]", "d3xf5[d4]", ""]
    {
        assert!(serde_json::from_value::<Move>(json!(text)).is_err(), "{text}");
    }
    for bits in [0x0030_u16, 0x00c0, 0x0c00, 0xa000] {
        assert!(postcard::from_bytes::<Rules>(&postcard::to_allocvec(&bits).unwrap()).is_err());
    }
    assert!(postcard::from_bytes::<Move>(&[0]).is_err());
    assert!(postcard::from_bytes::<Position>(&[0; 17]).is_err());
}

#[test]
fn a_half_made_move_is_its_position_and_route() {
    let builder = half_made("czech W:Wc1:Bd2,d4", &[Square::C1, Square::E3]);
    let stored =
        |route| json!({"position": {"rules": "czech", "fen": "W:Wc1:Bd2,d4"}, "route": route});
    assert_eq!(to_value(builder).unwrap(), stored(vec!["c1", "e3"]));
    let expected = [postcard::to_allocvec(builder.position()).unwrap(), vec![2, 2, 20]].concat();
    assert_eq!(postcard::to_allocvec(&builder).unwrap(), expected);

    for (route, cause) in [
        (vec![], "the route is empty"),
        (vec!["d2"], "square 1 of the route: "),
        (vec!["c1", "b2"], "square 2 of the route: you must capture"),
        (vec!["c1", "e3", "c5", "d6"], "square 4 of the route: "),
        (vec!["c1"; 14], "no more than 13"),
    ] {
        let message = serde_json::from_value::<MoveBuilder>(stored(route)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

pub(crate) fn check_builder(builder: MoveBuilder) {
    assert_eq!(
        from_str::<MoveBuilder>(&serde_json::to_string(&builder).unwrap()).unwrap(),
        builder
    );
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&builder).unwrap()), Ok(builder));
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn positions_and_moves_read_back(position in any_position()) {
        let stored = (position, position.legal_moves().to_vec());
        let json = serde_json::to_string(&stored).unwrap();
        prop_assert_eq!(&from_str::<(Position, Vec<Move>)>(&json).unwrap(), &stored);
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&stored).unwrap()), Ok(stored));
    }
}
