//! The variants, each through shakmaty's own type for it.

use std::hint::black_box;

use shakmaty::fen::Fen;
use shakmaty::variant::{
    Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck,
};
use shakmaty::{CastlingMode, FromSetup, Position};

use crate::harness::{Sample, timed};
use crate::records;

/// Times the workload `count` or `replay`. `input` begins with the variant's name in UCI.
pub fn measure(workload: &str, input: &str) -> Sample {
    let (variant, input) = input.split_once(' ').expect("a variant");
    let measure: fn(&str, &str) -> Sample = match variant {
        "crazyhouse" => measure_as::<Crazyhouse>,
        "atomic" => measure_as::<Atomic>,
        "antichess" => measure_as::<Antichess>,
        "horde" => measure_as::<Horde>,
        "racingkings" => measure_as::<RacingKings>,
        "kingofthehill" => measure_as::<KingOfTheHill>,
        "3check" => measure_as::<ThreeCheck>,
        _ => panic!("no variant is called {variant}"),
    };
    measure(workload, input)
}

fn measure_as<P: Position + FromSetup + Clone + Default>(workload: &str, input: &str) -> Sample {
    if workload != "count" {
        return records::measure::<P>(workload, input);
    }
    let (depth, fens) = input.split_once(' ').expect("a depth and FENs");
    let depth: u32 = depth.parse().expect("a depth");
    let read = |fen: &str| fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok();
    let roots: Vec<P> = fens.split(';').map(|fen| read(fen).expect(fen)).collect();
    timed(|| {
        let nodes: u64 = roots.iter().map(|root| shakmaty::perft(black_box(root), depth)).sum();
        (nodes, nodes)
    })
}
