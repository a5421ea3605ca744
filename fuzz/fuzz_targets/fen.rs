//! FEN of both games and the variants, EPD, rule sets and squares: whatever is read is written and read back.

#![no_main]

use board_fuzz::accepted;
use chess_rules::notation::{CastlingStyle, Epd};
use chess_rules::variant::{self, Variant};
use chess_rules::{FenOptions, Square};
use dama_rules::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for lenient in [false, true] {
        let options = FenOptions::new().chess960(lenient).drop_impossible_rights(lenient);
        accepted(chess_rules::Position::from_fen_with(text, options))
            .into_iter()
            .for_each(check_chess);
        Variant::ALL.iter().for_each(|&variant| check_variant(text, variant, options));
        accepted(Epd::parse_with(text, options)).inspect(|&epd| check_epd(epd, text));
    }
    if let Some(square) = accepted(text.parse::<Square>()) {
        assert!(square.to_string().eq_ignore_ascii_case(text));
    }

    // A first line may name the rules for dáma.
    let (rules, fen) = text.split_once('\n').unwrap_or(("dama", text));
    let Some(rules) = accepted(rules.parse::<Rules>()) else { return };
    assert_eq!(rules.to_string().parse(), Ok(rules));
    if let Some(position) = accepted(dama_rules::Position::from_fen(fen, rules)) {
        assert_eq!(dama_rules::Position::from_fen(&position.to_string(), rules), Ok(position));
        assert_eq!(position.to_setup().build(), Ok(position));
        assert_eq!(position.legal_moves().len(), position.count_moves());
    }
});

fn check_chess(position: chess_rules::Position) {
    assert_eq!(position.to_string().parse(), Ok(position));
    assert_eq!(position.to_setup().build(), Ok(position));
    assert_eq!(position.legal_moves().len(), position.count_moves());
    for style in [CastlingStyle::XFen, CastlingStyle::Shredder] {
        let fen = position.fen().castling(style).always_en_passant(true).to_string();
        let read = chess_rules::Position::from_fen_with(&fen, FenOptions::new().chess960(true));
        assert_eq!(read, Ok(position));
        assert_eq!(read.unwrap().passed_square(), position.passed_square());
    }
}

fn check_variant(text: &str, variant: Variant, options: FenOptions) {
    if let Some(setup) = accepted(variant::Setup::from_fen_with(text, variant, options)) {
        assert_eq!(variant::Setup::from_fen(&setup.to_string(), variant), Ok(setup));
    }
    let Some(position) = accepted(variant::Position::from_fen_with(text, variant, options)) else {
        return;
    };
    for fen in [position.fen(), position.fen().lichess(true).always_en_passant(true)] {
        assert_eq!(variant::Position::from_fen(&fen.to_string(), variant), Ok(position));
    }
    assert_eq!(position.legal_moves().len(), position.count_moves());
}

fn check_epd(epd: Epd<'_>, text: &str) {
    fn operations<'a>(epd: &Epd<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
        let others = epd.operations().filter(|one| !["hmvc", "fmvn"].contains(&one.opcode()));
        let mut all: Vec<(&str, Vec<&str>)> =
            others.map(|one| (one.opcode(), one.operands().collect())).collect();
        all.sort_by_key(|&(opcode, _)| opcode);
        all
    }
    let written = epd.to_string();
    let read = Epd::parse(&written).unwrap();
    assert_eq!(read.position(), epd.position());
    // Control characters are written as spaces.
    assert!(!written.contains(char::is_control));
    if !text.contains(char::is_control) {
        assert_eq!(operations(&read), operations(&epd), "{written}");
    }
}
