//! The files that a program is given: their names, and their bytes unpacked.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use flate2::bufread::GzDecoder;
use same_file::Handle;

use crate::{Language, describe, text};

/// The help text of the `FILE` arguments.
pub const FILES_HELP: &str = "The files to read, unpacked if they end in .zst or .gz; standard input if there are none, or for -";

/// The files that were named, or else `-` for standard input.
pub fn inputs(files: &[PathBuf]) -> Vec<&Path> {
    if files.is_empty() {
        vec![Path::new("-")]
    } else {
        files.iter().map(PathBuf::as_path).collect()
    }
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call an input.
pub fn input_name(path: &Path, language: Language) -> String {
    if is_standard_input(path) {
        text!(language, "standard input", "standardní vstup")
    } else {
        path.display().to_string()
    }
}

/// The line for an input that cannot be read.
pub fn unread_line(name: &str, error: &anyhow::Error, language: Language) -> String {
    let cause: String = describe(error, language);
    text!(language, "error: cannot read {name}: {cause}", "chyba: {name} nelze číst: {cause}")
}

/// Ends a run in which so many inputs could not be read.
///
/// # Errors
/// If there were any.
pub fn ensure_all_were_read(unread: usize, language: Language) -> anyhow::Result<()> {
    ensure!(
        unread == 0,
        text!(
            language,
            "{unread} of the files could not be read",
            "počet souborů, které nešlo přečíst: {unread}"
        )
    );
    Ok(())
}

/// Refuses to read the file that standard output goes to, which would grow without end.
///
/// # Errors
/// If it is among the [`inputs`], by any name.
pub fn ensure_output_is_no_input(files: &[PathBuf], language: Language) -> anyhow::Result<()> {
    // A terminal is rightly both.
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|found| found.is_file());
    let Some(output) = Handle::stdout().ok().filter(is_file) else { return Ok(()) };
    // Opening a named pipe would disturb whoever feeds it.
    for path in inputs(files).into_iter().filter(|path| is_standard_input(path) || path.is_file()) {
        let input = if is_standard_input(path) { Handle::stdin() } else { Handle::from_path(path) };
        let name: String = input_name(path, language);
        ensure!(
            !input.is_ok_and(|input| input == output),
            text!(
                language,
                "{name} is also the output: write to another file",
                "{name} je zároveň výstupem: zapisuj do jiného souboru"
            )
        );
    }
    Ok(())
}

/// Opens an input, and unpacks it if its name ends in `.zst` or `.gz`.
///
/// # Errors
/// If it is a file that cannot be opened.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path)?;
    Ok(match path.extension().and_then(OsStr::to_str).map(str::to_lowercase).as_deref() {
        Some("zst") => Box::new(zstd::Decoder::new(file)?),
        Some("gz") => Box::new(Gzip(Some(GzDecoder::new(BufReader::new(file))))),
        _ => Box::new(file),
    })
}

/// The members of a gzip file. `MultiGzDecoder` refuses the zeros with which tapes and `tar` pad it.
struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count: usize = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let rest: &mut R = member.get_mut();
            while let zeros @ 1.. = rest.fill_buf()?.iter().take_while(|&&byte| byte == 0).count() {
                rest.consume(zeros);
            }
            let has_more: bool = !rest.fill_buf()?.is_empty();
            self.0 =
                self.0.take().filter(|_| has_more).map(|last| GzDecoder::new(last.into_inner()));
        }
        Ok(0)
    }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::read::GzEncoder;

    use super::*;

    fn gzip(text: &str) -> Vec<u8> {
        let mut packed = Vec::new();
        GzEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut packed).unwrap();
        packed
    }

    fn unpacked(name: &str, parts: &[&[u8]]) -> io::Result<String> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(name), parts.concat())?;
        io::read_to_string(open(&folder.path().join(name))?)
    }

    #[test]
    fn every_member_of_an_archive_is_read_whatever_pads_it() {
        for zeros in [0, 1, 512, 100_000].map(|count| vec![0; count]) {
            let parts: [&[u8]; 5] = [&gzip("1. e4"), &zeros, &gzip(""), &gzip(" e5 *"), &zeros];
            assert_eq!(unpacked("games.pgn.GZ", &parts).unwrap(), "1. e4 e5 *");
        }
        let frame = zstd::encode_all(&b"1. e4 *\n"[..], 1).unwrap();
        assert_eq!(unpacked("games.zst", &[&frame, &frame]).unwrap(), "1. e4 *\n1. e4 *\n");
    }

    #[test]
    fn a_damaged_archive_is_an_error() {
        let whole = gzip("1. e4 *");
        assert!(unpacked("a.gz", &[&whole[..whole.len() - 1]]).is_err());
        assert!(unpacked("a.gz", &[&whole, b"\0\0 1. d4 *"]).is_err());
        assert!(unpacked("a.gz", &[b"1. d4 *"]).is_err());
    }
}
