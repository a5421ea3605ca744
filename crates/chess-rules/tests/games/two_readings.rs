//! Text that could be another game is an error, and what is left of a bad game is never a good one.

use chess_rules::pgn::{Reader, WarningKind};

use crate::{only_game, read, summaries};

const FEN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

/// The text is one game, whose error says this; and the game after it is read.
fn assert_refused(text: &str, cause: &str) {
    let games = summaries(format!("{text}\n\n[Event \"next\"]\n1. g3 *"));
    assert!(games[0].contains(cause), "{text}: {games:?}");
    assert_eq!(games[1..], ["g2g3"], "{text}");
}

#[test]
fn a_lost_piece_leaves_no_pawn_move() {
    for moves in [
        "2. ?f3 ?c6",
        "2.?f3",
        "2. ? f3",
        "2. ???f3",
        "2. d4 ?f6",
        "2. d4 {a}?f6",
        "2. N f3",
        "2. d4 N f6",
    ] {
        assert_refused(&format!("1. e4 e5 {moves} *"), "may be a glyph, or stand for the piece");
    }
    for moves in ["2. f3? f6", "2. f3?f6", "2. f3 ? f6", "2. f3 N d5", "2. $2 f3 f6"] {
        assert_eq!(only_game(format!("1. e4 e5 {moves} *")).moves().count(), 4, "{moves}");
    }
}

#[test]
fn the_tail_of_a_game_is_no_game() {
    for tail in
        ["1-0 2. Nf3 Nc6", "1-0\n2. Nf3 Nc6", "1-0 Nf3 Nc6", "* {a}\nNf3 Nc6", "1-0 1... Nc6"]
    {
        assert_refused(&format!("1. e4 e5 {tail} *"), "the moves go on after the game's result");
    }
    assert_refused("1. e4 e5 1-0) 2. Nf3 *", "')' has no meaning");
    assert_refused("1. e4 e5\n[Diagram]\n\nNf3 Nc6 *", "'[' has no meaning");
    assert_refused(&format!("[FEN \"{FEN}\"]\n\n1-0\n1. e4 *"), "the moves go on after");
    for tail in ["2. Nf3 Nc6 *", "Nf3 Nc6 3. d4 *", "17 Nf3 Nc6 *", "[Event \"A\"] 5. e4 *"] {
        assert!(
            summaries(format!("1. e4 e5 1-0\n\n{tail}"))[1].contains("has earlier moves"),
            "{tail}"
        );
    }
}

#[test]
fn a_start_that_cannot_be_read_never_gives_the_usual_one() {
    for start in [
        format!("[FEN {FEN}]"),
        format!("[FEN=\"{FEN}\"]"),
        format!("[FEN\n\n\"{FEN}\"]"),
        format!("FEN: {FEN}"),
        format!("[Event \"A\"]\n{FEN}"),
    ] {
        assert_refused(&format!("{start}\n\n1. e4 *"), "a tag must have the form");
    }
    assert_refused(
        &format!("[FEN \"{FEN}\"]\nWhite to play and win\n1. e4 *"),
        "cannot play \"White\"",
    );
    assert_refused(
        &format!("[FEN \"{FEN}\"]\n[FEN \"{}\"]\n1. e4 *", crate::START),
        "with another value",
    );
    assert_eq!(only_game(format!("[FEN\n\"{FEN}\"]\n\n1. e4 *")).start().to_string(), FEN);
}

#[test]
fn a_wrong_number_is_an_error_if_the_move_fits_it() {
    const CAUSE: &str = "that of an earlier move or of the other side";
    assert_refused("[FEN \"2r1k3/8/8/8/8/8/8/2R1K3 w - - 0 1\"] 1... Rc4 *", CAUSE);
    assert_refused("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 (3. d4 exd4) 4... Nf6 *", CAUSE);
    assert_refused("1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 Ba4 (3 d4) *", CAUSE);
    assert_refused("1. e4 e5 2. Nf3 Nc6 2. d4 *", CAUSE);
    for moves in ["1. e4 e5 3. Nf3", "1. e4 1. e5 2. Nf3", "1. e4 e5 1. Bc4"] {
        let text = format!("{moves} *{:20}", "");
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(reader.next().unwrap().unwrap().moves().count(), 3, "{moves}");
        assert!(
            matches!(reader.warnings(), [only] if only.kind() == WarningKind::MoveNumber),
            "{moves}"
        );
    }
}

#[test]
fn a_lost_brace_swallows_no_move() {
    for glyph in ["", "! $14", " +/-", " N"] {
        assert_refused(
            &format!("1. e4 {{good 1... e5 2. Nf3{glyph} {{better}} Nc6 *"),
            "no closing }",
        );
    }
}

#[test]
fn no_result_is_made_of_a_bad_move() {
    for moves in ["1. e4 e5 2. 0-0", "1. e4 0-0", "[Result \"*\"] 1. e4 e5 2. 0-0\n\n2. Nf3 1-0"] {
        assert_refused(moves, "cannot play \"0-0\"");
    }
}

#[test]
fn moves_do_not_hide_in_other_text() {
    assert_refused("1. e4, e5; 2. Nf3, Nc6;\n3. Bb5 1-0", "';' has no meaning");
    assert_refused("1. e4 1-0 (forfeit) 1... e5 2. Nf3 0-1", "the moves go on after");
    assert_refused("l. e4 e5 2. Nf3 1-0", "cannot play \"l\"");
    assert_refused("(2. Nf3) 2. d4 d5 *", "a variation must come after a move");
    assert_refused(&format!("[FEN \"{FEN}\"]\n1. Kd2 Kd7\n1. e4 e5 *"), "that of an earlier move");
    assert_eq!(summaries("e4\n\n1. d4 *"), ["d2d4"]);
}

#[test]
fn a_bad_game_takes_no_others_with_it() {
    for one in ["1.", "01.", "1 ."] {
        let game =
            format!("{one} e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6\n");
        assert_eq!(read(game.replace("Nf3", "Ke3") + &game.repeat(3)).iter().flatten().count(), 3);
    }
}

#[test]
fn a_continuation_is_named() {
    assert_refused("1. e4 e5 (* 2. f4 exf4) 2. Nf3 *", "begins with (*");
}

#[test]
fn tags_go_to_the_game_that_they_stand_with() {
    let games =
        read("[White \"A\"]\n[Result \"1-0\"]\n\n[Event \"E\"]\n[White \"C\"]\n\n1. e4 0-1");
    let events: Vec<_> =
        games.iter().flatten().map(|game| (game.tag("White"), game.tag("Event"))).collect();
    assert_eq!(events, [(Some("A"), None), (Some("C"), Some("E"))]);

    let games = read("[White \"A\"]\n\n1. e4\n[Result \"1-0\"]\n\n[White \"B\"]\n\n1. d4 *");
    assert_eq!(games[1].as_ref().unwrap().tags().collect::<Vec<_>>(), [("White", "B")]);
    for between in ["2400", "(CZE)", "!", "\n[Event \"Study\"]", "\n[White Elo \"2400\"]"] {
        let game = only_game(format!(
            "[Event \"E\"]\n[White \"A\"]\n[FEN \"{FEN}\"] {between}\n[Black \"B\"]\n\n1. e4 *"
        ));
        assert_eq!((game.start().to_string(), game.tag("White")), (FEN.into(), Some("A")));
    }
    assert_eq!(read("[Event \"A\"]\n[Site \"?\"]\n[Event \"B\"]\n[Site \"?\"]\n1. e4 *").len(), 2);
}

#[test]
fn blanks_between_games_count_for_nothing() {
    for first in ["1. e4 *", "1. e4"] {
        let text = format!("{first}{}1. d4 *", "\n".repeat(34_000_000));
        let games: Vec<_> = Reader::new(text.as_bytes())
            .pieces()
            .flatten()
            .map(|game| crate::summary(&game))
            .collect();
        assert_eq!(games, ["e2e4", "d2d4"]);
    }
}
