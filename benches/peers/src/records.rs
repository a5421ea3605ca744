//! pgn-reader with shakmaty.

use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

use crate::harness::{Sample, timed};

/// Replays each main line and counts its plies.
struct Replay;

impl Visitor for Replay {
    type Tags = ();
    type Movetext = (Chess, u64);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<u64, (Chess, u64)> {
        ControlFlow::Continue((Chess::default(), 0))
    }

    fn san(&mut self, (position, plies): &mut (Chess, u64), san: SanPlus) -> ControlFlow<u64> {
        position.play_unchecked(san.san.to_move(position).unwrap());
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (position, plies): (Chess, u64)) -> u64 {
        std::hint::black_box(position);
        plies
    }
}

pub fn replay(path: &str) -> Sample {
    let bytes = std::fs::read(path).expect("the games");
    timed(|| {
        let mut reader = Reader::new(&bytes[..]);
        (bytes.len() as u64, std::iter::from_fn(|| reader.read_game(&mut Replay).unwrap()).sum())
    })
}
