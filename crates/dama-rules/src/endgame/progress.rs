//! Telling the caller how far a solve has got.

/// How far one call has got with the tables that it lacked, in steps of roughly equal time.
///
/// A call that has something to solve reports first with nothing done, then every few
/// milliseconds of work, and last, unless it fails, with everything done.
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

/// Counts steps, and reports now and then.
pub(super) struct Meter<'a> {
    progress: Progress,
    reported: u64,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Meter<'a> {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

    pub(super) fn start(total: u64, report: &'a mut dyn FnMut(Progress)) -> Meter<'a> {
        let progress = Progress { done: 0, total };
        report(progress);
        Meter { progress, reported: 0, report }
    }

    #[inline]
    pub(super) fn advance(&mut self, steps: u64) {
        self.progress.done += steps;
        let Progress { done, total } = self.progress;
        if done - self.reported >= Meter::STEPS_BETWEEN_REPORTS || done == total {
            self.reported = done;
            (self.report)(self.progress);
        }
    }
}
