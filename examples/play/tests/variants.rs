use chess_rules::variant::{Variant, pgn};

use super::{Folder, TWO_HUMANS, assert_has, between_humans};

#[test]
fn a_piece_is_dropped_from_the_pocket() {
    let input = "e4\nd5\nexd5\nQxd5\nN@f3\nP@d8\ne6\ndrop pawn on e4\nfen\n";
    let (output, record) = between_humans("crazyhouse", input);
    assert_has(
        &output,
        &[
            "you have no knight in your pocket",
            "Type P@e6",
            "Last move: White P@e4 (from the pocket)",
            "RNBQKBNR[p] b",
        ],
    );
    assert_has(&record, &["[Variant \"Crazyhouse\"]", "3. P@e4 *"]);
}

#[test]
fn a_game_is_resumed_under_its_own_variant() {
    let folder = Folder::new();
    let output = folder.play(&format!("crazyhouse {TWO_HUMANS} --save @game"), "e4\nd5\nexd5\n");
    assert_has(&output, &["play crazyhouse --resume"]);
    for (game, mv) in [("crazyhouse", "Qxd5"), ("chess", "P@e4"), ("atomic", "P@e5")] {
        let output = folder.play(&format!("{game} --resume @game"), mv);
        assert_has(&output, &["A game of crazyhouse."]);
    }
    assert_has(&folder.read("game"), &["2. exd5 Qxd5 3. P@e4 P@e5 *"]);
    assert_eq!(folder.names(), ["game"]);
}

#[test]
fn a_variants_reasons_are_given_in_both_languages() {
    for (game, input, english, czech) in [
        ("antichess", "e4\nd5\ne5", "you must take when you can", "Když můžeš brát, musíš"),
        ("antichess", "e4\nd5\nmoves a2", "you must take when you can", "Když můžeš brát, musíš"),
        ("antichess --fen 8/P7/8/8/8/8/8/7r_w_-_-", "a8", "a8=K", "a8=K"),
        ("racing-kings", "e2c3", "giving check is forbidden", "Dávat šach se nesmí"),
        ("atomic", "g1f3\na6\nf3e5\na5\ne5f7", "by exploding the king", "král vybuchl"),
        (
            "horde --fen 8/8/8/8/8/1k6/P7/8_b_-_-",
            "Kxa2",
            "Black wins by taking the whole horde.\nThe game",
            "vzal celou hordu",
        ),
        ("king-of-the-hill --fen 7k/8/8/8/8/3K4/8/8_w_-_-", "Kd4", "the hill.\n", "do středu"),
        (
            "three-check --fen 7k/8/8/8/8/8/8/KR6_w_-_-_1+3",
            "b1b8",
            "by giving three",
            "třetím šachem",
        ),
    ] {
        assert_has(&between_humans(game, input).0, &[english]);
        assert_has(&between_humans(&format!("{game} --language cs"), input).0, &[czech]);
    }
}

#[test]
fn the_czech_advice_names_a_game_that_play_takes() {
    let (output, _) = between_humans("antichess --language cs", "e3\n");
    assert_has(&output, &["play antichess --language cs --resume"]);
}

#[test]
fn two_computers_finish_a_game_of_each_variant() {
    for &variant in &Variant::ALL[1..] {
        let folder = Folder::new();
        folder.play(&format!("{variant} --white computer --black computer --save @game"), "");
        let record: pgn::Record = folder.read("game").parse().unwrap();
        assert_eq!(record.start().variant(), variant);
        assert!(record.to_game().is_over(), "{record}");
    }
}
