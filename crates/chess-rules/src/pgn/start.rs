//! The tags that say where a game starts: `Variant` and `FEN`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{
    Counters, MendedStart, StartTags, TagError, TagLookup, excerpt, is_blank,
};
use board_core::record::{Recordable, WarningKind};

use super::{ReadOptions, moves};
use crate::notation::{CastlingStyle, Judge};
use crate::{Bitboard, Color, FenError, FenOptions, Language, Position, Rank};

/// Why a game's tags give no position to start from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The `FEN` tag is bad.
    #[error("{0}")]
    Fen(FenError),
    /// The `Variant` tag names a game with other rules; this is its value.
    #[error("the variant \"{0}\" is not supported: only chess and Chess960 are")]
    Unsupported(String),
}

/// A position that a game may start from. Each method keeps to the rules of `self`.
pub(crate) trait Start: Judge + Recordable<Notation = Language> {
    fn read_fen(&self, fen: &str, options: FenOptions) -> Result<Self, Self::StartError>;

    fn numbered(&self, number: u32) -> Option<Self>;
}

impl Start for Position {
    fn read_fen(&self, fen: &str, options: FenOptions) -> Result<Position, StartError> {
        Position::from_fen_with(fen, options).map_err(StartError::Fen)
    }

    fn numbered(&self, number: u32) -> Option<Position> {
        self.to_setup().fullmove_number(number).build().ok()
    }
}

/// Whether a `Variant` tag names Chess960 rather than chess; `None` if it names neither.
pub(crate) fn is_chess960(variant: &str) -> Option<bool> {
    let letters: String = variant.to_lowercase().matches(char::is_alphanumeric).collect();
    match letters.trim_start_matches("chess").trim_end_matches("chess") {
        "" | "standard" | "normal" | "classical" | "fromposition" | "odds" => Some(false),
        "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" | "wildfr" => Some(true),
        // FICS names its speeds here, and its other starts. Only wild/0 and wild/1 castle otherwise.
        "blitz" | "lightning" | "untimed" => Some(false),
        "wild2" | "wild3" | "wild4" | "wild5" | "wild8" | "wild8a" => Some(false),
        _ => None,
    }
}

pub(crate) fn is_stated(fen: &str) -> bool {
    !fen.chars().all(is_blank)
}

/// The start of a game with these tags, as files have them.
pub(super) fn read(
    options: &ReadOptions,
    tag: TagLookup<'_>,
    first_word: Option<&str>,
    first_number: Option<u32>,
) -> Result<MendedStart<Position>, TagError<Position>> {
    let variant = tag("Variant").unwrap_or_default();
    let options: ReadOptions = match is_chess960(variant) {
        Some(true) => options.chess960(),
        Some(false) => *options,
        None => return Err(("Variant", StartError::Unsupported(excerpt(variant)))),
    };
    read_fen_tag(Position::start(), options, tag, first_word, first_number)
}

/// The position in the `FEN` tag, under the rules of `usual`; without the tag, `usual` itself.
pub(crate) fn read_fen_tag<P: Start>(
    usual: P,
    options: ReadOptions,
    tag: TagLookup<'_>,
    first_word: Option<&str>,
    first_number: Option<u32>,
) -> Result<MendedStart<P>, TagError<P>> {
    let Some(written) = tag("FEN").filter(|fen| is_stated(fen)) else {
        return Ok(MendedStart::new(usual, options.language, tag("SetUp"), false));
    };
    let fen: String = written.replace('\\', "/");
    let fields: Vec<&str> = fen.split(is_blank).filter(|field| !field.is_empty()).collect();
    let mend = |fen: &str| mend_rights(&usual, fen, options.fen);
    let (mut position, rights) = match fields[..] {
        [_, _, _, _, ..] => mend(&fen),
        [_, _, _] => mend(&format!("{fen} -")),
        _ => completed(&usual, &fields, options, first_word)
            .map_or_else(|| mend(&fen), |position| Ok((position, None))),
    }
    .map_err(|cause| ("FEN", cause))?;
    let mut counters = fields.iter().skip(4).filter_map(|field| field.parse::<u32>().ok());
    let has_number = counters.nth(1).is_some_and(|number| number != 0);
    if let Some(number) = first_number.filter(|&number| number > 1 && !has_number) {
        position = position.numbered(number).unwrap_or(position);
    }
    let mut start = MendedStart::new(position, options.language, tag("SetUp"), true);
    start.warnings.extend((fields.len() < 4 || fen != written).then_some(WarningKind::FenSpelling));
    start.warnings.extend(rights);
    start.number_from(first_number, Some(position.board().fullmove_number()));
    Ok(start)
}

/// The one position that a FEN which ends before its castling rights can mean: nobody may castle,
/// and the side to move is stated, or shown by a check or by the first move.
fn completed<P: Start>(
    usual: &P,
    fields: &[&str],
    options: ReadOptions,
    first_word: Option<&str>,
) -> Option<P> {
    let turns: &[&str] = if fields.len() == 1 { &["w", "b"] } else { &fields[1..] };
    let with_rights =
        |turn: &&str| mend_rights(usual, &format!("{} {turn} KQkq -", fields[0]), options.fen).ok();
    let mut starts: Vec<P> = turns.iter().filter_map(with_rights).map(|read| read.0).collect();
    if starts.len() > 1 {
        let word = first_word?;
        starts.retain(|start| moves::read(start, word, options.language).is_ok());
    }
    let [start] = starts[..] else { return None };
    start.board().castling_rooks().is_empty().then_some(start)
}

/// Reads a FEN whose rights need not fit its board, with a warning if they are mended.
///
/// Castling rights that fit only Chess960 have two readings if the sides' castlers mirror each
/// other, unless the board is as full as at the start. Any others are stale.
fn mend_rights<P: Start>(
    usual: &P,
    fen: &str,
    options: FenOptions,
) -> Result<(P, Option<WarningKind>), P::StartError> {
    let read = |options: FenOptions| usual.read_fen(fen, options);
    let error: P::StartError = match read(options) {
        Ok(position) => return Ok((position, None)),
        Err(error) => error,
    };
    if let Ok(shuffled) = read(options.chess960(true))
        && has_mirrored_castlers(shuffled.board())
    {
        let board: &Position = shuffled.board();
        let is_opening = board.occupied().len() == 32 && board.castling_rooks().len() == 4;
        return is_opening.then_some((shuffled, Some(WarningKind::UntaggedChess960))).ok_or(error);
    }
    // A fault that dropping rights does not mend is the one to name.
    read(options.drop_impossible_rights(true))
        .map(|position| (position, Some(WarningKind::ImpossibleRights)))
}

fn has_mirrored_castlers(position: &Position) -> bool {
    let rooks: Bitboard = position.castling_rooks();
    position.king(Color::White).file() == position.king(Color::Black).file()
        && (rooks & Rank::First).flip_ranks() == rooks & Rank::Eighth
        && rooks.any()
}

/// The tags from which [`read`] gets the start of a record, whose own tags `tag` finds.
pub(crate) fn tags(start: &Position, tag: TagLookup<'_>, counters: Counters) -> StartTags {
    let mut tags = StartTags::new();
    // Some Chess960 starts castle as chess does, so only the record can tell.
    let chess960 = start.is_chess960() || tag("Variant").and_then(is_chess960) == Some(true);
    if chess960 {
        tags.push(("Variant", "Chess960".into()));
    }
    let is_usual = *start == Position::start() && counters == Counters::default();
    if chess960 || !is_usual || tag("FEN").is_some_and(is_stated) {
        let fen = start.fen().castling(CastlingStyle::XFen).always_en_passant(true);
        tags.extend([("SetUp", "1".into()), ("FEN", fen.to_string())]);
    }
    tags
}
