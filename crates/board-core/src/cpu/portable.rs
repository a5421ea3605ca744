//! The back end in plain Rust.

use super::token::{Hidden, Primitives};
use super::{Backend, Cpu};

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

impl Primitives for Portable {
    type Lanes = [u64; 8];
    type Narrow = Portable;

    #[inline(always)]
    fn narrow(self, _: Hidden) -> Portable {
        self
    }

    #[inline(always)]
    fn lanes(self, _: Hidden) -> [u64; 8] {
        [0; 8]
    }
}
