//! Reading records from a stream, by one rule: text with one sensible reading is read and kept, with
//! a warning where it departs from the standard; text with two is an error.
//!
//! Each stage has private state, and sees the one before it through one type:
//!
//! | stage | does | hands on |
//! |---|---|---|
//! | `input` | decodes bytes, and knows lines and offsets | `Cursor` |
//! | `syntax` | says what a text is, with no state of its own | `Lexeme` |
//! | `parser` | finds each game, reads its tags, and cuts its moves into tokens | `Token` |
//! | `game` | plays the moves, for a replay's main line or a record's tree | `Step` |
//!
//! Where a game ends never depends on the position that its moves reach, so reading, replaying and
//! skipping find the same games.

mod error;
mod game;
mod input;
mod parser;
mod reader;
mod replay;
mod syntax;

pub use error::{ReadError, ReadErrorKind};
pub use reader::Reader;
pub use replay::Replay;

type ReadResult<T, P> = Result<T, ReadError<P>>;
