//! What a table file is for, as its name and its header say.

use alloc::format;
use alloc::string::String;

use super::material::Material;
use crate::rules::Mechanics;

/// What a file holds: the tables of a material and of its swapped form, under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableId {
    pub(super) rules: u16,
    /// The first of the two.
    pub(super) material: Material,
}

/// The number that stands for the mechanics in a file. Every field is named, so that a new one
/// cannot be forgotten.
fn rules_number(mechanics: Mechanics) -> u16 {
    let Mechanics {
        men_capture_backwards,
        men_capture_kings,
        kings_fly,
        kings_land_just_behind,
        lifts_at_once,
        priority,
        crowning,
        // It follows from the priority and huffing.
        must_capture: _,
        huffing,
        blocked_decides,
        giveaway,
    } = mechanics;
    u16::from(men_capture_backwards)
        | u16::from(men_capture_kings) << 1
        | u16::from(kings_fly) << 2
        | u16::from(kings_land_just_behind) << 3
        | u16::from(lifts_at_once) << 4
        | u16::from(huffing) << 5
        | u16::from(blocked_decides) << 6
        | u16::from(giveaway) << 7
        | (priority as u16) << 8
        | (crowning as u16) << 12
}

impl TableId {
    pub(super) fn new(mechanics: Mechanics, material: Material) -> TableId {
        let material = if material.is_second() { material.swapped() } else { material };
        TableId { rules: rules_number(mechanics), material }
    }

    pub(super) fn file_name(self) -> String {
        let [our_kings, our_men, their_kings, their_men] = self.pieces();
        format!("{:04x}-{our_kings}k{our_men}m-{their_kings}k{their_men}m.egt", self.rules)
    }

    pub(super) fn pieces(self) -> [u8; 4] {
        let Material { mover, waiter } = self.material;
        [mover.kings, mover.men, waiter.kings, waiter.men].map(|count| count as u8)
    }
}
