//! The binary form of a rule set: 16 bits.
//!
//! All but `optional-captures` and `giveaway` have a field of their own, and those fill the bits.
//! But three fields of two bits have only three choices each. Together with the preset they make a
//! *code*, and a rule set with either option trades its code for one in which such a field holds 3.

use super::RuleOption::{Giveaway, Huffing, NoHuffing, OptionalCaptures};
use super::{Preset, RuleOption, Rules};

/// The fields that have three choices.
const THREE_WAY_FIELDS: [u16; 3] = [0x030, 0x0c0, 0xc00];
/// Those fields and the preset.
const CODE: u16 = 0xfcf0;

/// The presets that the codes are counted for. Another would need spare codes of its own.
const PRESETS: usize = 10;
const _: () = assert!(Preset::ALL.len() == PRESETS);
const CODES: usize = PRESETS * 3 * 3 * 3;

/// The codes that mean what their fields say.
static PLAIN: [u16; CODES] = highest_codes(false);
/// What stands for each of those under `giveaway` alone, and then under `optional-captures`.
static SPARE: [u16; 2 * CODES] = highest_codes(true);

/// In ascending order.
const fn highest_codes<const N: usize>(spare: bool) -> [u16; N] {
    let (mut codes, mut left, mut code) = ([0; N], N, CODE);
    while left > 0 {
        let [a, b, c] = THREE_WAY_FIELDS;
        let is_spare = code & a == a || code & b == b || code & c == c;
        if is_spare == spare && (spare || (code as usize >> 12) < PRESETS) {
            left -= 1;
            codes[left] = code;
        }
        code = code.wrapping_sub(1) & CODE;
    }
    codes
}

impl Rules {
    pub(crate) fn to_bits(self) -> u16 {
        let (fields, first_spare): (u16, usize) =
            match (self.has(OptionalCaptures), self.has(Giveaway)) {
                (false, false) => return self.fields(),
                (false, true) => (self.fields(), 0),
                // There is no huffing, so its bit is free to tell of `giveaway`.
                (true, false) => (self.with(NoHuffing).fields(), CODES),
                (true, true) => (self.with(Huffing).fields(), CODES),
            };
        let place: usize = PLAIN.partition_point(|&code| code < fields & CODE);
        fields & !CODE | SPARE[first_spare + place]
    }

    pub(crate) fn from_bits(bits: u16) -> Option<Rules> {
        if PLAIN.binary_search(&(bits & CODE)).is_ok() {
            return Some(Rules::from_fields(bits));
        }
        let place: usize = SPARE.binary_search(&(bits & CODE)).ok()?;
        let rules = Rules::from_fields(bits & !CODE | PLAIN[place % CODES]);
        let options: &[RuleOption] = match place < CODES {
            true => &[Giveaway],
            false if rules.has(Huffing) => &[OptionalCaptures, Giveaway],
            false => &[OptionalCaptures],
        };
        Some(options.iter().copied().fold(rules, Rules::with))
    }
}
