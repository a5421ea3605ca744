//! Values inside serde's `tag`, `untagged` and `flatten`.

use dama_rules::{Claim, Color, Game, Position, Role, Rules};

use crate::common::containers::{Field, merges};

#[test]
fn games_and_their_parts() {
    let mut game = Game::new("W:Wa1,c3,g3:Bd4,h8".parse().unwrap());
    for text in ["g3-h4", "xc3"] {
        game.play_text(text).unwrap();
    }
    let outcome = game.flag_fall(Color::Black).unwrap();
    merges(Field { value: (game.clone(), outcome, Role::King, Claim::QuietMoves, Rules::POOL) });
    merges::<Position>(game.positions()[1]);
    merges(game);
}
