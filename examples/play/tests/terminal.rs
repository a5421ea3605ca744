//! At a terminal, no key and no slip loses a game.

use super::{Folder, LANGUAGES, TWO_HUMANS, assert_has};

/// Each game, in each language, with a first and a second move.
fn games() -> impl Iterator<Item = (String, &'static str, &'static str)> {
    let of = |language| {
        [("chess", "e4", "e5"), ("dama", "b2-a3", "a7-b6")]
            .map(|(game, first, second)| (format!("{game} --language {language}"), first, second))
    };
    LANGUAGES.into_iter().flat_map(of)
}

#[test]
fn enter_at_the_end_asks_again_and_a_finished_game_is_kept() {
    for (game, first, second) in games() {
        let (folder, call) = (Folder::new(), format!("{game} {TWO_HUMANS}"));
        let typed = format!("{first}\nvzdávám\nano\n\n\n\nzpět\n{second}\nresign\nyes\nquit");
        let screen = folder.sit_at(&call, &typed);
        assert_has(&folder.shelved()[0], &[&format!("1. {first} {second} 0-1")]);
        assert_has(screen.lines().last().unwrap(), &["shelf"]);
        assert!(!folder.sit_at(&call, "").contains("n) "), "a finished game is not offered");
        assert_eq!(folder.shelved().len(), 1, "a game without moves leaves no file");
    }
}

#[test]
fn resigning_and_starting_afresh_ask_first() {
    for (game, first, second) in games() {
        let folder = Folder::new();
        let typed = format!("{first}\nvzdávám to\n\nne\nnová hra\nn\n{second}\ngive up");
        folder.sit_at(&format!("{game} {TWO_HUMANS}"), &typed);
        assert_has(&folder.shelved()[0], &[&format!("1. {first} {second} *")]);
    }
}

#[test]
fn a_new_game_leaves_the_old_one_in_its_file() {
    for (game, first, second) in games() {
        let folder = Folder::new();
        let typed = format!("{first}\n{second}\nznovu\nano\n{first}");
        folder.sit_at(&format!("{game} {TWO_HUMANS} --save @game"), &typed);
        assert_has(&folder.read("game"), &[&format!("1. {first} {second} *")]);
        assert_has(&folder.shelved()[0], &[&format!("1. {first} *")]);
    }
}

#[test]
fn ctrl_c_says_where_the_game_is_and_the_next_start_offers_it() {
    for (game, first, second) in games() {
        for file in ["", " --save @game"] {
            let folder = Folder::new();
            let screen = folder.sit_at(&format!("{game} {TWO_HUMANS}{file}"), first);
            assert_has(screen.lines().last().unwrap(), &["--resume"]);
            folder.sit_at(&game, "");
            let screen = folder.sit_at(&game, &format!("ano\n{second}\nrecord"));
            assert_has(&screen, &[&format!("1. {first} {second} *")]);
        }
    }
}

#[test]
fn a_game_that_is_declined_or_not_asked_for_stays() {
    for (game, first, _) in games() {
        let folder = Folder::new();
        folder.sit_at(&format!("{game} {TWO_HUMANS}"), first);
        for other in ["czech".into(), game.clone(), format!("{game} --black computer")] {
            let screen = folder.sit_at(&format!("{other} --white human"), "");
            assert!(!screen.contains("(y/n)") && !screen.contains("(ano/ne)"), "{screen}");
        }
        folder.sit_at(&format!("{game} {TWO_HUMANS}"), &format!("ne\n{first}\nundo"));
        assert_eq!(folder.shelved().len(), 2);
        assert_has(&folder.shelved()[0], &[&format!("1. {first} *")]);
    }
}

#[test]
fn ctrl_c_while_the_computer_thinks_keeps_the_move_and_plays_no_hasty_reply() {
    for (game, first, _) in games() {
        let folder = Folder::new();
        let screen = folder.sit_at(&format!("{game} --white human"), &format!("{first}^C"));
        assert_has(&screen, &["--resume"]);
        assert_has(&folder.shelved()[0], &[&format!("1. {first} *")]);
    }
}

#[test]
fn a_resumed_game_keeps_its_level_and_says_so() {
    for (game, first, _) in games() {
        let folder = Folder::new();
        folder.play(&format!("{game} --white human --level 1 --save @game"), first);
        let level = |more: &str, typed: &str| {
            let screen = folder.sit_at(&format!("{game} --resume @game{more}"), typed);
            screen.lines().nth(1).unwrap().chars().find(char::is_ascii_digit).unwrap()
        };
        assert_eq!(
            [level("", ""), level(" --level 2", "resign\ny"), level("", "")],
            ['1', '2', '2']
        );
        assert_eq!(folder.names(), ["game", "shelf"]);
    }
}

#[test]
fn without_a_data_folder_a_finished_game_is_still_kept() {
    let folder = Folder::new();
    folder.write("shelf", "not a folder");
    let screen = folder.sit_at(&format!("chess {TWO_HUMANS}"), "e4\nresign\ny");
    let path = screen.rsplit_once("The game is in ").unwrap().1.trim_end().trim_end_matches('.');
    assert_has(&std::fs::read_to_string(path).unwrap(), &["1. e4 1-0"]);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn undo_gets_past_a_draw_that_the_computer_claimed() {
    let folder = Folder::new();
    let call = "chess --white human --level 1 --fen 4k3/8/8/8/8/8/7P/R3K3_w_-_-_99_80";
    let screen = folder.sit_at(call, "Ra2\nundo\nh3");
    assert_eq!(screen.matches("Black claims a draw.").count(), 1, "{screen}");
    assert_has(&folder.shelved()[0], &["80. h3 K"]);
}

#[test]
fn a_game_that_is_saved_before_its_first_move_is_kept() {
    for (game, ..) in games() {
        let folder = Folder::new();
        let screen = folder.sit_at(&format!("{game} {TWO_HUMANS}"), "ulož a konec");
        assert_has(&folder.shelved()[0], &["[Result \"*\"]"]);
        assert_has(screen.lines().last().unwrap(), &["--resume"]);
    }
}
