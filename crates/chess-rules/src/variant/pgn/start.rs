//! The tags that say where a game starts, and by which rules: `Variant` and `FEN`.

use alloc::string::{String, ToString};

use board_core::internal::{Counters, MendedStart, StartTags, TagError, TagLookup, excerpt};

use super::{ReadOptions, Record};
use crate::FenOptions;
use crate::pgn::start::{self as chess, Start, is_chess960, is_stated, read_fen_tag};
use crate::variant::{FenError, Position, Variant};

/// Why a game's tags give no position to start from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The `FEN` tag is bad.
    #[error("{0}")]
    Fen(FenError),
    /// The `Variant` tag names a game with other rules; this is its value.
    #[error("the variant \"{0}\" is not supported: only chess, Chess960 and those of lichess are")]
    Unsupported(String),
}

impl Start for Position {
    fn read_fen(&self, fen: &str, options: FenOptions) -> Result<Position, StartError> {
        Position::from_fen_with(fen, self.variant(), options).map_err(StartError::Fen)
    }

    fn numbered(&self, number: u32) -> Option<Position> {
        self.to_setup().fullmove_number(number).build().ok()
    }
}

/// The variant that a tag names, and whether it is played from a Chess960 start, as `Atomic 960` is.
fn named(tag: &str) -> Option<(Variant, bool)> {
    if let Ok(variant) = tag.parse() {
        return Some((variant, false));
    }
    let shuffled = || Some((tag.trim_end().strip_suffix("960")?.parse().ok()?, true));
    is_chess960(tag).map(|is_shuffled| (Variant::Chess, is_shuffled)).or_else(shuffled)
}

pub(super) fn stated_variant(tag: TagLookup<'_>) -> Option<&str> {
    tag("Variant").filter(|name| is_stated(name))
}

/// The start of a game with these tags, as files have them.
pub(super) fn read(
    options: &ReadOptions,
    tag: TagLookup<'_>,
    first_word: Option<&str>,
    first_number: Option<u32>,
) -> Result<MendedStart<Position>, TagError<Position>> {
    let (variant, is_shuffled): (Variant, bool) = match stated_variant(tag) {
        Some(name) => {
            named(name).ok_or_else(|| ("Variant", StartError::Unsupported(excerpt(name))))?
        }
        None => (options.variant, false),
    };
    let options = if is_shuffled { options.chess.chess960() } else { options.chess };
    read_fen_tag(Position::start(variant), options, tag, first_word, first_number)
}

/// The tags from which [`read`] gets a record's start.
pub(super) fn tags(record: &Record, counters: Counters) -> StartTags {
    let start: &Position = record.start();
    if let Some(start) = start.to_chess() {
        return chess::tags(&start, &|name| record.tag(name), counters);
    }
    let mut tags: StartTags = [("Variant", start.variant().pgn_name().into())].into();
    let is_usual = *start == Position::start(start.variant()) && counters == Counters::default();
    if !is_usual || record.tag("FEN").is_some_and(is_stated) {
        let fen: String = start.fen().always_en_passant(true).to_string();
        tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
    }
    tags
}
