//! Sharing the work and the memory limit among threads.

use alloc::vec::Vec;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::material::Material;
use super::progress::{Meter, Progress};
use super::shelf::Shelf;
use super::table::Table;
use super::{SolveError, solver};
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
}

fn kept_bytes(material: Material) -> u64 {
    let shelf = if material == Material::FIRST { Shelf::BYTES as u64 } else { 0 };
    shelf + material.tables() as u64 * Table::most_bytes(material.table_len())
}

impl Books {
    fn job(&mut self, rules: Rules, material: Material) -> Option<&mut Job> {
        self.jobs.iter_mut().find(|job| job.rules == rules && job.material == material)
    }

    /// Enough to do every job, one at a time, in any order.
    fn needed(&self) -> u64 {
        let (mut kept, mut working) = (self.kept, 0);
        for job in &self.jobs {
            kept += kept_bytes(job.material);
            working = working.max(solver::working_bytes(job.material));
        }
        kept + working
    }

    /// The most that would be in use if `material` were begun now.
    fn in_use_with(&self, material: Material) -> u64 {
        let peak = |material| kept_bytes(material) + solver::working_bytes(material);
        let running = self.jobs.iter().filter(|job| job.running);
        self.kept + peak(material) + running.map(|job| peak(job.material)).sum::<u64>()
    }

    fn withdraw(&mut self, rules: Rules, plan: &[Material]) {
        for &material in plan {
            if let Some(job) = self.job(rules, material) {
                job.calls -= 1;
            }
        }
        self.drop_unwanted();
    }

    fn drop_unwanted(&mut self) {
        self.jobs.retain(|job| job.calls > 0);
    }
}

impl Ledger {
    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn kept(&self) -> u64 {
        self.books().kept
    }

    /// Solves those of `plan` that `shelf` lacks, or waits for the threads that are solving them.
    pub(super) fn solve(
        &self,
        shelf: &Shelf,
        plan: Vec<Material>,
        limit: u64,
        report: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let mut claim = self.claim(shelf, plan, limit)?;
        if claim.plan.is_empty() {
            return Ok(());
        }
        let total = claim.plan.iter().map(|&material| solver::steps(material)).sum();
        let mut meter = Meter::start(total, report);
        for material in claim.plan.clone() {
            if claim.begin(material) {
                claim.finish(material, solver::solve(shelf, material, &mut meter)?);
                meter.advance(solver::LAST_STEP);
            } else {
                meter.advance(solver::steps(material));
            }
        }
        Ok(())
    }

    /// Sets memory aside for all that `shelf` lacks of `plan`, or for none of it.
    fn claim<'a>(
        &'a self,
        shelf: &'a Shelf,
        mut plan: Vec<Material>,
        limit: u64,
    ) -> Result<Claim<'a>, SolveError> {
        let (mut books, rules) = (self.books(), shelf.rules);
        plan.retain(|&material| !shelf.has(material));
        for &material in &plan {
            match books.job(rules, material) {
                Some(job) => job.calls += 1,
                None => books.jobs.push(Job { rules, material, calls: 1, running: false }),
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
            let fits = books.in_use_with(material) <= self.limit;
            let Some(job) = books.job(self.shelf.rules, material) else { return false };
            if fits && !job.running {
                (job.running, self.running) = (true, Some(material));
                return true;
            }
            books = self.ledger.changed.wait(books).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn finish(&mut self, material: Material, tables: Vec<Table>) {
        let mut books = self.ledger.books();
        books.kept += self.shelf.put(material, tables) as u64;
        if let Some(job) = books.job(self.shelf.rules, material) {
            job.calls = 0;
        }
        books.drop_unwanted();
        self.running = None;
        self.ledger.changed.notify_all();
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let (mut books, rules) = (self.ledger.books(), self.shelf.rules);
        if let Some(job) = self.running.and_then(|material| books.job(rules, material)) {
            job.running = false;
        }
        books.withdraw(rules, &self.plan);
        self.ledger.changed.notify_all();
    }
}
