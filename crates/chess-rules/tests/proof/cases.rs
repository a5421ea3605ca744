//! Each kind of proof, beside a position that just escapes it.
//!
//! The positions are model-written and model-labelled. Several cages are variations on
//! compositions among Miguel Ambrona's test positions for chasolver.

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
fn a_mate_that_no_move_could_give_is_still_a_mate() {
    check("3rkr2/8/2B1K3/8/8/8/8/1B6 b - -", Quick, Mate);
    check("3rkr2/8/2B1K1B1/8/8/8/8/8 b - -", Mate, Quick);
}

#[test]
fn forced_lines() {
    check("7k/6Q1/8/8/8/8/8/K7 b - -", Quick, Quick);
    check("7k/6Q1/8/8/8/8/P7/K7 b - -", Mate, Quick);
    // Stalemate, on the board or after any move.
    check("7k/5Q2/8/8/8/8/8/K7 b - -", Quick, Quick);
    check("k7/P7/1P6/8/8/8/8/4K3 w - -", Mate, Quick);
    check("k7/Pp6/1P6/8/8/8/8/4K3 w - -", Quick, Quick);
}

#[test]
fn locked_pawns() {
    check("6k1/8/8/p1p1p1p1/P1P1P1P1/8/8/1K6 w - -", Quick, Quick);
    // A gap for the kings; bishops that can take nothing, and one that can.
    check("6k1/8/8/p1p1p3/P1P1P3/8/8/1K6 w - -", Mate, Mate);
    check("4k3/4b3/8/p1p1p1p1/P1P1P1P1/8/4B3/4K3 w - -", Quick, Quick);
    check("4k3/4b3/8/p1p1p1p1/P1P1P1P1/8/3B4/4K3 w - -", Mate, Mate);
    // Pawns that can still move, but never pass each other.
    check("4k3/1p6/8/1p1p1p1p/1P1P1P1P/8/1P6/4K3 w - -", Quick, Quick);
}

#[test]
fn a_mate_behind_the_wall_needs_a_piece_for_each_flight() {
    check("4k3/4b3/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", Quick, Quick);
    check("4k3/2b1b3/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", Mate, Quick);
}

#[test]
fn en_passant_opens_a_wall() {
    check("5k2/8/8/2p1p1p1/1pP1P1P1/1P6/8/5K2 b - -", Quick, Quick);
    check("5k2/8/8/2p1p1p1/1pP1P1P1/1P6/8/5K2 b - c3", Mate, Mate);
}

#[test]
fn castling_frees_a_rook_in_chess960() {
    check("4k3/8/8/8/8/p1p1p1p1/P1P1PpP1/1BRK1B2 b - -", Quick, Quick);
    check("4k3/8/8/8/8/p1p1p1p1/P1P1PpP1/1BRK1B2 b C -", Mate, Mate);
}

#[test]
fn a_capture_that_stalemates_opens_nothing() {
    check("8/2k5/p7/P1p5/K1p5/1pP5/1P6/8 b - -", Quick, Quick);
}

#[test]
fn the_last_moves_must_be_possible() {
    check("8/8/7p/5p1P/3b1p1K/5Pp1/6Pk/8 b - -", Quick, Mate);
    check("8/8/7p/5p1P/3b1p1K/5Pp1/6P1/7k b - -", Quick, Quick);
}

#[test]
fn a_check_to_a_king_that_cannot_move_ends_the_game() {
    check("4k1B1/8/8/8/8/p1p1p1p1/P1PpP1P1/3K3n w - -", Bound, Mate);
    // Unless the checker leaves a flight unguarded, or the pawn can pass by with a double step.
    check("2k5/8/8/2p5/2P5/2pp4/3p4/3K4 b - -", Mate, Mate);
    check("5k2/2ppp3/3p4/1p1K1p2/1P1P1P2/8/8/8 b - -", Mate, Mate);
}

#[test]
fn a_piece_that_is_shut_in_does_not_leave_by_its_own_capture() {
    check("4k1B1/8/8/8/1p1p1p1p/1PpP1P1P/K1P5/RB2b1b1 w - -", Bound, Bound);
    // A pawn that takes it may run on.
    check("k1b5/1prp4/1PpP4/2Pp4/2pP4/1pP5/1P6/3K4 b - -", Mate, Mate);
}

#[test]
fn bishops_in_a_pen_guard_what_sees_two_of_its_squares() {
    check("4k3/1p6/1Pp5/B1P5/2p1p1p1/BpP1P1P1/1P6/4K3 w - -", Quick, Quick);
    check("4k3/1p6/1Pp5/2P5/2p1p1p1/BpP1P1P1/1P6/4K3 w - -", Mate, Mate);
}

#[test]
fn a_single_piece_cannot_mate_a_smothered_king_that_can_take_it() {
    check("8/7p/8/5Q2/ppp5/bkp5/qnp5/n1K5 w - -", Bound, Mate);
    check("8/7p/8/4RQ2/ppp5/bkp5/qnp5/n1K5 w - -", Mate, Mate);
}

#[test]
fn a_walk_counts_the_spare_moves() {
    check("k7/Pp3p2/1P6/8/8/8/5P2/7K w - -", Walk, Walk);
}

#[test]
fn both_sides_can_mate_from_a_chess960_start() {
    for number in (0..960).step_by(37) {
        let start = Position::chess960(number).unwrap();
        assert_eq!(Color::ALL.map(|color| found(&start, color)), [Mate, Mate]);
    }
}
