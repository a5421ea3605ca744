//! Which back end is in use.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use super::neon::Neon;
#[cfg(target_arch = "x86_64")]
use super::x86::{self, Avx512, Bmi2};
use crate::board::named::Named;
use crate::cpu::{Backend, BackendError, Cpu, Portable};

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
    /// For [`Backend::Neon`].
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon(Neon),
}

const HAS_NEON: bool =
    cfg!(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"));

/// A debug build calls each vector instruction as a function, which is slower than doing without.
const VECTORS_ARE_FAST: bool = !cfg!(debug_assertions);

const UNCHOSEN: u8 = u8::MAX;

/// `UNCHOSEN`, or the discriminant of a back end that this CPU supports. NEON needs no asking.
static CHOSEN: AtomicU8 =
    AtomicU8::new(if HAS_NEON && VECTORS_ARE_FAST { Backend::Neon as u8 } else { UNCHOSEN });

impl AnyCpu {
    /// The token of the back end in use.
    #[inline(always)]
    pub fn current() -> AnyCpu {
        #[cfg(target_arch = "x86_64")]
        loop {
            match CHOSEN.load(Relaxed) {
                // SAFETY: only a supported back end is ever stored.
                2 => return AnyCpu::Avx512(unsafe { Avx512::assume() }),
                // SAFETY: as above.
                1 => return AnyCpu::Bmi2(unsafe { Bmi2::assume() }),
                0 => break,
                _ => choose_fastest(),
            }
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        if CHOSEN.load(Relaxed) == Backend::Neon as u8 {
            return AnyCpu::Neon(Neon);
        }
        AnyCpu::Portable(Portable)
    }
}

const _: () = assert!(Backend::Bmi2 as u8 == 1 && Backend::Avx512 as u8 == 2);

/// [`Cpu::run`] that hands `work` the token. Captured, it would be a pointer, and so might keep the
/// closure from being passed in registers.
#[inline(always)]
pub fn run_on<C: Cpu, R>(cpu: C, work: impl FnOnce(C) -> R) -> R {
    cpu.run(
        #[inline(always)]
        move || work(cpu),
    )
}

/// Evaluates an expression with the [`Cpu`](crate::cpu::Cpu) token of the back end in use, inside
/// that token's [`run`](crate::cpu::Cpu::run).
///
/// It reads like a closure, and `return` and `?` act as in one, but the body is compiled once for
/// each back end.
///
/// ```
/// use board_core::{GamePosition, with_cpu}; // or from either game's crate
///
/// fn mobility<P: GamePosition>(positions: &[P]) -> usize {
///     with_cpu!(|cpu| {
///         let mut moves = 0;
///         for position in positions {
///             moves += position.count_moves_on(cpu);
///         }
///         moves
///     })
/// }
/// ```
#[macro_export]
macro_rules! with_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::internal::AnyCpu::current() {
            #[cfg(target_arch = "x86_64")]
            $crate::internal::AnyCpu::Avx512($cpu) => $crate::internal::run_on(
                $cpu,
                #[inline(always)]
                |$cpu| $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::internal::AnyCpu::Bmi2($cpu) => $crate::internal::run_on(
                $cpu,
                #[inline(always)]
                |$cpu| $body,
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            $crate::internal::AnyCpu::Neon($cpu) => $crate::internal::run_on(
                $cpu,
                #[inline(always)]
                |$cpu| $body,
            ),
            $crate::internal::AnyCpu::Portable($cpu) => $crate::internal::run_on(
                $cpu,
                #[inline(always)]
                |$cpu| $body,
            ),
        }
    };
}

impl Backend {
    /// The back ends that this CPU can run, slowest first.
    pub fn supported() -> impl Iterator<Item = Backend> {
        Backend::ALL.iter().copied().filter(|&backend| supports(backend))
    }

    /// The back end in use.
    pub fn current() -> Backend {
        fn backend<C: Cpu>(_: C) -> Backend {
            C::BACKEND
        }
        with_cpu!(|cpu| backend(cpu))
    }

    /// Puts this back end in use, on every thread.
    ///
    /// # Errors
    /// If the CPU cannot run it; then nothing changes.
    pub fn force(self) -> Result<(), BackendError> {
        if !supports(self) {
            return Err(BackendError::Unsupported(self));
        }
        // The first choice also notes what this CPU is slow at.
        AnyCpu::current();
        CHOSEN.store(self as u8, Relaxed);
        Ok(())
    }
}

fn supports(backend: Backend) -> bool {
    match backend {
        Backend::Portable => true,
        Backend::Neon => HAS_NEON,
        #[cfg(target_arch = "x86_64")]
        Backend::Bmi2 => Bmi2::detect().is_some(),
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => Avx512::detect().is_some(),
        #[cfg(not(target_arch = "x86_64"))]
        _ => false,
    }
}

#[cold]
#[cfg(target_arch = "x86_64")]
fn choose_fastest() {
    x86::note_slow_instructions();
    let fastest: Option<Backend> = Backend::supported().last().filter(|_| VECTORS_ARE_FAST);
    let fastest = fastest.unwrap_or(Backend::Portable) as u8;
    // A back end that another thread has forced in the meantime stays.
    let _ = CHOSEN.compare_exchange(UNCHOSEN, fastest, Relaxed, Relaxed);
}

/// For tests: runs `check` with each back end in use, one caller at a time, and then puts back the
/// one that was, even after a panic. The first call names those that the CPU lacks.
#[cfg(feature = "std")]
pub fn on_every_backend(mut check: impl FnMut(Backend)) {
    use std::io::{Write, stderr};
    use std::sync::{Mutex, PoisonError};

    struct PutBack(Backend);
    impl Drop for PutBack {
        fn drop(&mut self) {
            CHOSEN.store(self.0 as u8, Relaxed);
        }
    }

    static IS_FIRST_CALL: Mutex<bool> = Mutex::new(true);
    let mut turn = IS_FIRST_CALL.lock().unwrap_or_else(PoisonError::into_inner);
    let (is_first_call, _before) = (core::mem::take(&mut *turn), PutBack(Backend::current()));
    for &backend in Backend::ALL {
        match backend.force() {
            Ok(()) => check(backend),
            // Not `eprintln!`, whose output the test harness hides.
            Err(lack) if is_first_call => drop(writeln!(stderr(), "skipped: {lack}")),
            Err(_) => {}
        }
    }
}
