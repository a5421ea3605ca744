//! FEN, EPD and written moves.

use chess_rules::notation::{CastlingStyle, Epd, FenField};
use chess_rules::{
    Bitboard, Color, FenError, FenOptions, Language, Move, ParseMoveError, Position, Rank, Role,
    SetupError, Square, Style,
};
use proptest::prelude::*;

use crate::{at, random};

proptest! {
    #![proptest_config(random::config(1000))]

    #[test]
    fn fen_reads_back(position in random::position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for style in [CastlingStyle::XFen, CastlingStyle::Shredder] {
            let read = at(&position.fen().castling(style).always_en_passant(true).to_string());
            prop_assert_eq!((read, read.passed_square()), (position, position.passed_square()));
        }
        let epd = Epd::from(position).to_string();
        prop_assert_eq!(*Epd::parse(&epd)?.position(), position);
    }

    #[test]
    fn every_move_reads_back_in_every_style(position in random::position()) {
        for mv in position.legal_moves() {
            for language in [Language::English, Language::Czech, Language::Figurine] {
                for style in [Style::SAN, Style::LONG] {
                    let text = position.notate_with(mv, style.language(language))?;
                    prop_assert_eq!(position.parse_move_in(&text, language), Ok(mv), "{}", text);
                }
            }
            for uci in [mv.to_string(), position.uci_chess960(mv).to_string()] {
                prop_assert_eq!(position.parse_uci(&uci), Ok(mv));
                prop_assert_eq!(position.parse_move(&uci), Ok(mv));
            }
        }
    }

    #[test]
    fn the_fast_path_of_san_agrees_with_the_general_one(
        position in random::position(),
        texts in prop::collection::vec(r"[KQRBNPDVSJa-h]?[a-h1-8NP\x00]?x?[a-h][1-8][+#]?", 20),
    ) {
        let written = position.legal_moves().into_iter().map(|mv| position.notate(mv).unwrap());
        let near_misses = written.flat_map(|san| [san.replace('x', ""), san[1..].to_owned(), san.to_string()]);
        for text in near_misses.chain(texts) {
            for language in [Language::English, Language::Czech] {
                // The fast path takes no judgement.
                let general = position.parse_move_in(&format!("{text}!"), language);
                prop_assert_eq!(position.parse_move_in(&text, language), general, "{:?}", text);
            }
        }
    }

    #[test]
    fn any_text_is_a_legal_move_or_an_error(
        position in random::position(),
        texts in prop::collection::vec("[KQRBNP♘a-h]?[a-h1-8]?[x-]?[a-h][1-8](=?[QNKb])?|[ -~é×–]{0,8}", 50),
    ) {
        for text in texts {
            prop_assert!(position.parse_move(&text).ok().is_none_or(|mv| position.is_legal(mv)), "{}", text);
        }
    }

    #[test]
    fn a_damaged_fen_is_playable_or_an_error(
        position in random::position(), place: prop::sample::Index, cut in 0..3_usize, patch in "[ -~é–]{0,2}",
    ) {
        let mut fen = position.to_string();
        let place = place.index(fen.len() - cut);
        fen.replace_range(place..place + cut, &patch);
        for read in [Position::from_fen(&fen), Epd::parse(&fen).map(|epd| *epd.position())].into_iter().flatten() {
            prop_assert_eq!(read.to_setup().build(), Ok(read));
        }
    }
}

#[test]
fn moves_as_people_type_them() {
    let position = at("r3k3/1P6/8/3pP3/8/8/8/RN2K2R w KQq d6");
    for (uci, texts) in [
        ("e1g1", &["O-O", "0-0", "o-o", "OO", "0–0", "O-O+!", "e1h1", "e1-g1"][..]),
        ("b7b8q", &["b8=Q", "b8Q", "b8q", "b8(Q)", "b8/Q", "b7-b8=♕+", "B7B8Q"]),
        ("b7a8n", &["bxa8=N", "ba8N", "b7:a8N", "b×a8♞"]),
        ("e5d6", &["exd6", "exd6e.p.", "exd6 e.p.", "exd6 ep+", "ed6", "Pxd6", "e5xd6"]),
        (
            "b1c3",
            &[
                "Nc3",
                "Nbc3",
                "N1c3",
                "Nb1c3",
                "nc3",
                "NC3",
                " Nc3!?\r\n",
                "\u{feff}♘c3",
                "b1 c3",
                "12. Nc3",
                "12…Nc3",
            ],
        ),
    ] {
        for text in texts {
            assert_eq!(position.parse_move(text), uci.parse(), "{text:?}");
        }
    }
}

#[test]
fn a_foreign_letter_is_never_a_pawns_move() {
    let start = Position::start();
    for (text, language, letter) in [
        ("Jf3", Language::English, 'J'),
        ("Dd4", Language::English, 'D'),
        ("Nf3", Language::Czech, 'N'),
    ] {
        assert_eq!(
            start.parse_move_in(text, language),
            Err(ParseMoveError::UnknownLetter { letter })
        );
    }
    for text in ["", "e", "e9", "jf3", "e2e4e5", &"e".repeat(1000)] {
        assert_eq!(start.parse_move(text), Err(ParseMoveError::Syntax), "{text}");
    }
}

#[test]
fn an_ambiguous_move_lists_the_pieces() {
    let error = at("8/7k/8/8/8/1N6/8/1N3N1K w - -").parse_move("Nd2").unwrap_err();
    let from = Bitboard::from(Square::B1) | Square::F1 | Square::B3;
    assert_eq!(error, ParseMoveError::Ambiguous { role: Role::Knight, from, to: Square::D2 });
    assert_eq!(error.to_string(), "say which knight goes to d2: the one on b1, f1 or b3");
}

#[test]
fn styles() {
    let (position, mv): (_, Move) = (at("3rk3/4P3/8/8/8/8/8/4K3 w - -"), "e7d8q".parse().unwrap());
    let written =
        |style: Style, language| position.notate_with(mv, style.language(language)).unwrap();
    assert_eq!(written(Style::SAN, Language::English), "exd8=Q+");
    assert_eq!(written(Style::SAN, Language::Czech), "exd8=D+");
    assert_eq!(written(Style::LONG, Language::Figurine), "e7xd8=♕+");
}

#[test]
fn a_bad_fen_names_the_field_and_the_cause() {
    use FenError::*;
    use FenField::*;
    let unexpected = |field, found| Unexpected { field, found };
    for (fen, error) in [
        ("", Missing { field: Board }),
        ("4k3/8/8/8/8/8/8/4K3", Missing { field: Turn }),
        ("4k3/8/8/8/8/8/8/4K3 w -", Missing { field: EnPassant }),
        ("4k3/8/8/8/8/8/8/4X3 w - -", unexpected(Board, 'X')),
        ("4k3/8/8/8/8/8/4K3 w - -", RankCount { count: 7 }),
        ("4k3/8/8/8/8/8/8/4K3/ w - -", RankCount { count: 9 }),
        ("4k3/8/7/81/8/8/8/4K3 w - -", RankLength { rank: Rank::Sixth, squares: 7 }),
        ("4k3/8/8/8/8/8/8/4K3 white - -", unexpected(Turn, 'h')),
        ("4k3/8/8/8/8/8/8/4K2R w KK -", RepeatedCastling { letter: 'K' }),
        ("4k3/8/8/8/8/8/8/4K2R w Q -", ImpossibleCastling { letter: 'Q' }),
        ("4k3/8/8/8/8/8/8/3K3R w K -", Chess960Castling { letter: 'K' }),
        (
            "4k3/8/8/8/8/8/8/4K1RR w GH -",
            Setup(SetupError::ImpossibleCastling { rook: Square::G1 }),
        ),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", unexpected(EnPassant, '9')),
        (
            "4k3/8/8/8/8/8/8/4K3 w - e6",
            Setup(SetupError::ImpossibleEnPassant { square: Square::E6 }),
        ),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", unexpected(HalfmoveClock, '-')),
        ("4k3/8/8/8/8/8/8/4K3 w - - 65536 1", Setup(SetupError::HalfmoveClockTooLarge)),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 4294967296", TooLarge { field: FullmoveNumber }),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves", unexpected(Rest, 'm')),
        ("8/8/8/8/8/8/8/4K3 w - -", Setup(SetupError::KingCount { color: Color::Black, count: 0 })),
        ("4k3/8/8/8/8/8/8/P3K3 w - -", Setup(SetupError::PawnOnEndRank { square: Square::A1 })),
        (
            "rnbqkbnr/pppppppp/8/8/8/P7/PPPPPPPP/RNBQKBNR w - -",
            Setup(SetupError::TooManyPieces { count: 33 }),
        ),
    ] {
        assert_eq!(Position::from_fen(fen), Err(error), "{fen}");
        assert!(error.to_string().contains(&error.field().to_string()));
    }
}

#[test]
fn a_fen_as_it_is_pasted() {
    let pasted = "\u{feff} 4k3/8/8/8/8/8/8/4K3\u{a0}\tw  – — 0 0\r\n";
    assert_eq!(Position::from_fen(pasted), Ok(at("4k3/8/8/8/8/8/8/4K3 w - - 0 1")));
}

#[test]
fn impossible_rights_are_dropped_on_request() {
    let options = FenOptions::new().drop_impossible_rights(true);
    let position = Position::from_fen_with("r3k3/8/8/8/8/8/8/R2K3R w KQkq a3", options).unwrap();
    assert_eq!(position.to_string(), "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1");
}

#[test]
fn counters_stop_at_their_limits() {
    let mut position = at("6k1/8/8/8/8/8/R7/6K1 w - - 65534 4294967294");
    for text in ["Rb2", "Kh8", "Ra2", "Kg8", "Rb2"] {
        position.play(position.parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(position.to_string(), "6k1/8/8/8/8/8/1R6/6K1 b - - 65535 4294967295");
}
