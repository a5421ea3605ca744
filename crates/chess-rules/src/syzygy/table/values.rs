//! From a position's number to its value: by a signpost, over the sizes, into a block.

use super::Store;
use super::block::{self, Lines, MOST_BLOCK_BYTES};
use super::code::Code;
use crate::syzygy::cache::{Cache, LINE_WORDS, Line, Words};
use crate::syzygy::error::{Damage, Fault, require};
use crate::syzygy::files::Source;

const SIGNPOST_BYTES: usize = 6;
const SIZE_BYTES: usize = 2;
/// A line has a signpost in each word.
const SIGNPOSTS_A_LINE: u64 = LINE_WORDS as u64;
/// A line has the running sums of the sizes, two in a word.
const SIZES_A_LINE: u64 = 2 * LINE_WORDS as u64;

/// Items of one size in the file.
pub(super) struct Array {
    count: u64,
    item_bytes: usize,
    offset: u64,
    /// Of its first line in the cache.
    address: u64,
}

impl Array {
    fn new(count: u64, item_bytes: usize) -> Array {
        Array { count, item_bytes, offset: 0, address: 0 }
    }

    /// Returns its end.
    pub(super) fn place(&mut self, offset: u64) -> u64 {
        self.offset = offset;
        offset + self.count * self.item_bytes as u64
    }
}

/// A part's compressed values.
pub(super) struct Packed {
    pub(super) signposts: Array,
    pub(super) sizes: Array,
    pub(super) blocks: Array,
    span_bits: u8,
    lines_a_block: u64,
    code: Code,
}

impl Packed {
    pub(super) fn new(
        code: Code,
        values: u64,
        block_bits: u8,
        span_bits: u8,
        blocks: u32,
        extra_sizes: u8,
    ) -> Packed {
        Packed {
            signposts: Array::new(values.div_ceil(1 << span_bits), SIGNPOST_BYTES),
            sizes: Array::new(u64::from(blocks) + u64::from(extra_sizes), SIZE_BYTES),
            blocks: Array::new(blocks.into(), 1 << block_bits),
            span_bits,
            lines_a_block: block::most_lines(1 << block_bits, &code) as u64,
            code,
        }
    }

    pub(super) fn reserve(&mut self, cache: &Cache) {
        self.signposts.address = cache.reserve(self.signposts.count.div_ceil(SIGNPOSTS_A_LINE));
        self.sizes.address = cache.reserve(self.sizes.count.div_ceil(SIZES_A_LINE));
        self.blocks.address = cache.reserve(self.blocks.count * self.lines_a_block);
    }
}

/// Where a value is.
#[derive(Clone, Copy)]
struct Spot {
    block: u64,
    /// How many the block has.
    values: usize,
    place: usize,
}

/// What a line of sizes says of a place that is counted from one of its blocks.
enum Step {
    Found(Spot),
    /// So far before the line's start.
    Before(i64),
    /// So far past its end.
    After(i64),
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) packed: &'a Packed,
    pub(super) store: &'a Store,
    pub(super) source: &'a Source,
}

impl Reader<'_> {
    #[inline]
    pub(super) fn value(self, index: u64) -> Result<u16, Fault> {
        let spot: Spot = self.spot(index)?;
        require(spot.block < self.packed.blocks.count, Damage::Index)?;
        let (codes, place) = match self.cached_run(spot) {
            Some(run) => run,
            None => self.load_run(spot)?,
        };
        Ok(self.packed.code.value(codes, place).ok_or(Damage::Block)?)
    }

    #[inline(always)]
    fn spot(self, index: u64) -> Result<Spot, Fault> {
        let Packed { signposts, sizes, span_bits, .. } = self.packed;
        let (number, span) = (index >> span_bits, 1_u64 << span_bits);
        let (line, at) = (number / SIGNPOSTS_A_LINE, (number % SIGNPOSTS_A_LINE) as usize);
        let signpost: u64 = self.look(signposts, line, Reader::load_signposts, |it| it.word(at))?;
        let block = u64::from(signpost as u32);
        let mut place = (signpost >> 32) as i64 + (index & (span - 1)) as i64 - (span / 2) as i64;

        let (mut line, mut from) = (block / SIZES_A_LINE, (block % SIZES_A_LINE) as usize);
        // The walk keeps one direction, and each size is at least 1, so it ends.
        loop {
            let look = |sums: &Line| step(sums, line, from, place);
            (line, from, place) = match self.look(sizes, line, Reader::load_sizes, look)? {
                Step::Found(spot) => return Ok(spot),
                Step::Before(rest) => {
                    (line.checked_sub(1).ok_or(Damage::Index)?, SIZES_A_LINE as usize, -rest)
                }
                Step::After(rest) => (line + 1, 0, rest),
            };
        }
    }

    /// What `look` finds in a line of signposts or sizes.
    #[inline(always)]
    fn look<T>(
        self,
        array: &Array,
        line: u64,
        load: fn(Self, u64) -> Result<Words, Fault>,
        look: impl Fn(&Line) -> T,
    ) -> Result<T, Fault> {
        let a_line = if array.item_bytes == SIZE_BYTES { SIZES_A_LINE } else { SIGNPOSTS_A_LINE };
        require(line * a_line < array.count, Damage::Index)?;
        if let Some(found) = self.store.cache.read(array.address + line, &look) {
            return Ok(found);
        }
        let words: Words = load(self, line)?;
        self.store.cache.write(array.address + line, &words);
        Ok(look(&Line::new(words)))
    }

    #[cold]
    fn load_signposts(self, line: u64) -> Result<Words, Fault> {
        let mut buffer = [0; SIGNPOST_BYTES * SIGNPOSTS_A_LINE as usize];
        self.read(&self.packed.signposts, line * SIGNPOSTS_A_LINE, &mut buffer)?;
        let (signposts, _) = buffer.as_chunks::<SIGNPOST_BYTES>();
        Ok(core::array::from_fn(|at| {
            signposts[at].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
        }))
    }

    #[cold]
    fn load_sizes(self, line: u64) -> Result<Words, Fault> {
        let mut buffer = [0; SIZE_BYTES * SIZES_A_LINE as usize];
        self.read(&self.packed.sizes, line * SIZES_A_LINE, &mut buffer)?;
        let (mut words, mut sum): (Words, u64) = ([0; LINE_WORDS], 0);
        for (at, &size) in buffer.as_chunks().0.iter().enumerate() {
            sum += u64::from(u16::from_le_bytes(size)) + 1;
            words[at / 2] |= sum << (32 * (at % 2));
        }
        Ok(words)
    }

    /// Fills `buffer` from item `first` on, as far as the array goes.
    fn read(self, array: &Array, first: u64, buffer: &mut [u8]) -> Result<(), Fault> {
        let item_bytes = array.item_bytes as u64;
        let length = ((array.count - first) * item_bytes).min(buffer.len() as u64) as usize;
        self.store.files.read(self.source, array.offset + first * item_bytes, &mut buffer[..length])
    }

    #[inline(always)]
    fn block_address(self, block: u64) -> u64 {
        self.packed.blocks.address + block * self.packed.lines_a_block
    }

    #[inline(always)]
    fn cached_run(self, Spot { block, place, .. }: Spot) -> Option<(u64, usize)> {
        let (cache, address) = (&self.store.cache, self.block_address(block));
        let (line, place) = match self.packed.lines_a_block {
            1 => (0, place),
            _ => cache.read(address, |directory| block::find_line(directory, place))?,
        };
        cache.read(address + line as u64, |line| block::find_run(line, place))
    }

    #[cold]
    fn load_run(self, Spot { block, values, place }: Spot) -> Result<(u64, usize), Fault> {
        let Packed { blocks, code, lines_a_block, .. } = self.packed;
        let bytes: &mut [u8] = &mut [0; MOST_BLOCK_BYTES][..blocks.item_bytes];
        self.read(blocks, block, bytes)?;
        let lines: Lines = block::lines(bytes, values, code).ok_or(Damage::Block)?;
        for (words, address) in lines.iter().zip(self.block_address(block)..) {
            self.store.cache.write(address, words);
        }
        let (line, place) = match lines_a_block {
            1 => (0, place),
            _ => block::find_line(&Line::new(lines[0]), place),
        };
        Ok(block::find_run(&Line::new(lines[line]), place))
    }
}

/// `place` is counted from the start of the line's block `from`.
#[inline(always)]
fn step(sums: &Line, line: u64, from: usize, place: i64) -> Step {
    const LANES: u64 = 0x0000_0001_0000_0001;
    let end = |block: usize| i64::from((sums.word(block / 2) >> (32 * (block % 2))) as u32);
    let start = |block: usize| end(block.saturating_sub(1)) * i64::from(block > 0);
    let (place, total) = (start(from) + place, end(SIZES_A_LINE as usize - 1));
    if place < 0 {
        return Step::Before(-place);
    } else if place >= total {
        return Step::After(place - total);
    }
    // Two sums at a time: bit 31 outlives the subtraction where `place` is no less.
    let minuend: u64 = (place as u64 + (1 << 31)).wrapping_mul(LANES);
    let passed: u64 =
        (0..LINE_WORDS).map(|at| minuend.wrapping_sub(sums.word(at)) >> 31 & LANES).sum();
    let block = ((passed + (passed >> 32)) as u32 as usize).min(SIZES_A_LINE as usize - 1);
    Step::Found(Spot {
        block: line * SIZES_A_LINE + block as u64,
        values: (end(block) - start(block)) as usize,
        place: (place - start(block)) as usize,
    })
}
