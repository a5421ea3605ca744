//! The code in the READMEs and the manual, compiled and run as doctests.

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../crates/board-core/README.md")]
mod core_readme {}

#[doc = include_str!("../../crates/chess-rules/README.md")]
mod chess_readme {}

#[doc = include_str!("../../crates/dama-rules/README.md")]
mod dama_readme {}

#[doc = include_str!("../../docs/performance.md")]
mod performance {}

#[doc = include_str!("../../docs/records.md")]
mod records {}

#[doc = include_str!("../../docs/boards.md")]
mod boards {}

#[doc = include_str!("../../docs/syzygy.md")]
mod syzygy {}

#[doc = include_str!("../../docs/variants.md")]
mod variants {}

#[doc = include_str!("../../docs/writing.md")]
mod writing {}

#[doc = include_str!("../../docs/endgames.md")]
mod endgames {}

#[doc = include_str!("../../docs/books.md")]
mod books {}

#[doc = include_str!("../../docs/porting.md")]
mod porting {}
