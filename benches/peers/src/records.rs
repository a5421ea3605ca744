//! pgn-reader with shakmaty.

use std::marker::PhantomData;
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::Position;

use crate::harness::{Sample, timed};

/// Replays each main line and counts its plies.
struct Replay<P>(PhantomData<P>);

impl<P: Position + Default> Visitor for Replay<P> {
    type Tags = ();
    type Movetext = (P, u64);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<u64, (P, u64)> {
        ControlFlow::Continue((P::default(), 0))
    }

    fn san(&mut self, (position, plies): &mut (P, u64), san: SanPlus) -> ControlFlow<u64> {
        position.play_unchecked(san.san.to_move(position).unwrap());
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (position, plies): (P, u64)) -> u64 {
        std::hint::black_box(position);
        plies
    }
}

/// Counts the bytes of each game's tags, and skips its moves.
struct TagsOnly;

impl Visitor for TagsOnly {
    type Tags = u64;
    type Movetext = ();
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, u64> {
        ControlFlow::Continue(0)
    }

    fn tag(&mut self, bytes: &mut u64, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        *bytes += (name.len() + value.decode().len()) as u64;
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, bytes: u64) -> ControlFlow<u64> {
        ControlFlow::Break(bytes)
    }

    fn end_game(&mut self, (): ()) -> u64 {
        0
    }
}

/// Times the workload `replay` or `tags` on a file.
pub fn measure<P: Position + Default>(workload: &str, path: &str) -> Sample {
    let bytes: Vec<u8> = std::fs::read(path).expect("the games");
    match workload {
        "replay" => visit(&bytes, Replay::<P>(PhantomData)),
        "tags" => visit(&bytes, TagsOnly),
        _ => panic!("no workload is called {workload}"),
    }
}

fn visit(bytes: &[u8], mut visitor: impl Visitor<Output = u64>) -> Sample {
    timed(|| {
        let mut reader = Reader::new(bytes);
        (bytes.len() as u64, std::iter::from_fn(|| reader.read_game(&mut visitor).unwrap()).sum())
    })
}
