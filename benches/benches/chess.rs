//! Chess move generation: count, play, list and playout.

use std::hint::black_box;

use board_benches::harness::Rng;
use board_benches::inputs::{PERFT_POSITIONS, shuffled_positions};
use board_benches::workloads;
use chess_rules::{Position, perft};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn trees(criterion: &mut Criterion) {
    for (name, fen, depth) in PERFT_POSITIONS {
        let (position, depth): (Position, _) = (fen.parse().unwrap(), depth - 1);
        let mut group = criterion.benchmark_group(format!("chess/{name}"));
        group.sample_size(20).throughput(Throughput::Elements(perft(&position, depth)));
        group.bench_function("count", |b| b.iter(|| perft(black_box(&position), depth)));
        group.bench_function("play", |b| b.iter(|| workloads::play(black_box(&position), depth)));
        group.bench_function("obvious", |b| {
            b.iter(|| workloads::obvious(black_box(&position), depth))
        });
    }
}

fn positions(criterion: &mut Criterion) {
    let positions = shuffled_positions(&Position::start());
    let mut group = criterion.benchmark_group("chess");
    group.sample_size(20).throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("list", |b| {
        b.iter(|| positions.iter().map(|(at, _)| workloads::list(at)).sum::<usize>())
    });
}

fn playout(criterion: &mut Criterion) {
    let (start, mut rng) = (Position::start(), Rng::default());
    criterion.bench_function("chess/playout", |b| b.iter(|| workloads::playout(&start, &mut rng)));
}

criterion_group!(benches, trees, positions, playout);
criterion_main!(benches);
