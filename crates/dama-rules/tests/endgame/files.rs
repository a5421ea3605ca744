//! Tables in a folder: saved, opened without solving, refused when bad, and shared.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::{env, io, thread};

use dama_rules::endgame::{FileErrorKind, Limits, Progress, SolveError, Tables};
use dama_rules::{Color, Position, Rules};
use tempfile::{TempDir, tempdir};

use crate::positions;
use crate::watching;

const KING_EACH: &str = "W:WKe5:BKa1";
const KING_EACH_FILE: &str = "0026-1k0m-1k0m.egt";
const MAN_AND_KING: &str = "W:Wc7:BKh2";
const MAN_AND_KING_FILE: &str = "0026-1k0m-0k1m.egt";
const TWO_MEN_TO_ONE: &str = "W:Wc1,e1:Bh8";

fn dama(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn open(folder: impl AsRef<Path>) -> Tables {
    Tables::open(folder, Limits::new().pieces(3)).unwrap()
}

fn folder_for(fen: &str) -> TempDir {
    let folder = tempdir().unwrap();
    open(&folder).solve(&dama(fen)).unwrap();
    folder
}

fn names(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn never(_: Progress) {
    panic!("it began to solve");
}

/// Holds what the folder says of every position with these pieces to a fresh solve.
fn assert_holds(folder: impl AsRef<Path>, rules: Rules, materials: &[[usize; 4]]) {
    let (opened, fresh) = (open(folder), Tables::new());
    for (&material, turn) in materials.iter().flat_map(|at| Color::ALL.map(|turn| (at, turn))) {
        positions::for_each(rules, turn, &positions::pieces(material), &mut |position| {
            assert_eq!(
                opened.probe(&position),
                Some(fresh.solve(&position).unwrap()),
                "{position}"
            );
        });
    }
}

#[test]
fn what_is_saved_is_opened_without_solving() {
    let folder = tempdir().unwrap();
    for rules in [Rules::DAMA, Rules::ENGLISH] {
        open(&folder).solve_all(rules).unwrap();
        assert_holds(&folder, rules, &[[0, 2, 0, 1], [1, 1, 1, 0], [0, 1, 0, 1]]);
        open(&folder).solve_all_until(rules, watching(never)).unwrap();
    }
    assert_eq!(names(&folder).len(), 2 * 9);
}

#[test]
fn a_table_is_read_only_when_it_is_needed() {
    let folder = folder_for(TWO_MEN_TO_ONE);
    let tables = open(&folder);
    assert_eq!(tables.memory(), 0);
    assert!(tables.probe(&dama(KING_EACH)).is_some());
    let alone = Tables::new();
    alone.solve(&dama(KING_EACH)).unwrap();
    assert_eq!(tables.memory(), alone.memory());

    let crowning = dama(MAN_AND_KING);
    assert_eq!(open(&folder).solve_until(&crowning, watching(never)), alone.solve(&crowning));
    assert_eq!(open(&folder).best_move(&crowning), alone.best_move(&crowning));

    let cramped = Tables::open(&folder, Limits::new().memory(1000)).unwrap();
    assert_eq!(cramped.probe(&crowning), None);
    assert!(matches!(cramped.solve(&crowning), Err(SolveError::MemoryLimit { limit: 1000, .. })));
}

#[test]
fn a_missing_table_is_solved_again_and_one_that_appears_is_found() {
    let (folder, crowning) = (folder_for(MAN_AND_KING), dama(MAN_AND_KING));
    fs::remove_file(folder.path().join(KING_EACH_FILE)).unwrap();
    let tables = open(&folder);
    assert!(tables.probe(&crowning).is_some() && tables.best_move(&crowning).is_none());
    open(&folder)
        .solve_until(&crowning, watching(|progress| assert_eq!(progress.total(), 32 * 32)))
        .unwrap();
    assert!(tables.best_move(&crowning).is_some());
}

/// Why a king each is refused when its file has these bytes.
fn refusal(folder: &TempDir, bytes: &[u8]) -> FileErrorKind {
    let (path, tables) = (folder.path().join(KING_EACH_FILE), open(folder));
    fs::write(&path, bytes).unwrap();
    assert_eq!(tables.probe(&dama(KING_EACH)), None);
    let Err(SolveError::File(error)) = tables.solve(&dama(KING_EACH)) else { panic!("believed") };
    assert_eq!(error.file_name(), KING_EACH_FILE);
    assert_eq!(tables.solve(&dama(MAN_AND_KING)), Err(SolveError::File(error)));
    assert_eq!(tables.solve_all(Rules::DAMA), Err(SolveError::File(error)));
    assert_eq!(fs::read(path).unwrap(), bytes);
    error.kind()
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let folder = folder_for(KING_EACH);
    let good = fs::read(folder.path().join(KING_EACH_FILE)).unwrap();
    for at in 0..good.len() {
        assert_eq!(refusal(&folder, &good[..at]), FileErrorKind::CutShort);
        let mut bad = good.clone();
        bad[at] ^= 1 << (at % 8);
        let expected = match at {
            0..8 => FileErrorKind::NotATable,
            8..10 => FileErrorKind::UnknownVersion(u16::from_le_bytes([bad[8], bad[9]])),
            _ => FileErrorKind::Damaged,
        };
        assert_eq!(refusal(&folder, &bad), expected, "byte {at}");
    }
    assert_eq!(refusal(&folder, &[&good[..], b"\n"].concat()), FileErrorKind::Damaged);
}

#[test]
fn another_table_under_the_name_is_refused_until_the_right_one_is_back() {
    let (folder, czech) = (folder_for(MAN_AND_KING), tempdir().unwrap());
    let read = |folder: &TempDir, name: &str| fs::read(folder.path().join(name)).unwrap();
    let good = read(&folder, KING_EACH_FILE);
    open(&czech).solve(&Position::from_fen(KING_EACH, Rules::CZECH).unwrap()).unwrap();
    assert_eq!(refusal(&folder, &read(&folder, MAN_AND_KING_FILE)), FileErrorKind::OtherMaterial);
    assert_eq!(refusal(&folder, &read(&czech, &names(&czech)[0])), FileErrorKind::OtherRules);

    let tables = open(&folder);
    let message = tables.solve(&dama(KING_EACH)).unwrap_err().to_string();
    assert_eq!(message, "the table file 0026-1k0m-1k0m.egt was made for other rules");
    fs::write(folder.path().join(KING_EACH_FILE), good).unwrap();
    assert!(tables.solve_until(&dama(KING_EACH), watching(never)).is_ok());
}

#[test]
fn a_folder_that_cannot_be_used_is_an_error() {
    let folder = folder_for(KING_EACH);
    let on_a_file = Tables::open(folder.path().join(KING_EACH_FILE), Limits::new());
    assert_eq!(on_a_file.unwrap_err().kind(), io::ErrorKind::NotADirectory);
    let inner = folder.path().join("made").join("here");
    let tables = open(&inner);
    fs::remove_dir(inner).unwrap();
    let Err(SolveError::File(error)) = tables.solve(&dama(KING_EACH)) else { panic!("not saved") };
    assert_eq!(error.kind(), FileErrorKind::Unwritable(io::ErrorKind::NotFound));
}

#[test]
fn solves_that_share_only_the_folder_leave_whole_tables() {
    let (folder, start) = (tempdir().unwrap(), Barrier::new(3));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                start.wait();
                open(&folder).solve_all(Rules::DAMA).unwrap();
            });
        }
    });
    assert_eq!(names(&folder), names(&folder_for(TWO_MEN_TO_ONE)));
    assert_holds(&folder, Rules::DAMA, &[[0, 2, 0, 1]]);
}

/// Set for the process that the next test starts, which is that test again.
const VICTIMS_FOLDER: &str = "DAMA_TEST_VICTIMS_FOLDER";

#[test]
fn a_killed_process_loses_only_the_table_in_hand() {
    let position = dama("W:WKa1,Kc1:BKh8");
    if let Some(folder) = env::var_os(VICTIMS_FOLDER) {
        let stall = |progress: Progress| {
            if progress.done() > 32 * 32 {
                println!("\nin hand");
                io::stdin().read_line(&mut String::new()).unwrap();
            }
        };
        open(folder).solve_until(&position, watching(stall)).unwrap();
        return;
    }
    let folder = tempdir().unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["a_killed_process", "--nocapture"]).env(VICTIMS_FOLDER, folder.path());
    let mut victim = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "in hand"));

    // While it lives, the table is left to it.
    let (tables, mut reports) = (open(&folder), 0);
    let waited = tables.solve_until(&position, |progress| {
        assert_eq!(progress.done(), 0);
        reports += 1;
        if reports < 8 { Continue(()) } else { Break(()) }
    });
    assert_eq!(waited, Err(SolveError::Cancelled));

    victim.kill().unwrap();
    victim.wait().unwrap();
    assert_eq!(names(&folder), [KING_EACH_FILE, "0026-2k0m-1k0m.egt.part"]);
    // As if it had been writing.
    File::create(folder.path().join(&names(&folder)[1])).unwrap().set_len(1 << 20).unwrap();
    tables
        .solve_until(&position, watching(|progress| assert_eq!(progress.total(), 2 * 496 * 32)))
        .unwrap();
    assert_eq!(names(&folder), [KING_EACH_FILE, "0026-2k0m-1k0m.egt"]);
    assert_holds(&folder, Rules::DAMA, &[[2, 0, 1, 0]]);
}
