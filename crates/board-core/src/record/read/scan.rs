//! Searching eight bytes at a time. Records are made of short runs, too short for a call to a
//! vector routine to pay.
//!
//! A test sets the high bit of the first byte that passes, and of none before it; [`first`] ignores
//! the other bits. To save masking, a byte that is not ASCII may pass any test.

const ONES: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = ONES << 7;

/// The eight bytes at `at`, the first lowest.
#[inline(always)]
pub(super) fn load(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..at + 8)?.first_chunk()?))
}

#[inline(always)]
pub(super) fn below(eight: u64, limit: u8) -> u64 {
    eight.wrapping_sub(ONES * u64::from(limit))
}

/// Every byte that is not ASCII passes this one.
#[inline(always)]
pub(super) fn above(eight: u64, limit: u8) -> u64 {
    eight.wrapping_add(ONES * u64::from(0x7f - limit)) | eight
}

#[inline(always)]
pub(super) fn equal(eight: u64, byte: u8) -> u64 {
    below(eight ^ (ONES * u64::from(byte)), 1)
}

/// Tests for either of two bytes that differ in one bit.
#[inline(always)]
pub(super) fn either(eight: u64, [one, other]: [u8; 2]) -> u64 {
    equal(eight | (ONES * u64::from(one ^ other)), one | other)
}

/// Turns capitals to small letters, and `[` and `]` to `{` and `}`.
#[inline(always)]
pub(super) fn lower_case(eight: u64) -> u64 {
    eight | (ONES * 0x20)
}

/// Keeps a test to ASCII bytes.
#[inline(always)]
pub(super) fn ascii_only(eight: u64, passed: u64) -> u64 {
    passed & !eight
}

/// The place of the first byte that passed; 8 if none did.
#[inline(always)]
pub(super) fn first(passed: u64) -> usize {
    (passed & HIGH_BITS).trailing_zeros() as usize / 8
}

/// The first place from `at` whose byte passes `test`. If there is none, the place from which
/// fewer than eight bytes are left, unsearched.
#[inline(always)]
pub(super) fn skip_until(bytes: &[u8], mut at: usize, test: impl Fn(u64) -> u64) -> usize {
    while let Some(eight) = load(bytes, at) {
        match test(eight) & HIGH_BITS {
            0 => at += 8,
            passed => return at + first(passed),
        }
    }
    at
}

#[inline(always)]
pub(super) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Tests for a line break, and lets a few other control characters pass too.
#[inline(always)]
pub(super) fn line_break(eight: u64) -> u64 {
    below(eight, b'\r' + 1)
}

/// Counts LF, CR and CRLF as one each.
pub(super) fn count_line_breaks(bytes: &[u8]) -> u64 {
    // Sums of bytes over a fixed length, which the compiler turns into vector code.
    const BLOCK: usize = 128;
    let ends_line =
        |(&byte, &next): (&u8, &u8)| u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
    let (mut rest, mut count) = (bytes, 0);
    while let Some(block) = rest.first_chunk::<{ BLOCK + 1 }>() {
        count += u64::from(block.iter().zip(&block[1..]).map(ends_line).sum::<u8>());
        rest = &rest[BLOCK..];
    }
    let nexts = rest.iter().skip(1).chain(&[0]);
    count + u64::from(rest.iter().zip(nexts).map(ends_line).sum::<u8>())
}
