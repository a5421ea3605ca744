//! The counters with which lidraughts ends a FEN: `:H28:F40`.

use core::fmt;

use board_core::internal::{Counters, is_blank};

/// Those that a FEN states. `Display` writes them with their colons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct FenCounters {
    pub(crate) quiet_plies: Option<u32>,
    pub(crate) move_number: Option<u32>,
}

impl FenCounters {
    /// A FEN without its counters, and those. One that is bad or repeated stays, to be refused.
    pub(crate) fn split(mut fen: &str) -> (&str, FenCounters) {
        let mut counters = FenCounters::default();
        while let Some((before, field)) = fen.rsplit_once(':') {
            let field: &str = field.trim_matches(|c| is_blank(c) || c == '.');
            let (counter, digits): (&mut Option<u32>, &str) = match field.split_at_checked(1) {
                Some(("H" | "h", digits)) => (&mut counters.quiet_plies, digits),
                Some(("F" | "f", digits)) => (&mut counters.move_number, digits),
                _ => break,
            };
            let (None, Ok(count)) = (*counter, digits.parse()) else { break };
            (*counter, fen) = (Some(count), before);
        }
        (fen, counters)
    }

    pub(crate) fn is_empty(self) -> bool {
        self == FenCounters::default()
    }
}

/// None for a game that has counted nothing.
impl From<Counters> for FenCounters {
    fn from(counters @ Counters { quiet_plies, move_number }: Counters) -> FenCounters {
        let stated = |count: u32| (counters != Counters::default()).then_some(count);
        FenCounters { quiet_plies: stated(quiet_plies), move_number: stated(move_number) }
    }
}

impl fmt::Display for FenCounters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.quiet_plies.map_or(Ok(()), |plies| write!(f, ":H{plies}"))?;
        self.move_number.map_or(Ok(()), |number| write!(f, ":F{number}"))
    }
}
