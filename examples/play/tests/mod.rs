mod czech;
mod playing;
mod saving;
mod strength;
mod variants;

use std::fs;
use std::path::PathBuf;

use board_examples::Finding;
use clap::Parser;
use tempfile::TempDir;

use crate::console::Console;
use crate::{Arguments, run_game};

const TWO_HUMANS: &str = "--white human --black human";

/// A folder that lasts for one test.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The program's result and output. In the arguments, `@name` is a file in this folder, and
    /// `_` a space.
    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> (anyhow::Result<Finding>, String) {
        let expand = |word: &str| match word.strip_prefix('@') {
            Some(name) => self.path(name).into_os_string(),
            None => word.replace('_', " ").into(),
        };
        let words = ["play", "--level", "2"].into_iter().chain(arguments.split(' '));
        let mut output = Vec::new();
        let console = Console {
            input: &mut input.as_ref(),
            output: &mut output,
            is_interactive: false,
            has_color: false,
        };
        let result = run_game(&Arguments::parse_from(words.map(expand)), console);
        (result, String::from_utf8(output).unwrap())
    }

    fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let (result, output) = self.run(arguments, input);
        assert_eq!(result.unwrap(), Finding::AllWell);
        output
    }
}

/// The output and the saved record of a game between two people.
fn between_humans(game: &str, input: impl AsRef<[u8]>) -> (String, String) {
    let folder = Folder::new();
    (folder.play(&format!("{game} {TWO_HUMANS} --save @game"), input), folder.read("game"))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
