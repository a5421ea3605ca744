//! Values inside serde's `tag`, `untagged` and `flatten`.

use chess_rules::pgn::GameResult;
use chess_rules::{Bitboard, Claim, Color, Game, Move, Role, Square};
use serde::de::{Error, Visitor, value};
use serde::{Deserialize, Deserializer};

use crate::common::containers::{Field, Tagged, Untagged, merges, reads_back};

#[test]
fn what_both_games_have() {
    let squares: [Bitboard; 3] = [Bitboard::EMPTY, Square::B1.into(), Bitboard::FULL];
    merges(Field { value: (Color::ALL, Square::H8, squares, GameResult::BothLose) });
    reads_back(Untagged::Value(Color::Black));
}

#[test]
fn games_and_their_parts() {
    let mut game = Game::default();
    game.play_text("e4").unwrap();
    game.replay(Move::NULL).unwrap();
    let outcome = game.resign(Color::White).unwrap();
    merges(Field { value: (game.clone(), outcome, Role::Queen, Claim::FiftyMoves) });
    merges(game);
}

#[test]
fn the_compact_form_is_checked_there_too() {
    let read = |bytes: &[u8]| {
        let pack: Vec<u8> = rmp_serde::to_vec(&("Only", bytes)).unwrap();
        rmp_serde::from_slice::<Tagged<Field<Move>>>(&pack).is_ok()
    };
    assert_eq!(
        [&[12, 7][..], &[12, 255], &[12], &[12, 7, 0]].map(read),
        [true, false, false, false]
    );
}

/// A readable format that must be told each type, as those for small devices must.
struct TextOnly(&'static str);

impl<'de> Deserializer<'de> for TextOnly {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, value::Error> {
        Err(Error::custom("the type is not known"))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
        visitor.visit_str(self.0)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

#[test]
fn a_real_format_is_asked_for_text() {
    assert_eq!(Move::deserialize(TextOnly("0000")), Ok(Move::NULL));
    assert_eq!(Color::deserialize(TextOnly("black")), Ok(Color::Black));
}
