//! The choice of instruction set at run time.
//!
//! A plain build holds every back end, and each call such as `legal_moves` picks the one in use:
//! the fastest that the CPU supports, unless another was [forced](Backend::force). All give the
//! same answers. Without the `std` feature the CPU is not asked, and only what the build's
//! `target-feature`s promise counts as supported.
//!
//! A hot loop can choose once, with [`with_cpu!`](crate::with_cpu), and pass the [`Cpu`] token to
//! the `_on` methods of [`GamePosition`](crate::GamePosition). Only code that is inlined into a
//! [`Cpu::run`] is compiled for the token's instructions, so a recursive function wraps its body
//! in one. Anywhere else the `_on` methods are still right, but slow.

use core::fmt;
use core::str::FromStr;

use crate::arch::dispatch;
use crate::primitives::Primitives;

/// A set of instructions that the generators are compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for any target.
    Portable,
    /// x86-64 with AVX2 and BMI2.
    Bmi2,
    /// x86-64 with AVX-512 VBMI2: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
}

impl Backend {
    const ALL: [Backend; 3] = [Backend::Portable, Backend::Bmi2, Backend::Avx512];

    /// The back ends that this CPU can run, slowest first.
    pub fn supported() -> impl Iterator<Item = Backend> {
        Backend::ALL.into_iter().filter(|&backend| dispatch::supports(backend))
    }

    /// The back end in use.
    pub fn current() -> Backend {
        fn backend<C: Cpu>(_: C) -> Backend {
            C::BACKEND
        }
        crate::with_cpu!(|cpu| backend(cpu))
    }

    /// Puts this back end in use, on every thread.
    ///
    /// # Errors
    /// If the CPU cannot run it; then nothing changes.
    pub fn force(self) -> Result<(), BackendError> {
        if dispatch::choose(self) { Ok(()) } else { Err(BackendError::Unsupported(self)) }
    }

    /// `portable`, `bmi2` or `avx512`: what `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Backend::Portable => "portable",
            Backend::Bmi2 => "bmi2",
            Backend::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Backend, BackendError> {
        let named = Backend::ALL.into_iter().find(|backend| backend.name() == name);
        named.ok_or(BackendError::UnknownName)
    }
}

/// Why a back end cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has that name.
    UnknownName,
    /// The CPU lacks some of its instructions.
    Unsupported(Backend),
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName => f.write_str("the back ends are portable, bmi2 and avx512"),
            Self::Unsupported(backend) => write!(f, "this CPU cannot run the {backend} back end"),
        }
    }
}

impl core::error::Error for BackendError {}

/// A zero-sized proof that the CPU can run one back end. [`with_cpu!`](crate::with_cpu) hands
/// it out.
pub trait Cpu: Primitives + Copy + fmt::Debug + Send + Sync + 'static {
    /// The back end that this token stands for.
    const BACKEND: Backend;

    /// Runs `work` in a function compiled for this back end. Mark the closure `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// The token of [`Backend::Portable`], which any CPU can run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Portable;

impl Cpu for Portable {
    const BACKEND: Backend = Backend::Portable;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // A function of its own, as on the other back ends, so that the optimiser decides.
        #[inline]
        fn portably<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        portably(work)
    }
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
        match $crate::support::AnyCpu::current() {
            #[cfg(target_arch = "x86_64")]
            $crate::support::AnyCpu::Avx512($cpu) => $crate::cpu::Cpu::run(
                $cpu,
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::support::AnyCpu::Bmi2($cpu) => $crate::cpu::Cpu::run(
                $cpu,
                #[inline(always)]
                || $body,
            ),
            $crate::support::AnyCpu::Portable($cpu) => $crate::cpu::Cpu::run(
                $cpu,
                #[inline(always)]
                || $body,
            ),
        }
    };
}
