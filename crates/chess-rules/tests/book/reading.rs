//! Where readers of books go wrong.

use chess_rules::book::{Book, BookError};
use chess_rules::{Move, Position};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{config, entry, listed};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

fn book_of(fen: &str, moves: &[(&str, u16)]) -> (Book, Position) {
    let position: Position = fen.parse().unwrap();
    let entries =
        moves.iter().flat_map(|&(uci, weight)| entry(position.polyglot_key(), uci, weight));
    (Book::from_bytes(entries.collect()).unwrap(), position)
}

fn read(fen: &str, moves: &[(&str, u16)]) -> String {
    let (book, position) = book_of(fen, moves);
    listed(&book, &position)
}

#[test]
fn fields_are_big_endian_and_what_was_learnt_is_ignored() {
    let bytes = hex::decode("463b96181691fc9c031c0102fffefdfc").unwrap();
    assert_eq!(listed(&Book::from_bytes(bytes).unwrap(), &Position::start()), "e2e4:258");
}

#[test]
fn the_king_castles_onto_its_rook() {
    let fen = |turn| format!("r3k2r/8/8/8/8/8/8/R3K2R {turn} KQkq -");
    assert_eq!(read(&fen('w'), &[("e1h1", 2), ("e1a1", 1)]), "e1g1:2 e1c1:1");
    assert_eq!(read(&fen('b'), &[("e8h8", 2), ("e8a8", 1)]), "e8g8:2 e8c8:1");
    assert_eq!(read("r3k2r/8/8/8/8/8/8/R3K2R w - -", &[("e1h1", 1)]), "");
}

#[test]
fn another_piece_on_the_kings_square_does_not_castle() {
    let fen = "5rk1/3n1pbp/1q1p2p1/1N2p3/1P1nP3/4B2P/3Q1PP1/r3RBK1 w - - 0 22";
    assert_eq!(read(fen, &[("e1a1", 1)]), "e1a1:1");
    assert_eq!(read("4q3/k7/8/8/8/8/8/1K6 b - -", &[("e8h8", 1)]), "e8h8:1");
}

#[test]
fn promotions_are_one_to_four() {
    let moves = ["a7a8", "a7a8n", "a7a8b", "a7a8r", "a7a8q", "a7a8k", "a7a8p", "a7a8?"];
    let found = read("4k3/P7/8/8/8/8/8/4K3 w - -", &moves.map(|uci| (uci, 1)));
    assert_eq!(found, "a7a8n:1 a7a8b:1 a7a8r:1 a7a8q:1");
}

#[test]
fn keys_ascend_unsigned() {
    let (start, mut after) = (Position::start(), Position::start());
    after.play("e2e4".parse().unwrap()).unwrap();
    assert!(start.polyglot_key() < 1 << 63 && after.polyglot_key() >= 1 << 63);
    let low = entry(start.polyglot_key(), "e2e4", 1);
    let high = entry(after.polyglot_key(), "c7c5", 1);

    let book = Book::from_bytes([&low[..], &high].concat()).unwrap();
    assert_eq!([listed(&book, &start), listed(&book, &after)], ["e2e4:1", "c7c5:1"]);
    let signed = Book::from_bytes([&high[..], &high, &low].concat());
    assert!(matches!(signed, Err(BookError::Unsorted { offset: 32 })));
}

#[test]
fn weights_are_large_and_in_any_order() {
    let (book, start) = book_of(START, &[("a2a3", 2), ("e2e4", 65_520), ("d2d4", 65_520)]);
    assert_eq!(listed(&book, &start), "e2e4:65520 d2d4:65520 a2a3:2");
    assert_eq!(book.best(&start).unwrap().to_string(), "e2e4");
    let picks = [65_519, 65_520, 131_039, 131_040, 131_041, 131_042];
    let picks = picks.map(|random| book.pick(&start, random).unwrap().to_string());
    assert_eq!(picks, ["e2e4", "d2d4", "d2d4", "a2a3", "a2a3", "e2e4"]);
}

#[test]
fn a_weight_of_zero_is_listed_and_never_chosen() {
    let (book, start) = book_of(START, &[("f2f3", 0), ("e2e4", 1), ("g2g4", 0)]);
    assert_eq!(listed(&book, &start), "e2e4:1 f2f3:0 g2g4:0");
    for random in [0, 1, 2, u64::MAX] {
        assert_eq!(book.pick(&start, random), "e2e4".parse().ok());
    }
    let (book, start) = book_of(START, &[("f2f3", 0)]);
    assert_eq!((book.best(&start), book.pick(&start, 7)), (None, None));
}

#[test]
fn move_zero_and_illegal_moves_are_left_out() {
    assert_eq!(read(START, &[("a1a1", 9), ("e2e5", 9), ("e7e5", 9), ("g1f3", 1)]), "g1f3:1");
    assert_eq!(read("4r1k1/8/8/8/8/8/4N3/4K3 w - -", &[("e2c3", 1)]), "");
}

#[test]
fn a_repeated_move_comes_once() {
    let moves = [("e1h1", 65_535), ("h1h2", 65_535), ("e1g1", 65_535)];
    assert_eq!(read("4k3/8/8/8/8/8/8/4K2R w K -", &moves), "e1g1:131070 h1h2:65535");
}

#[test]
fn text_may_stand_under_key_zero() {
    let header = b"\0\0\0\0\0\0\0\0@PG@\n1.0\0\0\0\0\0\0\0\0\n2\n1\nnor";
    let bytes = [&header[..], &entry(Position::start().polyglot_key(), "c2c4", 5)].concat();
    let book = Book::from_bytes(bytes).unwrap();
    assert_eq!((book.len(), listed(&book, &Position::start()).as_str()), (3, "c2c4:5"));
}

#[test]
fn no_bytes_are_a_book_and_a_cut_entry_is_none() {
    let book = Book::from_bytes(b"").unwrap();
    assert!(book.is_empty() && book.best(&Position::start()).is_none());
    for size in [1, 15, 17, 40] {
        let error = Book::from_bytes(vec![0; size]).unwrap_err();
        assert!(matches!(error, BookError::Cut { length } if length == size as u64));
    }
}

#[test]
fn files() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("book.bin");
    std::fs::write(&path, entry(Position::start().polyglot_key(), "b2b3", 1)).unwrap();
    assert_eq!(listed(&Book::open(&path).unwrap(), &Position::start()), "b2b3:1");

    std::fs::File::create(&path).unwrap().set_len((1 << 30) + 16).unwrap();
    let large = Book::open(&path);
    std::fs::remove_file(&path).unwrap();
    assert!(matches!(large, Err(BookError::TooLarge { limit: 0x4000_0000 })));
    assert!(matches!(Book::open(&path), Err(BookError::Io { path: named, .. }) if named == path));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_move_is_picked_as_often_as_it_weighs(entries in vec((0..24usize, 0..6u16), 0..30)) {
        let mut names = Position::start().legal_moves().iter().map(Move::to_string).collect::<Vec<_>>();
        names.extend(["a1a1", "e1h1", "e2e4q", "d7d5"].map(String::from));
        let moves = Vec::from_iter(entries.iter().map(|&(at, weight)| (&*names[at], weight)));
        let (book, start) = book_of(START, &moves);

        let total: u16 = entries.iter().filter(|(at, _)| *at < 20).map(|(_, weight)| weight).sum();
        let picks = Vec::from_iter((0..total).map(|at| book.pick(&start, 1000 + u64::from(at))));
        for mv in start.legal_moves() {
            let own = moves.iter().filter(|(name, _)| *name == mv.to_string());
            let weight: usize = own.map(|&(_, weight)| usize::from(weight)).sum();
            prop_assert_eq!(picks.iter().filter(|&&pick| pick == Some(mv)).count(), weight);
        }
    }
}
