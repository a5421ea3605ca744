use super::{Folder, assert_has, between_humans};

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
    assert_has(&output, &["too long"]);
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
    let (output, _) =
        between_humans("chess --language cs", format!("{shuffle}Ng8\n").replace('N', "J"));
    assert_has(&output, &["můžeš požadovat remízu", "trojnásobné"]);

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

#[test]
fn an_unclear_answer_to_a_draw_offer_is_asked_again() {
    let (output, _) = between_humans("chess", "draw\nyse\n\nyes\n");
    assert_eq!(output.matches("Please answer yes or no.").count(), 2);
    assert_has(&output, &["Draw by agreement."]);

    let (output, record) = between_humans("chess", "draw\nquit\ne4\n");
    assert!(!output.contains("plays on") && !record.contains("e4"));
}

#[test]
fn a_mistyped_command_points_to_help() {
    for game in ["chess", "dama"] {
        let (output, _) = between_humans(game, "udno\nbanana split\nundo 2\nz9\nhelp me\n");
        let said = [
            "\"udno\" is neither a move nor a command. Did you mean undo? Type help",
            "\"banana split\" is neither a move nor a command. Type help",
            "type undo with nothing after it",
            "Type moves for your moves, or help.",
            "give the game up",
        ];
        assert_has(&output, &said);
        assert_eq!(output.contains("huff"), game == "dama");
    }
}

#[test]
fn huffing_a_piece_that_is_not_at_fault_says_so() {
    let game = "dama --fen W:Wa1,c3,e3,h2:Bb4,h8";
    let (output, record) = between_humans(game, "h2-g3\nhuff e3\nhuff\n");
    assert_has(&output, &["e3 holds no piece that failed to capture. To huff, type xc3."]);
    assert_has(&record, &["1. h2-g3 xc3 *"]);
}

#[test]
fn a_move_that_is_nearly_right_gets_the_right_text() {
    let (output, _) = between_humans("chess --fen 7k/P7/8/8/8/8/8/K4B2_w_-_-", "a7 a8\nbc4\n");
    assert_has(&output, &["type a8=B, a8=N, a8=Q+ or a8=R+.", "Type Bc4."]);

    let (output, record) = between_humans("chess --fen 4k3/8/8/8/8/8/8/R3K2R_w_KQ_-", "castle\n");
    assert_has(&output, &["Type O-O or O-O-O."]);
    assert!(!record.contains("1."));
    let (output, _) = between_humans("chess", "castle long\nknight to f5\n");
    assert_has(&output, &["is in the way", "can go to f5"]);

    let (output, _) = between_humans("dama", "c3\nb2\n");
    assert_has(&output, &["Type b2-c3 or d2-c3.", "Type b2-a3 or b2-c3."]);
}

#[test]
fn the_examples_are_moves_that_can_be_played() {
    for game in ["dama", "english", "italian", "spanish", "thai"] {
        let (output, _) = between_humans(game, "help\n");
        let examples: Vec<&str> = output.split("such as ").skip(1).collect();
        assert_eq!(examples.len(), 2);
        for example in examples {
            assert_has(
                &between_humans(game, &example[..example.find([',', '.']).unwrap()]).1,
                &["1. "],
            );
        }
    }
}

#[test]
fn a_piece_without_moves_says_why() {
    let (output, _) = between_humans("chess", "moves e7\nmoves e4\nmoves a1\nmoves z\n");
    assert_has(&output, &["is not yours", "no piece on e4", "a1 has no move", "not a square"]);
    let (output, _) = between_humans("czech --fen W:Wc3,h2:Bd4", "moves h2\n");
    assert_has(&output, &["you must capture with the man on c3"]);
}

#[test]
fn each_rule_set_numbers_its_own_squares() {
    for (game, from, moves) in [
        ("italian", "22", "22-18 22-19"),
        ("spanish", "10", "10-13 10-14"),
        ("portuguese", "10", "10-13 10-14"),
        ("thai", "26", "26-22 26-23"),
    ] {
        let (output, record) = between_humans(game, format!("moves {from}\n{}\n", &moves[..5]));
        assert_has(&output, &[moves]);
        assert_has(&record, &[&moves[..5]]);
    }
}

#[test]
fn tables_are_kept_in_the_folder_and_limited_by_pieces() {
    let folder = Folder::new();
    folder.play("english --fen W:WK1:BK32 --white human --tables @tables --save @game", "");
    assert!(folder.path("tables").read_dir().unwrap().next().is_some());

    let (output, _) = between_humans("dama --pieces 2 --fen W:WKc1,Ke1:BKh8", "");
    assert_has(&output, &["White>"]);
    let (output, _) = between_humans("dama --pieces 3 --fen W:WKc1,Ke1:BKh8", "");
    assert_has(&output, &["Draw because no capture can be forced."]);
}
