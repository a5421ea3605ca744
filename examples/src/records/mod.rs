//! What the programs that read PGN and PDN share: the two games, the inputs, and the threads.

mod faults;
mod input;
mod rules;
mod threads;

use board_core::record::Warning;

pub use self::faults::{Fault, FaultLines};
pub use self::input::{
    FILES_HELP, ensure_all_were_read, ensure_output_is_no_input, input_name, inputs, open,
    unread_line,
};
pub use self::rules::{Chess, Dama, GameRules};
pub use self::threads::{Failure, Job, for_each_game};
use crate::{Language, text};

/// The help text of the `--encoding` argument.
pub const ENCODING_HELP: &str = "The encoding of files without a byte-order mark, such as latin1, \
                                 windows-1250 or windows-1251";

/// A line for the first of each kind of one game's warnings, which counts the others.
pub fn warning_lines(name: &str, warnings: &[Warning], language: Language) -> Vec<String> {
    let mut kinds: Vec<(&Warning, usize)> = Vec::new();
    for warning in warnings {
        match kinds.iter_mut().find(|(first, _)| first.kind() == warning.kind()) {
            Some((_, others)) => *others += 1,
            None => kinds.push((warning, 0)),
        }
    }
    let line = |(first, others): (&Warning, usize)| {
        let more: String = if others > 0 {
            text!(language, " (and {others} more like it)", " (dalších podobných: {others})")
        } else {
            String::new()
        };
        let first = language.localize(first);
        text!(language, "warning: {name}: {first}{more}", "upozornění: {name}: {first}{more}")
    };
    kinds.into_iter().map(line).collect()
}
