//! All the `unsafe` code of the three crates, behind safe functions.

pub(crate) mod bits;
#[cfg(feature = "std")]
pub(crate) mod byte_mask;
#[macro_use]
mod coordinate;
pub(crate) mod dispatch;
pub(crate) mod list;
pub(crate) mod list_writer;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
pub(crate) mod text;
#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;
