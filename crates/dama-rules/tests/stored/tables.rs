//! Table files answer as they did, with nothing solved again.

use std::fs;

use dama_rules::endgame::{Limits, Tables};
use dama_rules::{Color, Position};

use crate::common::fixtures::{FOLDER, rows};

#[test]
fn table_files() {
    // A copy, since a folder of tables is written to.
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(format!("{FOLDER}/v2/tables")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let tables = Tables::open(&folder, Limits::new().pieces(3)).unwrap();
    for (position, facts) in rows::<(Position, String)>("v2/solutions") {
        let found = tables.solve_until(&position, |_| panic!("it began to solve")).unwrap();
        let captures = Color::ALL.map(|side| found.can_force_capture(side));
        let found = format!("{:?} {:?} {captures:?}", found.value(), found.distance());
        assert_eq!(found, facts, "{} {position}", position.rules());
    }
}
