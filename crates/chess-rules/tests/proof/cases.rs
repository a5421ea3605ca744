//! Each kind of proof, beside a position that just escapes it.

use chess_rules::proof::Budget;
use chess_rules::{Color, Position};

use crate::{answer, at};

/// What must be found for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Expect {
    Mate,
    /// A no from `cannot_mate`.
    Quick,
    /// A no from the bound alone.
    Bound,
    /// A no from a search.
    Walk,
}
use Expect::*;

fn found(position: &Position, color: Color) -> Expect {
    match answer(position, color, Budget::default()).expect("decided") {
        true => {
            assert!(!position.cannot_mate(color), "{color} in {position}");
            Mate
        }
        false if position.cannot_mate(color) => Quick,
        false if answer(position, color, Budget::nodes(1)).is_some() => Bound,
        false => Walk,
    }
}

/// Checks what is found for White and for Black, and the same with the colours exchanged.
#[track_caller]
fn check(fen: &str, white: Expect, black: Expect) {
    for (position, expected) in [(at(fen), [white, black]), (at(&flipped(fen)), [black, white])] {
        assert_eq!(Color::ALL.map(|color| found(&position, color)), expected, "{position}");
        assert_eq!(position.is_dead(), expected == [Quick, Quick], "{position}");
    }
}

fn flipped(fen: &str) -> String {
    let swap =
        |c: char| if c.is_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() };
    let [board, turn, rights, passed] = fen.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{fen} must have four fields");
    };
    let board = board.rsplit('/').collect::<Vec<_>>().join("/");
    let [board, rights] = [&board, rights].map(|field| field.chars().map(swap).collect::<String>());
    let (turn, passed) =
        if turn == "w" { ("b", passed.replace('6', "3")) } else { ("w", passed.replace('3', "6")) };
    format!("{board} {turn} {rights} {passed}")
}

#[test]
fn material() {
    check("8/8/2k5/5b2/8/2N5/8/4K3 w - -", Mate, Mate);
    check("8/8/2k5/5q2/8/2N5/8/4K3 w - -", Quick, Mate);
    check("8/8/2k5/5r2/8/2N5/8/4K3 w - -", Mate, Mate);
    check("8/8/2k5/5p2/8/2B5/8/4K3 w - -", Mate, Mate);
    check("8/8/2k5/4b3/8/2B1B3/8/4K3 w - -", Quick, Quick);
    check("8/8/2k5/8/8/2N2N2/8/4K3 w - -", Mate, Quick);
}

#[test]
fn forced_lines() {
    check("7k/6Q1/8/8/8/8/8/K7 b - -", Quick, Quick);
    check("7k/5Q2/8/8/8/8/8/K7 b - -", Quick, Quick);
}

#[test]
fn locked_pawns() {
    check("6k1/8/8/p1p1p1p1/P1P1P1P1/8/8/1K6 w - -", Quick, Quick);
}
