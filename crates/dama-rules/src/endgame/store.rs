//! Getting the tables that a question needs into memory: from their files, or by solving.

use alloc::vec::Vec;

#[cfg(feature = "table-files")]
use super::files::{self, Files};
use super::material::Material;
use super::probe::{Missing, Retry};
use super::progress::{Counter, Meter, Report};
use super::scheduler::Scheduler;
use super::table::Table;
use super::tablebase::{Tablebase, Tablebases};
use super::{Limits, SolveError, solver};

/// What the clones of one `Tables` share.
#[derive(Default)]
pub(super) struct Store {
    pub(super) limits: Limits,
    pub(super) tablebases: Tablebases,
    pub(super) scheduler: Scheduler,
    #[cfg(feature = "table-files")]
    pub(super) files: Option<Files>,
}

impl Store {
    /// The answer to a question, if the tables that it needs are in memory or in files.
    #[inline]
    pub(super) fn look_up<T>(
        &self,
        tablebase: &Tablebase,
        retry: Retry,
        question: impl Fn() -> Result<T, Missing>,
    ) -> Result<Option<T>, SolveError> {
        loop {
            match question() {
                Ok(answer) => return Ok(Some(answer)),
                Err(Missing(material)) if self.load(tablebase, material, retry)? => {}
                Err(_) => return Ok(None),
            }
        }
    }

    /// Brings into memory the `wanted` materials that the tablebase lacks, or waits for the threads
    /// that are doing so. Only those that have no file count in the progress.
    pub(super) fn solve(
        &self,
        tablebase: &Tablebase,
        wanted: &dyn Fn(Material) -> bool,
        report: Report<'_>,
    ) -> Result<(), SolveError> {
        let plan = Material::up_to(self.limits.pieces, wanted);
        let (working, limit) = (|material| self.working_bytes(material), self.limits.memory as u64);
        let mut jobs = self.scheduler.reserve(tablebase, plan, working, limit)?;
        let steps = jobs.plan.iter().map(|&material| self.steps(tablebase, material));
        let plan: Vec<(Material, usize)> = jobs.plan.iter().copied().zip(steps).collect();
        let counter = Counter::new(plan.iter().map(|&(_, steps)| steps).sum());
        let mut meter = Meter::new(&counter, Some(report));
        meter.poll()?;
        for (material, steps) in plan {
            if jobs.begin(material, &mut meter)? {
                jobs.finish(material, self.make(tablebase, material, steps, &mut meter)?);
            } else {
                meter.advance(steps)?;
            }
        }
        meter.finish();
        Ok(())
    }
}

/// What a folder changes.
#[cfg_attr(not(feature = "table-files"), expect(unused_variables, reason = "there is no folder"))]
impl Store {
    /// Whether a table can be in memory without those that its moves lead to.
    pub(super) fn has_folder(&self) -> bool {
        #[cfg(feature = "table-files")]
        if self.files.is_some() {
            return true;
        }
        false
    }

    /// Fails if a table was solved again because of a file that is still bad.
    pub(super) fn check_files(&self, tablebase: &Tablebase) -> Result<(), SolveError> {
        #[cfg(feature = "table-files")]
        if let Some(files) = &self.files {
            return files.check(tablebase, (&self.scheduler, self.limits));
        }
        Ok(())
    }

    #[cold]
    fn load(
        &self,
        tablebase: &Tablebase,
        material: Material,
        retry: Retry,
    ) -> Result<bool, SolveError> {
        #[cfg(feature = "table-files")]
        if let Some(files) = &self.files {
            return files.load(tablebase, material, (&self.scheduler, self.limits), retry);
        }
        Ok(false)
    }

    fn steps(&self, tablebase: &Tablebase, material: Material) -> usize {
        #[cfg(feature = "table-files")]
        if self.files.as_ref().is_some_and(|files| files.has(tablebase, material)) {
            return 0;
        }
        material.entries() as usize
    }

    fn working_bytes(&self, material: Material) -> u64 {
        let solving = solver::working_bytes(material, self.limits.threads);
        #[cfg(feature = "table-files")]
        if self.has_folder() {
            return solving.max(files::working_bytes(material, self.limits.threads));
        }
        solving
    }

    fn make(
        &self,
        tablebase: &Tablebase,
        material: Material,
        steps: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Table>, SolveError> {
        #[cfg(feature = "table-files")]
        if let Some(files) = &self.files {
            return files.read_or_solve(tablebase, material, (self.limits.threads, steps), meter);
        }
        solver::solve(tablebase, material, self.limits.threads, meter)
    }
}
