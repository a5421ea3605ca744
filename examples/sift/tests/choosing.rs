use board_examples::Finding;

use super::{printed, run};

#[track_caller]
fn count(arguments: &[&str], games: &[&str]) -> usize {
    printed(&[arguments, &["--count"]].concat(), games).trim().parse().unwrap()
}

#[test]
fn a_tag_matches_however_its_accents_are_stored() {
    let spellings = ["Dvořák", "Dvor\u{30c}a\u{301}k", "Dvor\u{30c}ák"];
    let games = spellings.map(|name| format!("[White \"{name}\"]\n\n1. e4 *"));
    let games = [&games[0], &games[1], &games[2], "[White \"Dvorak\"]\n\n1. e4 *"];
    for name in spellings {
        assert_eq!(count(&["chess", "--tag", &format!("white={name}")], &games), 3);
    }
    assert_eq!(count(&["chess", "--tag", "White=Dvorak"], &games), 1);
}

#[test]
fn unique_keeps_apart_other_rules_and_other_starts() {
    let games = [25, 26, 29, 25].map(|rules| format!("[GameType \"{rules}\"]\n\n1. c3-d4 *"));
    assert_eq!(count(&["dama", "--unique"], &games.each_ref().map(String::as_str)), 3);
    let games =
        ["1. c3-d4 *", "[Variant \"czech\"] 1. c3-d4 *", "[Variant \"czech+huffing\"] 1. c3-d4 *"];
    assert_eq!(count(&["czech", "--unique"], &games), 2);
    let games = [
        "1. e4 *",
        "[White \"A\"] 1. e4 {again} 1-0",
        "[Variant \"Chess960\"] [FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"] 1. e4 *",
        // These have one key.
        "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 w - - 0 80\"] 80. Ra2 *",
        "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 w - - 99 80\"] 80. Ra2 *",
    ];
    assert_eq!(count(&["chess", "--unique"], &games), 4);
}

#[test]
fn unique_merges_games_without_moves_only_if_they_say_the_same() {
    let games =
        ["[White \"A\"] 1-0", "[White \"B\"] 1-0", "[White \"A\"] 0-1", "[White \"A\"]\n\n1-0\n"];
    assert_eq!(count(&["chess", "--unique"], &games), 3);
}

#[test]
fn a_game_without_a_start_is_chosen_by_its_tags_but_not_by_its_moves() {
    let games =
        ["[White \"A\"]\n[FEN \"none\"]\n\n1. e4 *", "[White \"B\"]\n[Variant \"go\"]\n\n1. e4 *"];
    assert_eq!(printed(&["chess", "--tag", "White=B"], &games), games[1]);
    let unique = run(&["chess", "--tag", "White=B", "--unique"], &games);
    assert_eq!(unique.result.unwrap(), Finding::SomethingWrong);
    assert_eq!((unique.output.len(), unique.notes.lines().count()), (0, 1));
}

#[test]
fn a_tag_that_bad_bytes_may_hide_is_not_passed_over_in_silence() {
    let file = [b"[White \"M\xfcller\"]\n[Black \"Tal\"]\n\n1. e4 *"];
    for (tag, finding) in [
        ("White=Müller", Finding::SomethingWrong),
        ("White=Miller", Finding::AllWell),
        ("Black=Müller", Finding::AllWell),
    ] {
        let sifted = run(&["chess", "--tag", tag], &file);
        assert_eq!((sifted.result.unwrap(), sifted.output.len()), (finding, 0), "{tag}");
        assert_eq!(sifted.notes.contains("--encoding"), finding == Finding::SomethingWrong);
    }
    let named = run(&["chess", "--tag", "White=Müller", "--encoding", "latin1"], &file);
    assert_eq!((named.result.unwrap(), &named.output[..]), (Finding::AllWell, &file[0][..]));
}

#[test]
fn each_game_is_judged_by_its_own_variant() {
    let games = [
        "[White \"A\"] 1. e4 d5 2. exd5 *",
        "[Variant \"Atomic\"] 1. e4 d5 2. exd5 *",
        "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 *",
        "[Variant \"Atomic\"] 1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0",
    ];
    assert_eq!(count(&["chess", "--unique"], &games), 4);
    assert_eq!(count(&["atomic", "--unique"], &games), 3);
    assert_eq!(printed(&["chess", "--ends", "explosion"], &games), games[3]);
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";
    assert_eq!(count(&["chess", "--reaches", after_e4], &games), 3);

    let pocketed = "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[P] b KQkq -";
    assert_eq!(count(&["crazyhouse", "--reaches", pocketed], &games), 2);
    assert_eq!(printed(&["chess", "--reaches", pocketed], &games), games[2]);
}

#[test]
fn a_goal_without_a_king_needs_its_variant_named() {
    let (goal, game) =
        ("7k/8/8/8/8/8/P7/8 w - -", "[Variant \"Horde\"] [FEN \"7k/8/8/8/8/8/P7/8 w - -\"] *");
    assert_eq!(count(&["horde", "--reaches", goal], &[game]), 1);
    let error = format!("{:#}", run(&["chess", "--reaches", goal], &[game]).result.unwrap_err());
    assert!(error.ends_with("antichess or horde, give that as GAME"), "{error}");
    assert!(run(&["chess", "--reaches", "8/8"], &[game]).result.is_err());
}
