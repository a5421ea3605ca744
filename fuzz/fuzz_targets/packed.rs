//! Packed positions, damaged, and moves as bits: what unpacks is valid and packs to the same bytes.

#![no_main]

use board_fuzz::{Dice, accepted};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut dice = Dice(data);
    dice.pick(&[check_chess, check_dama, check_variant])(&mut dice);
});

fn check_chess(dice: &mut Dice<'_>) {
    use chess_rules::{Move, Position};

    let (position, bits) = (dice.chess_position(), u16::from_le_bytes(dice.bytes()));
    assert!(Move::from_bits(bits).is_none_or(|mv| mv.to_bits() == bits));
    assert!(accepted(position.polyglot_move(bits)).is_none_or(|mv| position.is_legal(mv)));

    let mut bytes = position.pack();
    assert_eq!(Position::unpack(&bytes), Ok(position));
    dice.damage(&mut bytes);
    if let Some(unpacked) = accepted(Position::unpack(&bytes)) {
        assert_eq!(unpacked.to_string().parse(), Ok(unpacked));
        assert_eq!(unpacked.pack(), bytes);
    }
}

fn check_variant(dice: &mut Dice<'_>) {
    use chess_rules::variant::{Move, Position};

    let (position, bits) = (dice.variant_position(), u16::from_le_bytes(dice.bytes()));
    if let Some(mv) = Move::from_bits(bits) {
        assert_eq!(accepted(position.validate(mv)).is_some(), position.legal_moves().contains(&mv));
    }

    let (mut bytes, other) = (position.pack(), dice.variant());
    assert_eq!(Position::unpack(&bytes, position.variant()), Ok(position));
    dice.damage(&mut bytes);
    if let Some(unpacked) = accepted(Position::unpack(&bytes, other)) {
        assert_eq!(Position::from_fen(&unpacked.to_string(), other), Ok(unpacked));
        assert_eq!(unpacked.pack(), bytes);
    }
}

fn check_dama(dice: &mut Dice<'_>) {
    use dama_rules::{Move, Position};

    let (position, bits) = (dice.dama_position(), u32::from_le_bytes(dice.bytes()));
    if let Some(mv) = Move::from_bits(bits) {
        assert_eq!(mv.to_bits(), bits);
        assert_eq!(accepted(position.validate(mv)).is_some(), position.legal_moves().contains(&mv));
    }

    let (mut bytes, other_rules) = (position.pack(), dice.rules());
    assert_eq!(Position::unpack(&bytes, position.rules()), Ok(position));
    dice.damage(&mut bytes);
    if let Some(unpacked) = accepted(Position::unpack(&bytes, other_rules)) {
        assert_eq!(Position::from_fen(&unpacked.to_string(), other_rules), Ok(unpacked));
        assert_eq!(unpacked.pack(), bytes);
    }
}
