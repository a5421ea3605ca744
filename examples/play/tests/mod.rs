mod aids;
mod czech;
mod hops;
mod playing;
mod rules;
mod saving;
mod strength;
mod terminal;
mod variants;
mod words;

use std::cell::RefCell;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use board_examples::Finding;
use clap::Parser;
use tempfile::TempDir;

use crate::console::{Console, Input};
use crate::shelf::Shelf;
use crate::{Arguments, run_game};

const TWO_HUMANS: &str = "--white human --black human";

const LANGUAGES: [&str; 2] = ["en", "cs"];

/// What both the program and the keyboard's echo write on.
struct Screen<'a>(&'a RefCell<Vec<u8>>);

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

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

    /// `@name` is a file in this folder, and `_` a space.
    fn arguments(&self, text: &str) -> Arguments {
        let expand = |word: &str| match word.strip_prefix('@') {
            Some(name) => self.path(name).into_os_string(),
            None => word.replace('_', " ").into(),
        };
        Arguments::parse_from(["play"].into_iter().chain(text.split(' ')).map(expand))
    }

    /// The program's result and output in a pipe, at level 2 unless another is given.
    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> (anyhow::Result<Finding>, String) {
        let mut arguments = self.arguments(arguments);
        arguments.level.get_or_insert(2);
        let (mut output, interrupt) = (Vec::new(), Arc::default());
        let mut console = Console {
            input: Input::Pipe(Box::new(input.as_ref())),
            output: &mut output,
            has_color: false,
            interrupt: &interrupt,
            language: arguments.language,
            has_leaflet_terms: true,
        };
        let result = run_game(&arguments, None, &mut console);
        drop(console);
        (result, String::from_utf8(output).unwrap())
    }

    /// What a terminal shows, whose user keeps games in `shelf` in this folder. The lines end in
    /// Ctrl-C at a prompt, and a `^C` after a line is pressed while the program obeys it.
    fn sit_at(&self, arguments: &str, typed: &str) -> String {
        let (arguments, screen) = (self.arguments(arguments), RefCell::default());
        let (mut lines, interrupt) = (typed.lines(), Arc::<AtomicBool>::default());
        let keyboard = |prompt: &str| {
            let line = lines.next();
            writeln!(Screen(&screen), "{prompt}{}", line.unwrap_or("^C"))?;
            interrupt.store(line.is_some_and(|line| line.ends_with("^C")), Ordering::Relaxed);
            Ok(line.map(|line| line.trim_end_matches("^C").to_owned()))
        };
        let mut console = Console {
            input: Input::Keyboard(Box::new(keyboard)),
            output: &mut Screen(&screen),
            has_color: false,
            interrupt: &interrupt,
            language: arguments.language,
            has_leaflet_terms: true,
        };
        let result = run_game(&arguments, Some(Shelf(self.path("shelf"))), &mut console);
        assert_eq!(result.unwrap(), Finding::AllWell);
        String::from_utf8(screen.take()).unwrap()
    }

    /// The games on the shelf, the oldest first.
    fn shelved(&self) -> Vec<String> {
        let files = fs::read_dir(self.path("shelf")).unwrap().map(|entry| entry.unwrap().path());
        let mut games: Vec<_> = files.filter(|path| path.extension().unwrap() != "txt").collect();
        games.sort();
        games.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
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

/// Asserts that two people who type `input` play `moves`, in either language.
#[track_caller]
fn assert_plays(game: &str, input: &str, moves: &str) {
    for language in LANGUAGES {
        let (output, record) = between_humans(&format!("{game} --language {language}"), input);
        assert!(record.contains(moves), "{input:?} did not play {moves}:\n{output}\n{record}");
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
