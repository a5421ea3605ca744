//! Moves from two squares, destinations, premoves, and a `Setup` as a board editor.

use dama_rules::Square::*;
use dama_rules::{
    Bitboard, Color, IllegalMove, Move, MoveChoice, Preset, Role, Rules, Setup, Square,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::{any_position, any_rules, config};
use crate::{position, squares};

#[test]
fn two_squares_are_the_ends_of_a_whole_move() {
    let fork = position("czech W:Wc1:Bb2,d2,b4,d4");
    assert_eq!(fork.destinations(C1), squares("c5"));
    assert!(matches!(fork.move_between(C1, A3), Err(IllegalMove::MustGoOn { .. })));
    let Ok(MoveChoice::Route(both)) = fork.move_between(C1, C5) else { panic!() };
    assert_eq!(both.moves().len(), 2);

    let ring = position("dama W:WKc1:Bb2,c5,f6,f4");
    assert!(ring.destinations(C1).contains(C1));
    assert_eq!(position("dama W:Wc3:Bh8").move_between(C3, C3), Err(IllegalMove::NotMoved));
}

#[test]
fn a_huff_is_not_a_drag() {
    let pending = position("dama B:Wc3,h4:Bd4:Xc3");
    assert!(pending.destinations(C3).is_empty());
    assert!(matches!(pending.move_between(C3, C3), Err(IllegalMove::OpponentsPiece { .. })));
}

#[test]
fn premoves_are_what_some_turn_allows() {
    let open = position("czech W:Wc3,h2:Be5");
    assert_eq!(open.premoves(E5), squares("c3 d4 f4"));
    assert!(open.premoves(C3).is_empty());
    // The way to a1 opens only if c3 is huffed.
    let blocked = position("dama B:WKe5,c3:Bh6:Xc3");
    assert!(blocked.premoves(E5).contains(A1));
    assert!(!position("dama B:WKe5,c3:Bh6").premoves(E5).contains(A1));
}

#[test]
fn every_rule_sets_pieces_are_on_the_squares_that_it_draws() {
    for preset in Preset::ALL {
        let start = dama_rules::Position::start(preset.rules());
        assert!((start.occupied() - preset.rules().playing_squares()).is_empty());
        assert_eq!(start.to_setup().diagram().svg().to_string(), start.diagram().svg().to_string());
    }
}

#[test]
fn an_unfinished_board_is_read_told_and_drawn() {
    let setup = Setup::from_fen("B:W1,Ka8:B:X5", Rules::ENGLISH).unwrap();
    assert_eq!((setup.get_turn(), setup.get_rules()), (Color::Black, Rules::ENGLISH));
    assert_eq!(setup.get_huffable(), squares("a7"));
    assert_eq!(setup.to_string(), "B:WKa8,1:B:X5");
    assert!(setup.diagram().to_string().starts_with("8  W  w "));
    assert_eq!(Setup::from_fen("W:W:B", Rules::DAMA), Ok(Setup::default()));
    assert!(Setup::from_fen("W:Wa1:Ba1", Rules::DAMA).is_err());

    let crown = |setup: Setup, square| setup.piece(square, Role::King.of(Color::White));
    let fullest = Square::ALL.into_iter().fold(Setup::default(), crown).huffable(Bitboard::FULL);
    assert_eq!(Setup::from_fen(&fullest.to_string(), Rules::DAMA), Ok(fullest));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn two_squares_make_every_move_but_a_huff_and_no_other(position in any_position()) {
        let mut made: Vec<Move> = Vec::new();
        for from in Square::ALL {
            let mut accepted = Bitboard::EMPTY;
            for to in Square::ALL {
                match position.move_between(from, to) {
                    Ok(MoveChoice::Move(mv)) => made.push(mv),
                    Ok(MoveChoice::Route(moves)) => made.extend(moves.moves().iter()),
                    Err(_) => continue,
                }
                accepted |= to;
            }
            prop_assert_eq!(position.destinations(from), accepted);
        }
        let mut legal: Vec<Move> = position.legal_moves().into_iter().filter(|mv| !mv.is_huff()).collect();
        legal.sort();
        made.sort();
        prop_assert_eq!(made, legal);
        prop_assert_eq!(position.to_setup().to_string(), position.to_string());
    }

    #[test]
    fn any_set_up_reads_back(
        rules in any_rules(),
        pieces in prop::collection::vec((select(&Square::ALL[..]), 0..4_usize), 0..200),
        (huffable, black) in any::<(u64, bool)>(),
    ) {
        let empty = Setup::new(rules).turn(Color::ALL[usize::from(black)]).huffable(Bitboard(huffable));
        let setup = pieces.iter().fold(empty, |setup, &(square, kind)| {
            setup.piece(square, Role::ALL[kind / 2].of(Color::ALL[kind % 2]))
        });
        prop_assert_eq!(Setup::from_fen(&setup.to_string(), rules), Ok(setup));
    }
}
