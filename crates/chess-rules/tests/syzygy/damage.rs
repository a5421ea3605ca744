//! A damaged file is named, and does no harm.

use std::fs;

use chess_rules::syzygy::{Damage, TableError};

use crate::positions::random;
use crate::rook_ending::{ENDING, Style};
use crate::writer::symbol;
use crate::{position, tables_in};

/// What each of the `versions` of the DTZ file is found to suffer from.
fn findings(versions: impl IntoIterator<Item = Vec<u8>>) -> Vec<Option<Damage>> {
    let folder = ENDING.folder(Style::WinnerInMappedMoves);
    let file = folder.path().join("KRvK.rtbz");
    let positions: Vec<_> = random("KRvK").take(40).collect();
    let finding = |bytes: Vec<u8>| {
        fs::write(&file, bytes).unwrap();
        let tables = tables_in(&folder);
        match positions.iter().find_map(|position| tables.dtz(position).err())? {
            TableError::Damaged { path, damage } if path == file => Some(damage),
            other => panic!("{other}"),
        }
    };
    versions.into_iter().map(finding).collect()
}

fn overwritten(sound: &[u8], at: usize, new: &[u8]) -> Vec<u8> {
    [&sound[..at], new, &sound[at + new.len()..]].concat()
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let sound = ENDING.dtz_file(Style::WinnerInMappedMoves);
    let lengths = (0..sound.len()).filter(|length| *length < 100 || length % 64 == 16);
    for finding in findings(lengths.map(|length| sound[..length].to_vec())) {
        assert_eq!(finding, Some(Damage::Length));
    }
}

#[test]
fn each_kind_of_damage_is_told_apart() {
    let sound = ENDING.dtz_file(Style::WinnerInMappedMoves);
    let (symbols, maps, signposts, sizes) = (26, 842, 862, 958);
    let cases: [(usize, &[u8], Damage); 13] = [
        (0, b"<htm", Damage::Format),
        (10, &[0x42], Damage::Format),
        (5, &[1], Damage::Pieces),
        (7, &[5], Damage::Pieces),
        (11, &[40], Damage::Compression),
        (14, &[0xff; 4], Damage::Length),
        (18, &[33], Damage::Compression),
        (symbols, &symbol(0, 0), Damage::Compression),
        (symbols, &symbol(4000, 1), Damage::Compression),
        (signposts, &[0xff; 96], Damage::Index),
        (signposts, &[0; 96], Damage::Index),
        (sizes, &[1; 800], Damage::Block),
        (maps, &[0, 0, 0, 16], Damage::Value),
    ];
    let found = findings(cases.map(|(at, new, _)| overwritten(&sound, at, new)));
    assert_eq!(found, cases.map(|(.., damage)| Some(damage)));
}

#[test]
fn no_changed_byte_panics_or_hangs() {
    let sound = ENDING.dtz_file(Style::WinnerInMappedMoves);
    let places = (0..1100).chain((1100..sound.len()).step_by(101));
    let versions =
        places.map(|at| overwritten(&sound, at, &[sound[at] ^ 0x83_u8.rotate_left(at as u32)]));
    assert!(findings(versions).iter().flatten().count() > 500);
}

#[test]
fn a_file_may_be_cut_while_in_use_and_then_mended() {
    let folder = ENDING.folder(Style::WinnerInPlies);
    let (tables, file) = (tables_in(&folder), folder.path().join("KRvK.rtbz"));
    let far = position("8/8/8/3K4/8/8/5R2/7k w - - 0 1");
    assert_eq!(tables.dtz(&position("k7/8/2K5/8/8/8/8/7R w - - 0 1")).unwrap(), 3);
    fs::write(&file, []).unwrap();
    assert!(matches!(tables.dtz(&far), Err(TableError::Damaged { damage: Damage::Length, .. })));
    fs::write(&file, ENDING.dtz_file(Style::WinnerInPlies)).unwrap();
    assert_eq!(tables.dtz(&far).unwrap(), ENDING.dtz(&far));
}

#[test]
fn a_file_that_is_unfinished_or_longer_than_its_header_says_is_refused() {
    let sound = ENDING.dtz_file(Style::WinnerInMappedMoves);
    let half = sound.len() / 2;
    let unfinished = overwritten(&sound, half, &vec![0; sound.len() - half]);
    let fewer_blocks = overwritten(&sound, 14, &[sound[14] - 2]);
    let found = findings([unfinished, fewer_blocks]);
    assert_eq!(found, [Some(Damage::Unfinished), Some(Damage::Excess)]);
}

#[test]
fn adding_a_folder_again_forgets_what_was_read() {
    let folder = ENDING.folder(Style::WinnerInMappedMoves);
    let (file, sound) =
        (folder.path().join("KRvK.rtbz"), ENDING.dtz_file(Style::WinnerInMappedMoves));
    fs::write(&file, overwritten(&sound, 958, &[1; 800])).unwrap();
    let mut tables = tables_in(&folder);
    assert!(random("KRvK").take(40).any(|position| tables.dtz(&position).is_err()));
    fs::remove_file(&file).unwrap();
    fs::write(&file, ENDING.dtz_file(Style::WinnerInPlies)).unwrap();
    tables.add_folder(&folder).unwrap();
    assert!(random("KRvK").take(40).all(|at| tables.dtz(&at).unwrap() == ENDING.dtz(&at)));

    fs::remove_file(folder.path().join("KRvK.rtbw")).unwrap();
    tables.add_folder(&folder).unwrap();
    assert_eq!(tables.max_pieces(), 0);
}
