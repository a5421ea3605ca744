//! Taking back whole turns.

use dama_rules::Color;
use proptest::prelude::*;

use crate::played;
use crate::random::{config, game};

#[test]
fn a_turn_goes_back_with_its_huff() {
    let after = |moves| played("dama", "W:Wc3,g3:Bd4,h8", moves);
    for (moves, undone, left) in
        [("g3-h4 xc3 h8-g7", "xc3 h8-g7", "g3-h4"), ("g3-h4 xc3", "xc3", "g3-h4"), ("", "", "")]
    {
        let mut game = after(moves);
        game.resign(Color::White).unwrap();
        let texts: Vec<_> = game.undo_turn().iter().map(ToString::to_string).collect();
        assert_eq!((texts.join(" "), game), (undone.into(), after(left)));
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn turns_go_back_one_side_after_the_other(mut game in game()) {
        let mut later = None;
        while !game.moves().is_empty() {
            let moves = game.moves().to_vec();
            let undone = game.undo_turn();
            prop_assert!(matches!(undone[..], [_]) || undone.len() == 2 && undone[0].is_huff());
            prop_assert_eq!([game.moves(), &undone].concat(), moves);
            prop_assert_ne!(later.replace(game.turn()), Some(game.turn()));
        }
    }
}
