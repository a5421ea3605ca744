//! An engine's search, in both games.

use std::hint::black_box;

use board_benches::engines::chess::{COUNTING_SETS, Chess, EVERYDAY, STAGED};
use board_benches::engines::dama::Dama;
use board_benches::inputs::{DAMA_SEARCHES, SEARCH_POSITIONS};
use board_benches::search::{Calls, search};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn bench<C: Calls>(
    criterion: &mut Criterion,
    name: &str,
    calls: C,
    position: &C::Position,
    depth: u8,
) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).throughput(Throughput::Elements(search(calls, position, depth).0));
    group
        .bench_function(name, |bencher| bencher.iter(|| search(calls, black_box(position), depth)));
}

fn chess(criterion: &mut Criterion) {
    for (name, fen, depth) in SEARCH_POSITIONS {
        let position: chess_rules::Position = fen.parse().unwrap();
        bench(
            criterion,
            &format!("{name}/counting sets"),
            Chess::<COUNTING_SETS>,
            &position,
            depth,
        );
        bench(criterion, &format!("{name}/everyday"), Chess::<EVERYDAY>, &position, depth);
        bench(criterion, &format!("{name}/staged"), Chess::<STAGED>, &position, depth);
    }
}

fn dama(criterion: &mut Criterion) {
    for (rules, depth) in DAMA_SEARCHES {
        bench(criterion, &rules.to_string(), Dama, &dama_rules::Position::start(rules), depth);
    }
}

criterion_group!(benches, chess, dama);
criterion_main!(benches);
