//! What the two game crates share and their users should not call. Nothing here is stable.
//!
//! A game's rulings and its record format are associated types of the public traits, not their
//! supertraits, so calling them takes an import from here:
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use board_core::internal::{Arbiter, RecordFormat};
//!
//! fn ask<P: board_core::record::Recordable>(at: &P) {
//!     P::Arbiter::default().judge(at, 1, &P::Prover::default());
//!     P::Notation::first_mover(at);
//! }
//! # }
//! ```
//!
//! ```compile_fail,E0599
//! fn ask<P: board_core::Playable>(at: &P) {
//!     P::Arbiter::default().judge(at, 1, &P::Prover::default());
//! }
//! ```
//!
//! ```compile_fail,E0599
//! fn ask<P: board_core::record::Recordable>(at: &P) {
//!     P::Notation::first_mover(at);
//! }
//! ```
//!
//! A diagram's hidden methods take [`Marks`], which only a diagram can make:
//!
//! ```compile_fail,E0277
//! fn ask<P: board_core::diagram::Drawable>(mv: P::Move) {
//!     P::mark_last_move(mv, &mut Default::default());
//! }
//! ```

pub use crate::arch::bits::bits_at;
#[cfg(feature = "std")]
pub use crate::arch::dispatch::on_every_backend;
pub use crate::arch::dispatch::{AnyCpu, run_on};
pub use crate::arch::list_writer::{ListWriter, in_place};
pub use crate::arch::text::Text;
pub use crate::board::named::Named;
#[cfg(feature = "serde")]
pub use crate::board::stored::{deserialize_either, faithful_text, serialize as serialize_either};
pub use crate::cpu::hint::cold_path;
pub use crate::cpu::lanes::Lanes;
pub use crate::cpu::token::Hidden;
pub use crate::diagram::figure::{Figure, Layer};
pub use crate::diagram::marks::Marks;
pub use crate::diagram::panel::{Content, Panel};
pub use crate::diagram::scene::Scene;
pub use crate::ending::{EndReason, status_of, wording};
#[cfg(feature = "alloc")]
pub use crate::game::{Arbiter, Counters, Tally, arbiter_of};
pub use crate::position::Sealed;
pub use crate::position::split_mix::split_mix;
pub use crate::prose::{display, is_blank, is_dash, listed, quoted, quoted_in_czech};
#[cfg(feature = "alloc")]
pub use crate::record::format::{
    MendedStart, ReadMove, RecordFormat, StartTags, Syntax, TagError, TagLookup,
};
#[cfg(feature = "alloc")]
pub use crate::record::text::{excerpt, in_latin_letters};
#[cfg(feature = "alloc")]
pub use crate::record_aliases;
pub use crate::{const_array, endings, forward, named, stored_by_name};
