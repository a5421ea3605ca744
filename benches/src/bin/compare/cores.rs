//! Keeping the contestants on one core. The cores of a shared machine run at different speeds.

/// Runs `work` with this process and `others` on one core, the next for each `turn`.
#[cfg(target_os = "linux")]
pub(crate) fn on_one_core<T>(
    turn: usize,
    others: [u32; 2],
    work: impl FnOnce() -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    use rustix::thread::{CpuSet, Pid, sched_getaffinity, sched_setaffinity};

    let allowed = sched_getaffinity(None)?;
    let cores: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).collect();
    let mut one = CpuSet::new();
    one.set(cores[turn % cores.len()]);
    for process in others {
        sched_setaffinity(Pid::from_raw(process.try_into()?), &one)?;
    }
    sched_setaffinity(None, &one)?;
    let result = work();
    sched_setaffinity(None, &allowed)?;
    result
}

/// Runs `work` wherever the system likes.
#[cfg(not(target_os = "linux"))]
pub(crate) fn on_one_core<T>(
    _turn: usize,
    _others: [u32; 2],
    work: impl FnOnce() -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    work()
}
