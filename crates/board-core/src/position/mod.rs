//! What the positions of both games can do, and the code that needs no more than that.

mod filter;
mod game_position;
mod move_text;
mod perft;
pub(crate) mod split_mix;
mod status;

pub use filter::Filter;
pub use game_position::{GamePosition, Sealed};
pub use move_text::{MoveText, ParseMoveTextError};
pub use perft::perft;
pub use status::Status;
