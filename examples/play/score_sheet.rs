//! The score sheet: a game and its record, kept in step and saved after every change.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, anyhow};
use board_core::record::{Encoding, GameResult, Node, NodeId, Record};
use board_core::{Game, GameError};
use board_examples::{GameKind, Language, describe, note_warning, printable, text};

use crate::endgames::Endgames;
use crate::game::Played;
use crate::players::{LEVEL_TAG, Player, recorded_players};
use crate::save::SaveFile;
use crate::shelf::Shelf;
use crate::start::Setting;

/// Where a game's file is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Temporary,
    Shelf,
    /// Where the player said.
    Named,
}

pub(crate) struct ScoreSheet<P: Played> {
    game: Game<P>,
    /// The game with its tags, and any comments and variations that it was resumed with.
    record: Record<P>,
    /// The record as it was at the start. A move that is taken back and played again gets its
    /// comments and variations from here.
    original: Record<P>,
    /// The record as the file in use had it, if that is the file that was resumed.
    as_read: Option<Record<P>>,
    language: Language,
    /// What `--encoding` says.
    encoding: Encoding,
    endgames: Endgames,
    file: SaveFile,
    place: Place,
    /// Only a person at a terminal has one.
    shelf: Option<Shelf>,
    has_changed: bool,
    /// Why the last change is not in the file.
    failure: Option<anyhow::Error>,
}

impl<P: Played> ScoreSheet<P> {
    pub(crate) fn new(record: Record<P>, setting: &Setting<'_>) -> anyhow::Result<Self> {
        let language: Language = setting.arguments.language;
        let mut endgames = Endgames::new(setting);
        let mut game = record.to_game();
        P::prove(&mut game, &mut endgames);
        let file = SaveFile::temporary(P::EXTENSION, language)?;
        let original = record.clone();
        Ok(ScoreSheet {
            game,
            record,
            original,
            as_read: None,
            language,
            encoding: setting.arguments.encoding,
            endgames,
            file,
            place: Place::Temporary,
            shelf: setting.shelf.clone(),
            has_changed: false,
            failure: None,
        })
    }

    pub(crate) fn game(&self) -> &Game<P> {
        &self.game
    }

    pub(crate) fn record(&self) -> &Record<P> {
        &self.record
    }

    /// The `GAME` argument for this game. Some starts of Chess960 castle as chess does.
    pub(crate) fn kind(&self) -> GameKind {
        let is_960 = self.record.tag("Variant").is_some_and(|name| name == "Chess960");
        if is_960 { GameKind::Chess { chess960: true } } else { self.game.start().kind() }
    }

    pub(crate) fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// A result that ends the game although the rules have no outcome for it, such as `+/-`.
    pub(crate) fn odd_result(&self) -> Option<&str> {
        match self.record.result() {
            GameResult::BothLose => Some("0-0"),
            GameResult::Unknown => self.record.tag("Result").filter(|text| !is_open(text)),
            _ => None,
        }
    }

    /// Saves from the next change on in the file that the game came from.
    pub(crate) fn go_on_in(&mut self, path: &Path, as_read: Record<P>) -> anyhow::Result<()> {
        self.file = SaveFile::existing(path, self.text_of(&as_read), self.language)?;
        (self.as_read, self.place) = (Some(as_read), Place::Named);
        Ok(())
    }

    /// Moves a game that has no file of its own to the shelf, if there is one that can be written.
    pub(crate) fn shelve(&mut self) {
        let Some(shelf) = self.shelf.as_ref().filter(|_| self.place == Place::Temporary) else {
            return;
        };
        let reserved = shelf.reserve(P::EXTENSION).with_context(|| shelf.0.display().to_string());
        match reserved.and_then(|path| SaveFile::create(&path, self.language)) {
            Ok(file) => (self.file, self.place) = (file, Place::Shelf),
            Err(error) => note_warning(self.language, describe(&error, self.language)),
        }
    }

    /// Has this game offered at the next start, once a person has moved in it. If that fails,
    /// leaving still says where it is.
    fn bookmark(&self) {
        let players = recorded_players(&self.record);
        let is_human = |position: &P| players[position.turn()] == Some(Player::Human);
        if let Some(shelf) = &self.shelf
            && self.game.positions()[..self.game.moves().len()].iter().any(is_human)
        {
            let _ = shelf.mark(self.kind(), self.path());
        }
    }

    /// Files are saved in UTF-8. A byte-order mark keeps the same `--encoding` from misreading them.
    fn text_of(&self, record: &Record<P>) -> String {
        let text: String = record.to_string();
        if self.encoding == Encoding::Utf8 { text } else { format!("\u{feff}{text}") }
    }

    /// Saves in a new file, now and from now on.
    pub(crate) fn save_as(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut file = SaveFile::create(path, self.language)?;
        if self.game.is_over()
            && self.record.result() == GameResult::Unknown
            && self.odd_result().is_none()
        {
            self.record.set_outcome(self.game.outcome());
        }
        file.write(&self.text_of(&self.record))?;
        self.discard_unnamed_file();
        (self.file, self.place, self.as_read, self.failure) = (file, Place::Named, None, None);
        self.bookmark();
        Ok(())
    }

    /// Lets `act` play a move, take some back or end the game, and saves the result.
    pub(crate) fn change<T>(
        &mut self,
        act: impl FnOnce(&mut Game<P>) -> Result<T, GameError<P>>,
    ) -> anyhow::Result<T> {
        let result =
            act(&mut self.game).map_err(|error| anyhow!("{}", self.language.localize(error)))?;
        self.follow_moves()?;
        // A solve takes seconds, in which the player may lose patience.
        self.save();
        let before = self.game.outcome();
        P::prove(&mut self.game, &mut self.endgames);
        if self.game.outcome() != before {
            self.save();
        }
        Ok(result)
    }

    fn follow_moves(&mut self) -> anyhow::Result<()> {
        let (mut record, mut end) = (self.original.clone(), NodeId::START);
        for &mv in self.game.moves() {
            let next = record.add_move(end, mv)?;
            if record[end].next() != Some(next) {
                keep_only(&mut record, end, Some(next))?;
            }
            end = next;
        }
        keep_only(&mut record, end, None)?;
        self.record = record;
        Ok(())
    }

    /// Saves in the file in use, which is then kept even if nothing has been played.
    pub(crate) fn save_now(&mut self) -> Result<(), &anyhow::Error> {
        self.has_changed = true;
        // A game that goes on keeps a tag such as `[Termination "unterminated"]`.
        if self.game.is_over() || self.record.result() != GameResult::Unknown {
            self.record.set_outcome(self.game.outcome());
        }
        if self.as_read.as_ref().is_some_and(|as_read| !extends(&self.record, as_read)) {
            self.file.keep_copy();
        }
        self.failure = self.file.write(&self.text_of(&self.record)).err();
        self.bookmark();
        self.failure.as_ref().map_or(Ok(()), Err)
    }

    /// Warns of the first failure in a row.
    fn save(&mut self) {
        let (language, had_failed) = (self.language, self.failure.is_some());
        if let Err(error) = self.save_now()
            && !had_failed
        {
            let error = describe(error, language);
            note_warning(
                self.language,
                text!(
                    self.language,
                    "{error}; `save FILE` saves elsewhere",
                    "{error}; jinam partii uložíš příkazem `ulož SOUBOR`"
                ),
            );
        }
    }

    fn discard_unnamed_file(&self) {
        if self.place != Place::Named {
            let _ = fs::remove_file(self.path());
        }
    }

    /// Says where the game is, and prints it unless it is in a file that lasts.
    pub(crate) fn close(mut self, out: &mut dyn Write) -> anyhow::Result<()> {
        if self.has_changed && (self.place == Place::Temporary || self.failure.is_some()) {
            write!(out, "\n{}", self.record)?;
            out.flush()?;
        }
        if let Some(failure) = self.failure.take().filter(|_| self.place != Place::Temporary) {
            return Err(failure);
        }
        let path = printable(&self.path().display().to_string());
        let is_over: bool = self.game.is_over() || self.odd_result().is_some();
        let is_spent: bool = is_over && self.place == Place::Temporary && self.shelf.is_none();
        if is_spent || (self.place != Place::Named && !self.has_changed) {
            self.discard_unnamed_file();
        } else if is_over {
            writeln!(
                out,
                "{}",
                text!(self.language, "The game is in {path}.", "Partie je v souboru {path}.")
            )?;
        } else if self.path().exists() {
            let (game, path) = (self.language.localize(self.kind()), quoted(&path));
            // Once it is saved, the file has a byte-order mark.
            let is_unmarked =
                self.encoding != Encoding::Utf8 && self.as_read.is_some() && !self.has_changed;
            let path =
                if is_unmarked { format!("{path} --encoding {}", self.encoding) } else { path };
            let advice = text!(
                self.language,
                "To go on with this game: play {game} --resume {path}",
                "Pokračovat můžeš příkazem: play {game} --language cs --resume {path}"
            );
            writeln!(out, "{advice}")?;
        }
        Ok(())
    }
}

/// Whether a `Result` tag says that there is none yet.
fn is_open(result: &str) -> bool {
    matches!(result.trim(), "*" | "?" | "")
}

/// Whether a record has all that an earlier one had. Notes stay for as long as their moves do.
fn extends<P: Played>(record: &Record<P>, earlier: &Record<P>) -> bool {
    let is_kept = |(name, value): (&str, &str)| {
        name.eq_ignore_ascii_case("Result") && is_open(value)
            || name == LEVEL_TAG
            || record.tags().any(|tag| tag.0.eq_ignore_ascii_case(name) && tag.1 == value)
    };
    earlier.tags().all(is_kept)
        && earlier.moves().eq(record.moves().take(earlier.moves().count()))
        && [GameResult::Unknown, record.result()].contains(&earlier.result())
}

/// What was taken back goes, and its variations too, or one would become the game.
fn keep_only<P: Played>(
    record: &mut Record<P>,
    at: NodeId,
    kept: Option<NodeId>,
) -> anyhow::Result<()> {
    let others: Vec<NodeId> =
        record.children(at).map(Node::id).filter(|&id| Some(id) != kept).collect();
    Ok(others.into_iter().rev().try_for_each(|id| record.remove(id))?)
}

/// As a shell would need it, and so that it is not taken for an option.
pub(crate) fn quoted(path: &str) -> String {
    let path: &str = if path.starts_with('-') { &format!("./{path}") } else { path };
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-+:".contains(c));
    if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
