//! Each limit, at it and past it.

use std::io::{Read, repeat};

use chess_rules::pgn::limits::*;
use chess_rules::pgn::{EditError, NodeId, ReadErrorKind, Reader, Record};
use chess_rules::{Game, GameError, Move};

/// The limit that the game passes, if any. The game after it must be read either way.
fn passed(game: impl Read) -> Option<Limit> {
    let next = "\n\n[Event \"next\"]\n1. g3 *".as_bytes();
    let games: Vec<_> = Reader::new("[Event \"A\"]\n".as_bytes().chain(game).chain(next)).collect();
    let [game, next] = games.try_into().unwrap();
    assert_eq!(next.unwrap().tag("Event"), Some("next"));
    game.err().map(|error| match error.kind() {
        ReadErrorKind::TooLarge(limit) => *limit,
        other => panic!("{other}"),
    })
}

type GameOfSize<'a> = &'a dyn Fn(usize) -> String;

#[test]
fn each_limit_is_exact() {
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]\n")).collect::<String>();
    let limits: [(Limit, usize, GameOfSize<'_>); 6] = [
        (Limit::Token, MAX_TOKEN_BYTES, &|n| format!("1. e4{} *", "+".repeat(n - 2))),
        (Limit::Tag, MAX_TAG_BYTES, &|n| format!("[Site \"{}\"] *", "\\\\".repeat(n))),
        (Limit::Tags, MAX_TAGS, &|n| tags(n) + "*"),
        (Limit::Comment, MAX_COMMENT_BYTES, &|n| format!("1. e4 {{{}}} *", "x".repeat(n))),
        (Limit::Nesting, MAX_NESTING, &|n| format!("e4 {}{} *", "(e4 ".repeat(n), ")".repeat(n))),
        (Limit::Moves, MAX_MOVES, &|n| "Z0 ".repeat(n) + "*"),
    ];
    for (limit, most, game) in limits {
        assert_eq!(passed(game(most).as_bytes()), None, "{limit}");
        assert_eq!(passed(game(most + 1).as_bytes()), Some(limit));
    }
}

#[test]
fn a_flood_is_refused_and_passed_over() {
    let flood =
        |opening: &'static str, byte| passed(opening.as_bytes().chain(repeat(byte).take(5 << 20)));
    assert_eq!(flood("1. e4 {", b'x'), Some(Limit::Comment));
    assert_eq!(flood("1. e4 ;", b'x'), Some(Limit::Comment));
    assert_eq!(flood("{", b'{'), Some(Limit::Comment));
    assert_eq!(flood("1. e4 ", b'x'), Some(Limit::Token));
    assert_eq!(flood("1. e4 ", b'7'), Some(Limit::Token));
    assert_eq!(flood("[Site \"", b'x'), Some(Limit::Tag));
    let spaces = "1. e4".as_bytes().chain(repeat(b' ').take(MAX_GAME_BYTES as u64));
    assert_eq!(passed(spaces), Some(Limit::Game));
}

#[test]
fn an_endless_comment_is_refused_without_waiting_for_its_end() {
    let error = Reader::new("1. e4 {".as_bytes().chain(repeat(b'x'))).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 7: a comment may have at most 1048576 bytes");
}

#[test]
fn the_deepest_tree_needs_no_stack() {
    let work = || {
        let text = format!("1. e4 {}{} *", "(Z0 Z0 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
        let mut record: Record = text.parse().unwrap();
        assert!(record.to_string().parse::<Record>().unwrap() == record.clone());
        record.remove(record.children(NodeId::START).last().unwrap().id()).unwrap();
        assert_eq!(crate::movetext(&record), "1. e4 *");
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn the_largest_comment_and_game_can_be_written_and_read() {
    let mut record = Record::default();
    record.set_comment(NodeId::START, &"}".repeat(MAX_COMMENT_BYTES)).unwrap();
    assert!(record.to_string().parse::<Record>().unwrap() == record);
    let refused = record.set_comment(NodeId::START, &"x".repeat(MAX_COMMENT_BYTES + 1));
    assert_eq!(refused, Err(EditError::TooLarge(Limit::Comment)));

    let mut game = Game::default();
    (0..MAX_MOVES).for_each(|_| game.replay(Move::NULL).unwrap());
    assert_eq!(game.replay(Move::NULL), Err(GameError::TooLong));
    assert_eq!(game.repetitions() as usize, MAX_MOVES / 2 + 1);
    assert_eq!(game.to_record().moves().count(), MAX_MOVES);
}
