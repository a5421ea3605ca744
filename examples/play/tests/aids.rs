//! The computer's opening book and Syzygy tables.

use chess_rules::Position;
use chess_rules::book::BookBuilder;
use chess_rules::pgn::Record;

use super::{Folder, assert_has};

#[test]
fn the_computer_follows_its_book_and_then_thinks() {
    let (folder, mut builder) = (Folder::new(), BookBuilder::new());
    let line: Record = "1. h4 a5 2. Rh3 1/2-1/2".parse().unwrap();
    builder.add_game(&Position::start(), line.moves(), line.result()).unwrap();
    folder.write("book", builder.build().as_bytes());
    let output = folder.play("chess --black human --book @book --save @game", "hint\na5\na4");
    assert_has(&output, &["Try a5"]);
    assert_has(&folder.read("game"), &["1. h4 a5 2. Rh3 a4 3. "]);
}

#[test]
fn a_book_or_a_folder_that_cannot_be_used_stops_the_game_before_it_starts() {
    let folder = Folder::new();
    folder.write("cut", [0; 17]);
    folder.write("empty", "");
    for call in
        ["chess --book @cut", "chess --book @none", "chess --tables @none", "dama --book @empty"]
    {
        let (result, output) = folder.run(call, "");
        assert!(result.is_err() && output.is_empty(), "{call}");
    }
}

#[test]
fn a_bad_book_is_named_once() {
    let folder = Folder::new();
    folder.write("short.bin", [0; 17]);
    for name in ["short.bin", "missing.bin"] {
        let error = folder.run(&format!("chess --book @{name}"), "").0.unwrap_err();
        assert_eq!(format!("{error:#}").matches(name).count(), 1, "{error:#}");
    }
}

#[test]
fn a_damaged_table_is_done_without() {
    let folder = Folder::new();
    folder.write("KRvK.rtbw", "no table");
    let call = "chess --fen 7k/8/6K1/8/8/8/8/R7_w_-_- --black human --tables @ --save @game";
    assert_has(&folder.play(call, ""), &["White plays Ra8#"]);
}
