//! Sharing the work and the memory limit among the calls of several threads.

use alloc::vec::Vec;
use core::time::Duration;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::SolveError;
use super::material::Material;
use super::progress::Meter;
use super::table::Table;
use super::tablebase::Tablebase;
use crate::rules::Mechanics;

/// How long a call waits for another before it asks its own caller whether to go on.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The lock is held only to update the state, never while solving or reporting.
#[derive(Default)]
pub(super) struct Scheduler {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The bytes of the finished tables.
    kept: u64,
    /// The bytes set aside for files that are being loaded outside any job.
    loading: u64,
    jobs: Vec<Job>,
}

/// A material that some calls have reserved memory for, and that is not yet in its tablebase.
struct Job {
    mechanics: Mechanics,
    material: Material,
    calls: usize,
    running: bool,
    /// The most bytes that it will keep, and that it needs besides while it runs.
    kept: u64,
    working: u64,
}

impl State {
    fn find(&self, mechanics: Mechanics, material: Material) -> Option<usize> {
        self.jobs.iter().position(|job| job.mechanics == mechanics && job.material == material)
    }

    /// Enough to do every job, one at a time, in any order.
    fn needed(&self) -> u64 {
        let kept: u64 = self.jobs.iter().map(|job| job.kept).sum();
        self.kept + self.loading + kept + self.jobs.iter().map(|job| job.working).max().unwrap_or(0)
    }

    /// The most that is in use until another job begins.
    fn in_use(&self) -> u64 {
        let running = self.jobs.iter().filter(|job| job.running);
        self.kept + self.loading + running.map(|job| job.kept + job.working).sum::<u64>()
    }

    fn release(&mut self, mechanics: Mechanics, plan: &[Material]) {
        for &material in plan {
            let Some(at) = self.find(mechanics, material) else { continue };
            self.jobs[at].calls -= 1;
            if self.jobs[at].calls == 0 {
                self.jobs.swap_remove(at);
            }
        }
    }
}

impl Scheduler {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn kept(&self) -> u64 {
        self.state().kept
    }

    /// Sets memory aside for all of `plan` that the tablebase lacks, or for none of it. `working`
    /// tells what each material needs besides its tables.
    pub(super) fn reserve<'a>(
        &'a self,
        tablebase: &'a Tablebase,
        mut plan: Vec<Material>,
        working: impl Fn(Material) -> u64,
        limit: u64,
    ) -> Result<Reservation<'a>, SolveError> {
        let (mut state, mechanics) = (self.state(), tablebase.mechanics);
        plan.retain(|&material| !tablebase.has(material));
        for &material in &plan {
            let (kept, working) = (Tablebase::most_bytes(material), working(material));
            let job = Job { mechanics, material, calls: 1, running: false, kept, working };
            match state.find(mechanics, material) {
                Some(at) => state.jobs[at].calls += 1,
                None => state.jobs.push(job),
            }
        }
        let needed = state.needed();
        if needed > limit {
            state.release(mechanics, &plan);
            return Err(SolveError::MemoryLimit { needed, limit });
        }
        Ok(Reservation { scheduler: self, tablebase, plan, limit, running: None })
    }

    /// Adds a material's tables, if there is room to `read` or solve them at once and for every job.
    #[cfg(feature = "table-files")]
    pub(super) fn load(
        &self,
        tablebase: &Tablebase,
        material: Material,
        working: u64,
        limit: u64,
        read: impl FnOnce() -> Result<Vec<Table>, SolveError>,
    ) -> Result<(), SolveError> {
        let bytes = Tablebase::most_bytes(material) + Tablebase::SLOT_BYTES as u64 + working;
        let mut state = self.state();
        let needed = state.needed().max(state.in_use()) + bytes;
        if needed > limit {
            return Err(SolveError::MemoryLimit { needed, limit });
        }
        state.loading += bytes;
        drop(state);
        let tables = read();
        let mut state = self.state();
        state.loading -= bytes;
        self.changed.notify_all();
        state.kept += tablebase.insert(material, tables?) as u64;
        Ok(())
    }
}

/// One call's part in its jobs. Dropping it, after an error or a panic too, leaves them to any
/// other call that wants them.
pub(super) struct Reservation<'a> {
    scheduler: &'a Scheduler,
    tablebase: &'a Tablebase,
    pub(super) plan: Vec<Material>,
    limit: u64,
    running: Option<Material>,
}

impl Reservation<'_> {
    /// Waits until the job is free and there is room for it; false if another call has done it.
    pub(super) fn begin(
        &mut self,
        material: Material,
        meter: &mut Meter<'_>,
    ) -> Result<bool, SolveError> {
        loop {
            let mut state = self.scheduler.state();
            let Some(at) = state.find(self.tablebase.mechanics, material) else { return Ok(false) };
            let (in_use, job) = (state.in_use(), &mut state.jobs[at]);
            if !job.running && in_use + job.kept + job.working <= self.limit {
                (job.running, self.running) = (true, Some(material));
                return Ok(true);
            }
            drop(self.scheduler.changed.wait_timeout(state, POLL_INTERVAL));
            meter.poll()?;
        }
    }

    pub(super) fn finish(&mut self, material: Material, tables: Vec<Table>) {
        let mut state = self.scheduler.state();
        state.kept += self.tablebase.insert(material, tables) as u64;
        if let Some(at) = state.find(self.tablebase.mechanics, material) {
            state.jobs.swap_remove(at);
        }
        self.running = None;
        self.scheduler.changed.notify_all();
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let (mut state, mechanics) = (self.scheduler.state(), self.tablebase.mechanics);
        if let Some(at) = self.running.and_then(|material| state.find(mechanics, material)) {
            state.jobs[at].running = false;
        }
        state.release(mechanics, &self.plan);
        self.scheduler.changed.notify_all();
    }
}
