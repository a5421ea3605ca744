//! Telling the caller how far a solve has got.

/// How far one call has got with the tables that it lacked, in steps of roughly equal time.
///
/// A call that has something to solve reports first with nothing done, then as the work
/// goes on, and last, unless it fails, with everything done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    done: u64,
    total: u64,
}

impl Progress {
    /// The steps done. It never falls.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The steps in all: never 0, and the same in every report of one call.
    pub fn total(&self) -> u64 {
        self.total
    }
}

/// Counts steps, and reports now and then. The work comes in stages, each with a share of the
/// steps that is known beforehand, although how many it will really take is not.
pub(super) struct Meter<'a> {
    progress: Progress,
    stage_end: u64,
    reported: u64,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Meter<'a> {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

    pub(super) fn start(total: u64, report: &'a mut dyn FnMut(Progress)) -> Meter<'a> {
        let progress = Progress { done: 0, total };
        report(progress);
        Meter { progress, stage_end: 0, reported: 0, report }
    }

    /// Ends the stage, and begins one of so many steps.
    #[inline]
    pub(super) fn stage(&mut self, steps: u64) {
        self.advance(self.stage_end);
        self.stage_end += steps;
    }

    #[inline]
    pub(super) fn advance(&mut self, steps: u64) {
        self.progress.done = self.stage_end.min(self.progress.done + steps);
        if self.progress.done - self.reported >= Meter::STEPS_BETWEEN_REPORTS
            && self.progress.done < self.progress.total
        {
            self.reported = self.progress.done;
            (self.report)(self.progress);
        }
    }

    pub(super) fn finish(self) {
        (self.report)(Progress { done: self.progress.total, ..self.progress });
    }
}
