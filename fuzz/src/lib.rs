//! What the fuzz targets share.

mod dice;
#[path = "../../crates/board-core/tests/records/laws.rs"]
mod laws;
mod records;
#[path = "../../crates/board-core/tests/records/words.rs"]
#[expect(dead_code, reason = "a word's move is known only in games that are nearly whole")]
mod words;

use std::fmt::Display;

pub use dice::Dice;
pub use records::check_records;

/// The value, if there is one. An error's message must be safe to print, whatever it quotes.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| error.to_string()).inspect_err(|message| check_message(message)).ok()
}

fn check_message(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}
