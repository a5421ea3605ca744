//! Reading and checking all that comes before a file's signposts.

use std::boxed::Box;
use std::io::Read;
use std::vec::Vec;

use super::block::MOST_BLOCK_BITS;
use super::code::Code;
use super::input::Input;
use super::layout::Layout;
use super::values::Packed;
use super::{Contents, Kind, Part, Values, flag};
use crate::syzygy::error::{Damage, Fault, require};
use crate::syzygy::material::Material;
use crate::{Color, Piece, Role};

const BLOCK_ALIGNMENT: u64 = 64;
pub(super) const CHECKSUM_BYTES: u64 = 16;

pub(super) fn read(
    reader: impl Read,
    length: u64,
    named: Material,
    kind: Kind,
) -> Result<Contents, Fault> {
    let mut input = Input::new(reader);
    let magic: [u8; 4] = match kind {
        Kind::Wdl => [0x71, 0xe8, 0x23, 0x5d],
        Kind::Dtz => [0xd7, 0x66, 0x0c, 0xa5],
    };
    require(input.bytes()? == magic, Damage::Format)?;
    require(length % BLOCK_ALIGNMENT == CHECKSUM_BYTES, Damage::Length)?;
    let summary: u8 = u8::from(!named.is_symmetric()) | u8::from(named.sides_with_pawns() > 0) << 1;
    require(input.u8()? & 3 == summary, Damage::Pieces)?;

    let parts_a_section: usize = if kind == Kind::Wdl && !named.is_symmetric() { 2 } else { 1 };
    let layouts: Vec<Layout> = layouts(&mut input, named, parts_a_section)?;
    let (material, leading_pawns) = (layouts[0].material(), layouts[0].leading_pawns());
    let agrees = |it: &Layout| it.material() == material && it.leading_pawns() == leading_pawns;
    require(layouts.iter().all(agrees), Damage::Pieces)?;

    let parts = layouts.into_iter().map(|layout| part(&mut input, layout, kind));
    let mut parts: Vec<Part> = parts.collect::<Result<_, _>>()?;
    for part in parts.iter_mut().filter(|part| kind == Kind::Dtz && part.has(flag::MAPPED)) {
        let wide: bool = part.has(flag::WIDE_MAPS);
        let mut next = || map(&mut input, wide);
        part.maps = Some([next()?, next()?, next()?, next()?]);
    }
    input.align_to_two()?;
    let end: u64 = place(&mut parts, input.offset()).next_multiple_of(BLOCK_ALIGNMENT);
    require(length >= end + CHECKSUM_BYTES, Damage::Length)?;
    require(length == end + CHECKSUM_BYTES, Damage::Excess)?;
    Ok(Contents { material, leading_pawns, parts_a_section, parts })
}

fn layouts(
    input: &mut Input<impl Read>,
    named: Material,
    parts_a_section: usize,
) -> Result<Vec<Layout>, Fault> {
    let sections: usize = if named.sides_with_pawns() > 0 { 4 } else { 1 };
    let places: usize = named.sides_with_pawns().max(1);
    let mut layouts: Vec<Layout> = Vec::new();
    for section in 0..sections {
        let bytes: Vec<u8> = input.many(places + named.pieces(), Input::u8)?;
        for part in 0..parts_a_section {
            let halves: Vec<u8> = bytes.iter().map(|byte| byte >> (4 * part) & 15).collect();
            let (places, codes) = halves.split_at(places);
            let pieces: Option<Vec<Piece>> = codes.iter().map(|&code| piece(code)).collect();
            layouts.push(Layout::new(named, &pieces.ok_or(Damage::Pieces)?, places, section)?);
        }
    }
    input.align_to_two()?;
    Ok(layouts)
}

fn piece(code: u8) -> Option<Piece> {
    let role: Role = *Role::ALL.get(usize::from(code % 8).checked_sub(1)?)?;
    Some(role.of(Color::ALL[usize::from(code / 8)]))
}

fn part(input: &mut Input<impl Read>, layout: Layout, kind: Kind) -> Result<Part, Fault> {
    let [flags, first] = input.bytes()?;
    let values = if flags & flag::CONSTANT != 0 {
        Values::Constant(if kind == Kind::Wdl { first } else { 0 })
    } else {
        require(flags & flag::NEWER_CODE == 0, Damage::Format)?;
        let (block_bits, [span_bits, extra_sizes]) = (first, input.bytes()?);
        let blocks = u32::from_le_bytes(input.bytes()?);
        let possible = block_bits <= MOST_BLOCK_BITS && (1..32).contains(&span_bits) && blocks > 0;
        require(possible, Damage::Compression)?;
        let code = Code::read(input)?;
        let packed = Packed::new(code, layout.length(), block_bits, span_bits, blocks, extra_sizes);
        Values::Packed(Box::new(packed))
    };
    Ok(Part { layout, flags, values, maps: None })
}

fn map<R: Read>(input: &mut Input<R>, wide: bool) -> Result<Vec<u16>, Fault> {
    if wide {
        input.align_to_two()?;
    }
    let number = |input: &mut Input<R>| if wide { input.u16() } else { input.u8().map(u16::from) };
    let count: u16 = number(input)?;
    // A value has 12 bits.
    require(count <= 1 << 12, Damage::Compression)?;
    Ok(input.many(count.into(), number)?)
}

/// Gives the parts' arrays their offsets, from `end` on, and returns where the last one ends.
fn place(parts: &mut [Part], mut end: u64) -> u64 {
    for packed in parts.iter_mut().filter_map(Part::packed) {
        end = packed.signposts.place(end);
    }
    for packed in parts.iter_mut().filter_map(Part::packed) {
        end = packed.sizes.place(end);
    }
    for packed in parts.iter_mut().filter_map(Part::packed) {
        end = packed.blocks.place(end.next_multiple_of(BLOCK_ALIGNMENT));
    }
    end
}
