//! The bytes of a table file, as `docs/endgames.md` describes them.

use alloc::vec::Vec;
use std::io::{self, Read, Write};

use crc32fast::Hasher;

use super::codec::{self, Compressed, LONGEST_FRAME};
use super::order::Axes;
use crate::endgame::material::Material;
use crate::endgame::progress::Meter;
use crate::endgame::table::{BLOCK_LEN, PALETTE_LEN, Table};
use crate::endgame::table_id::TableId;
use crate::endgame::verdict::Verdict;
use crate::endgame::{FileErrorKind, SolveError, parallel};

const MAGIC: [u8; 8] = *b"DAMA-EGT";
const VERSION: u16 = 1;

/// The blocks in hand at once, for each thread.
const BLOCKS_A_THREAD: usize = 4;

impl TableId {
    /// Those of each table.
    fn axes(self) -> Result<Vec<Axes>, SolveError> {
        let materials = [self.material, self.material.swapped()];
        materials.into_iter().take(self.material.tables()).map(Axes::new).collect()
    }

    /// The table and the place in it of each block, in the file's order.
    fn blocks(self) -> Vec<(usize, usize)> {
        let each = (self.material.table_len() as usize).div_ceil(BLOCK_LEN);
        (0..self.material.tables() * each).map(|at| (at / each, at % each)).collect()
    }
}

/// The most that reading or writing needs beyond the tables.
pub(crate) fn working_bytes(material: Material, threads: usize) -> u64 {
    let len = material.table_len();
    let blocks = material.tables() as u64 * len.div_ceil(BLOCK_LEN as u64);
    let frames = blocks.min((threads * BLOCKS_A_THREAD) as u64) * LONGEST_FRAME as u64;
    2 * Axes::bytes(material) + frames + blocks.min(threads as u64) * codec::working_bytes(len)
}

pub(super) fn write(
    output: impl Write,
    id: TableId,
    tables: &[Table],
    threads: usize,
    meter: &mut Meter<'_>,
) -> Result<(), SolveError> {
    let mut file = Checksummed { stream: output, id, sum: Hasher::new() };
    file.write_section(&[&MAGIC, &VERSION.to_le_bytes(), &id.rules.to_le_bytes(), &id.pieces()])?;
    let axes = id.axes()?;
    let strides: Vec<usize> = parallel::map(threads, 0..tables.len(), meter, |table| {
        codec::best_stride(&tables[table], &axes[table])
    })?;
    for blocks in id.blocks().chunks(threads * BLOCKS_A_THREAD) {
        let compressed = parallel::map(threads, blocks.iter(), meter, |&(table, at)| {
            codec::compress(&tables[table].blocks[at], &axes[table].positions(at)?, strides[table])
        })?;
        for Compressed { stride, palette, frame } in compressed {
            let sizes =
                [stride, palette.len(), frame.len()].map(|size| (size as u32).to_le_bytes());
            let palette: Vec<u8> = palette.iter().flat_map(|one| one.0.to_le_bytes()).collect();
            file.write_section(&[sizes.as_flattened()])?;
            file.write_section(&[&palette, &frame])?;
        }
    }
    Ok(())
}

pub(super) fn read(
    input: impl Read,
    id: TableId,
    threads: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Table>, SolveError> {
    let mut file = Checksummed { stream: input, id, sum: Hasher::new() };
    file.read_header()?;
    let axes = id.axes()?;
    let mut tables: Vec<Table> = axes.iter().map(|_| Table { blocks: Vec::new() }).collect();
    for blocks in id.blocks().chunks(threads * BLOCKS_A_THREAD) {
        let compressed = blocks.iter().map(|_| file.read_block());
        let compressed: Vec<Compressed> = compressed.collect::<Result<_, _>>()?;
        let items = blocks.iter().zip(compressed);
        let expanded = parallel::map(threads, items, meter, |(&(table, at), compressed)| {
            let block = codec::expand(&compressed, &axes[table].positions(at)?)?;
            block.ok_or(id.error(FileErrorKind::Damaged))
        })?;
        for (&(table, _), block) in blocks.iter().zip(expanded) {
            tables[table].blocks.push(block);
        }
    }
    if file.read_up_to(1)?.is_empty() { Ok(tables) } else { Err(id.error(FileErrorKind::Damaged)) }
}

/// A file in sections. Each is followed by the CRC-32 of all sections so far, so that one cannot
/// stand in for another.
struct Checksummed<S> {
    stream: S,
    id: TableId,
    sum: Hasher,
}

impl<S> Checksummed<S> {
    fn checksum(&self) -> [u8; 4] {
        self.sum.clone().finalize().to_le_bytes()
    }
}

impl<W: Write> Checksummed<W> {
    fn write_section(&mut self, parts: &[&[u8]]) -> Result<(), SolveError> {
        parts.iter().for_each(|part| self.sum.update(part));
        let checksum = self.checksum();
        let mut parts = parts.iter().copied().chain([&checksum[..]]);
        let written: io::Result<()> = parts.try_for_each(|part| self.stream.write_all(part));
        written.map_err(|error| self.id.error(FileErrorKind::Unwritable(error.kind())))
    }
}

impl<R: Read> Checksummed<R> {
    fn require(&self, condition: bool, otherwise: FileErrorKind) -> Result<(), SolveError> {
        if condition { Ok(()) } else { Err(self.id.error(otherwise)) }
    }

    fn read_up_to(&mut self, len: usize) -> Result<Vec<u8>, SolveError> {
        let mut bytes: Vec<u8> = Vec::with_capacity(len);
        let read = self.stream.by_ref().take(len as u64).read_to_end(&mut bytes);
        read.map_err(|error| self.id.error(FileErrorKind::Unreadable(error.kind())))?;
        Ok(bytes)
    }

    fn read(&mut self, len: usize) -> Result<Vec<u8>, SolveError> {
        let bytes = self.read_up_to(len)?;
        self.sum.update(&bytes);
        self.require(bytes.len() == len, FileErrorKind::CutShort).map(|()| bytes)
    }

    fn end_section(&mut self) -> Result<(), SolveError> {
        let (expected, found) = (self.checksum(), self.read_up_to(4)?);
        self.require(found.len() == expected.len(), FileErrorKind::CutShort)?;
        self.require(found == expected, FileErrorKind::Damaged)
    }

    fn read_header(&mut self) -> Result<(), SolveError> {
        let magic = self.read_up_to(MAGIC.len())?;
        self.sum.update(&magic);
        self.require(MAGIC.starts_with(&magic), FileErrorKind::NotATable)?;
        // Another version may lay out even the rest of the header differently.
        let version = self.read(2).map(|bytes| u16::from_le_bytes([bytes[0], bytes[1]]))?;
        self.require(version == VERSION, FileErrorKind::UnknownVersion(version))?;
        let (rules, pieces) = (self.read(2)?, self.read(4)?);
        self.end_section()?;
        self.require(rules == self.id.rules.to_le_bytes(), FileErrorKind::OtherRules)?;
        self.require(pieces == self.id.pieces(), FileErrorKind::OtherMaterial)
    }

    fn read_block(&mut self) -> Result<Compressed, SolveError> {
        let sizes = self.read(3 * size_of::<u32>())?;
        self.end_section()?;
        let [stride, verdicts, frame] =
            core::array::from_fn(|at| u32::from_le_bytes(sizes.as_chunks().0[at]) as usize);
        let is_possible = stride < BLOCK_LEN && verdicts <= PALETTE_LEN && frame <= LONGEST_FRAME;
        self.require(is_possible, FileErrorKind::Damaged)?;
        let (palette, frame) = (self.read(verdicts * size_of::<Verdict>())?, self.read(frame)?);
        self.end_section()?;
        let palette = palette.as_chunks().0.iter().map(|&bits| Verdict(u16::from_le_bytes(bits)));
        Ok(Compressed { stride, palette: palette.collect(), frame })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::endgame::material::Force;
    use crate::endgame::progress::Counter;
    use crate::endgame::set::Set;
    use crate::endgame::table::Block;
    use crate::position::geometry::turned;

    /// No ending that a test has time to solve fills a block, or has a wide one.
    #[test]
    fn tables_of_a_narrow_block_and_a_wide_one_come_back() {
        let (mover, waiter) = (Force { men: 3, kings: 0 }, Force { men: 2, kings: 0 });
        let id = TableId::new(Rules::DAMA.mechanics(), Material { mover, waiter });
        let verdict = |at: usize| Verdict(8 + (at % if at < BLOCK_LEN { 7 } else { 300 }) as u16);
        let rest = id.material.table_len() as usize - BLOCK_LEN;
        let tables: [Table; 2] = core::array::from_fn(|_| {
            let blocks =
                [Block::pack(BLOCK_LEN, verdict), Block::pack(rest, |at| verdict(BLOCK_LEN + at))];
            Table { blocks: blocks.map(Result::unwrap).into() }
        });
        let (counter, mut bytes) = (Counter::new(0), Vec::new());
        write(&mut bytes, id, &tables, 2, &mut Meter::new(&counter, None)).unwrap();
        let read = read(&bytes[..], id, 3, &mut Meter::new(&counter, None)).unwrap();
        for (table, (ours, theirs)) in read.iter().zip([(mover, waiter), (waiter, mover)]) {
            assert!(matches!(table.blocks[..], [Block::Narrow { .. }, Block::Wide(_)]));
            for at in (0..BLOCK_LEN + rest).step_by(11) {
                let ours = Set::numbered(at / theirs.man_sets(), ours.men).squares;
                let theirs = Set::numbered(at % theirs.man_sets(), theirs.men).squares;
                assert!((ours & turned(theirs)).any() || table.get(at) == verdict(at), "{at}");
            }
        }
    }
}
