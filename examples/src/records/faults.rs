//! Wording the faults of games, with the advice on `--encoding` given once.

use std::mem;

use board_core::record::{Encoding, ReadError, ReadErrorKind, Recordable};

use crate::{Language, text};

/// What is wrong with a game, in the user's language.
#[derive(Debug)]
pub enum Fault {
    /// It has bytes that are not in the encoding, as most of its file's games may have.
    BadBytes {
        /// Where the first of them are.
        place: String,
        /// What they were read as.
        encoding: Encoding,
    },
    /// Any other, with its place.
    Other(String),
}

impl Fault {
    /// The fault that a reader has found.
    pub fn of<P: Recordable>(error: &ReadError<P>, language: Language) -> Fault {
        let (line, column) = (error.line(), error.column());
        match *error.kind() {
            ReadErrorKind::Encoding(encoding) => Fault::BadBytes {
                place: text!(
                    language,
                    "line {line}, column {column}",
                    "řádek {line}, sloupec {column}"
                ),
                encoding,
            },
            _ => Fault::Other(language.localize(error).to_string()),
        }
    }
}

/// The lines that report the faults of one run.
#[derive(Debug)]
pub struct FaultLines {
    language: Language,
    /// What `--encoding` says.
    named: Encoding,
    has_advised: bool,
    /// How many games of the current input have had bad bytes.
    garbled_games: u64,
}

impl FaultLines {
    /// For a run with this `--language` and this `--encoding`.
    pub fn new(language: Language, named: Encoding) -> FaultLines {
        FaultLines { language, named, has_advised: false, garbled_games: 0 }
    }

    /// The line for a fault of the input with this name. Only its first bad bytes get one.
    pub fn line(&mut self, name: &str, fault: &Fault) -> Option<String> {
        match fault {
            Fault::Other(message) => Some(format!("{name}: {message}")),
            Fault::BadBytes { place, encoding } => {
                self.garbled_games += 1;
                (self.garbled_games == 1).then(|| {
                    let advice: String = self.advice(*encoding);
                    text!(
                        self.language,
                        "{name}: {place}: this text is not in {encoding}{advice}",
                        "{name}: {place}: tento text není v kódování {encoding}{advice}"
                    )
                })
            }
        }
    }

    /// Ends an input, and counts the games that have had no line.
    pub fn last_line(&mut self, name: &str) -> Option<String> {
        let games: u64 = mem::take(&mut self.garbled_games);
        (games > 1).then(|| {
            text!(
                self.language,
                "{name}: {games} games have such text",
                "{name}: počet partií s takovým textem: {games}"
            )
        })
    }

    fn advice(&mut self, encoding: Encoding) -> String {
        // The option would not help, as a mark overrides it.
        if encoding != self.named {
            text!(
                self.language,
                ", which the file's byte-order mark names",
                ", které udává značka BOM na začátku souboru"
            )
        } else if mem::replace(&mut self.has_advised, true) {
            String::new()
        } else {
            text!(
                self.language,
                ": name the file's encoding with --encoding, such as windows-1250, latin1 or utf-16le",
                ": uveď kódování souboru volbou --encoding, např. windows-1250, latin1 nebo utf-16le"
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use chess_rules::pgn::Reader;

    use super::*;

    const GOOD: &[u8] = b"[White \"A\"]\n\n1. e4 *\n\n";
    const GARBLED: &[u8] = b"[White \"M\xfcller\"]\n\n1. e4 *\n\n";

    fn report(files: &[&[&[u8]]], language: Language, named: Encoding) -> Vec<String> {
        let (mut faults, mut lines) = (FaultLines::new(language, named), Vec::new());
        for (file, name) in files.iter().zip(["a", "b"]) {
            for error in Reader::new(&file.concat()[..]).encoding(named).filter_map(Result::err) {
                lines.extend(faults.line(name, &Fault::of(&error, language)));
            }
            lines.extend(faults.last_line(name));
        }
        lines
    }

    #[test]
    fn the_advice_is_given_once_and_each_file_is_named() {
        let files: [&[&[u8]]; 2] = [&[GOOD, GARBLED, GARBLED, b"1. e4 Ke7 *"], &[GARBLED]];
        for (language, word) in [(Language::English, "line"), (Language::Czech, "řádek")] {
            let lines = report(&files, language, Encoding::Utf8);
            let [first, illegal, count, second] = &lines[..] else { panic!("{lines:?}") };
            assert!(first.starts_with(&format!("a: {word} 5,")) && first.contains("--encoding"));
            assert!(illegal.contains("Ke7") && count.contains('2'), "{lines:?}");
            assert!(second.starts_with(&format!("b: {word} 1,")) && second.ends_with("UTF-8"));
        }
    }

    #[test]
    fn the_option_is_not_advised_against_a_mark() {
        let lines = report(&[&[b"\xef\xbb\xbf", GARBLED]], Language::English, Encoding::Latin1);
        assert!(lines[0].ends_with("not in UTF-8, which the file's byte-order mark names"));
    }
}
