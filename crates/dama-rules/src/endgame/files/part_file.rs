//! Writing a table's file, without locks, in a folder that several processes may share.
//!
//! Each writer fills a part file of its own, which is renamed once it is whole, on the disk and
//! closed. All writers of a table make the same table, so it does not matter whose file stays.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

const SUFFIX: &str = ".part";

/// A file that is removed unless it is finished.
pub(super) struct PartFile<'a> {
    pub(super) file: NamedTempFile,
    folder: &'a Path,
    name: &'a str,
}

impl<'a> PartFile<'a> {
    pub(super) fn create(folder: &'a Path, name: &'a str) -> io::Result<PartFile<'a>> {
        // `tempfile_in` would make a file that only its owner can read.
        let create = |path: &Path| File::create_new(path);
        let file = Builder::new().prefix(name).suffix(SUFFIX).make_in(folder, create)?;
        Ok(PartFile { file, folder, name })
    }

    /// Gives it the table's name, unless another writer was quicker.
    pub(super) fn finish(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        let (part, path) = (self.file.into_temp_path(), self.folder.join(self.name));
        // Windows turns readers away from a file that is being replaced. Elsewhere replacing is
        // harmless, and refusing to may need hard links, which some file systems lack.
        let renamed =
            if cfg!(windows) { part.persist_noclobber(&path) } else { part.persist(&path) };
        match renamed {
            Err(refusal) if !path.exists() => return Err(refusal.error),
            _ => remove_parts(self.folder, self.name),
        }
        Ok(())
    }
}

/// Clears up after killed writers. One that still lives then finds the table there, and is content.
fn remove_parts(folder: &Path, name: &str) {
    let is_part = |file: &OsStr| {
        file.to_str().is_some_and(|file| file.starts_with(name) && file.ends_with(SUFFIX))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_part(&entry.file_name()) {
            let _harmless_if_it_stays = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn the_slower_of_two_writers_succeeds_and_one_that_gives_up_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let begin = |name| PartFile::create(folder.path(), name).unwrap();
        let [mut quick, slow, unfinished] = ["a.egt", "a.egt", "b.egt"].map(begin);
        quick.file.write_all(b"table").unwrap();
        quick.finish().unwrap();
        slow.finish().unwrap();
        assert!(unfinished.file.path().exists());
        drop(unfinished);
        assert_eq!(fs::read(folder.path().join("a.egt")).unwrap(), b"table");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
