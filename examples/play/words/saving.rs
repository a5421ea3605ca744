//! What follows `save`: `as club.pgn`, `"my game"`, `~/hra.pdn`, `hru a konec`.

use std::path::{Path, PathBuf};

use super::commands::is_padding;
use super::{Command, bare};

const QUOTES: [char; 5] = ['"', '\'', '„', '“', '”'];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SaveOrder {
    pub(crate) file: Option<PathBuf>,
    pub(crate) then_quits: bool,
}

impl SaveOrder {
    pub(crate) fn read(text: &str, home: Option<&Path>) -> SaveOrder {
        let before_quitting: Option<&str> = without_quitting(text);
        let name: &str = without_lead_in(before_quitting.unwrap_or(text));
        let quoted = name.strip_prefix(QUOTES).and_then(|name| name.strip_suffix(QUOTES));
        let name = Path::new(quoted.unwrap_or(name));
        let file: PathBuf = match (name.strip_prefix("~"), home) {
            (Ok(inside), Some(home)) => home.join(inside),
            _ => name.into(),
        };
        let file = Some(file).filter(|file| !file.as_os_str().is_empty());
        SaveOrder { file, then_quits: before_quitting.is_some() }
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.trim_end().rsplit_once(char::is_whitespace).unwrap_or(("", text.trim_end()))
}

/// What comes before a closing `and quit`, or a `quit` that follows no name.
fn without_quitting(text: &str) -> Option<&str> {
    let (before, last) = split_last_word(text);
    let (rest, joint) = split_last_word(before);
    let quits = matches!(Command::read(last), Some((Command::Quit, _)))
        || matches!(bare(last).as_str(), "skonci" | "skoncit" | "ukonci");
    let is_joined = matches!(bare(joint).as_str(), "a" | "and");
    let is_alone = before.split_whitespace().all(is_padding) && last.len() > 1;
    let rest: Option<&str> = if is_joined { Some(rest.trim_end()) } else { is_alone.then_some("") };
    rest.filter(|_| quits && !last.ends_with(QUOTES))
}

/// Takes off `the game as`, `the game` and `si tuto hru`. Other padding may begin a name, as in
/// `hra s dědou` and `game 2.pgn`.
fn without_lead_in(text: &str) -> &str {
    let (mut name, mut rest): (&str, &str) = (text, text);
    while !rest.starts_with(QUOTES) {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let after: &str = after.trim_start();
        let is_czech_it: bool = after.starts_with("jako ") || after.starts_with("do ");
        match bare(word).as_str() {
            "" => return "",
            "to" if is_czech_it => {}
            "as" | "to" | "in" | "jako" | "do" if !after.is_empty() => {
                return after.strip_prefix("souboru ").unwrap_or(after).trim_start();
            }
            "hru" | "partii" | "si" => name = after,
            "game" if rest != text => name = after,
            _ if is_padding(word) => {}
            _ => return name,
        }
        rest = after;
    }
    rest
}
