//! Which rule sets have a generator of their own.

use board_core::Bitboard;

use crate::rules::{Crowning, Mechanics};

/// The generator that is tried before the general one. It is chosen once, and holds for the whole
/// game. Each serves only while the mover has no king, so how kings move hardly matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FastPath {
    /// `czech`, `english` and `thai`.
    Forwards,
    /// `dama`, and `optional-captures` where men capture as they do there.
    ForwardsUnforced,
    /// `italian`, `spanish` and `portuguese`.
    MirroredMajority,
    /// `russian` and `pool`.
    BothWays,
    /// `brazilian`.
    BothWaysMajority,
    /// Any other rules, or a board set up with no opponent, which the others need not test for.
    None,
}

impl FastPath {
    /// Every fact is named here, so that a new one cannot slip into a path that ignores it.
    pub(super) const fn of(mechanics: Mechanics, us: Bitboard, them: Bitboard) -> FastPath {
        let Mechanics {
            men_capture_backwards: backwards,
            men_capture_kings,
            priority,
            crowning,
            must_capture,
            huffing: _,
            kings_fly: _,
            kings_land_just_behind: _,
            lifts_at_once,
            blocked_decides: _,
            giveaway: _,
        } = mechanics;
        let mirrored = (us.0 | them.0) & Bitboard::LIGHT.0 != 0;
        match (mirrored, backwards, priority.counts_pieces(), crowning) {
            (false, false, false, Crowning::Stops) if men_capture_kings && !must_capture => {
                FastPath::ForwardsUnforced
            }
            _ if !must_capture || them.is_empty() => FastPath::None,
            (false, false, false, Crowning::Stops) if men_capture_kings => FastPath::Forwards,
            (true, false, true, Crowning::Stops) => FastPath::MirroredMajority,
            _ if !men_capture_kings || priority.counts_kings() => FastPath::None,
            (false, true, true, Crowning::AtEnd) => FastPath::BothWaysMajority,
            (false, true, false, Crowning::AtEnd) => FastPath::BothWays,
            (false, true, false, Crowning::GoesOn) if !lifts_at_once => FastPath::BothWays,
            _ => FastPath::None,
        }
    }
}
