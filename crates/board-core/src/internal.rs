//! What the two game crates share and their users should not call. Nothing here is stable.

pub use crate::arch::bits::bits_at;
pub use crate::arch::dispatch::AnyCpu;
#[cfg(feature = "std")]
pub use crate::arch::dispatch::on_every_backend;
pub use crate::arch::list_writer::ListWriter;
pub use crate::arch::text::Text;
#[cfg(any(feature = "alloc", feature = "serde"))]
pub use crate::board::named::Named;
#[cfg(feature = "serde")]
pub use crate::board::stored::{deserialize_either, serialize as serialize_either};
pub use crate::cpu::lanes::Lanes;
pub use crate::diagram::sketch::{Layer, Sketch};
#[cfg(feature = "alloc")]
pub use crate::game::{Arbiter, Counters, CzechCause, EndReason};
pub use crate::localize::Localized;
#[cfg(feature = "alloc")]
pub use crate::named_enum;
pub use crate::position::Sealed;
pub use crate::position::split_mix::split_mix;
pub use crate::prose::{is_blank, write_list};
#[cfg(feature = "alloc")]
pub use crate::record::recordable::{MendedStart, RecordFormat, Syntax};
#[cfg(feature = "alloc")]
pub use crate::record::text::excerpt;

/// A picture with the board's own marks.
pub fn diagram<P: Sketch>(board: P) -> crate::diagram::Diagram<P> {
    crate::diagram::Diagram::new(board)
}
