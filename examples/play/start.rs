//! Setting up: a new or resumed game, who plays it, and where it is saved.

use std::fs::{self, File};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail, ensure};
use board_core::record::{ReadError, ReadErrorKind, Reader, Record};
use board_core::{ByColor, Color};
use board_examples::records::{Fault, FaultLines};
use board_examples::{GameKind, Language, note, note_error, text};
use chess_rules::variant::{self, Variant};

use crate::Arguments;
use crate::game::Played;
use crate::score_sheet::ScoreSheet;
use crate::session::Player;

/// The standard's tags for who plays, and their values.
const TYPE_TAGS: ByColor<&str> = ByColor { white: "WhiteType", black: "BlackType" };
const HUMAN: &str = "human";
const PROGRAM: &str = "program";

pub(crate) struct Start<P: Played> {
    pub(crate) sheet: ScoreSheet<P>,
    pub(crate) players: ByColor<Player>,
}

pub(crate) fn begin<P: Played>(arguments: &Arguments, start: P) -> anyhow::Result<Start<P>> {
    let mut record = Record::new(start);
    if matches!(arguments.game, GameKind::Chess { chess960: true }) {
        record.set_tag("Variant", "Chess960")?;
    }
    let players = assign_players(arguments, &mut record, Color::ALL[fastrand::usize(..2)])?;
    for side in Color::ALL {
        record.set_tag(&side.to_string(), &format!("{:?}", players[side]))?;
    }
    if UNIX_EPOCH.elapsed().is_ok() {
        record.set_tag("Date", &date(SystemTime::now()))?;
    }
    let mut sheet = ScoreSheet::new(record, arguments)?;
    if let Some(path) = &arguments.save {
        sheet.save_as(path)?;
    }
    Ok(Start { sheet, players })
}

/// The day in UTC, as a record writes it.
pub(crate) fn date(time: SystemTime) -> String {
    humantime::format_rfc3339(time).to_string()[.."yyyy-mm-dd".len()].replace('-', ".")
}

/// The variant of the game that `play chess` is asked to resume, if it has one.
pub(crate) fn resumed_variant(arguments: &Arguments) -> Option<Variant> {
    // A pipe could not be read again.
    let path: &Path = arguments.resume.as_deref().filter(|path| path.is_file())?;
    let GameKind::Chess { .. } = arguments.game else { return None };
    let (game, _) = last_game::<variant::Position>(arguments, path, Variant::Chess.into()).ok()?;
    let record = game.as_ref().map_or_else(ReadError::record, Some)?;
    Some(record.start().variant()).filter(|&variant| variant != Variant::Chess)
}

/// `None` if the game in the file has a fault, which is reported.
pub(crate) fn resume<P: Played>(
    arguments: &Arguments,
    path: &Path,
    options: P::ReadOptions,
) -> anyhow::Result<Option<Start<P>>> {
    let (name, language) = (path.display(), arguments.language);
    let (game, count) =
        last_game::<P>(arguments, path, options).with_context(|| name.to_string())?;
    let mut record: Record<P> = match game {
        Ok(record) => record,
        Err(error) => {
            let mut faults = FaultLines::new(language, arguments.encoding);
            let line = faults.line(&name.to_string(), &Fault::of(&error, language));
            line.inspect(|line| note_error(language, line));
            return Ok(None);
        }
    };
    let as_read: Record<P> = record.clone();
    let to_move = record.end().position().turn();
    let players = assign_players(arguments, &mut record, to_move)?;
    let mut sheet = ScoreSheet::new(record, arguments)?;

    let is_resumed_file =
        |other: &Path| fs::canonicalize(other).ok() == fs::canonicalize(path).ok();
    match arguments.save.as_deref() {
        Some(other) if !is_resumed_file(other) => sheet.save_as(other)?,
        Some(_) if count > 1 => bail!(text!(
            language,
            "{name} holds {count} games: save this one in another file",
            "v souboru {name} je více partií ({count}): tuto ulož do jiného"
        )),
        None if count > 1 || !path.is_file() => {}
        _ => sheet.go_on_in(path, as_read)?,
    }
    if count > 1 {
        note(&text!(
            language,
            "{name} holds {count} games. This is the last; the file is left as it is.",
            "V souboru {name} je více partií ({count}). Toto je poslední; soubor se nezmění."
        ));
    }
    Ok(Some(Start { sheet, players }))
}

type GameRead<P> = Result<Record<P>, ReadError<P>>;

/// The last game of a file, and how many it has.
fn last_game<P: Played>(
    arguments: &Arguments,
    path: &Path,
    options: P::ReadOptions,
) -> anyhow::Result<(GameRead<P>, usize)> {
    let language: Language = arguments.language;
    let reader =
        Reader::<P, _>::with_options(File::open(path)?, options).encoding(arguments.encoding);
    let (mut last, mut count) = (None, 0);
    for game in reader {
        if let Err(fault) = &game {
            ensure!(!matches!(fault.kind(), ReadErrorKind::Io(_)), "{}", language.localize(fault));
        }
        (last, count) = (Some(game), count + 1);
    }
    Ok((last.context(text!(language, "it holds no game", "není v něm žádná partie"))?, count))
}

/// Who plays, by the arguments or else by the record, which is told. A side that neither names
/// gets the other kind of player than its opponent; if neither side is named, `human` is one.
fn assign_players<P: Played>(
    arguments: &Arguments,
    record: &mut Record<P>,
    human: Color,
) -> anyhow::Result<ByColor<Player>> {
    let asked = ByColor { white: arguments.white, black: arguments.black };
    let recorded = |side| match record.tag(TYPE_TAGS[side])?.to_lowercase().as_str() {
        HUMAN => Some(Player::Human),
        PROGRAM => Some(Player::Computer),
        _ => None,
    };
    let named = ByColor::from_fn(|side| asked[side].or_else(|| recorded(side)));
    let players = ByColor::from_fn(|side| match (named[side], named[!side]) {
        (Some(player), _) => player,
        (None, Some(Player::Computer)) => Player::Human,
        (None, None) if side == human => Player::Human,
        (None, _) => Player::Computer,
    });
    for side in Color::ALL {
        let kind = if players[side] == Player::Human { HUMAN } else { PROGRAM };
        record.set_tag(TYPE_TAGS[side], kind)?;
    }
    Ok(players)
}
