//! Writes pawnless tables as `docs/syzygy-format.md` describes them.

pub(crate) const WDL_MAGIC: [u8; 4] = [0x71, 0xe8, 0x23, 0x5d];
pub(crate) const DTZ_MAGIC: [u8; 4] = [0xd7, 0x66, 0x0c, 0xa5];
const SPAN_BITS: u8 = 11;

#[derive(Default)]
pub(crate) struct Part {
    description: Vec<u8>,
    signposts: Vec<u8>,
    sizes: Vec<u8>,
    blocks: Vec<u8>,
}

pub(crate) fn symbol(first: usize, second: usize) -> [u8; 3] {
    [first as u8, (first >> 8 | second << 4) as u8, (second >> 4) as u8]
}

impl Part {
    pub(crate) fn constant(value: u8) -> Part {
        Part { description: vec![0x80, value], ..Part::default() }
    }

    /// Each value and each pair of values is a symbol, and the codes have two lengths.
    pub(crate) fn packed(flags: u8, block_bits: u8, values: &[usize]) -> Part {
        let kinds = values.iter().max().unwrap() + 1;
        let symbols = kinds + kinds * kinds;
        let longest = symbols.ilog2() as usize + 1;
        let long_codes = 2 * symbols - (1 << longest);

        let mut part = Part::default();
        let (mut starts, mut bits) = (vec![0], Vec::new());
        let (mut done, room) = (0, 8 << block_bits);
        while done < values.len() {
            let (symbol, count) = match values[done..] {
                [a, b, ..] if done % 7 != 0 => (kinds + a * kinds + b, 2),
                _ => (values[done], 1),
            };
            let (code, length) = match symbol.checked_sub(long_codes) {
                None => (symbol, longest),
                Some(short) => (long_codes / 2 + short, longest - 1),
            };
            if bits.len() + length > starts.len() * room {
                bits.resize(starts.len() * room, 0);
                starts.push(done);
            }
            bits.extend((0..length).rev().map(|bit| (code >> bit & 1) as u8));
            done += count;
        }
        bits.resize(starts.len() * room, 0);
        part.blocks = bits.chunks(8).map(|bits| bits.iter().fold(0, |a, b| a << 1 | b)).collect();

        for span in 0..values.len().div_ceil(1 << SPAN_BITS) {
            let middle = (2 * span + 1) << (SPAN_BITS - 1);
            let block = starts.partition_point(|&start| start <= middle) - 1;
            part.signposts.extend((block as u32).to_le_bytes());
            part.signposts.extend(((middle - starts[block]) as u16).to_le_bytes());
        }
        for (start, end) in starts.iter().zip(starts[1..].iter().chain([&values.len()])) {
            part.sizes.extend(((end - start - 1) as u16).to_le_bytes());
        }

        let description = &mut part.description;
        description.extend([flags, block_bits, SPAN_BITS, 0]);
        description.extend((starts.len() as u32).to_le_bytes());
        description.extend([longest as u8, longest as u8 - 1]);
        description.extend([long_codes, 0, symbols].map(|it| (it as u16).to_le_bytes()).concat());
        description.extend((0..kinds).flat_map(|value| symbol(value, 0xfff)));
        description.extend((0..kinds * kinds).flat_map(|pair| symbol(pair / kinds, pair % kinds)));
        part
    }
}

/// `maps` are written as they are. The checksum is made up.
pub(crate) fn file(magic: [u8; 4], pieces: &[u8], parts: &[Part], maps: &[u8]) -> Vec<u8> {
    let align = |bytes: &mut Vec<u8>, to: usize| bytes.resize(bytes.len().next_multiple_of(to), 0);
    let mut bytes = magic.to_vec();
    bytes.extend([(pieces.len() as u8) << 4 | 1, 0]);
    bytes.extend(pieces.iter().map(|piece| piece * 0x11));
    align(&mut bytes, 2);
    bytes.extend(parts.iter().flat_map(|part| &part.description));
    bytes.extend(maps);
    align(&mut bytes, 2);
    bytes.extend(parts.iter().flat_map(|part| &part.signposts));
    bytes.extend(parts.iter().flat_map(|part| &part.sizes));
    for part in parts {
        align(&mut bytes, 64);
        bytes.extend(&part.blocks);
    }
    align(&mut bytes, 64);
    bytes.extend([1; 16]);
    bytes
}
