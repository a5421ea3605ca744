//! Times other crates for `compare`. Each line read, `crate workload input`, is answered with
//! `seconds units check`.

mod cozy;
mod cozy_search;
mod eschac;
mod gigachess;
mod gigachess_search;
#[path = "../../src/harness.rs"]
mod harness;
mod records;
#[path = "../../src/search.rs"]
mod search;
mod shakmaty;
mod syzygy;
mod unwinnability;
mod variants;

use harness::{Sample, measure};

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.expect("a request");
        let [peer, workload, input] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("not a request: {line}");
        };
        let Sample { seconds, units, check } = match peer {
            "shakmaty" => measure::<shakmaty::Shakmaty>(workload, input),
            "cozy-chess" => measure::<cozy::Cozy>(workload, input),
            "gigachess" => measure::<gigachess::Gigachess>(workload, input),
            "eschac" => measure::<eschac::Eschac>(workload, input),
            "pgn-reader" => records::measure::<::shakmaty::Chess>(workload, input),
            "shakmaty-variant" => variants::measure(workload, input),
            "shakmaty-syzygy" => syzygy::shakmaty(false, workload, input),
            "shakmaty-syzygy-mmap" => syzygy::shakmaty(true, workload, input),
            "pyrrhic-rs" => syzygy::pyrrhic(workload, input),
            "chasolver" => unwinnability::decide(input),
            _ => panic!("no peer is called {peer}"),
        };
        println!("{seconds} {units} {check}");
    }
}
