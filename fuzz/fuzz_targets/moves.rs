//! Written moves. The first line is a FEN, after the rules and a space in dáma and the variants;
//! each other line is tried as a move, and played if it is one.

#![no_main]

use board_core::Playable;
use board_fuzz::accepted;
use chess_rules::{Language, Style, variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, moves) = text.split_once('\n').unwrap_or(("", text));
    let (rules, fen) = first.split_once(' ').unwrap_or_default();
    if let Ok(Ok(position)) = rules.parse().map(|rules| dama_rules::Position::from_fen(fen, rules))
    {
        play(position, moves, |_, _| ());
    } else if let Ok(variant) = rules.parse() {
        let position = variant::Position::from_fen(fen, variant);
        play(position.unwrap_or(variant::Position::start(variant)), moves, |_, _| ());
    } else {
        play(first.parse().unwrap_or_default(), moves, check_chess_notations);
    }
});

fn play<P: Playable>(mut position: P, moves: &str, check_more: impl Fn(&P, &str)) {
    for text in moves.split('\n') {
        check_more(&position, text);
        if let Some(mv) = accepted(position.parse_move(text)) {
            assert!(position.legal_moves().contains(&mv));
            assert_eq!(position.parse_move(&position.notate(mv).unwrap()), Ok(mv));
            position.play(mv).unwrap();
        }
    }
}

fn check_chess_notations(position: &chess_rules::Position, text: &str) {
    for language in [Language::English, Language::Czech, Language::Figurine] {
        let Some(mv) = accepted(position.parse_move_in(text, language)) else { continue };
        for style in [Style::SAN, Style::LONG] {
            let written = position.notate_with(mv, style.language(language)).unwrap();
            assert_eq!(position.parse_move_in(&written, language), Ok(mv));
        }
    }
    if let Some(mv) = accepted(position.parse_uci(text)) {
        assert!(position.legal_moves().contains(&mv));
        assert_eq!(position.parse_uci(&position.uci_chess960(mv).to_string()), Ok(mv));
    }
    if let Some(mv) = accepted(text.parse::<chess_rules::Move>()) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(accepted(position.validate(mv)).is_some(), position.legal_moves().contains(&mv));
    }
}
