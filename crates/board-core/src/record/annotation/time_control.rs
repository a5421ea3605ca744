//! The `TimeControl` tag: `300+3`, `40/7200:3600`, `*180`, `-`.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroU32;
use core::str::FromStr;
use core::time::Duration;

use crate::prose::is_blank;
use crate::record::clock;

/// The time that each player has: periods that follow each other, or none in a game without
/// clocks. `Display` and `FromStr` use the text of the `TimeControl` tag, which counts seconds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    periods: Vec<Period>,
}

impl TimeControl {
    /// These periods, in the order in which they are played. One that lasts to the end of the
    /// game is the last: any after it are left out.
    pub fn new(periods: impl IntoIterator<Item = Period>) -> TimeControl {
        let mut periods: Vec<Period> = periods.into_iter().collect();
        if let Some(last) = periods.iter().position(|period| period.moves().is_none()) {
            periods.truncate(last + 1);
        }
        TimeControl { periods }
    }

    /// The periods. The last is repeated as often as needed.
    pub fn periods(&self) -> &[Period] {
        &self.periods
    }

    pub(super) fn from_tag(tag: Option<&str>) -> Result<Option<Self>, ParseTimeControlError> {
        let stated = tag.filter(|value| !matches!(value.trim_matches(is_blank), "" | "?"));
        stated.map(str::parse).transpose()
    }
}

/// One period of a [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    time: Duration,
    increment: Duration,
    length: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Length {
    Moves(NonZeroU32),
    SuddenDeath,
    Sandclock,
}

impl Period {
    /// So much time for the rest of the game: `300`.
    pub const fn new(time: Duration) -> Period {
        Period { time, increment: Duration::ZERO, length: Length::SuddenDeath }
    }

    /// So much time for so many moves: `40/7200`. With 0 moves, it is for the rest of the game.
    pub const fn for_moves(moves: u32, time: Duration) -> Period {
        match NonZeroU32::new(moves) {
            Some(moves) => Period { length: Length::Moves(moves), ..Period::new(time) },
            None => Period::new(time),
        }
    }

    /// A sandclock, in which one player gains the time that the other uses: `*180`.
    pub const fn sandclock(time: Duration) -> Period {
        Period { length: Length::Sandclock, ..Period::new(time) }
    }

    /// The same period, with so much added for each move: `300+3`.
    #[must_use]
    pub const fn with_increment(self, increment: Duration) -> Period {
        Period { increment, ..self }
    }

    /// The time given as the period begins.
    pub const fn time(self) -> Duration {
        self.time
    }

    /// The time added for each move.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// How many moves each player must make in it; `None` if it lasts to the end of the game.
    pub const fn moves(self) -> Option<u32> {
        if let Length::Moves(moves) = self.length { Some(moves.get()) } else { None }
    }

    /// Whether it is a [sandclock](Self::sandclock).
    pub const fn is_sandclock(self) -> bool {
        matches!(self.length, Length::Sandclock)
    }

    fn parse(text: &str) -> Option<Period> {
        let seconds = |text: &str| clock::parse_whole(text.trim_matches(is_blank), &[1]);
        let (text, increment) = text.split_once('+').unwrap_or((text, "0"));
        let text: &str = text.trim_matches(is_blank);
        let period: Period = if let Some(time) = text.strip_prefix('*') {
            Period::sandclock(seconds(time)?)
        } else if let Some((moves, time)) = text.split_once('/') {
            Period::for_moves(moves.trim_matches(is_blank).parse().ok()?, seconds(time)?)
        } else {
            Period::new(seconds(text)?)
        };
        Some(period.with_increment(seconds(increment)?))
    }
}

/// Why a text is not a [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTimeControlError {
    /// A period has none of the standard's forms.
    #[error(
        "period {place} of the time control is not like 300, 300+3, 40/7200 or *180, in seconds"
    )]
    BadPeriod {
        /// Which period, counted from 1.
        place: usize,
    },
    /// A period comes after one that lasts to the end of the game. `1:30:00` is refused so.
    #[error("period {place} of the time control comes after one that lasts to the end of the game")]
    Unreachable {
        /// Which period, counted from 1.
        place: usize,
    },
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, ParseTimeControlError> {
        let mut periods: Vec<Period> = Vec::new();
        if text.trim_matches(is_blank) != "-" {
            for (text, place) in text.split(':').zip(1..) {
                let period =
                    Period::parse(text).ok_or(ParseTimeControlError::BadPeriod { place })?;
                if periods.last().is_some_and(|last| last.moves().is_none()) {
                    return Err(ParseTimeControlError::Unreachable { place });
                }
                periods.push(period);
            }
        }
        Ok(TimeControl { periods })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.periods.is_empty() {
            return f.write_str("-");
        }
        for (index, period) in self.periods.iter().enumerate() {
            f.write_str(if index > 0 { ":" } else { "" })?;
            match period.length {
                Length::Moves(moves) => write!(f, "{moves}/")?,
                Length::SuddenDeath => {}
                Length::Sandclock => f.write_str("*")?,
            }
            write_seconds(f, period.time)?;
            if !period.increment.is_zero() {
                f.write_str("+")?;
                write_seconds(f, period.increment)?;
            }
        }
        Ok(())
    }
}

fn write_seconds(f: &mut fmt::Formatter<'_>, time: Duration) -> fmt::Result {
    let fraction = format!(".{:09}", time.subsec_nanos());
    write!(f, "{}{}", time.as_secs(), fraction.trim_end_matches('0').trim_end_matches('.'))
}
