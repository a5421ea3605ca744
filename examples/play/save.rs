//! The file that holds the game, and is never left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use board_examples::{Language, note, text};
use tempfile::{Builder, NamedTempFile};

pub(crate) struct SaveFile {
    path: PathBuf,
    /// What the file is believed to hold. Anything else in it is copied aside before it is replaced.
    contents: String,
    has_copy: bool,
    language: Language,
}

impl SaveFile {
    /// A file that must not hold anything yet.
    pub(crate) fn create(path: &Path, language: Language) -> anyhow::Result<SaveFile> {
        let file = SaveFile::existing(path, String::new(), language)?;
        if fs::metadata(path).is_ok_and(|found| found.len() > 0) {
            let name = path.display();
            bail!(text!(
                language,
                "{name} exists: go on with it by --resume, or save under another name",
                "soubor {name} už existuje: pokračuj v něm pomocí --resume, nebo zvol jiné jméno"
            ));
        }
        Ok(file)
    }

    /// A file from which one game was read, which we would write as `contents`.
    pub(crate) fn existing(
        path: &Path,
        contents: String,
        language: Language,
    ) -> anyhow::Result<SaveFile> {
        let is_special = fs::metadata(path).is_ok_and(|found| !found.is_file());
        let name = path.display();
        ensure!(
            !is_special,
            text!(
                language,
                "cannot save in {name}, which is not an ordinary file",
                "do {name} nelze ukládat: není to obyčejný soubor"
            )
        );
        Ok(SaveFile { path: path.into(), contents, has_copy: false, language })
    }

    /// A new name in the folder for temporary files. The file is made by the first write.
    pub(crate) fn temporary(extension: &str, language: Language) -> io::Result<SaveFile> {
        let suffix = format!(".{extension}");
        let name = Builder::new().prefix("game-").suffix(&suffix).make(|_| Ok(()))?;
        Ok(SaveFile {
            path: name.path().into(),
            contents: String::new(),
            has_copy: false,
            language,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Has the next write copy the file aside, unless an earlier one did.
    pub(crate) fn keep_copy(&mut self) {
        if !self.has_copy {
            self.contents.clear();
        }
    }

    pub(crate) fn write(&mut self, text: &str) -> anyhow::Result<()> {
        // Through a symbolic link, so that it stays one.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let saved = self.back_up_other_contents(&path).and_then(|()| replace(&path, text));
        let name = self.path.display();
        saved.with_context(|| {
            text!(self.language, "cannot save in {name}", "do {name} nelze ukládat")
        })?;
        self.contents = text.into();
        Ok(())
    }

    /// Another program's layout, encoding and preamble would not survive being written anew, nor
    /// would what somebody has added since the last move.
    fn back_up_other_contents(&mut self, path: &Path) -> io::Result<()> {
        let found = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            found => found?,
        };
        if !found.is_empty() && found != self.contents.as_bytes() {
            let copy = back_up(path, &found)?;
            self.has_copy = true;
            let (path, copy) = (path.display(), copy.display());
            note(&text!(
                self.language,
                "What {path} held is kept in {copy}.",
                "Dosavadní obsah souboru {path} zůstává v {copy}."
            ));
        }
        Ok(())
    }
}

/// A rename is all or nothing, so a crash leaves the old game or the new one.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    draft(path, text.as_bytes())?.persist(path)?;
    Ok(())
}

/// Writes a new file with a name such as `path.1.bak`.
fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}.bak"));
        PathBuf::from(name)
    });
    let name = names.find(|name| !name.is_symlink() && !name.exists());
    let name = name.ok_or(ErrorKind::AlreadyExists)?;
    draft(path, bytes)?.persist_noclobber(&name)?;
    Ok(name)
}

/// A temporary file beside `path`, with its permissions or else those of any new file.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut file = Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(original) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = file.as_file().set_permissions(original.permissions());
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
