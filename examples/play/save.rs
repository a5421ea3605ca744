//! The file that holds the game, and is never left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use board_examples::note;

use crate::lot;

pub(crate) struct SaveFile {
    path: PathBuf,
    /// What the file is believed to hold. Anything else in it is copied aside before it is replaced.
    contents: String,
}

impl SaveFile {
    /// A file that must not hold anything yet.
    pub(crate) fn fresh(path: &Path) -> anyhow::Result<SaveFile> {
        let file = SaveFile::holding(path, String::new())?;
        if fs::metadata(path).is_ok_and(|found| found.len() > 0) {
            bail!(
                "{} exists: go on with it by --resume, or save under another name",
                path.display()
            );
        }
        Ok(file)
    }

    /// A file from which one game was read, which we would write as `contents`.
    pub(crate) fn holding(path: &Path, contents: String) -> anyhow::Result<SaveFile> {
        let is_special = fs::metadata(path).is_ok_and(|found| !found.is_file());
        ensure!(!is_special, "cannot save in {}, which is not an ordinary file", path.display());
        Ok(SaveFile { path: path.into(), contents })
    }

    /// A new name in the folder for temporary files.
    pub(crate) fn temporary(extension: &str) -> SaveFile {
        let name = format!("game-{:012x}.{extension}", lot() >> 16);
        SaveFile { path: std::env::temp_dir().join(name), contents: String::new() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write(&mut self, text: &str) -> anyhow::Result<()> {
        // Through a symbolic link, so that it stays one.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let saved = self.keep_foreign_contents(&path).and_then(|()| replace(&path, text));
        saved.with_context(|| format!("cannot save in {}", self.path.display()))?;
        self.contents = text.into();
        Ok(())
    }

    /// Another program's layout, encoding and preamble would not survive being written anew, nor
    /// would what somebody has added since the last move.
    fn keep_foreign_contents(&self, path: &Path) -> io::Result<()> {
        let found = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            found => found?,
        };
        if !found.is_empty() && found != self.contents.as_bytes() {
            let copy = write_beside(path, "bak", &found)?;
            note(&format!("What {} held is kept in {}.", path.display(), copy.display()));
        }
        Ok(())
    }
}

/// A rename is all or nothing, so a crash leaves the old game or the new one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = write_beside(path, "tmp", text.as_bytes())?;
    fs::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Writes a new file with the permissions of `path`, and a name such as `path.1.suffix`.
fn write_beside(path: &Path, suffix: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    for number in 1..=u32::MAX {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}.{suffix}"));
        let mut file = match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => file?,
        };
        if let Ok(original) = fs::metadata(path) {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(original.permissions());
        }
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        return written.inspect_err(|_| drop(fs::remove_file(&name))).map(|()| name.into());
    }
    Err(ErrorKind::AlreadyExists.into())
}
