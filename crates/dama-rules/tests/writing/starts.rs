//! The tags that give a game's start, as sites and old programs write them.

use dama_rules::pdn::{GameResult, Reader, Record, WarningKind};
use dama_rules::{Color, Game, Reason};

use crate::{movetext, record};

/// The text of a record, which must read back equal in both forms.
fn rewritten(text: &str) -> String {
    let game: Record = record(text);
    assert_eq!(record(&game.to_string()), game, "{game}");
    assert!(record(&game.export()).moves().eq(game.moves()), "{game}");
    game.to_string()
}

fn warnings(text: &str) -> Vec<WarningKind> {
    let mut reader = Reader::new(text.as_bytes());
    reader.next().unwrap().unwrap();
    reader.warnings().iter().map(|warning| warning.kind()).collect()
}

const COUNTED: &str =
    "[GameType \"25\"]\n[FEN \"W:WKa3,a1,c1:BKh6,h8,b8:H28:F40\"]\n\n40. a3-b4 h6-g5";

#[test]
fn a_fens_counters_are_kept_and_count() {
    assert!(rewritten(&format!("{COUNTED} *")).contains(COUNTED));
    let game: Game = record(&format!("{COUNTED} *")).to_game();
    assert_eq!(game.outcome().unwrap().reason(), Reason::QuietMoves);
    assert_eq!(record(&COUNTED.replace("H28", "H27")).to_game().outcome(), None);
    let again: String = game.to_record().to_string();
    assert_eq!(movetext(&again), "40. a3-b4 h6-g5 1/2-1/2");
    assert_eq!(record(&again).to_game(), game);
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_game_keeps_its_counters() {
    let game: Game = record(COUNTED).to_game();
    let json: String = serde_json::to_string(&game).unwrap();
    assert!(json.contains(":H28:F40\""), "{json}");
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    let bytes: Vec<u8> = postcard::to_allocvec(&game).unwrap();
    assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap(), game);
}

#[test]
fn a_game_with_a_fen_is_numbered_as_it_is_written() {
    for counters in ["", ":H0:F1", ":F37"] {
        let fen: String = format!("[FEN \"B:Wa1:Bh8{counters}\"]");
        let text: String = format!("[GameType \"25\"]\n{fen}\n\n37... h8-g7 38. a1-b2 *");
        assert!(rewritten(&text).contains(&text), "{}", rewritten(&text));
        let again: String = record(&text).to_game().to_record().to_string();
        assert_eq!(movetext(&again), "37... h8-g7 38. a1-b2 *");
    }
}

#[test]
fn tags_that_name_two_games_are_refused() {
    for game_type in ["26", "20", "21,B,8,8,N1,0"] {
        let text: String = format!("[Variant \"russian\"]\n[GameType \"{game_type}\"] *");
        let error: String = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with("line 2") && error.contains("different games"), "{error}");
    }
    assert!(rewritten("[Variant \"russian\"][GameType \"blitz\"] *").contains("\"blitz\"]"));
    assert_eq!(warnings("[GameType \"25\"][SetUp \"1\"] *"), [WarningKind::SetUpMismatch]);
}

#[test]
fn the_standards_old_corner_is_told_from_a_mirrored_board() {
    for number in [25, 26, 29] {
        let tag: String = format!("[GameType \"{number},W,8,8,A1,0\"]");
        let (usual, mirrored) = (format!("{tag} 1. c3-d4 *"), format!("{tag} 1. f3-e4 *"));
        assert_eq!(warnings(&usual), [WarningKind::OldGameType]);
        assert_eq!(warnings(&mirrored), []);
        assert_eq!(record(&usual), record(&mirrored));
        let written: String = rewritten(&usual);
        assert!(written.contains("A0,0\"]") && written.contains(&tag[1..]), "{written}");
        assert_eq!(movetext(&written), "1. c3-d4 *");
    }
}

#[test]
fn a_site_lets_white_start_in_letters() {
    let games = [
        ("Pool", "1. c3-d4 b6-c5 2. d4xb6 a7xc5 *", Color::White),
        ("Spanish", "1. c3-d4 b6-c5 2. d4xb6 a7xc5 *", Color::White),
        ("Pool", "1. 11-15 23-19 *", Color::Black),
    ];
    for (variant, moves, first) in games {
        let text: String = format!("[Variant \"{variant}\"] {moves}");
        assert_eq!(record(&text).start().turn(), first);
        let written: String = rewritten(&text);
        assert_eq!(movetext(&written), moves);
        assert!(written.contains(&format!("\"{variant}\"]")), "{written}");
    }
}

#[test]
fn the_result_goes_with_the_last_capture() {
    let mut game: Record = record("[GameType \"25\"][FEN \"W:Wc3:Bd4\"] 1. c3:e5 2-0");
    game.remove(game.end().id()).unwrap();
    assert_eq!(game.result(), GameResult::Unknown);
}
