//! From a stream of bytes to text that can be looked ahead in, and back to lines and offsets.

mod cursor;
mod encoding;
mod lines;
mod window;

pub(super) use cursor::{Cursor, LINE_REACH, Span};
pub use encoding::{Encoding, ParseEncodingError};
pub(super) use lines::{Place, is_line_break};
