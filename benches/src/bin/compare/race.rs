//! Timing us and the peers in turn.
//!
//! A core's speed can halve and recover within seconds, so the runs are short, and only those of
//! one round are compared.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use board_benches::harness::Sample;
use board_core::cpu::Backend;

use crate::cores::on_one_core;
use crate::peers::{Build, Peers};
use crate::ratio::{Ratio, median_speed};

/// The rounds in which the fastest peer is found.
const HEATS: usize = 5;

pub(crate) struct Track {
    pub(crate) native: Peers,
    pub(crate) plain: Peers,
    pub(crate) rounds: usize,
    /// The back end that a user gets on this CPU.
    pub(crate) fastest: Backend,
    /// A folder for inputs and builds.
    pub(crate) scratch: PathBuf,
}

/// Is given the number of the round.
type Run<'a> = Box<dyn FnMut(&mut Track, usize) -> Result<Sample> + 'a>;

/// One contestant.
pub(crate) struct Runner<'a> {
    pub(crate) name: String,
    run: Run<'a>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        name: &str,
        run: impl FnMut(&mut Track, usize) -> Result<Sample> + 'a,
    ) -> Self {
        Runner { name: name.to_owned(), run: Box::new(run) }
    }

    pub(crate) fn ours(
        name: &str,
        backend: Backend,
        mut run: impl FnMut(usize) -> Sample + 'a,
    ) -> Self {
        Runner::new(&format!("{name} ({backend})"), move |_, round| {
            backend.force()?;
            Ok(run(round))
        })
    }

    /// The rounds take turns at the `inputs`.
    pub(crate) fn peer(
        name: &'a str,
        build: Build,
        workload: &'a str,
        inputs: &'a [String],
    ) -> Self {
        Runner::new(name, move |track, round| {
            let peers = if build == Build::Native { &mut track.native } else { &mut track.plain };
            peers.measure(name, workload, &inputs[round % inputs.len()])
        })
    }
}

/// How the work of a round's runners is related.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    /// They must agree on its check.
    Same,
    Different,
    /// As `Same`, but they may use every core.
    Shared,
}

impl Track {
    /// Each runner's samples, one a round.
    pub(crate) fn race(
        &mut self,
        title: &str,
        work: Work,
        runners: &mut [Runner],
    ) -> Result<Vec<Vec<Sample>>> {
        self.run_rounds(self.rounds, title, work, runners)
    }

    /// The first runner's speed over the second's.
    pub(crate) fn duel(
        &mut self,
        title: &str,
        work: Work,
        mut runners: [Runner; 2],
    ) -> Result<Ratio> {
        let samples = self.race(title, work, &mut runners)?;
        Ok(Ratio::of(&samples[0], &samples[1]))
    }

    /// The winner of a short race.
    pub(crate) fn fastest_of<'a>(
        &mut self,
        title: &str,
        work: Work,
        mut runners: Vec<Runner<'a>>,
    ) -> Result<Runner<'a>> {
        let heats = HEATS.min(self.rounds);
        let samples = self.run_rounds(heats, &format!("{title}: heats"), work, &mut runners)?;
        let winner = (0..runners.len())
            .max_by(|&a, &b| Ratio::of(&samples[a], &samples[b]).median.total_cmp(&1.0));
        Ok(runners.swap_remove(winner.context("a race without runners")?))
    }

    fn run_rounds(
        &mut self,
        rounds: usize,
        title: &str,
        work: Work,
        runners: &mut [Runner],
    ) -> Result<Vec<Vec<Sample>>> {
        let mut samples: Vec<Vec<Sample>> = vec![Vec::new(); runners.len()];
        let peers = [self.native.process_id(), self.plain.process_id()];
        for round in 0..rounds {
            let mut order: Vec<_> = runners.iter_mut().zip(&mut samples).collect();
            // Whoever runs first finds the caches cold.
            if round % 2 == 1 {
                order.reverse();
            }
            let run_all = || {
                let mut agreed: Option<u64> = None;
                for (Runner { name, run }, samples) in order {
                    let sample @ Sample { check, .. } = run(self, round)?;
                    let agreed = *agreed.get_or_insert(check);
                    ensure!(
                        work == Work::Different || check == agreed,
                        "{title}: {name} got {check}, not {agreed}"
                    );
                    samples.push(sample);
                }
                Ok(())
            };
            if work == Work::Shared { run_all() } else { on_one_core(round / 2, peers, run_all) }?;
        }
        eprintln!("{title}");
        for (runner, samples) in runners.iter().zip(&samples) {
            let speed = median_speed(samples);
            eprintln!("  {:28}{:10.3} M/s {:14.1} ns", runner.name, speed / 1e6, 1e9 / speed);
        }
        Ok(samples)
    }

    /// Writes an input where the peers can read it, and returns its path.
    pub(crate) fn share(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<String> {
        let path = self.scratch.join(name);
        std::fs::write(&path, contents)?;
        Ok(path.display().to_string())
    }
}
