//! The names of the back ends.

use core::str::FromStr;

use crate::board::named::Named;
use crate::named;

named! {
    /// A set of instructions that the generators are compiled for.
    #[non_exhaustive]
    pub enum Backend {
        /// Plain Rust, for any target.
        Portable = "portable",
        /// x86-64 with AVX2 and BMI2.
        Bmi2 = "bmi2",
        /// x86-64 with AVX-512 VBMI2: Intel from Ice Lake, AMD from Zen 4.
        Avx512 = "avx512",
        /// 64-bit ARM with NEON.
        Neon = "neon",
    }
}

/// Reads the name.
impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Backend, BackendError> {
        let named = Backend::ALL.iter().copied().find(|backend| backend.name() == name);
        named.ok_or(BackendError::UnknownName)
    }
}

/// Why a back end cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has that name.
    #[error("the back ends are portable, bmi2, avx512 and neon")]
    UnknownName,
    /// The CPU lacks some of its instructions.
    #[error("this CPU cannot run the {0} back end")]
    Unsupported(Backend),
}
