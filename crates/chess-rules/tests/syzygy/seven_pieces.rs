//! Numbers and offsets beyond 32 bits, in a file that is nearly all holes.

#![cfg(unix)]

use std::fs::File;
use std::os::unix::fs::FileExt;

use chess_rules::syzygy::Wdl;
use tempfile::TempDir;

use crate::writer::{WDL_MAGIC, symbol};
use crate::{position, tables_in};

#[test]
fn one_win_is_found_in_six_gigabytes_of_draws() {
    // Kb1, kh8, Qa2 lead; then Ra3, Ba4, Na5 and nh7, each less the lower squares before it.
    let index: u64 = (62 * 62 + 7) + 31_332 * (14 + 61 * (21 + 60 * (28 + 59 * 50)));
    let length: u64 = 31_332 * 61 * 60 * 59 * 58;
    let (blocks, spans) = (length.div_ceil(1 << 16), length.div_ceil(1 << 20));

    // Symbols 0 to 7 are 1 to 128 draws, and 8 is a win, all with codes of five bits; 9 to 20, with
    // four or five, are 256 draws.
    let mut header = WDL_MAGIC.to_vec();
    header.extend([0x71, 0, 0x66, 0xee, 0x55, 0x44, 0x33, 0x22, 0xaa, 0, 0, 10, 20, 0]);
    header.extend((blocks as u32).to_le_bytes());
    header.extend([5, 4, 10, 0, 0, 0, 21, 0]);
    header.extend(symbol(2, 0xfff));
    header.extend((0..7).flat_map(|half| symbol(half, half)));
    header.extend(symbol(4, 0xfff));
    header.extend(symbol(7, 7).repeat(12));
    header.extend([0, 0x80, 2]);
    let signposts = header.len() as u64;
    let sizes = signposts + 6 * spans;
    let data = (sizes + 2 * blocks).next_multiple_of(64);

    let draws = |count: u64| {
        let rest = (0..8).filter(move |bit| count >> bit & 1 == 1);
        std::iter::repeat_n(9, count as usize / 256).chain(rest)
    };
    let symbols = draws(index % 65_536).chain([8]).chain(draws(65_535 - index % 65_536));
    let bits: Vec<u8> =
        symbols.flat_map(|it: u8| (0..5).rev().map(move |bit| it >> bit & 1)).collect();
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum();
    let block: Vec<u8> = bits.chunks(8).map(byte).collect();

    let folder = TempDir::new().unwrap();
    let file = File::create(folder.path().join("KQRBNvKN.rtbw")).unwrap();
    let (span, offset) = (index >> 20, data + (index >> 16 << 10));
    assert!(offset > 1 << 32);
    file.write_all_at(&[1; 16], data + (blocks << 10)).unwrap();
    file.write_all_at(&header, 0).unwrap();
    file.write_all_at(&(16 * span as u32 + 8).to_le_bytes(), signposts + 6 * span).unwrap();
    file.write_all_at(&[0xff; 32], sizes + 32 * span).unwrap();
    file.write_all_at(&block, offset).unwrap();

    let tables = tables_in(&folder);
    let won = position("7k/7n/8/N7/B7/R7/Q7/1K6 w - - 0 1");
    for image in [won, won.mirrored(), won.colors_swapped()] {
        assert_eq!(tables.wdl(&image).unwrap(), Wdl::Win);
    }
    assert_eq!(tables.wdl(&position("7k/7n/8/N7/B7/R7/1Q6/1K6 b - - 0 1")).unwrap(), Wdl::Draw);
    assert_eq!(tables.wdl(&position("7k/7n/8/N7/B7/R7/3Q4/1K6 w - - 0 1")).unwrap(), Wdl::Draw);
}
