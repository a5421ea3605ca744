//! Seeded random positions.

use board_core::internal::split_mix;
use chess_rules::variant::{Position, Setup, Variant};
use chess_rules::{Bitboard, Color, File, Rank, Role, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = split_mix(self.0, 0);
        (self.0 % count as u64) as usize
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())]
    }

    fn square_on(&mut self, ranks: &[Rank]) -> Square {
        Square::new(self.one_of(&File::ALL), self.one_of(ranks))
    }
}

/// Positions of every variant: from random games, and pieces strewn as no game could leave them.
pub(crate) fn position() -> impl Strategy<Value = Position> {
    (select(Variant::ALL), any::<u64>()).prop_map(|(variant, seed)| {
        let mut dice = Dice(seed);
        let start = Position::start(variant);
        let (mut position, most_plies) = match dice.below(6) {
            0 => (start, 120),
            1 => (Position::chess960(dice.below(960) as u32, variant).unwrap_or(start), 120),
            _ => {
                (std::iter::repeat_with(|| strewn(variant, &mut dice)).flatten().next().unwrap(), 3)
            }
        };
        for _ in 0..dice.below(most_plies) {
            if let Some(mv) = position.pick_move(|count| dice.below(count)) {
                position.play_unchecked(mv);
            }
        }
        position
    })
}

/// Rich in what is rare in games: castling rights, en passant, pins, promotions, touching kings.
fn strewn(variant: Variant, dice: &mut Dice) -> Option<Position> {
    let turn = dice.one_of(&Color::ALL);
    let mut setup = Setup::new(variant).turn(turn);
    let mut put = |square: Square, role: Role, color: Color| {
        let own = if color == Color::White { square } else { square.flip_rank() };
        let is_horde = variant == Variant::Horde && color == Color::White;
        let fits = match role {
            Role::King => !is_horde,
            Role::Pawn if variant == Variant::RacingKings => false,
            Role::Pawn => {
                square.rank() != Rank::Eighth && (square.rank() != Rank::First || is_horde)
            }
            _ => true,
        };
        setup = setup.piece(own, fits.then_some(role.of(color)));
    };
    let roles = &Role::ALL[..if variant == Variant::Antichess { 6 } else { 5 }];
    for _ in 0..dice.below(26) {
        let (ranks, role): (&[Rank], Role) = match dice.below(7) {
            0 => (&[Rank::First], Role::Rook),
            1 | 2 => {
                (&[Rank::First, Rank::Second, Rank::Fourth, Rank::Fifth, Rank::Seventh], Role::Pawn)
            }
            _ => (&Rank::ALL, dice.one_of(roles)),
        };
        put(dice.square_on(ranks), role, dice.one_of(&Color::ALL));
    }
    let kings = [Square::E1, dice.square_on(&[Rank::First]), dice.square_on(&Rank::ALL)];
    let first = dice.one_of(&kings);
    let beside = first.offset(dice.one_of(&[-1, 0, 1]), 1).unwrap_or(first).flip_rank();
    put(first, Role::King, turn);
    let second = [Square::E1, beside, dice.square_on(&Rank::ALL)];
    put(dice.one_of(&second), Role::King, !turn);

    for color in Color::ALL {
        if variant == Variant::ThreeCheck {
            setup = setup.checks_given(color, dice.below(3) as u8);
        }
        for _ in 0..if variant == Variant::Crazyhouse { dice.below(4) } else { 0 } {
            setup = setup.in_pocket(color, dice.one_of(roles), 1 + dice.below(2) as u8);
            let marked = dice.square_on(&Rank::ALL);
            if setup.piece_at(marked).is_some() {
                setup = setup.promoted(setup.get_promoted() | marked);
            }
        }
    }
    let rooks = Bitboard(dice.0 | dice.0 >> 1);
    let passes = File::ALL.map(|file| Square::new(file, turn.relative_rank(Rank::Sixth)));
    let with_rights =
        |passed| setup.castling_rooks(rooks).passed_square(passed).drop_impossible_rights();
    passes.map(with_rights).into_iter().max_by_key(Setup::get_passed_square)?.build().ok()
}
