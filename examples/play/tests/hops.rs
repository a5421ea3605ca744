//! Captures that are typed a hop at a time, and what the program suggests where one is owed.

use dama_rules::{Position, Rules};
use fastrand::Rng;

use super::{Folder, LANGUAGES, TWO_HUMANS, assert_has, assert_plays, between_humans};
use crate::game::{Played, Reading};

const DOUBLE: &str = "--fen W:Wc3,a1,g1,e1:Bd4,f6,b8,d8";

#[test]
fn the_computer_waits_for_the_second_hop() {
    for (language, advice) in [("en", "Jump on with e5xg7"), ("cs", "Skákej dál: napiš e5xg7")] {
        let folder = Folder::new();
        let call = format!("dama {DOUBLE} --white human --language {language} --save @game");
        let output = folder.play(&call, "c3xe5\ne5xg7\n");
        assert_has(&output, &[advice, "7  .     .     .     *"]);
        assert_has(&folder.read("game"), &["1. c3xg7 "]);
    }
}

#[test]
fn a_capture_is_read_however_it_is_cut_up() {
    let ways = [
        "c3xe5\ne5xg7",
        "c3-e5\ng7",
        "c3 e5\nxg7",
        "c3xe5\nc3xe5xg7",
        "c3xe5\na na g7",
        "c3xe5\neřxgý",
        "c3-e5 e5-g7",
        "c3 na e5 a na g7",
        "from c3 to e5 and then to g7",
        "c3xd4\ne5xf6",
        "c3xd4xf6",
        "beru d4\nvezmi f6",
        "beru pěšce na d4\npřes figuru na f6",
        "take d4\nover f6",
        "e5\ng7",
        "c3xe5\ndál",
        "22x15\n15x8",
    ];
    for game in ["dama", "czech", "dama+optional-captures"] {
        for way in ways {
            assert_plays(&format!("{game} {DOUBLE}"), way, "1. c3xg7 ");
        }
    }
}

#[test]
fn a_move_of_several_hops_shows_its_way() {
    let (output, _) = between_humans("czech --fen W:Wd4:Be5,e7,h8", "d4xd8");
    assert_has(&output, &["Last move: White d4xd8 (d4xf6xd8, crowned)"]);
}

#[test]
fn only_one_who_says_that_he_stops_is_huffed() {
    for (language, stop, huff) in [
        ("en", "stop", "huffs the piece on e5, which had to jump on (c3xc7)"),
        ("cs", "konec tahu", "odebírá figurku na e5, protože měla skákat dál (c3xc7)"),
    ] {
        let folder = Folder::new();
        // The man on e5 cannot be jumped, so the huff is Black's only way to win it.
        let call = format!(
            "dama --pieces 2 --fen W:Wa1,c3,g1,f4:Bd4,d6,h8 --white human --language {language}"
        );
        let output = folder.play(&format!("{call} --save @left"), "c3xe5\n\na1-b2\ne5-f6\n");
        assert!(!folder.read("left").contains("1."), "{output}");
        assert_has(
            &folder.play(&format!("{call} --save @game"), format!("c3xe5\n{stop}")),
            &[huff],
        );
    }
}

#[test]
fn a_stop_is_free_where_captures_are_optional_and_refused_where_they_are_compulsory() {
    let (output, record) =
        between_humans(&format!("dama+optional-captures {DOUBLE}"), "c3xe5\nstop\nhuff");
    assert_has(&output, &["Jump on with e5xg7, or type stop.", "nothing to huff"]);
    assert_has(&record, &["1. c3xe5 *"]);

    let (output, record) = between_humans(&format!("czech {DOUBLE}"), "c3xe5\nstop\n");
    assert_has(&output, &["You must jump on: type e5xg7.", "Sorry, ", "c3xe5 is not played"]);
    assert!(!record.contains("1."));
}

#[test]
fn undo_takes_back_one_hop_and_then_a_whole_turn() {
    let game = "dama --pieces 2 --fen W:Wa1,h2:Bb2,d4,f6,b8";
    assert_plays(game, "a1xc3\ne5\nundo\nundo\nh2-g3", "1. h2-g3 *");
    assert_plays(game, "a1xc3\ne5\nundo\ne5\ng7", "1. a1xg7 *");
    assert_plays(game, "h2-g3\nxa1\nb8-a7\nundo\nb8-c7", "1. h2-g3 b8-c7 *");
}

#[test]
fn a_script_of_both_sides_moves_need_not_say_stop() {
    let game = format!("dama {DOUBLE}");
    assert_plays(&game, "c3xe5\nxe5\nb8-a7", "1. c3xe5 xe5 b8-a7 *");
    assert_plays(&game, "c3xe5\nhuff", "1. c3xe5 xe5 *");
    assert_plays(&game, "c3xe5\nf6xd4", "1. c3xe5 f6xd4 *");
    assert_plays(&game, "c3xe5", "1. c3xe5 *");
    assert_plays(&game, "c3xe5\nresign", "1. c3xe5 1-0");
    assert_plays(&game, "c3xe5\ndraw\nyes", "1. c3xe5 1/2-1/2");
    for command in ["quit", "save", "fen", "record"] {
        assert_plays(&game, &format!("c3xe5\n{command}\ne5xg7"), "1. c3xe5 *");
    }
    assert_plays(&game, "c3xe5\nhint\nboard\ne5xg7", "1. c3xg7 *");

    let folder = Folder::new();
    folder.sit_at(&format!("{game} {TWO_HUMANS} --save @game"), "c3xe5\nxe5\nhuff\nf6xd4");
    assert!(!folder.read("game").contains("1."), "at a terminal he must");
}

#[test]
fn a_king_that_names_its_victim_lands_where_it_can_go_on() {
    assert_plays("dama --pieces 2 --fen W:WKa1:Bc3,f4,b8", "a1xc3\nh2", "1. a1xh2 ");
    let (output, _) = between_humans("dama --fen W:WKa1,h2:Bf6,b8,d8", "a1xf6");
    assert_has(&output, &["Type a1xg7 or a1xh8."]);
}

/// Positions of random games in which a capture is owed and no huff is due.
fn owing_positions(rules: Rules, count: usize) -> Vec<Position> {
    let (mut rng, mut position, mut found) =
        (Rng::with_seed(1), Position::start(rules), Vec::new());
    while found.len() < count {
        match position.pick_move(|count| rng.usize(..count)) {
            Some(mv) if position.occupied().len() > 6 => position.play(mv).unwrap(),
            _ => position = Position::start(rules),
        }
        if position.owing_capture().any() && !position.huffable().any() {
            found.push(position);
        }
    }
    found
}

#[test]
fn no_example_and_no_hint_is_punished() {
    for rules in ["dama", "czech+huffing", "italian+huffing"] {
        for (position, language) in
            owing_positions(rules.parse().unwrap(), 40).iter().zip(LANGUAGES.iter().cycle())
        {
            let game = format!("{rules} --fen {position} --level 1 --language {language}");
            let (output, _) = between_humans(&game, "help\nhint\nz9");
            let leads = ["such as ", "třeba ", "Try ", "Zkus "];
            let suggestions: Vec<&str> =
                leads.iter().flat_map(|lead| output.split(lead).skip(1)).collect();
            assert_eq!(suggestions.len(), 4, "{output}");
            for text in suggestions {
                let mv = position.parse_move(&text[..text.find([',', '.', ')', '\n']).unwrap()]);
                assert!(!position.is_punishable(mv.unwrap()), "{output}");
            }
        }
    }
}

#[test]
fn following_the_advice_hop_by_hop_is_never_punished() {
    for rules in ["dama", "russian+huffing", "thai+huffing", "spanish"] {
        for position in owing_positions(rules.parse().unwrap(), 150) {
            let owed = position.legal_moves().into_iter().filter(|&mv| !position.is_punishable(mv));
            for route in owed.map(|mv| position.route(mv).unwrap()) {
                let language = board_examples::Language::English;
                let mut reading =
                    position.read_move(&format!("{}x{}", route[0], route[1]), language);
                while let Reading::Hops(hops) = reading {
                    reading = match hops.safe_names().first() {
                        Some(hop) => position.read_hop(hops, hop, language),
                        None => position.stop(hops, language),
                    };
                }
                let is_safe = matches!(reading, Reading::Move(mv) if !position.is_punishable(mv));
                assert!(is_safe, "{rules} {position} {route:?}");
            }
        }
    }
}

#[test]
fn the_list_of_moves_sets_apart_those_that_may_be_huffed() {
    for (language, warning) in [("en", "may be huffed after: "), ("cs", "figurku po tazích: ")] {
        let (output, _) = between_humans(&format!("dama {DOUBLE} --language {language}"), "moves");
        assert_has(&output, &["\nc3xg7\n", &format!("{warning}a1-b2 c3-b4 c3xe5 e1-d2")]);
    }
}

#[test]
fn a_king_that_lands_short_is_warned_first() {
    let game = "dama --pieces 2 --fen W:WKa1,h4:Bc3,f4,b8,d8";
    assert_has(&between_humans(game, "a1xd4\nundo").0, &["should land where it can jump on"]);
    assert_plays(game, "a1xd4\nundo\na1xe5\ng3", "1. a1xg3 *");
    assert_plays(game, "a1xd4\nstop\nhuff", "1. a1xd4 xd4 *");
    assert_plays(game, "a1xd4\nxd4", "1. a1xd4 xd4 *");
}

#[test]
fn the_next_hop_may_be_taken_or_declined_in_a_word() {
    let game = format!("dama+optional-captures {DOUBLE}");
    assert_plays(&game, "c3xe5\ntake", "1. c3xg7 *");
    for refusal in ["ne", "nechci"] {
        assert_plays(&game, &format!("c3xe5\n{refusal}\ne5xg7"), "1. c3xe5 *");
    }
    assert_has(&between_humans(&game, "c3xe5\na1-b2").0, &["Type e5xg7 or stop"]);
}
