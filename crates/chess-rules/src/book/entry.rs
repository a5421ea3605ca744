//! The sixteen bytes of one entry.

/// A key of eight bytes, a move and a weight of two each, and four that a program may learn in.
/// All are big-endian.
pub(super) type Entry = [u8; ENTRY_BYTES];

pub(super) const ENTRY_BYTES: usize = 16;

pub(super) fn new(key: u64, move_bits: u16, weight: u16) -> Entry {
    (u128::from(key) << 64 | u128::from(move_bits) << 48 | u128::from(weight) << 32).to_be_bytes()
}

pub(super) fn key(entry: &Entry) -> u64 {
    (u128::from_be_bytes(*entry) >> 64) as u64
}

pub(super) fn move_bits(entry: &Entry) -> u16 {
    u16::from_be_bytes([entry[8], entry[9]])
}

pub(super) fn weight(entry: &Entry) -> u16 {
    u16::from_be_bytes([entry[10], entry[11]])
}
