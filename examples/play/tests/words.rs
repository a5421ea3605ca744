//! What the program understands, it does.

use std::path::{Path, PathBuf};

use super::{Folder, LANGUAGES, TWO_HUMANS, assert_has, assert_plays, between_humans};
use crate::words::SaveOrder;

#[test]
fn a_czech_keyboard_needs_no_shift() {
    assert_plays("dama", "bě-cš\nAÝ-BŽ\nc+ be\u{30c}\nbá aý", "1. b2-c3 a7-b6 2. c1-b2 b8-a7 *");
    assert_plays("english", "++-+ř", "1. 11-15 *");
    assert_plays("chess", "eč\neý-eř\njezdec fš\nbácž\nf+cč", "1. e4 e5 2. Nf3 Nc6 3. Bc4 *");
    assert_has(&between_humans("dama", "tahy bě").0, &["\nb2-a3 b2-c3\n"]);
}

#[test]
fn moves_in_words_are_played() {
    let typed = "kámen b2 c3\nfigurka a7 b6\npěšec c3 na d4\nz b6 na a5\nc3\nfrom b8 to a7";
    assert_plays("dama", typed, "1. b2-c3 a7-b6 2. c3-d4 b6-a5 3. d2-c3 b8-a7 *");
    let typed =
        "pěšec na e4\nz d7 na d5\njezdec f3\nberu e4\nbishop to c4\npawn e4 takes f3\nmalá rošáda";
    assert_plays("chess", typed, "1. e4 d5 2. Nf3 dxe4 3. Bc4 exf3 4. O-O *");
    assert_plays("chess", "e4\nd5\nberu pěšce na d5", "2. exd5 *");
    assert_plays("chess --fen 4k3/8/8/8/8/8/8/4K2R_w_K_-", "castle", "1. O-O *");
}

#[test]
fn half_a_move_gets_an_example() {
    for (game, typed) in [("chess", "jezdec"), ("chess", "beru"), ("dama", "pěšec skáče")] {
        assert_has(&between_humans(game, typed).0, &["write one such as"]);
    }
    assert_has(&between_humans("dama", "h3").0, &["light"]);
}

#[test]
fn taking_a_piece_that_is_at_fault_huffs_it() {
    for huff in [
        "vezmi c3",
        "beru cš",
        "take c3",
        "vezmi",
        "odeber figurku na c3",
        "odeber dámu c3",
        "odeber figuru na c3",
        "odeber figurku",
        "huff the man on c3",
    ] {
        assert_plays("dama --fen W:Wa1,c3,e3,h2:Bb4,h8", &format!("h2-g3\n{huff}"), "h2-g3 xc3 *");
    }
}

#[test]
fn a_promotion_is_asked_for_and_answered_by_a_word_or_a_letter() {
    let game = "chess --fen 7k/P6p/8/8/8/8/8/K7_w_-_-";
    for (typed, played) in [
        ("a8\ndáma", "a8=Q"),
        ("a7 na a8\nna dámu", "a8=Q"),
        ("a8\nhelp\nknight", "a8=N"),
        ("pěšec na a8 věž", "a8=R"),
        ("a8\nKb1", "1. Kb1"),
        ("Kb1\nh6\na8\nundo\nqueen", "1. Kb1 h6 *"),
    ] {
        assert_plays(game, typed, played);
    }
    assert_has(&between_humans(game, "").0, &["such as a8=Q"]);
    assert_has(&between_humans(game, "a8\nq").1, &["a8=Q"]);
    assert_has(&between_humans(&format!("{game} --language cs"), "a8\nj").1, &["a8=N"]);
    assert!(!between_humans(game, "dáma\na8\nking").1.contains("1."));
}

#[test]
fn commands_may_be_said_in_a_sentence() {
    assert_plays("chess", "e4\nvrať\nd4\nvrať to\nc4\ntake back\nb3\nkonec hry\ne5", "1. b3 *");
    assert_plays("dama", "b2-a3\nvzdávám to", "1. b2-a3 1-0");
}

#[test]
fn the_words_after_save_are_not_taken_for_a_name() {
    for (text, file, then_quits) in [
        ("hru", None, false),
        ("the game", None, false),
        ("si hru", None, false),
        ("tuto hru a konec", None, true),
        ("hru moje.pdn", Some("moje.pdn"), false),
        ("si tuto partii moje hra.pdn", Some("moje hra.pdn"), false),
        ("to jako moje.pdn", Some("moje.pdn"), false),
        ("the game mine.pgn", Some("mine.pgn"), false),
        ("game 2.pgn", Some("game 2.pgn"), false),
        ("a konec", None, true),
        ("partii a skonči", None, true),
        ("and quit", None, true),
        ("quit", None, true),
        ("hru konec", None, true),
        ("\"konec\"", Some("konec"), false),
        ("smutný konec", Some("smutný konec"), false),
        ("\"moje hra\"", Some("moje hra"), false),
        ("„hru“", Some("hru"), false),
        ("'a konec'", Some("a konec"), false),
        ("moje  hra.pdn", Some("moje  hra.pdn"), false),
        ("hra s dědou", Some("hra s dědou"), false),
        ("hru do souboru x.pdn a konec", Some("x.pdn"), true),
        ("game as game", Some("game"), false),
        ("./game", Some("./game"), false),
        ("~/hra.pdn", Some("/home/eva/hra.pdn"), false),
        ("~hra", Some("~hra"), false),
    ] {
        let order = SaveOrder::read(text, Some(Path::new("/home/eva")));
        assert_eq!(order, SaveOrder { file: file.map(PathBuf::from), then_quits }, "{text}");
    }
}

#[test]
fn saving_and_leaving_in_one_line() {
    for (game, first, second) in [("chess", "e4", "e5"), ("dama", "b2-a3", "a7-b6")] {
        for language in LANGUAGES {
            let folder = Folder::new();
            let name = folder.path("moje hra").display().to_string();
            let typed = format!("{first}\nuložit hru\nulož \"{name}\"\nulož a konec\n{second}");
            folder.play(&format!("{game} {TWO_HUMANS} --language {language}"), typed);
            assert_has(&folder.read("moje hra"), &[&format!("1. {first} *")]);
        }
    }
}
