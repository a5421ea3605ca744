//! Tables in a folder: saved, opened without solving, solved again when bad, and shared.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::{env, io, thread};

use dama_rules::endgame::{FileErrorKind, Limits, Progress, SolveError, Tables};
use dama_rules::{Color, Game, Position, Reason, Rules};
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

fn faults(tables: &Tables) -> Vec<(String, FileErrorKind)> {
    tables.faults().iter().map(|fault| (fault.file_name(), fault.kind())).collect()
}

fn cut_a_byte(folder: &TempDir, name: &str) {
    let bytes = fs::read(folder.path().join(name)).unwrap();
    fs::write(folder.path().join(name), &bytes[..bytes.len() - 1]).unwrap();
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
    assert_eq!(faults(&cramped), [(MAN_AND_KING_FILE.into(), FileErrorKind::TooLarge)]);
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
    assert_eq!(tables.probe(&dama(KING_EACH)).unwrap().distance(), Some(3));
    let [fault] = tables.faults()[..] else { panic!("believed") };
    assert_eq!(fault.file_name(), KING_EACH_FILE);
    assert_eq!(fs::read(path).unwrap(), bytes);
    fault.kind()
}

#[test]
fn a_cut_file_does_not_keep_a_drawn_game_going() {
    let folder = folder_for(KING_EACH);
    cut_a_byte(&folder, KING_EACH_FILE);
    let (tables, mut game) = (open(&folder), Game::new(dama("W:WKa1:BKh2")));
    game.set_prover(&tables);
    assert_eq!(game.outcome().unwrap().reason(), Reason::NoForcedCapture);
    assert_eq!(faults(&tables), [(KING_EACH_FILE.into(), FileErrorKind::CutShort)]);
}

#[test]
fn a_cheap_table_is_solved_again_over_others_that_are_bad_or_missing() {
    let folder = folder_for(TWO_MEN_TO_ONE);
    let whole = names(&folder);
    cut_a_byte(&folder, "0026-0k2m-0k1m.egt");
    cut_a_byte(&folder, KING_EACH_FILE);
    fs::remove_file(folder.path().join(MAN_AND_KING_FILE)).unwrap();
    assert_holds(&folder, Rules::DAMA, &[[0, 2, 0, 1]]);
    assert_eq!(names(&folder), whole);
}

#[test]
fn a_solve_goes_on_over_a_cheap_bad_file_and_solve_all_names_it_until_it_is_deleted() {
    let (folder, position) = (folder_for(KING_EACH), dama(MAN_AND_KING));
    cut_a_byte(&folder, KING_EACH_FILE);
    let tables = open(&folder);
    // The report's probe must not wait for the solve that called it.
    let probing = watching(|_| assert!(tables.probe(&dama(KING_EACH)).is_some()));
    assert_eq!(tables.solve_until(&position, probing), Tables::new().solve(&position));
    for tables in [&tables, &open(&folder)] {
        assert_eq!(tables.solve_all(Rules::DAMA), Err(SolveError::File(tables.faults()[0])));
        assert!(tables.probe(&dama(TWO_MEN_TO_ONE)).is_some());
    }
    fs::remove_file(folder.path().join(KING_EACH_FILE)).unwrap();
    tables.solve_all(Rules::DAMA).unwrap();
    assert_eq!(faults(&tables), []);
    open(&folder).solve_all_until(Rules::DAMA, watching(never)).unwrap();
}

#[test]
fn a_bad_file_of_five_pieces_is_named_and_not_solved_again() {
    let (folder, name) = (tempdir().unwrap(), "0026-3k0m-2k0m.egt");
    fs::write(folder.path().join(name), b"DAMA-EGT").unwrap();
    let tables = Tables::open(&folder, Limits::new().pieces(5)).unwrap();
    let position = dama("W:WKa1,Kc1,Ke1:BKh2,Ka7");
    assert_eq!(tables.probe(&position), None);
    assert_eq!(faults(&tables), [(name.into(), FileErrorKind::CutShort)]);
    assert_eq!(tables.solve(&position), Err(SolveError::File(tables.faults()[0])));
    assert_eq!(tables.memory(), 0);
}

#[test]
fn a_table_file_has_the_permissions_of_any_new_file() {
    let folder = folder_for(KING_EACH);
    fs::write(folder.path().join("plain"), b"").unwrap();
    let permissions = |name| fs::metadata(folder.path().join(name)).unwrap().permissions();
    assert_eq!(permissions(KING_EACH_FILE), permissions("plain"));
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
    let message = tables.solve_all(Rules::DAMA).unwrap_err().to_string();
    assert_eq!(message, "the table file 0026-1k0m-1k0m.egt was made for other rules");
    fs::write(folder.path().join(KING_EACH_FILE), good).unwrap();
    tables.solve_all_until(Rules::DAMA, watching(never)).unwrap();
    assert_eq!(faults(&tables), []);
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

    victim.kill().unwrap();
    victim.wait().unwrap();
    assert_eq!(names(&folder), [KING_EACH_FILE]);
    // As if it had been writing, and an earlier release before it.
    for part in ["0026-2k0m-1k0m.egtAb12Cd.part", "0026-2k0m-1k0m.egt.part"] {
        fs::write(folder.path().join(part), b"DAMA").unwrap();
    }
    open(&folder)
        .solve_until(&position, watching(|progress| assert_eq!(progress.total(), 2 * 496 * 32)))
        .unwrap();
    assert_eq!(names(&folder), [KING_EACH_FILE, "0026-2k0m-1k0m.egt"]);
    assert_holds(&folder, Rules::DAMA, &[[2, 0, 1, 0]]);
}
