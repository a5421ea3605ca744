//! Positions with a table's pieces. The benchmarks and the peers' tests include this file too.

use std::path::Path;

use chess_rules::{Color, Piece, Position, Setup, Square};

/// The names, such as `KRvK`, of the WDL tables in `folder`.
pub(crate) fn names(folder: &Path) -> Vec<String> {
    let files = folder.read_dir().expect("a folder of tables").flatten();
    let name =
        |file: std::fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".rtbw")?.into());
    let mut names: Vec<String> = files.filter_map(name).collect();
    names.sort();
    names
}

/// Each six bits of `number` place one piece; the next say who moves, and who has which pieces.
pub(crate) fn numbered(name: &str, mut number: u64) -> Option<Position> {
    let (white, black) = name.split_once('v')?;
    let mut setup = Setup::new();
    for letter in white.chars().chain(black.to_lowercase().chars()) {
        let square = Square::wrapping(number as usize);
        if setup.piece_at(square).is_some() {
            return None;
        }
        (setup, number) = (setup.piece(square, Piece::from_char(letter)?), number >> 6);
    }
    let position: Position = setup.turn(Color::ALL[number as usize % 2]).build().ok()?;
    Some(if number & 2 == 0 { position } else { position.colors_swapped() })
}

/// Seeded positions, without end. Half of the double steps that allow en passant are played.
pub(crate) fn random(name: &str) -> impl Iterator<Item = Position> {
    let seed: u64 = name.bytes().fold(1, |seed, letter| seed * 131 + u64::from(letter));
    let next = |state: &u64| Some(state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1));
    let states = std::iter::successors(Some(seed), next);
    states.filter_map(|state| numbered(name, state >> 20)).enumerate().map(|(at, position)| {
        let mut children = position.legal_moves().into_iter().map(|mv| {
            let mut child: Position = position;
            child.play_unchecked(mv);
            child
        });
        children.find(|child| at % 2 == 0 && child.en_passant().is_some()).unwrap_or(position)
    })
}
