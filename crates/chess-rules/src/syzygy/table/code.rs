//! A part's Huffman code, and the values that its symbols stand for.

use core::hint::select_unpredictable;
use std::io::Read;
use std::vec::Vec;

use super::input::Input;
use crate::syzygy::error::{Damage, Fault, require};

pub(super) const LONGEST_CODE: usize = 32;
const MOST_VALUES: usize = 256;
/// In place of a second symbol, it marks a value.
const NO_SYMBOL: usize = 0xfff;
const PREFIX_BITS: u32 = 9;

/// Two numbers of 12 bits as in the file, and above them its number of values less one. Unlike in
/// the file, a symbol whose values are all alike has that value and no second symbol.
#[derive(Clone, Copy)]
pub(super) struct Symbol(u32);

impl Symbol {
    fn new(first: usize, second: usize, values: usize) -> Symbol {
        Symbol((first | second << 12 | (values - 1) << 24) as u32)
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.0 as usize & 0xfff
    }

    #[inline(always)]
    fn second(self) -> usize {
        self.0 as usize >> 12 & 0xfff
    }

    #[inline(always)]
    pub(super) fn values(self) -> usize {
        (self.0 >> 24) as usize + 1
    }

    #[inline(always)]
    pub(super) fn only_value(self) -> Option<u16> {
        (self.second() == NO_SYMBOL).then_some(self.first() as u16)
    }
}

pub(super) struct Code {
    longest: usize,
    /// By length: the lowest code, in the high bits of a word.
    lowest: [u64; LONGEST_CODE + 1],
    /// By length: what to add to a code to get its symbol.
    to_symbol: [u32; LONGEST_CODE + 1],
    /// By the next bits: the least length of a code that begins so.
    least_length: [u8; 1 << PREFIX_BITS],
    symbols: Vec<Symbol>,
}

impl Code {
    pub(super) fn read(input: &mut Input<impl Read>) -> Result<Code, Fault> {
        let [longest, shortest] = input.bytes()?.map(usize::from);
        require(
            0 < shortest && shortest <= longest && longest <= LONGEST_CODE,
            Damage::Compression,
        )?;
        let firsts: Vec<u16> = input.many(longest - shortest + 1, Input::u16)?;
        let count = usize::from(input.u16()?);
        require(count <= NO_SYMBOL, Damage::Compression)?;
        let pair = |[a, b, c]: [u8; 3]| Symbol(u32::from_le_bytes([a, b, c, 0]));
        let pairs: Vec<Symbol> = input.many(count, |input| input.bytes().map(pair))?;
        input.align_to_two()?;

        let (mut lowest, mut to_symbol) = ([0; LONGEST_CODE + 1], [0; LONGEST_CODE + 1]);
        let (mut code, mut previous): (u64, u16) = (0, firsts[longest - shortest]);
        for length in (shortest..=longest).rev() {
            let first: u16 = firsts[length - shortest];
            let longer_end =
                code + u64::from(first.checked_sub(previous).ok_or(Damage::Compression)?);
            (code, previous) = (longer_end / 2, first);
            require(longer_end.is_multiple_of(2) && code < 1 << length, Damage::Compression)?;
            lowest[length] = code << (64 - length);
            to_symbol[length] = u32::from(first).wrapping_sub(code as u32);
        }
        let least_length = core::array::from_fn(|prefix| {
            let highest: u64 = (prefix as u64) << (64 - PREFIX_BITS) | u64::MAX >> PREFIX_BITS;
            (shortest..longest).find(|&length| highest >= lowest[length]).unwrap_or(longest) as u8
        });
        Ok(Code { longest, lowest, to_symbol, least_length, symbols: measure_all(&pairs)? })
    }

    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    /// The symbol and the length of the code in the high end of `bits`.
    #[inline(always)]
    pub(super) fn next(&self, bits: u64) -> Option<(Symbol, usize)> {
        let mut length = usize::from(self.least_length[(bits >> (64 - PREFIX_BITS)) as usize]);
        // The longest codes begin at 0.
        while bits < self.lowest[length] {
            length += 1;
        }
        let symbol: u32 = ((bits >> (64 - length)) as u32).wrapping_add(self.to_symbol[length]);
        Some((*self.symbols.get(symbol as usize)?, length))
    }

    /// The value at `place` among those of the codes in `bits`.
    #[inline(always)]
    pub(super) fn value(&self, mut bits: u64, mut place: usize) -> Option<u16> {
        let mut symbol: Symbol = loop {
            let (symbol, length) = self.next(bits)?;
            if place < symbol.values() {
                break symbol;
            }
            place -= symbol.values();
            bits <<= length;
        };
        loop {
            if let Some(value) = symbol.only_value() {
                return Some(value);
            }
            let (first, second) = (self.symbols[symbol.first()], self.symbols[symbol.second()]);
            let in_first: bool = place < first.values();
            symbol = select_unpredictable(in_first, first, second);
            place -= select_unpredictable(in_first, 0, first.values());
        }
    }
}

fn measure_all(pairs: &[Symbol]) -> Result<Vec<Symbol>, Damage> {
    let mut known: Vec<Option<Symbol>> = std::vec![None; pairs.len()];
    let all = (0..pairs.len()).map(|number| measure(pairs, &mut known, number, 0));
    all.collect::<Option<_>>().ok_or(Damage::Compression)
}

/// `None` if the symbol is not there, holds itself, or stands for too many values.
fn measure(
    pairs: &[Symbol],
    known: &mut [Option<Symbol>],
    number: usize,
    depth: usize,
) -> Option<Symbol> {
    let pair: Symbol = *pairs.get(number).filter(|_| depth < MOST_VALUES)?;
    if pair.only_value().is_some() {
        return Some(pair);
    }
    if known[number].is_none() {
        let first: Symbol = measure(pairs, known, pair.first(), depth + 1)?;
        let second: Symbol = measure(pairs, known, pair.second(), depth + 1)?;
        let values: usize =
            Some(first.values() + second.values()).filter(|&it| it <= MOST_VALUES)?;
        known[number] = Some(match first.only_value() {
            Some(value) if second.only_value() == Some(value) => {
                Symbol::new(value.into(), NO_SYMBOL, values)
            }
            _ => Symbol::new(pair.first(), pair.second(), values),
        });
    }
    known[number]
}
