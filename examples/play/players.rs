//! Who plays each side and how well, and the tags in which a record keeps that.

use board_core::record::Record;
use board_core::{ByColor, Color};
use clap::ValueEnum;

use crate::Arguments;
use crate::game::Played;

/// The standard's tags for who plays, and their values.
const TYPE_TAGS: ByColor<&str> = ByColor { white: "WhiteType", black: "BlackType" };
const HUMAN: &str = "human";
const PROGRAM: &str = "program";

pub(crate) const LEVEL_TAG: &str = "ComputerLevel";
pub(crate) const DEFAULT_LEVEL: u32 = 5;
pub(crate) const TOP_LEVEL: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Player {
    #[value(aliases = ["člověk", "clovek"])]
    Human,
    #[value(aliases = ["počítač", "pocitac"])]
    Computer,
}

pub(crate) fn asked_players(arguments: &Arguments) -> ByColor<Option<Player>> {
    ByColor { white: arguments.white, black: arguments.black }
}

pub(crate) fn recorded_players<P: Played>(record: &Record<P>) -> ByColor<Option<Player>> {
    ByColor::from_fn(|side| match record.tag(TYPE_TAGS[side])?.to_lowercase().as_str() {
        HUMAN => Some(Player::Human),
        PROGRAM => Some(Player::Computer),
        _ => None,
    })
}

/// A side that is not `named` gets the other kind of player than its opponent; if neither is
/// named, `human` is one.
pub(crate) fn fill_seats(named: ByColor<Option<Player>>, human: Color) -> ByColor<Player> {
    ByColor::from_fn(|side| match (named[side], named[!side]) {
        (Some(player), _) => player,
        (None, Some(Player::Computer)) => Player::Human,
        (None, None) if side == human => Player::Human,
        (None, _) => Player::Computer,
    })
}

pub(crate) fn has_computer(players: ByColor<Player>) -> bool {
    [players.white, players.black].contains(&Player::Computer)
}

pub(crate) fn note_players<P: Played>(
    record: &mut Record<P>,
    players: ByColor<Player>,
) -> anyhow::Result<()> {
    for side in Color::ALL {
        let kind: &str = if players[side] == Player::Human { HUMAN } else { PROGRAM };
        record.set_tag(TYPE_TAGS[side], kind)?;
    }
    Ok(())
}

pub(crate) fn recorded_level<P: Played>(record: &Record<P>) -> Option<u32> {
    record.tag(LEVEL_TAG)?.parse().ok().filter(|level| (1..=TOP_LEVEL).contains(level))
}

/// A game between two people has no level.
pub(crate) fn note_level<P: Played>(
    record: &mut Record<P>,
    players: ByColor<Player>,
    level: u32,
) -> anyhow::Result<()> {
    if has_computer(players) {
        record.set_tag(LEVEL_TAG, &level.to_string())?;
    }
    Ok(())
}
