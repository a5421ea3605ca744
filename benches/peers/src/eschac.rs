use std::fmt::Write;
use std::hint::black_box;

use eschac::position::{Position, RawMove};
use eschac::san::San;
use eschac::setup::Setup;

use crate::harness::{Library, PLAYOUT_PLIES, Rng, consume};

/// It keeps no key and no counters.
pub struct Eschac;

impl Library for Eschac {
    type Position = Position;
    type Move = RawMove;

    fn read_fen(text: &str) -> Position {
        let without_counters =
            text.trim_end_matches(char::is_numeric).trim_end().trim_end_matches(char::is_numeric);
        Setup::from_text_record(without_counters.trim_end()).unwrap().into_position().unwrap()
    }

    fn write_fen(position: &Position, out: &mut String) {
        position.write_text_record(out).unwrap();
    }

    fn read_san(position: &Position, text: &str) -> RawMove {
        San::from_ascii(text.as_bytes()).unwrap().to_move(position).unwrap().raw()
    }

    fn write_san(position: &Position, mv: RawMove, out: &mut String) {
        // SAFETY: `read_san` found the move in this position.
        write!(out, "{}", unsafe { mv.to_move_unchecked(position) }.to_san()).unwrap();
    }

    fn count(position: &Position, depth: u8) -> u64 {
        position.perft(depth.into()) as u64
    }

    fn play(position: &Position, depth: u8) -> u64 {
        let mut nodes = 0;
        if depth == 1 {
            position.for_each_move(|mv| nodes += consume::<_, u64>(&mv.make()));
        } else {
            position.for_each_move(|mv| nodes += Self::play(&mv.make(), depth - 1));
        }
        nodes
    }

    fn obvious(position: &Position, depth: u8) -> u64 {
        let mut nodes = 0;
        for mv in &position.legal_moves() {
            let child = mv.make();
            nodes += if depth == 1 { consume(&child) } else { Self::obvious(&child, depth - 1) };
        }
        nodes
    }

    fn list(position: &Position) -> usize {
        black_box(&position.legal_moves()).len()
    }

    fn playout(start: &Position, rng: &mut Rng) -> u64 {
        let mut position = start.clone();
        let step = |_: &u64| {
            let moves = position.legal_moves();
            let next = moves.get(rng.below(moves.len())).map(|mv| mv.make());
            next.map(|next| position = next).is_some()
        };
        (0..PLAYOUT_PLIES).take_while(step).count() as u64
    }
}
