//! The folder in which games played at a terminal are kept, with a bookmark for each kind of game.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use board_examples::GameKind;
use etcetera::BaseStrategy;

use crate::save::replace;
use crate::start::date;

#[derive(Clone)]
pub(crate) struct Shelf(pub(crate) PathBuf);

impl Shelf {
    /// In the user's data folder, if there is one.
    pub(crate) fn of_user() -> Option<Shelf> {
        Some(Shelf(etcetera::choose_base_strategy().ok()?.data_dir().join("board-play")))
    }

    /// Makes an empty file, such as `2026.12.24-1.pdn`, so that no other game can take its name.
    pub(crate) fn reserve(&self, extension: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let today: String = date(SystemTime::now());
        for number in 1..=u32::MAX {
            let path = self.0.join(format!("{today}-{number}.{extension}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.map(|_| path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    fn bookmark(&self, kind: GameKind) -> PathBuf {
        self.0.join(format!("last-{kind}.txt"))
    }

    /// Notes that the game in `file`, which may be anywhere, is the last of its kind.
    pub(crate) fn mark(&self, kind: GameKind, file: &Path) -> io::Result<()> {
        let file: PathBuf = path::absolute(file)?;
        if self.last(kind).as_ref() == Some(&file) {
            return Ok(());
        }
        fs::create_dir_all(&self.0)?;
        replace(&self.bookmark(kind), file.to_str().unwrap_or_default())
    }

    pub(crate) fn last(&self, kind: GameKind) -> Option<PathBuf> {
        let file = PathBuf::from(fs::read_to_string(self.bookmark(kind)).ok()?);
        file.is_file().then_some(file)
    }
}
