use super::{Folder, TWO_HUMANS, assert_has};

/// The output and the saved record of a game between two people.
fn between_humans(game: &str, input: impl AsRef<[u8]>) -> (String, String) {
    let folder = Folder::new();
    (folder.play(&format!("{game} {TWO_HUMANS} --save @game"), input), folder.read("game"))
}

#[test]
fn a_game_shows_its_last_move_checks_and_end() {
    let (output, record) = between_humans("chess", "e4\nf5\nQh5\ng6\nundo\nundo\na3\ng5\nQh5\n");
    assert_has(&output, &["Last move: White Qh5+", "Black is in check.", "!k!", "[Q]"]);
    assert_has(&output, &["White wins by checkmate."]);
    assert_has(&record, &["1. e4 f5 2. a3 g5 3. Qh5# 1-0"]);
}

#[test]
fn moves_are_listed_and_an_illegal_one_is_explained() {
    let (output, record) = between_humans("chess", "moves g1\nBc4\nmoves\n");
    assert_has(&output, &["\nNf3 Nh3\n", "the piece on e2 is in the way", "Na3 Nc3 Nf3 Nh3 a3"]);
    assert!(!record.contains("1."));
}

#[test]
fn odd_input_is_read_or_refused_and_never_reaches_the_terminal() {
    let long = "e5 ".repeat(5000);
    let input = ["\u{feff} e4\u{a0}\r\n\x1b[2J\n".as_bytes(), b"\xff\n", long.as_bytes(), b"\nc5"];
    let (output, record) = between_humans("chess", input.concat());
    assert!(!output.contains('\x1b'));
    assert_has(&output, &["longer than"]);
    assert_has(&record, &["1. e4 c5 *"]);
}

#[test]
fn a_huff_is_offered_and_keeps_the_turn() {
    let game = "dama --fen W:Wa1,c3,e3:Bd4,f6,h8";
    let (output, record) = between_humans(game, "huff\ne3-f4\nhuff\nhuff f4\nh8-g7\n");
    assert_has(&output, &["nothing to huff", "you may huff: type xc3 or xf4", "say which"]);
    assert_has(&output, &["Last move: Black xf4 h8-g7"]);
    assert_has(&record, &["1. e3-f4 xf4 h8-g7 *"]);
}

#[test]
fn draws_are_claimed_declared_and_offered() {
    let shuffle = "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\n";
    let (output, _) = between_humans("chess", format!("{shuffle}Ng8\ndraw\n"));
    assert_has(&output, &["You may claim a draw", "Draw by threefold repetition."]);

    let (output, record) = between_humans("chess", format!("{shuffle}draw e5\ndraw Ng8\n"));
    assert_has(&output, &["no draw to claim", "Draw by threefold repetition."]);
    assert_has(&record, &["4. Ng1 Ng8 1/2-1/2"]);

    let (output, _) = between_humans("czech", "draw\nn\ndraw\nYes\n");
    assert_has(&output, &["Black plays on.", "Draw by agreement."]);
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_is_behind() {
    let offer =
        |fen| Folder::new().play(&format!("chess --white human --fen {fen} --save @g"), "draw\n");
    assert_has(&offer("4k3/8/8/8/8/8/8/R3K3_w_-_-"), &["Draw by agreement."]);
    assert_has(&offer("r3k3/8/8/8/8/8/8/4K3_w_-_-"), &["Black plays on."]);
}

#[test]
fn resigning_loses() {
    let (output, record) = between_humans("english", "11-15\nresign\n");
    assert_has(&output, &["Black wins by resignation."]);
    assert_has(&record, &["1. 11-15 1-0"]);
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let folder = Folder::new();
    let output = folder.play("chess --black human --save @game", "undo\nNf6\nundo\n");
    assert_has(&output, &["no move to take back", "h  g  f  e"]);
    assert_eq!(folder.read("game").parse::<chess_rules::pgn::Record>().unwrap().moves().count(), 1);
}

#[test]
fn the_home_game_is_drawn_when_no_capture_can_be_forced() {
    let (output, record) = between_humans("dama --fen W:WKc1:Bd2,Kh8", "c1xh6\n");
    assert_has(&output, &["Draw because no capture can be forced."]);
    assert_has(&record, &["no-forced-capture", "1. c1xh6 1/2-1/2"]);
}

#[test]
fn the_lot_falls_both_ways() {
    let is_white = |_| Folder::new().play("czech --save @game", "").contains("White: you");
    let lots: Vec<bool> = (0..40).map(is_white).collect();
    assert!(lots.contains(&true) && lots.contains(&false));
}
