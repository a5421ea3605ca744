mod choosing;
mod printing;

use std::fs;

use board_examples::Finding;
use clap::Parser;

use crate::{Args, sift};

struct Run {
    result: anyhow::Result<Finding>,
    output: Vec<u8>,
    notes: String,
}

/// Sifts files with these contents. The arguments begin with the game.
fn run(arguments: &[&str], files: &[impl AsRef<[u8]>]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut words: Vec<String> =
        ["sift"].iter().chain(arguments).map(|&word| word.into()).collect();
    for (number, contents) in files.iter().enumerate() {
        let path = folder.path().join(number.to_string());
        fs::write(&path, contents).unwrap();
        words.push(path.display().to_string());
    }
    let (mut output, mut notes) = (Vec::new(), String::new());
    let result =
        sift(&Args::parse_from(words), &mut output, &mut |line| notes.extend([line, "\n"]));
    Run { result, output, notes }
}

/// The output of a run that finds nothing wrong.
#[track_caller]
fn printed(arguments: &[&str], files: &[&str]) -> String {
    let Run { result, output, notes } = run(arguments, files);
    assert_eq!(result.unwrap(), Finding::AllWell, "{notes}");
    String::from_utf8(output).unwrap()
}
