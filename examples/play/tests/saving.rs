use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use board_examples::{Finding, Language};
use chess_rules::pgn::Record;

use super::{Folder, TWO_HUMANS, assert_has};
use crate::save::SaveFile;

#[test]
fn without_a_file_the_game_is_printed_and_kept_where_it_says() {
    let output = Folder::new().play(&format!("chess {TWO_HUMANS}"), "e4\ne5\n");
    let path = output.trim_end().rsplit_once("--resume ").unwrap().1.trim_matches('\'');
    let kept = fs::read_to_string(path).unwrap();
    fs::remove_file(path).unwrap();
    assert_has(&kept, &["1. e4 e5 *"]);
    assert_has(&output, &[&kept]);
}

#[test]
fn a_resumed_game_keeps_its_rules_and_its_players() {
    let folder = Folder::new();
    folder.play("czech+huffing --white computer --save @game", "b6-a5\n");
    let output = folder.play("dama --resume @game", "h6-g5\n");
    assert_has(&output, &["A game of czech+huffing. White: the computer. Black: you."]);
    assert_has(&folder.read("game"), &["b6-a5", "h6-g5", "3. "]);
    assert_eq!(folder.names(), ["game"]);
}

#[test]
fn a_chess960_game_resumes_at_its_own_start() {
    let folder = Folder::new();
    let fen_of =
        |output: String| output.lines().find(|line| line.contains("pp/")).unwrap().to_owned();
    let before = fen_of(folder.play(&format!("chess960 {TWO_HUMANS} --save @game"), "e4\nfen\n"));
    assert_eq!(fen_of(folder.play("chess --resume @game", "fen\n")), before);
}

#[test]
fn another_programs_file_keeps_its_tags_and_notes_and_is_copied_first() {
    let folder = Folder::new();
    let original = "My games\n[White \"Anna\"]\n[Mood \"calm\"]\n1.e4 {best} (1.d4) e5 (1...c5) *";
    folder.write("game", original);
    folder.play(&format!("chess {TWO_HUMANS} --resume @game"), "moves\n");
    assert_eq!(folder.read("game"), original, "nothing was played");

    folder.play(&format!("chess {TWO_HUMANS} --resume @game --save @game"), "undo\ne6\nd4\n");
    let parts = ["[White \"Anna\"]", "[Mood \"calm\"]", "1. e4 {best} (1. d4) 1... e6 2. d4 *"];
    assert_has(&folder.read("game"), &parts);
    assert_eq!(folder.names(), ["game", "game.1.bak"]);
    assert_eq!(folder.read("game.1.bak"), original);
}

#[test]
fn a_move_taken_back_and_played_again_keeps_its_notes() {
    let resumed = |input: &str| {
        let folder = Folder::new();
        folder.write("game", "1. e4 {best} (1. d4) 1... e5 $1 {solid} (1... c5 {sharp} 2. c3) *");
        folder.play(&format!("chess {TWO_HUMANS} --resume @game"), input);
        folder.read("game")
    };
    let whole = "1. e4 {best} (1. d4) 1... e5 $1 {solid} (1... c5 {sharp} 2. c3) 2. Nf3 *";
    assert_has(&resumed("undo\ne5\nNf3\n"), &[whole]);
    assert_has(&resumed("undo\nundo\na3\nundo\ne4\ne5\nNf3\n"), &[whole]);
    assert_has(&resumed("undo\nc5\n"), &["(1. d4) 1... c5 {sharp} *"]);
}

/// A folder with a game just as `play` would have written it, and that text.
fn folder_with(tags: &str, moves: &str) -> (Folder, String) {
    let text = format!("[WhiteType \"human\"]\n[BlackType \"human\"]\n{tags}\n{moves}");
    let (folder, text) = (Folder::new(), text.parse::<Record>().unwrap().to_string());
    folder.write("game", &text);
    (folder, text)
}

#[test]
fn whatever_leaves_a_resumed_file_is_kept_in_one_copy() {
    for (tags, moves, arguments, input, lost) in [
        ("", "1. e4 e5 {analysis} (1... c5) *", "", "undo\nquit\n", "{analysis} (1... c5)"),
        ("", "1. e4 e5 $1 *", "", "Nf3\nundo\nundo\nundo\nd4\n", "e5 $1"),
        ("", "1. e4 e5 *", "", "undo\nc5\n", "e5"),
        ("[Termination \"adjourned\"]", "1. e4 *", "", "e5\nresign\n", "adjourned"),
        ("[BlackType \"centaur\"]", "1. e4 *", " --black human", "e5\n", "centaur"),
    ] {
        let (folder, _) = folder_with(tags, moves);
        folder.play(&format!("chess --resume @game{arguments}"), input);
        assert_eq!(folder.names(), ["game", "game.1.bak"], "{moves}");
        assert_has(&folder.read("game.1.bak"), &[lost]);
    }
}

#[test]
fn a_game_that_only_grows_keeps_its_tags_and_needs_no_copy() {
    let (folder, _) = folder_with("[Termination \"unterminated\"]", "1. e4 {best} *");
    folder.play("chess --resume @game", "e5\nNf3\nundo\n");
    assert_has(&folder.read("game"), &["[Termination \"unterminated\"]", "{best} 1... e5 *"]);
    assert_eq!(folder.names(), ["game"]);
}

#[test]
fn a_finished_game_is_not_played_on() {
    for result in ["1-0", "1/2-1/2", "0-0", "+/-", "-/+", "1/2-0", "annulled"] {
        for players in ["", " --white computer --black computer"] {
            let (folder, text) = folder_with(&format!("[Result \"{result}\"]"), "1. e4 *");
            let output = folder.play(&format!("chess --resume @game{players}"), "e5\n");
            assert!(!output.contains("To go on") && !output.contains("e5"), "{output}");
            assert_eq!((folder.read("game"), folder.names().len()), (text, 1), "{result}");
        }
    }
}

#[test]
fn a_file_in_another_encoding_resumes_again_by_the_same_command() {
    let (folder, original) = (Folder::new(), b"[White \"M\xfcller\"]\n\n1. e4 *\n");
    folder.write("game", original);
    assert_eq!(folder.run("chess --resume @game", "e5\n").0.unwrap(), Finding::SomethingWrong);
    let unchanged = folder.play("chess --resume @game --encoding latin1", "");
    assert!(unchanged.ends_with(" --encoding windows-1252\n"), "{unchanged}");
    for input in ["e5\n", "Nf3\n"] {
        folder.play(&format!("chess {TWO_HUMANS} --resume @game --encoding latin1"), input);
    }
    assert_has(&folder.read("game"), &["Müller", "1. e4 e5 2. Nf3 *"]);
    assert_eq!(folder.names(), ["game", "game.1.bak"]);
    assert_eq!(fs::read(folder.path("game.1.bak")).unwrap(), original);
}

#[test]
fn an_existing_file_is_not_saved_over() {
    let folder = Folder::new();
    folder.write("notes", "precious");
    assert!(folder.run("chess --save @notes", "").0.unwrap_err().to_string().contains("exists"));
    let [notes, other] = ["notes", "other"].map(|name| folder.path(name).display().to_string());
    let input = format!("e4\nsave {notes}\nsave {other}/x\nsave {other}\ne5\n");
    let output = folder.play(&format!("chess {TWO_HUMANS}"), input);
    assert_has(&output, &["exists", "cannot save"]);
    assert_eq!(folder.read("notes"), "precious");
    assert_has(&folder.read("other"), &["1. e4 e5 *"]);
}

#[test]
fn a_file_of_several_games_is_left_as_it_is() {
    let (folder, games) = (Folder::new(), "1. d4 1-0\n\n1. e4 *\n");
    folder.write("games", games);
    let (refused, _) = folder.run("chess --resume @games --save @games", "e5\n");
    assert!(refused.unwrap_err().to_string().contains("2 games"));
    let output = folder.play(&format!("chess {TWO_HUMANS} --resume @games"), "e5\nresign\n");
    assert_has(&output, &["1. e4 e5 0-1"]);
    assert_eq!((folder.read("games").as_str(), folder.names().len()), (games, 1));
}

#[test]
fn a_file_that_cannot_be_used_stops_the_game_before_it_starts() {
    let folder = Folder::new();
    folder.write("bad", "1. e4 e5 2. Ke3 *");
    folder.write("empty", "");
    assert_eq!(folder.run("chess --resume @bad", "a3\n").0.unwrap(), Finding::SomethingWrong);
    assert_eq!(folder.read("bad"), "1. e4 e5 2. Ke3 *");
    for call in ["--resume @empty", "--resume @none", "--resume @", "--save @", "--save @none/game"]
    {
        let (result, output) = folder.run(&format!("chess {call}"), "");
        assert!(result.is_err() && output.is_empty(), "{call}");
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_printed() {
    let folder = Folder::new();
    folder.play(&format!("chess {TWO_HUMANS} --save @game"), "e4\n");
    let mut permissions = fs::metadata(folder.path("game")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("game"), permissions).unwrap();
    let (result, output) = folder.run("chess --resume @game", "e5\n");
    assert!(result.is_err());
    assert_has(&output, &["1. e4 e5 *"]);
    assert_has(&folder.read("game"), &["1. e4 *"]);
}

#[test]
fn what_somebody_writes_between_two_moves_is_kept() {
    let folder = Folder::new();
    let mut file = SaveFile::create(&folder.path("game"), Language::English).unwrap();
    file.write("first").unwrap();
    folder.write("game", "theirs");
    file.write("second").unwrap();
    assert_eq!([folder.read("game"), folder.read("game.1.bak")], ["second", "theirs"]);
}

#[test]
fn dates_follow_the_calendar() {
    let date = |days: u64| crate::start::date(UNIX_EPOCH + Duration::from_secs(days * 86_400));
    let dates = [0, 11_016, 11_017, 20_088].map(date);
    assert_eq!(dates, ["1970.01.01", "2000.02.29", "2000.03.01", "2024.12.31"]);
}

#[test]
fn a_chess960_start_that_castles_as_chess_does_is_saved_as_chess960() {
    let folder = Folder::new();
    let fen = "rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR_w_KQkq_-_0_1";
    folder.play(&format!("chess960 {TWO_HUMANS} --fen {fen} --save @game"), "e4\n");
    assert_has(&folder.read("game"), &["[Variant \"Chess960\"]"]);
}

#[test]
fn save_without_a_name_writes_now_and_says_if_it_cannot() {
    let folder = Folder::new();
    folder.write("game", "1.e4 *");
    folder.play("chess --resume @game", "save\n");
    assert_has(&folder.read("game"), &["1. e4 *"]);

    let mut permissions = fs::metadata(folder.path("game")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("game"), permissions).unwrap();
    let (result, output) = folder.run("chess --resume @game", "save and quit\nmoves\n");
    assert!(result.is_err());
    assert_has(&output, &["Sorry, cannot save in", "Nc6"]);
}

#[test]
fn a_name_in_the_advice_is_not_taken_for_an_option() {
    assert_eq!(["-y", "my game"].map(crate::score_sheet::quoted), ["./-y", "'my game'"]);
}
