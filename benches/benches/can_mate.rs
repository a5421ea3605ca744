//! Whether a side can still mate: the quick form and the full one.

use std::hint::black_box;

use board_benches::inputs::shuffled_positions;
use chess_rules::proof::{Budget, Verdict};
use chess_rules::{Color, Position};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

/// A name, a position, and whether White can mate: one for each way of deciding.
const STAGES: [(&str, &str, bool); 3] = [
    ("bound", "4k3/4b3/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", false),
    ("smother", "8/8/2k5/5p2/8/2B5/8/4K3 w - -", true),
    ("walk", "k7/Pp3p2/1P6/8/8/8/5P2/7K w - -", false),
];

fn white_mates(position: &Position) -> bool {
    matches!(position.can_mate(Color::White, Budget::DEFAULT), Verdict::Yes(_))
}

fn random_games(criterion: &mut Criterion) {
    let positions = shuffled_positions(&Position::start());
    let mut group = criterion.benchmark_group("can_mate/random games");
    group.sample_size(20).throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("quick", |b| {
        b.iter(|| positions.iter().filter(|(at, _)| at.is_dead()).count())
    });
    let sample = &positions[..2000];
    group.throughput(Throughput::Elements(sample.len() as u64));
    group.bench_function("full", |b| {
        b.iter(|| sample.iter().filter(|(at, _)| white_mates(at)).count())
    });
}

fn stages(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("can_mate");
    for (name, fen, expected) in STAGES {
        let position: Position = fen.parse().unwrap();
        assert_eq!(white_mates(&position), expected, "{fen}");
        group
            .sample_size(20)
            .bench_function(name, |b| b.iter(|| white_mates(black_box(&position))));
    }
}

criterion_group!(benches, random_games, stages);
criterion_main!(benches);
