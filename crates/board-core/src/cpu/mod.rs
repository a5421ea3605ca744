//! The choice of instruction set at run time.
//!
//! A plain build holds every back end, and each call such as `legal_moves` picks the one in use:
//! the fastest that the CPU supports, unless another was [forced](Backend::force). All give the
//! same answers. With debug assertions the portable one is the default. The CPU is asked with or
//! without the `std` feature, but not in a kernel, firmware or an enclave: there, only what the
//! build's `target-feature`s promise counts as supported.
//!
//! A hot loop can choose once, with [`with_cpu!`](crate::with_cpu), and pass the [`Cpu`] token to
//! the `_on` methods of [`GamePosition`](crate::GamePosition). Only code that is inlined into a
//! [`Cpu::run`] is compiled for the token's instructions, so a recursive function wraps its body
//! in one. Anywhere else the `_on` methods are still right, but slow.

mod backend;
pub(crate) mod hint;
pub(crate) mod lanes;
mod portable;
pub(crate) mod token;

pub use backend::{Backend, BackendError};
pub use portable::Portable;
pub use token::Cpu;
