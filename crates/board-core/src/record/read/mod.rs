//! Reading records from a stream, by one rule: text with one sensible reading is read, with a
//! warning where it departs from the standard; text with two is an error.
//!
//! Each module uses only those before it:
//!
//! - `input` decodes bytes into a window of text, and knows its lines and offsets;
//! - `syntax` looks ahead in that text and says what stands there, with no state of its own;
//! - `scanner` takes one token, and `ending` a game's result and what follows it;
//! - `lexer` cuts a game's moves into tokens and finds its end, and `header` reads what precedes them;
//! - `moves` turns words into legal moves, for `main_line` to play or `tree` to build a record of;
//! - `reader` and `replay` are the public face of these, and `cut` finds where to share out the work.
//!
//! Where a game ends never depends on the position that its moves reach, so reading, replaying and
//! skipping find the same games.

mod cut;
mod czech;
mod ending;
mod error;
mod header;
mod input;
mod lexer;
mod main_line;
mod moves;
mod reader;
mod replay;
mod scanner;
mod start;
mod syntax;
mod tags;
mod tree;
mod warnings;

pub use error::{ReadError, ReadErrorKind};
pub use input::{Encoding, ParseEncodingError};
pub use reader::Reader;
pub use replay::Replay;
