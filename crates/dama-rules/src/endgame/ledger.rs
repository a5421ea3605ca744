//! Sharing the work and the memory limit among threads.

use alloc::vec::Vec;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::material::Material;
use super::progress::{Meter, Progress};
use super::shelf::Shelf;
use super::table::Table;
use super::{Limits, SolveError, solver};
use crate::Rules;

/// The lock is held only to keep the books, never while solving or reporting.
#[derive(Default)]
pub(super) struct Ledger {
    books: Mutex<Books>,
    changed: Condvar,
}

#[derive(Default)]
struct Books {
    kept: u64,
    jobs: Vec<Job>,
}

/// A material that some calls have been promised and that is not yet solved.
struct Job {
    rules: Rules,
    material: Material,
    calls: usize,
    running: bool,
    /// The most bytes that it will keep, and that it needs besides while it runs.
    kept: u64,
    working: u64,
}

impl Job {
    fn new(rules: Rules, material: Material) -> Job {
        let shelf = if material == Material::FIRST { Shelf::BYTES as u64 } else { 0 };
        let kept = shelf + material.tables() as u64 * Table::most_bytes(material.table_len());
        let working = solver::working_bytes(material);
        Job { rules, material, calls: 1, running: false, kept, working }
    }
}

impl Books {
    fn find(&self, rules: Rules, material: Material) -> Option<usize> {
        self.jobs.iter().position(|job| job.rules == rules && job.material == material)
    }

    /// Enough to do every job, one at a time, in any order.
    fn needed(&self) -> u64 {
        let (mut kept, mut working) = (self.kept, 0);
        for job in &self.jobs {
            (kept, working) = (kept + job.kept, working.max(job.working));
        }
        kept + working
    }

    /// The most that is in use until another job begins.
    fn in_use(&self) -> u64 {
        let mut bytes = self.kept;
        for job in &self.jobs {
            bytes += if job.running { job.kept + job.working } else { 0 };
        }
        bytes
    }

    fn withdraw(&mut self, rules: Rules, plan: &[Material]) {
        for &material in plan {
            let Some(at) = self.find(rules, material) else { continue };
            self.jobs[at].calls -= 1;
            if self.jobs[at].calls == 0 {
                self.jobs.swap_remove(at);
            }
        }
    }
}

impl Ledger {
    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn kept(&self) -> u64 {
        self.books().kept
    }

    /// Solves the `wanted` materials that `shelf` lacks, or waits for the threads that are solving them.
    pub(super) fn solve(
        &self,
        shelf: &Shelf,
        limits: Limits,
        wanted: &dyn Fn(Material) -> bool,
        report: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let mut claim = self.claim(shelf, limits, wanted)?;
        if claim.plan.is_empty() {
            return Ok(());
        }
        let total = claim.plan.iter().map(|&material| solver::steps(material)).sum();
        let mut meter = Meter::start(total, report);
        for at in 0..claim.plan.len() {
            let material = claim.plan[at];
            if claim.begin(material) {
                claim.finish(material, solver::solve(shelf, material, &mut meter)?);
            } else {
                meter.stage(solver::steps(material));
            }
        }
        meter.finish();
        Ok(())
    }

    /// Sets memory aside for all that is `wanted` and that `shelf` lacks, or for none of it.
    fn claim<'a>(
        &'a self,
        shelf: &'a Shelf,
        limits: Limits,
        wanted: &dyn Fn(Material) -> bool,
    ) -> Result<Claim<'a>, SolveError> {
        let (mut books, rules, limit) = (self.books(), shelf.rules, limits.memory as u64);
        let plan = Material::up_to(limits.pieces, &|next| wanted(next) && !shelf.has(next));
        for &material in &plan {
            match books.find(rules, material) {
                Some(at) => books.jobs[at].calls += 1,
                None => books.jobs.push(Job::new(rules, material)),
            }
        }
        let needed = books.needed();
        if needed > limit {
            books.withdraw(rules, &plan);
            return Err(SolveError::MemoryLimit { needed, limit });
        }
        Ok(Claim { ledger: self, shelf, plan, limit, running: None })
    }
}

/// One call's share in its jobs. Dropping it, after an error or a panic too, leaves them to any
/// other call that wants them.
struct Claim<'a> {
    ledger: &'a Ledger,
    shelf: &'a Shelf,
    plan: Vec<Material>,
    limit: u64,
    running: Option<Material>,
}

impl Claim<'_> {
    /// Waits until the job is free and there is room for it; false if another call has done it.
    fn begin(&mut self, material: Material) -> bool {
        let mut books = self.ledger.books();
        loop {
            let Some(at) = books.find(self.shelf.rules, material) else { return false };
            let (in_use, job) = (books.in_use(), &mut books.jobs[at]);
            if !job.running && in_use + job.kept + job.working <= self.limit {
                (job.running, self.running) = (true, Some(material));
                return true;
            }
            books = self.ledger.changed.wait(books).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn finish(&mut self, material: Material, tables: Vec<Table>) {
        let mut books = self.ledger.books();
        books.kept += self.shelf.put(material, tables) as u64;
        if let Some(at) = books.find(self.shelf.rules, material) {
            books.jobs.swap_remove(at);
        }
        self.running = None;
        self.ledger.changed.notify_all();
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let (mut books, rules) = (self.ledger.books(), self.shelf.rules);
        if let Some(at) = self.running.and_then(|material| books.find(rules, material)) {
            books.jobs[at].running = false;
        }
        books.withdraw(rules, &self.plan);
        self.ledger.changed.notify_all();
    }
}
