//! Timing us and the peers in turn.

use std::path::PathBuf;

use anyhow::ensure;
use board_benches::harness::Sample;
use board_core::cpu::Backend;

use crate::cores::on_one_core;
use crate::peers::{Build, Peers};

pub(crate) struct Track {
    pub(crate) native: Peers,
    pub(crate) plain: Peers,
    pub(crate) rounds: u8,
    /// The back end that a user gets on this CPU.
    pub(crate) fastest: Backend,
    /// A folder for inputs and builds.
    pub(crate) scratch: PathBuf,
}

type Run<'a> = Box<dyn FnMut(&mut Track) -> anyhow::Result<Sample> + 'a>;

/// One contestant.
pub(crate) struct Runner<'a> {
    name: String,
    is_peer: bool,
    run: Run<'a>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        name: &str,
        run: impl FnMut(&mut Track) -> anyhow::Result<Sample> + 'a,
    ) -> Self {
        Runner { name: name.to_owned(), is_peer: false, run: Box::new(run) }
    }

    pub(crate) fn ours(name: &str, backend: Backend, mut run: impl FnMut() -> Sample + 'a) -> Self {
        Runner::new(&format!("{name} ({backend})"), move |_| Ok(backend.force().map(|()| run())?))
    }

    pub(crate) fn peer(name: &'a str, build: Build, workload: &'a str, input: &'a str) -> Self {
        let native = build == Build::Native;
        let label = format!("{name} ({})", if native { "native" } else { "plain" });
        let runner = Runner::new(&label, move |track| {
            if native { &mut track.native } else { &mut track.plain }.measure(name, workload, input)
        });
        Runner { is_peer: true, ..runner }
    }
}

/// Whether the runners do the very same work, and must agree on its check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    Same,
    Different,
}

impl Track {
    /// The best speed of each runner, in units a second, over interleaved rounds.
    pub(crate) fn race(
        &mut self,
        title: &str,
        work: Work,
        mut runners: Vec<Runner>,
    ) -> anyhow::Result<Vec<f64>> {
        let (mut best, mut agreed) = (vec![0.0_f64; runners.len()], None);
        let has_peers = runners.iter().any(|runner| runner.is_peer);
        let peers = [self.native.process_id(), self.plain.process_id()];
        for round in 0..self.rounds {
            for (Runner { name, run, .. }, best) in runners.iter_mut().zip(&mut best) {
                let Sample { seconds, units, check } =
                    if has_peers { on_one_core(round, peers, || run(self))? } else { run(self)? };
                let agreed = *agreed.get_or_insert(check);
                ensure!(
                    work == Work::Different || check == agreed,
                    "{title}: {name} got {check}, not {agreed}"
                );
                *best = best.max(units as f64 / seconds);
            }
        }
        eprintln!("{title}");
        for (runner, speed) in runners.iter().zip(&best) {
            eprintln!("  {:28}{:10.3} M/s {:14.1} ns", runner.name, speed / 1e6, 1e9 / speed);
        }
        Ok(best)
    }

    /// Writes an input where the peers can read it, and returns its path.
    pub(crate) fn share(&self, name: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<String> {
        let path = self.scratch.join(name);
        std::fs::write(&path, contents)?;
        Ok(path.display().to_string())
    }
}
