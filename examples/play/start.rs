//! Setting up: a new or resumed game, who plays it, and where it is saved.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail, ensure};
use board_core::record::{GameResult, ReadError, ReadErrorKind, Reader, Record};
use board_core::{ByColor, Color};
use board_examples::records::{Fault, FaultLines};
use board_examples::{GameKind, Language, note, note_error, plural, text};
use chess_rules::variant::{self, Variant};

use crate::Arguments;
use crate::console::Console;
use crate::game::Played;
use crate::players::*;
use crate::score_sheet::ScoreSheet;
use crate::shelf::Shelf;

/// What all the games of one run have in common.
pub(crate) struct Setting<'a> {
    pub(crate) arguments: &'a Arguments,
    pub(crate) shelf: Option<Shelf>,
    pub(crate) interrupt: Arc<AtomicBool>,
}

pub(crate) struct Start<P: Played> {
    pub(crate) sheet: ScoreSheet<P>,
    pub(crate) players: ByColor<Player>,
    pub(crate) level: u32,
}

impl Setting<'_> {
    pub(crate) fn begin<P: Played>(&self, position: P) -> anyhow::Result<Start<P>> {
        let arguments: &Arguments = self.arguments;
        let players = fill_seats(asked_players(arguments), Color::ALL[fastrand::usize(..2)]);
        let level: u32 = arguments.level.unwrap_or(DEFAULT_LEVEL);
        let record: Record<P> = new_record(position, arguments.game, players, level)?;
        let mut sheet = ScoreSheet::new(record, self)?;
        if let Some(path) = &arguments.save {
            sheet.save_as(path)?;
        }
        sheet.shelve();
        Ok(Start { sheet, players, level })
    }

    /// Another game like the last, which keeps its file to itself.
    pub(crate) fn begin_again<P: Played>(
        &self,
        position: P,
        kind: GameKind,
        players: ByColor<Player>,
        level: u32,
    ) -> anyhow::Result<Start<P>> {
        let mut sheet = ScoreSheet::new(new_record(position, kind, players, level)?, self)?;
        sheet.shelve();
        Ok(Start { sheet, players, level })
    }

    /// The file of the last game of this kind, if it is unfinished and the player wants to go on
    /// with it. Breaks if the player leaves instead.
    pub(crate) fn offer_last_game<P: Played>(
        &self,
        options: P::ReadOptions,
        console: &mut Console<'_>,
    ) -> anyhow::Result<ControlFlow<(), Option<PathBuf>>> {
        let Some((path, record)) = self.unfinished_game::<P>(options) else {
            return Ok(ControlFlow::Continue(None));
        };
        let language: Language = console.language;
        let (count, name) = (record.moves().count().div_ceil(2) as u64, path.display());
        let moves: &str = plural(count, ["move", "moves"], ["tah", "tahy", "tahů"], language);
        let answer: Option<bool> = console.confirm(&text!(
            language,
            "Your last game is unfinished ({count} {moves}). Go on with it?",
            "Máš rozehranou partii ({count} {moves}). Chceš v ní pokračovat?"
        ))?;
        if answer != Some(true) {
            console.say(text!(language, "It stays in {name}.", "Zůstává v souboru {name}."))?;
        }
        Ok(answer.map_or(ControlFlow::Break(()), |yes| ControlFlow::Continue(yes.then_some(path))))
    }

    /// `None` too if the arguments ask for a different game.
    fn unfinished_game<P: Played>(&self, options: P::ReadOptions) -> Option<(PathBuf, Record<P>)> {
        let Arguments { game, fen: None, save: None, resume: None, .. } = *self.arguments else {
            return None;
        };
        let path: PathBuf = self.shelf.as_ref()?.last(game)?;
        let (Ok(record), 1) = last_game::<P>(self.arguments, &path, options).ok()? else {
            return None;
        };
        let (asked, recorded) = (asked_players(self.arguments), recorded_players(&record));
        let is_any_asked: bool = asked.white.or(asked.black).is_some();
        let seats: ByColor<Player> = fill_seats(asked, Color::White);
        let fits = |&side: &Color| !is_any_asked || recorded[side] == Some(seats[side]);
        let is_unfinished = record.result() == GameResult::Unknown && !record.to_game().is_over();
        (is_unfinished && Color::ALL.iter().all(fits)).then_some((path, record))
    }

    /// `None` if the game in the file has a fault, which is reported.
    pub(crate) fn resume<P: Played>(
        &self,
        path: &Path,
        options: P::ReadOptions,
    ) -> anyhow::Result<Option<Start<P>>> {
        let arguments: &Arguments = self.arguments;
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
        let (asked, recorded) = (asked_players(arguments), recorded_players(&record));
        let named = ByColor::from_fn(|side| asked[side].or(recorded[side]));
        let players: ByColor<Player> = fill_seats(named, record.end().position().turn());
        note_players(&mut record, players)?;
        let level: u32 = arguments.level.or(recorded_level(&record)).unwrap_or(DEFAULT_LEVEL);
        if arguments.level.is_some() {
            note_level(&mut record, players, level)?;
        }
        let mut sheet = ScoreSheet::new(record, self)?;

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
        sheet.shelve();
        Ok(Some(Start { sheet, players, level }))
    }
}

fn new_record<P: Played>(
    position: P,
    kind: GameKind,
    players: ByColor<Player>,
    level: u32,
) -> anyhow::Result<Record<P>> {
    let mut record = Record::new(position);
    if matches!(kind, GameKind::Chess { chess960: true }) {
        record.set_tag("Variant", "Chess960")?;
    }
    note_players(&mut record, players)?;
    note_level(&mut record, players, level)?;
    for side in Color::ALL {
        record.set_tag(&side.to_string(), &format!("{:?}", players[side]))?;
    }
    if UNIX_EPOCH.elapsed().is_ok() {
        record.set_tag("Date", &date(SystemTime::now()))?;
    }
    Ok(record)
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
