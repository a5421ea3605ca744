//! Game records: the tree, the reader and the writer that PGN and PDN share.
//!
//! Use them through `chess_rules::pgn` and `dama_rules::pdn`, which have examples.

mod aliases;
mod annotation;
#[cfg(feature = "std")]
mod build;
mod clock;
mod convert;
mod edit;
#[cfg(feature = "std")]
mod encoding;
pub(crate) mod format;
pub mod limits;
mod line;
mod nag;
mod node;
mod notes;
#[cfg(feature = "std")]
mod read;
mod recordable;
mod result;
mod size;
mod start_tags;
mod tag_list;
mod tags;
pub(crate) mod text;
mod tree;
mod warning;
mod write;

pub use annotation::{Eval, Mark, MarkColor, ParseTimeControlError, Period, Score, TimeControl};
pub use edit::EditError;
#[cfg(feature = "std")]
pub use encoding::{Encoding, ParseEncodingError};
use format::{RecordFormat, Syntax};
pub use line::LineError;
pub use nag::Nag;
pub use node::{Node, NodeId};
#[cfg(feature = "std")]
pub use read::{ReadError, ReadErrorKind, Reader, Replay};
pub use recordable::Recordable;
pub use result::{GameResult, ParseResultError};
pub use tree::Record;
pub use warning::{Warning, WarningKind};

use crate::game::Counters;
