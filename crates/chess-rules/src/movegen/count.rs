//! Counting moves without listing them.

use core::convert::Infallible;
use core::ops::ControlFlow;

use board_core::cpu::Cpu;
use board_core::{Bitboard, Filter};

use super::generator::Generator;
use super::set::MoveSet;
use super::threats::Threats;
use crate::{Position, Role};

/// With up to this many kings and other pieces, pawns aside, look-ups are quicker than vectors
/// that cannot count.
const FEW_PIECES: usize = 8;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<C: Cpu>(cpu: C, position: &Position) -> usize {
    let at_once = C::HAS_VECTOR_POPCOUNT
        || (C::HAS_VECTOR_FILLS
            && (position.occupied() - position.board.pawns()).len() > FEW_PIECES);
    let threats = Threats::found(cpu, position, Filter::ALL, at_once);
    let generator = Generator::new(cpu, position, Filter::ALL, threats);
    let mut tally = Tally::default();
    if at_once {
        tally.counted = generator.count_piece_moves_at_once();
    }
    let mut add = |set: MoveSet| {
        tally.add::<C>(set.targets);
        ControlFlow::<Infallible>::Continue(())
    };
    let _ = generator.pawn_moves(Role::PROMOTIONS, &mut add);
    if !at_once {
        let _ = generator.piece_moves(&mut add);
    }
    let _ = generator.king_moves(&mut add);
    let _ = generator.rare_moves(&mut add);
    tally.total()
}

/// A sum of the sizes of sets.
///
/// Plain x86-64 takes a dozen instructions to count a set. There, each square gets a binary counter
/// of the sets that it is in, and only the counters' digits are counted.
#[derive(Default)]
struct Tally {
    counted: usize,
    ones: Bitboard,
    twos: Bitboard,
}

impl Tally {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add<C: Cpu>(&mut self, set: Bitboard) {
        if C::HAS_POPCOUNT {
            self.counted += set.len();
            return;
        }
        let carry = self.ones & set;
        let fours = self.twos & carry;
        self.ones ^= set;
        self.twos ^= carry;
        for _ in fours {
            self.counted += 4;
        }
    }

    #[inline(always)]
    fn total(&self) -> usize {
        self.counted + self.ones.len() + 2 * self.twos.len()
    }
}
