//! The long `GameType`, read and written.

use dama_rules::RuleOption::{BlackFirst, Letters, LettersWithColon, Numbers, WhiteFirst};
use dama_rules::pdn::Record;
use dama_rules::{Preset, Rules};

use crate::{movetext, random_record, record};

#[test]
fn the_first_square_is_named_as_the_first_mover_sees_it() {
    let first_moves = [
        ("21,W,8,8,N0,0", "10-14", "c3-d4"),
        ("21,W,8,8,N1,0", "11-15", "c3-d4"),
        ("21,W,8,8,N2,0", "22-18", "c3-d4"),
        ("21,W,8,8,N3,0", "23-19", "c3-d4"),
        ("21,B,8,8,N0,0", "10-14", "f6-e5"),
        ("21,B,8,8,N1,0", "11-15", "f6-e5"),
        ("21,B,8,8,N2,0", "22-18", "f6-e5"),
        ("21,B,8,8,N3", "23-19", "f6-e5"),
        ("22,W,8,8,N1,1", "9-13", "h3-g4"),
        ("24,B,8,8,N1,1", "9-13", "a6-b5"),
        ("31,B,8,8,N1,0", "5-9", "a7-b6"),
        ("23,W,8,8,A0,0", "c3-d4", "c3-d4"),
        ("23,W,8,8,A1,0", "f3-e4", "c3-d4"),
        ("23,W,8,8,A2,0", "c6-d5", "c3-d4"),
        ("23,W,8,8,A3,0", "f6-e5", "c3-d4"),
        ("23,B,8,8,A0,0", "c3-d4", "f6-e5"),
        ("23, b, 8, 8, a3, 0", "f6-e5", "f6-e5"),
    ];
    for (game_type, written, mv) in first_moves {
        let text: String =
            format!("[Result \"*\"]\n[GameType \"{game_type}\"]\n\n1. {written} *\n\n");
        let game: Record = record(&text);
        assert!(game.moves().eq([mv.parse().unwrap()]), "{game_type}");
        assert_eq!(game.to_string(), text);
    }
}

#[test]
fn the_standards_long_forms_are_the_presets() {
    let values = [
        "21,B,8,8,N1,0",
        "22,W,8,8,N2,1",
        "23,B,8,8,N1,0",
        "24,W,8,8,N1,1",
        "25,W,8,8,A0,0",
        "26,W,8,8,A0,0",
        "28,W,8,8,N1,1",
        "29,W,8,8,A0,0",
        "31,B,8,8,N2,0",
    ];
    for value in values {
        let game: Record =
            random_record(Rules::from_game_type(value[..2].parse().unwrap()).unwrap(), 1, 9);
        let short: String = format!("[GameType \"{}\"]", &value[..2]);
        assert!(game.to_string().contains(&short));
        let long =
            |value: &str| game.to_string().replace(&short, &format!("[GameType \"{value}\"]"));
        assert_eq!(record(&long(value)), game);
        let other_board: String = format!("{}{}", &value[..12], u8::from(value.ends_with('0')));
        assert!(long(&other_board).parse::<Record>().is_err(), "{other_board}");
    }
}

#[test]
fn a_fen_counts_from_the_same_corner() {
    let fens = [
        ("21,W,8,8,N0,0", "B:WK3-5,9:B32.", "B:Wa3,Kb2,Ke1,Kg1:Bh8"),
        ("21,W,8,8,N1,0", "W: B32 :W1", "W:Wg1:Bb8"),
        ("21,B,8,8,A0,0", "B:BB2,Ka1:WH8", "B:Wa1:Bg7,Kh8"),
    ];
    for (game_type, fen, ours) in fens {
        let game: Record = record(&format!("[GameType \"{game_type}\"][FEN \"{fen}\"] *"));
        assert_eq!(Ok(*game.start()), dama_rules::Position::from_fen(ours, game.start().rules()));
        assert_eq!(record(&game.to_string()), game);
    }
}

#[test]
fn text_that_only_our_numbering_explains_is_refused() {
    let texts = [
        "1. 22-18 *",
        "1. 2218 *",
        "1. 2218+ *",
        "[FEN \"W:W9-5:B32\"] *",
        "[FEN \"W:W1:BK31-40\"] *",
    ];
    for text in texts {
        assert!(
            format!("[GameType \"21,W,8,8,N0,0\"] {text}").parse::<Record>().is_err(),
            "{text}"
        );
    }
}

#[test]
fn any_notation_and_first_mover_is_a_game_type() {
    for preset in Preset::ALL.iter().map(|preset| preset.rules()) {
        for first_mover in [WhiteFirst, BlackFirst] {
            for (seed, notation) in [Letters, LettersWithColon, Numbers].into_iter().enumerate() {
                let game: Record =
                    random_record(preset.with(first_mover).with(notation), seed, seed);
                let text: String = game.to_string();
                assert_eq!(text.contains("[Variant "), preset.game_type().is_none(), "{text}");
                assert_eq!(record(&text), game);
                assert!(record(&game.export()).moves().eq(game.moves()));
            }
        }
    }
    let tags = |rules: Rules| {
        random_record(rules, 0, 0).to_string().lines().skip(7).take(2).collect::<String>()
    };
    assert_eq!(tags(Rules::ENGLISH.with(Letters)), r#"[GameType "21,B,8,8,A3,0"]"#);
    assert_eq!(tags(Rules::RUSSIAN.with(Numbers)), r#"[GameType "25,W,8,8,N2,0"]"#);
    assert_eq!(
        tags(Rules::CZECH.with(LettersWithColon)),
        r#"[GameType "29"][CaptureSeparator ":"]"#
    );
}

#[test]
fn whole_games_are_rewritten_from_every_corner() {
    for (seed, notation) in ["N0", "N1", "N2", "N3", "A0", "A1", "A2", "A3"].iter().enumerate() {
        let tags: String =
            format!("[Variant \"russian+huffing\"][GameType \"25,W,8,8,{notation},0\"]");
        let mut game: Record = record(&tags);
        for mv in random_record(game.start().rules(), seed, 0).moves() {
            game.add_move(game.end().id(), mv).unwrap();
        }
        let read: Record = record(&game.to_string());
        // Other programs take `A1` for `A0` in this game.
        let written: String = format!("25,W,8,8,{},0", notation.replace("A1", "A0"));
        assert_eq!((read.tag("GameType"), &read), (Some(written.as_str()), &game));
    }
}

#[test]
fn short_notation_is_written_where_it_names_one_move() {
    let game: Record = record("[GameType \"25,W,8,8,S0,0\"] c3-d4 f6-e5 d4:f6 e7:g5 *");
    assert_eq!(movetext(&game.to_string()), "1. cd4 fe5 2. d:f6 e:g5 *");
    assert!(game.export().ends_with("\"25,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 2. d4xf6 e7xg5 *\n\n"));
    let game: Record = record("[GameType \"25,W,8,8,S0,0\"][FEN \"W:Wc3,Kc5:Bh8\"] c3-d4 *");
    assert_eq!(movetext(&game.to_string()), "1. c3-d4 *");
}

#[test]
fn a_variant_that_names_a_notation_opens_as_it_was_written() {
    let records = [
        ("english+letters", "B:Wc3:Bf6", "f6-e5"),
        ("pool+white-first", "W:W22:B11", "22-18"),
        ("czech+letters-with-colon", "W:Wc3:Bd4", "c3:e5"),
        ("russian+numbers", "W:W22:B18", "22x15"),
    ];
    for (rules, fen, mv) in records {
        let game: Record = record(&format!("[Variant \"{rules}\"][FEN \"{fen}\"] 1. {mv} *"));
        assert_eq!(
            (game.start().rules().to_string(), game.start().to_string()),
            (rules.into(), fen.into())
        );
        assert_eq!(movetext(&game.to_string()), format!("1. {mv} *"));
        assert_eq!(record(&game.to_string()), game);
    }
}
