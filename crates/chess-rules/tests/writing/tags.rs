//! What a record's tags say is kept, and nothing is added to it.

use chess_rules::Color::{Black, White};
use chess_rules::pgn::limits::{Limit, MAX_TAGS};
use chess_rules::pgn::{EditError, GameResult, NodeId, Reader, Record, WarningKind};
use chess_rules::{Outcome, Reason};

use crate::{movetext, record};

/// The text of a record, which must read back equal.
fn rewritten(text: &str) -> String {
    let game: Record = record(text);
    let written: String = game.to_string();
    assert_eq!(record(&written), game, "{written}");
    assert_eq!(record(&written).to_string(), written);
    written
}

fn warnings(text: &str) -> Vec<WarningKind> {
    let mut reader = Reader::new(text.as_bytes());
    reader.next().unwrap().unwrap();
    reader.warnings().iter().map(|warning| warning.kind()).collect()
}

fn refusal(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn no_tag_is_lost() {
    let cases = [
        (r#"[A "1"] [B "2"] [C "3"] [B "4"] *"#, "[B \"2\"]\n[B \"4\"]\n[C \"3\"]"),
        (r#"[Result "1-0"] 1. e4 0-1"#, "[Result \"1-0\"]\n\n1. e4 0-1"),
        (r#"[Result "+/-"] 1. e4 0-1"#, "[Result \"+/-\"]\n\n1. e4 0-1"),
        (r#"[Result "0-0"] 1. e4 0-1"#, "[Result \"0-0\"]\n\n1. e4 0-1"),
        (r#"[A ""] [Result "1-0"] [Result "0-1"] 0-1"#, "[Result \"1-0\"]\n[Result \"0-1\"]"),
        (r#"[GameType "blitz"] 1. e4 *"#, "[GameType \"blitz\"]"),
        (r#"[Variant "Standard"] [SetUp "0"] 1. e4 *"#, "[Variant \"Standard\"]\n[SetUp \"0\"]"),
    ];
    for (text, kept) in cases {
        assert!(rewritten(text).contains(kept), "{}", rewritten(text));
        let (game, export) = (record(text), record(text).export());
        for (_, value) in game.tags().filter(|tag| tag.0 != "SetUp") {
            assert!(export.contains(&format!("\"{value}\"]")), "{value} in {export}");
        }
        assert_eq!(record(&export).start(), game.start());
    }
}

#[test]
fn the_most_tags_read_back_in_both_forms() {
    let mut game: Record = record("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] *");
    (0..MAX_TAGS).for_each(|number| game.set_tag(&format!("T{number}"), "").unwrap());
    assert_eq!(game.set_tag("More", ""), Err(EditError::TooLarge(Limit::Tags)));
    game.set_outcome(Outcome::new(Some(White), Reason::Timeout));
    assert_eq!(record(&game.to_string()), game);
    assert_eq!(record(&game.export()).tag("T999"), Some(""));
}

#[test]
fn a_fen_with_one_reading_is_read() {
    let cases = [
        (r"6k1\5ppp\8\8\8\8\8\3R2K1 w - - 0 1", "Rd8#", "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K", "O-O", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/7R/4K3 b", "Kd7", "4k3/8/8/8/8/8/7R/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/7R/4K3", "Kd7", "4k3/8/8/8/8/8/7R/4K3 b - - 0 1"),
    ];
    for (fen, first, full) in cases {
        let text: String = format!("[FEN \"{fen}\"] {first} *");
        assert!(warnings(&text).contains(&WarningKind::FenSpelling), "{fen}");
        assert!(rewritten(&text).contains(full), "{fen}");
    }
    // White may or may not have the right to castle.
    assert!(refusal("[FEN \"4k3/8/8/8/8/8/8/4K2R w\"] Rh2 *").contains("FEN"));
    assert_eq!(warnings("[SetUp \"1\"] 1. e4 *"), [WarningKind::SetUpMismatch]);
}

#[test]
fn a_game_with_a_fen_is_numbered_as_it_is_written() {
    for counters in ["", " 0 1", " 0 37", " 0 50"] {
        let fen: String = format!("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -{counters}\"]");
        let written: String = rewritten(&format!("{fen}\n\n37. e4 Kd7 38. e5 *"));
        assert_eq!(movetext(&written), "37. e4 Kd7 38. e5 *");
        assert!(written.contains(&fen), "{written}");
    }
}

#[test]
fn odd_spellings_of_moves() {
    for null in ["--", "Z0", "z0", "@@@@", "null", "pass"] {
        assert_eq!(movetext(&rewritten(&format!("1. e4 {null} 2. d4 *"))), "1. e4 -- 2. d4 *");
    }
    let cyrillic: &str = "1. \u{435}4 \u{441}5 *";
    assert_eq!(movetext(&rewritten(cyrillic)), "1. e4 c5 *");
    assert_eq!(warnings(cyrillic)[0], WarningKind::MoveSpelling);
    assert!(refusal("1. \u{41a}f3 *").contains("U+041A"));
    let onto_rook: String = refusal("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 5. Kf1 *");
    assert!(onto_rook.contains("own") && !onto_rook.contains("castl"), "{onto_rook}");
    assert!(refusal("1. e4 d5 2. Nc3 h6 3. xd5 *").contains("a pawn or a piece"));
}

#[test]
fn a_reason_is_the_records_own() {
    let cases = [
        ("?", "1-0", Reason::Unstated),
        ("normal", "1-0", Reason::Unstated),
        ("Game drawn by repetition", "1/2-1/2", Reason::Unstated),
        ("Game drawn by agreement", "1/2-1/2", Reason::Agreement),
        ("Game drawn by agreement", "1-0", Reason::Unstated),
        ("Time won by resignation", "1-0", Reason::Resignation),
        ("Black resigns", "1-0", Reason::Resignation),
        ("Black resigns", "0-1", Reason::Unstated),
        ("adjudication", "0-1", Reason::Adjudication),
    ];
    for (termination, result, reason) in cases {
        let game = record(&format!("[Termination \"{termination}\"] 1. e4 c5 {result}")).to_game();
        assert_eq!(game.outcome().unwrap().reason(), reason, "{termination}");
        assert_eq!(game.to_record().to_game(), game);
    }
    let sentences = [
        (["A", "B"], "B won by resignation", Reason::Unstated),
        (["A", "B"], "A won by resignation", Reason::Resignation),
        (["A", "B"], "A resigns", Reason::Unstated),
        (["A", "Time"], "Time resigns", Reason::Resignation),
        (["Time", "B"], "Time forfeit", Reason::Timeout),
        (["Ann", "Ann Lee"], "Ann Lee won on time", Reason::Unstated),
        (["A", "Černý"], "černý won on time", Reason::Unstated),
        (["A", "A"], "A won on time", Reason::Timeout),
    ];
    for ([white, black], sentence, reason) in sentences {
        let tags = format!("[White \"{white}\"] [Black \"{black}\"] [Termination \"{sentence}\"]");
        let game = record(&format!("{tags} 1. e4 1-0")).to_game();
        assert_eq!(game.outcome().unwrap().reason(), reason, "{sentence}");
    }
    let again: Record = record("1. e4 c5 {Black forfeits on time} 1-0").to_game().to_record();
    assert_eq!((again.tag("Termination"), again.tag("EndReason")), (None, None));
    let forfeit: Record = record("[Result \"0-0\"] 1. e4 *").to_game().to_record();
    assert_eq!(record(&forfeit.to_string()).result(), GameResult::BothLose);
}

#[test]
fn a_result_goes_with_the_position_that_gave_it() {
    let without_last = |mut game: Record| {
        game.remove(game.end().id()).unwrap();
        (game.result(), game.tag("Termination").is_some() || game.tag("EndReason").is_some())
    };
    let cleared = (GameResult::Unknown, false);
    let mate: Record = record("1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(without_last(mate.to_game().to_record()), cleared);
    assert_eq!(without_last(mate), cleared);
    let shuffle: String = "Nf3 Nf6 Ng1 Ng8 ".repeat(2);
    let claimed: String = format!("[EndReason \"threefold-repetition\"] {shuffle} 1/2-1/2");
    assert_eq!(without_last(record(&claimed)), cleared);
    let resigned: Record = record("[EndReason \"resignation\"] 1. e4 e5 0-1");
    assert_eq!(without_last(resigned), (GameResult::Win(Black), true));

    let promotions = [
        ("Qh4# (2... Nc6) 0-1", GameResult::Unknown),
        ("Nc6 (2... Qh4#) 1-0", GameResult::Unknown),
        ("Nc6 (2... Qh4#) 0-1", GameResult::Win(Black)),
    ];
    for (end, result) in promotions {
        let mut game: Record = record(&format!("1. f3 e5 2. g4 {end}"));
        let other: NodeId = game.children(game.end().parent().unwrap()).last().unwrap().id();
        game.promote(other).unwrap();
        assert_eq!(game.result(), result, "{end}");
    }
}
