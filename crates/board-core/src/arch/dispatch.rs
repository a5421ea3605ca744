//! Which back end is in use.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[cfg(target_arch = "x86_64")]
use super::x86::{self, Avx512, Bmi2};
use crate::cpu::{Backend, Portable};

/// A token for one of the back ends: what [`with_cpu!`](crate::with_cpu) matches on.
#[derive(Clone, Copy, Debug)]
pub enum AnyCpu {
    /// For [`Backend::Portable`].
    Portable(Portable),
    /// For [`Backend::Bmi2`].
    #[cfg(target_arch = "x86_64")]
    Bmi2(Bmi2),
    /// For [`Backend::Avx512`].
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

const UNCHOSEN: u8 = u8::MAX;

/// `UNCHOSEN`, or the discriminant of a back end that this CPU supports.
static CHOSEN: AtomicU8 = AtomicU8::new(UNCHOSEN);

impl AnyCpu {
    /// The token of the back end in use.
    #[inline(always)]
    pub fn current() -> AnyCpu {
        #[cfg(target_arch = "x86_64")]
        loop {
            match CHOSEN.load(Relaxed) {
                // SAFETY: only `choose` stores a back end, and only a supported one.
                2 => return AnyCpu::Avx512(unsafe { Avx512::assume() }),
                // SAFETY: as above.
                1 => return AnyCpu::Bmi2(unsafe { Bmi2::assume() }),
                0 => break,
                _ => choose_fastest(),
            }
        }
        AnyCpu::Portable(Portable)
    }
}

const _: () = assert!(Backend::Bmi2 as u8 == 1 && Backend::Avx512 as u8 == 2);

pub(crate) fn supports(backend: Backend) -> bool {
    match backend {
        Backend::Portable => true,
        #[cfg(target_arch = "x86_64")]
        Backend::Bmi2 => Bmi2::detect().is_some(),
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => Avx512::detect().is_some(),
        #[cfg(not(target_arch = "x86_64"))]
        _ => false,
    }
}

/// Puts `backend` in use if the CPU supports it, and says whether it does.
pub(crate) fn choose(backend: Backend) -> bool {
    let supported = supports(backend);
    if supported {
        CHOSEN.store(backend as u8, Relaxed);
    }
    supported
}

#[cold]
#[cfg(target_arch = "x86_64")]
fn choose_fastest() {
    let fastest = Backend::supported().last().filter(|_| !x86::pext_is_slow());
    // A back end that another thread has forced in the meantime stays.
    let fastest = fastest.unwrap_or(Backend::Portable) as u8;
    let _ = CHOSEN.compare_exchange(UNCHOSEN, fastest, Relaxed, Relaxed);
}
