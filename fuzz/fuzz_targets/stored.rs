//! The serde forms, in JSON and in postcard: what is read from either survives a trip through both.

#![no_main]

use std::fmt::Debug;

use board_core::{Color, Game, Playable, Square};
use board_fuzz::Dice;
use serde::Serialize;
use serde::de::DeserializeOwned;

trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut dice = Dice(data);
    // Chance seldom writes a binary game, so these begin with a good one.
    match dice.byte() {
        0 => damage_game(dice.chess_position(), &mut dice),
        1 => damage_game(dice.dama_position(), &mut dice),
        2 => damage_game(dice.variant_position(), &mut dice),
        _ => {}
    }
    read::<chess_rules::Game>(data);
    read::<chess_rules::Position>(data);
    read::<chess_rules::Move>(data);
    read::<chess_rules::Outcome>(data);
    read::<chess_rules::variant::Game>(data);
    read::<chess_rules::variant::Move>(data);
    read::<dama_rules::Game>(data);
    read::<dama_rules::Position>(data);
    read::<dama_rules::Move>(data);
    read::<dama_rules::Outcome>(data);
    read::<dama_rules::Rules>(data);
    read::<Square>(data);
    read::<Color>(data);
});

fn damage_game<P: Playable>(start: P, dice: &mut Dice<'_>)
where
    Game<P>: Stored,
{
    let game = dice.game(start);
    round_trip(&game);
    let mut bytes = postcard::to_allocvec(&game).unwrap();
    dice.damage(&mut bytes);
    read::<Game<P>>(&bytes);
}

fn read<T: Stored>(bytes: &[u8]) {
    serde_json::from_slice::<T>(bytes).iter().for_each(round_trip);
    postcard::from_bytes::<T>(bytes).iter().for_each(round_trip);
}

fn round_trip<T: Stored>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value, "{json}");
}
