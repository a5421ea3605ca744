//! Syzygy files: made up so that their headers mostly hold, and then damaged.

#![no_main]

#[path = "../../crates/chess-rules/tests/syzygy/positions.rs"]
#[expect(dead_code, reason = "no folder is listed here")]
mod positions;

use std::path::Path;

use board_fuzz::accepted;
use chess_rules::Position;
use chess_rules::syzygy::{Damage, TableError, Tablebase};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use libfuzzer_sys::fuzz_target;

/// One for each way of numbering positions, with its pieces in a file's order.
const MATERIALS: [(&str, &[u8]); 9] = [
    ("KRvK", &[6, 4, 14]),
    ("KPvK", &[1, 6, 14]),
    ("KNNvK", &[6, 14, 2, 2]),
    ("KQvKQ", &[6, 14, 5, 13]),
    ("KPvKP", &[1, 9, 6, 14]),
    ("KPPvKP", &[9, 1, 1, 6, 14]),
    ("KPPPPPvK", &[1, 1, 1, 1, 1, 6, 14]),
    ("KBBBBBvK", &[6, 14, 3, 3, 3, 3, 3]),
    ("KQRBvKRN", &[6, 14, 5, 4, 3, 12, 10]),
];

/// A part's description, with one code of each length but the longest, which has two.
fn description(dice: &mut Unstructured, file: &mut Vec<u8>) -> Result<()> {
    let flags: u8 = dice.arbitrary::<u8>()? & !0x40;
    if flags >= 0x80 {
        file.extend([flags, dice.int_in_range(0..=5)?]);
        return Ok(());
    }
    let longest: u8 = dice.int_in_range(1..=32)?;
    let (block_bits, span_bits) = (dice.int_in_range(0..=10)?, dice.int_in_range(1..=31)?);
    file.extend([flags, block_bits, span_bits, 1, dice.int_in_range(1..=64)?, 0, 0, 0, longest, 1]);
    file.extend((2..=longest).rev().chain([0, longest + 1]).flat_map(|number| [number, 0]));
    for symbol in 0..=longest {
        file.extend(match symbol.checked_sub(1) {
            Some(last) if dice.arbitrary()? => {
                let second: u8 = dice.int_in_range(0..=last)?;
                [dice.int_in_range(0..=last)?, second << 4, second >> 4]
            }
            _ => [dice.int_in_range(0..=4)?, 0xf0, 0xff],
        });
    }
    file.resize(file.len().next_multiple_of(2), 0);
    Ok(())
}

fn file(dice: &mut Unstructured, name: &str, pieces: &[u8], wdl: bool) -> Result<Vec<u8>> {
    let (white, black) = name.split_once('v').expect("two sides");
    let sides_with_pawns = usize::from(white.contains('P')) + usize::from(black.contains('P'));
    let sections: usize = if sides_with_pawns > 0 { 4 } else { 1 };
    let mut file = Vec::from(if wdl { [0x71, 0xe8, 0x23, 0x5d] } else { [0xd7, 0x66, 0x0c, 0xa5] });
    file.push(u8::from(white != black) | u8::from(sections > 1) << 1);
    for _ in 0..sections {
        file.extend(&[0, 0x11][..sides_with_pawns.max(1)]);
        file.extend(pieces.iter().map(|piece| piece * 0x11));
    }
    file.resize(file.len().next_multiple_of(2), 0);
    for _ in 0..sections * if wdl && white != black { 2 } else { 1 } {
        description(dice, &mut file)?;
    }
    let (header, pattern): (usize, [u8; 6]) = (file.len(), dice.arbitrary()?);
    file.extend(pattern.iter().cycle().take((1 << 14) + 16 - header));
    for _ in 0..dice.int_in_range(0..=32)? {
        let at: usize = dice.int_in_range(0..=header + 512)?;
        file[at] = dice.arbitrary()?;
    }
    Ok(file)
}

/// Writes as much of `file` as its header asks for, which is found by halving.
fn write_fitted(path: &Path, file: &[u8], position: &Position) {
    let (mut least, mut most): (usize, usize) = (0, file.len() / 64);
    while least <= most {
        let middle: usize = least.midpoint(most);
        std::fs::write(path, &file[..64 * middle + 16]).expect("room for a file");
        let mut tables = Tablebase::with_cache(0);
        tables.add_folder(path.parent().expect("a folder")).expect("a folder");
        match tables.dtz(position) {
            Err(TableError::Damaged { damage: Damage::Length, .. }) => least = middle + 1,
            Err(TableError::Damaged { damage: Damage::Excess, .. }) if middle > 0 => {
                most = middle - 1
            }
            _ => return,
        }
    }
}

fn probe(dice: &mut Unstructured) -> Result<()> {
    let &(name, pieces) = dice.choose(&MATERIALS)?;
    let folder = tempfile::tempdir().expect("a folder");
    let probed: Vec<Position> =
        positions::random(name).skip(dice.int_in_range(0..=63)?).take(4).collect();
    for (extension, wdl) in [("rtbw", true), ("rtbz", false)] {
        let path = folder.path().join(name).with_extension(extension);
        write_fitted(&path, &file(dice, name, pieces, wdl)?, &probed[0]);
    }
    let mut tables = Tablebase::with_cache(0);
    tables.add_folder(&folder).expect("a folder");
    for position in probed {
        let answers = || (accepted(tables.wdl(&position)), accepted(tables.dtz(&position)));
        assert_eq!(answers(), answers());
        accepted(tables.best_move(&position));
    }
    Ok(())
}

fuzz_target!(|bytes: &[u8]| {
    probe(&mut Unstructured::new(bytes)).expect("dice that never run out");
});
