//! Books made from games.

use chess_rules::book::{Book, BookBuilder};
use chess_rules::pgn::{GameResult, LineError, Reader};
use chess_rules::{Move, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{config, entry, listed};

const GAMES: &str =
    "1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. e4 c5 1/2-1/2\n\n1. d4 d5 *\n\n1. f3 e5 0-1";

fn built(mut builder: BookBuilder, pgn: &str) -> Book {
    for record in Reader::new(pgn.as_bytes()).map(Result::unwrap) {
        builder.add_game(record.start(), record.moves(), record.result()).unwrap();
    }
    builder.build()
}

fn after(moves: &str) -> Position {
    let mut position = Position::start();
    for text in moves.split_whitespace() {
        position.play(position.parse_move(text).unwrap()).unwrap();
    }
    position
}

#[test]
fn a_win_weighs_two_a_draw_one_and_a_loss_nothing() {
    let book = built(BookBuilder::new(), GAMES);
    assert_eq!(listed(&book, &after("")), "e2e4:3 d2d4:1");
    assert_eq!(listed(&book, &after("e4")), "c7c5:3");
    assert_eq!(listed(&book, &after("f3")), "e7e5:2");
    assert!(built(BookBuilder::new(), "[Result \"0-0\"]\n\n1. e4 e5 0-0").is_empty());
}

#[test]
fn limits_of_depth_and_of_games() {
    assert_eq!(built(BookBuilder::new().max_plies(1), GAMES).len(), 2);
    let mut builder = BookBuilder::new().min_games(3);
    builder.add_move(&after(""), "b2b3".parse().unwrap(), 1).unwrap();
    let book = built(builder, GAMES);
    assert_eq!((book.len(), listed(&book, &after("")).as_str()), (2, "e2e4:3 b2b3:1"));
}

#[test]
fn transpositions_meet_and_repetitions_count_once() {
    let games = "1. d4 e6 2. e4 d5 *\n\n1. e4 e6 2. d4 d5 *\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *";
    let book = built(BookBuilder::new(), games);
    assert_eq!(listed(&book, &after("e4 e6 d4")), "d7d5:2");
    assert_eq!(listed(&book, &after("")), "g1f3:1 d2d4:1 e2e4:1");
}

#[test]
fn a_null_move_ends_the_opening() {
    assert_eq!(built(BookBuilder::new(), "1. e4 -- 2. d4 *").len(), 1);
}

#[test]
fn an_illegal_move_adds_nothing() {
    let mut builder = BookBuilder::new();
    let moves: [Move; 2] = ["e2e4", "e2e4"].map(|uci| uci.parse().unwrap());
    let error = builder.add_game(&after(""), moves, GameResult::Draw).unwrap_err();
    assert!(matches!(error, LineError::Illegal { index: 1, .. }));
    assert!(builder.add_move(&after(""), Move::NULL, 1).is_err());
    assert!(builder.build().is_empty());
}

#[test]
fn the_bytes_are_polyglots_with_the_heaviest_first_and_none_scaled_away() {
    let position: Position = "4k3/P7/8/8/8/8/8/R3K2R w KQ -".parse().unwrap();
    let mut builder = BookBuilder::new();
    for (uci, weight) in [("e1c1", 1), ("a7a8n", u32::MAX), ("e1g1", u32::MAX), ("e1g1", u32::MAX)]
    {
        builder.add_move(&position, uci.parse().unwrap(), weight).unwrap();
    }
    let expected = [("e1h1", 65_535), ("a7a8n", 32_768), ("e1a1", 1)];
    let expected = expected.map(|(uci, weight)| entry(position.polyglot_key(), uci, weight));
    assert_eq!(builder.build().as_bytes(), expected.concat());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_legal_move_reads_back(number in 0..960u32, choices in vec(any::<Index>(), 0..60)) {
        let mut position = Position::chess960(number).unwrap();
        for choice in choices {
            let (mut builder, mut legal) = (BookBuilder::new(), position.legal_moves().to_vec());
            legal.iter().for_each(|&mv| builder.add_move(&position, mv, 1).unwrap());
            let book = Book::from_bytes(builder.build().as_bytes().to_vec()).unwrap();
            let mut found = Vec::from_iter(book.moves(&position).iter().map(|found| found.mv));
            found.sort();
            legal.sort();
            prop_assert_eq!(&found, &legal);
            if !legal.is_empty() {
                position.play(*choice.get(&legal)).unwrap();
            }
        }
    }
}
