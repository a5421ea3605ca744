use std::hint::black_box;

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};

use crate::harness::{Library, PLAYOUT_PLIES, Rng, consume};

pub struct Shakmaty;

impl Library for Shakmaty {
    type Position = Chess;
    type Move = Move;

    fn read_fen(text: &str) -> Chess {
        Fen::from_ascii(text.as_bytes()).unwrap().into_position(CastlingMode::Standard).unwrap()
    }

    fn write_fen(position: &Chess, out: &mut String) {
        Fen::from_position(position, EnPassantMode::Legal).append_to_string(out);
    }

    fn read_san(position: &Chess, text: &str) -> Move {
        SanPlus::from_ascii(text.as_bytes()).unwrap().san.to_move(position).unwrap()
    }

    fn write_san(position: &Chess, mv: Move, out: &mut String) {
        SanPlus::from_move(position.clone(), mv).append_to_string(out);
    }

    fn count(position: &Chess, depth: u8) -> u64 {
        shakmaty::perft(position, depth.into())
    }

    fn play(position: &Chess, depth: u8) -> u64 {
        Self::obvious(position, depth)
    }

    fn obvious(position: &Chess, depth: u8) -> u64 {
        let mut nodes = 0;
        for &mv in &position.legal_moves() {
            let mut child = position.clone();
            child.play_unchecked(mv);
            nodes += if depth == 1 { consume(&child) } else { Self::obvious(&child, depth - 1) };
        }
        nodes
    }

    fn list(position: &Chess) -> usize {
        black_box(&position.legal_moves()).len()
    }

    fn playout(start: &Chess, rng: &mut Rng) -> u64 {
        let mut position = start.clone();
        let step = |_: &u64| {
            let moves = position.legal_moves();
            moves.get(rng.below(moves.len())).map(|&mv| position.play_unchecked(mv)).is_some()
        };
        (0..PLAYOUT_PLIES).take_while(step).count() as u64
    }
}
