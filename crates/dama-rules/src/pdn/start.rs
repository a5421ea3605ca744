//! The position that a game starts from, as its `FEN` tag gives it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::{Counters, MendedStart, TagError, TagLookup, is_blank};
use board_core::record::WarningKind;

use super::game_type::{GAME_TYPE, GameType, VARIANT, of_site};
use super::notation::Notation;
use super::rule_tags::is_stated;
use super::{Record, StartError, moves};
use crate::notation::fen_counters::FenCounters;
use crate::{IllegalMove, ParseMoveError, Position, RuleOption, Rules};

/// A position that a game may start from, and the reading that gives it.
type Start = (Position, Reading);

/// One way to take a game's tags, with the warning that it needs.
#[derive(Clone, Copy)]
struct Reading {
    rules: Rules,
    notation: Notation,
    warning: Option<WarningKind>,
}

impl Reading {
    fn new(rules: Rules, game_type: Option<GameType>) -> Reading {
        Reading { rules, notation: Notation::new(rules, game_type), warning: None }
    }

    fn position(self, fen: Option<&str>) -> Result<Position, TagError<Position>> {
        let Some(fen) = fen else { return Ok(Position::start(self.rules)) };
        Position::from_fen(&self.notation.read_fen(fen), self.rules)
            .map_err(|cause| ("FEN", StartError::Fen(cause)))
    }
}

/// The start of a game with these rules and tags. Where the tags can be taken in several ways, the
/// FEN's squares or the first move show which is meant; else it is the first.
pub(super) fn read(
    rules: Rules,
    tag: TagLookup<'_>,
    first_word: Option<&str>,
    first_number: Option<u32>,
) -> Result<MendedStart<Position>, TagError<Position>> {
    let written: Option<&str> = tag("FEN").filter(|fen| is_stated(fen));
    let (fen, counters) = FenCounters::split(written.unwrap_or_default());
    let turns: [char; 2] = if rules.has(RuleOption::BlackFirst) { ['B', 'W'] } else { ['W', 'B'] };
    let fens: Vec<Option<String>> = match fen.trim_start_matches(is_blank).strip_prefix('?') {
        Some(board) => turns.map(|turn| Some(format!("{turn}{board}"))).into(),
        None => [written.map(|_| fen.into())].into(),
    };
    let readings: Vec<Reading> = readings(rules, tag, written.is_some());
    let mut starts: Vec<Start> = Vec::new();
    for &reading in &readings {
        let positions = fens.iter().flat_map(|fen| reading.position(fen.as_deref()));
        starts.extend(positions.map(|at| (at, reading)));
    }
    let shown =
        first_word.filter(|_| starts.len() > 1).and_then(|word| shown_by(word, &starts, rules));
    let (position, reading) = match shown.or(starts.first().copied()) {
        Some(start) => start,
        None => (readings[0].position(fens[0].as_deref())?, readings[0]),
    };

    let mut start = MendedStart::new(position, reading.notation, tag("SetUp"), written.is_some());
    start.warnings.extend(reading.warning);
    start.warnings.extend((!counters.is_empty()).then_some(WarningKind::FenCounters));
    let turns_differ = starts.iter().any(|other| other.0.turn() != position.turn());
    if shown.is_none() && turns_differ && fens.len() > 1 {
        start.warnings.push(WarningKind::UnknownTurn);
    }
    start.number_from(first_number.filter(|_| written.is_some()), counters.move_number);
    start.counters.quiet_plies = counters.quiet_plies.unwrap_or(0);
    Ok(start)
}

/// The tags as they stand, and then as their writer may have meant them.
fn readings(rules: Rules, tag: TagLookup<'_>, has_fen: bool) -> Vec<Reading> {
    let (variant, stated) = (tag(VARIANT).unwrap_or_default(), GameType::stated(rules, tag));
    let of_site = of_site(variant).filter(|_| tag(GAME_TYPE).is_none()).and_then(GameType::parse);
    let other = if let Some(usual) = stated.and_then(GameType::with_usual_letters) {
        let warning = Some(WarningKind::OldGameType);
        Some(Reading { warning, ..Reading::new(rules, Some(usual)) })
    } else if variant.contains('/') && !has_fen {
        // The site that names its game so lets White start, but the game's own books do not.
        let rules = rules.with(RuleOption::BlackFirst);
        Some(Reading::new(rules, GameType::stated(rules, tag)))
    } else {
        // After a FEN that both readings take, a move cannot show who started.
        let site: Option<Reading> = of_site.map(|site| Reading::new(site.rules(), Some(site)));
        site.filter(|site| !has_fen || site.notation.is_renumbered())
    };
    [Reading::new(rules, stated)].into_iter().chain(other).collect()
}

/// The one start in which a word is a move, or its first jump.
fn shown_by(word: &str, starts: &[Start], named: Rules) -> Option<Start> {
    let is_numeric = word.starts_with(|c: char| c.is_ascii_digit());
    let mut fitting = starts.iter().copied().filter(|(position, reading)| {
        // The site that has its own way with a game writes letters.
        let is_sites = reading.rules.has(RuleOption::Numbers) != named.has(RuleOption::Numbers);
        let read = moves::read(position, word, reading.notation);
        matches!(read, Ok(_) | Err(ParseMoveError::Illegal(IllegalMove::MustGoOn { .. })))
            && !(is_sites && is_numeric)
    });
    fitting.next().filter(|_| fitting.next().is_none())
}

/// The `FEN` tag from which [`read`] gets a record's start, if it needs one.
pub(super) fn fen(record: &Record, counters: Counters, notation: Notation) -> Option<String> {
    let (start, own) = (record.start(), record.tag("FEN").unwrap_or_default());
    // Few programs read counters, so they are added only where the moves cannot show them.
    let (_, mut stated) = FenCounters::split(own);
    stated.quiet_plies = stated.quiet_plies.and(Some(counters.quiet_plies));
    if stated.is_empty() && (counters.quiet_plies > 0 || record.moves().next().is_none()) {
        stated = counters.into();
    }
    let is_usual = *start == Position::start(start.rules()) && counters == Counters::default();
    (!is_usual || is_stated(own))
        .then(|| format!("{}{stated}", notation.read_fen(&start.to_string())))
}
