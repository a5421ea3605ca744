//! The reasons given for illegal moves.

use dama_rules::IllegalMove::{self, *};
use dama_rules::Square::*;
use dama_rules::{ParseMoveError, Role};

use crate::{position, squares};

fn reason(text: &str, mv: &str) -> IllegalMove {
    match position(text).parse_move(mv) {
        Err(ParseMoveError::Illegal(reason)) => reason,
        other => panic!("{text} {mv}: {other:?}"),
    }
}

#[test]
fn typed_moves_get_the_rule_that_they_break() {
    let must_capture = |men, kings| MustCapture { men: squares(men), kings: squares(kings) };
    for (text, mv, expected) in [
        ("czech W:WKd8:B", "d8-c7", NoPiecesLeft),
        ("czech W:Wc3:Bh8", "c4-d5", LightSquare(C4)),
        ("czech W:Wc3:Bh8", "c3-c4", LightSquare(C4)),
        ("czech W:Wc3:Bh8", "e3-d4", NoPiece(E3)),
        ("czech W:Wc3:Bh8", "h8-g7", NotYourPiece(H8)),
        ("czech W:Wc3:Bh8", "c3-c3", NotMoved),
        ("czech W:Wc3:Bh8", "c3-c5", NotDiagonal { from: C3, to: C5 }),
        ("czech W:Wc3:Bh8", "c3-b2", MovesBackwards),
        ("czech W:Wc3:Bh8", "c3-e5", TooFar(Role::Man)),
        ("czech W:Wc3:Bh8", "c3xe5", NothingToCapture { from: C3, to: E5 }),
        ("czech W:Wc3:Bh8", "c3xd4", NothingToCapture { from: C3, to: D4 }),
        ("czech W:Wc3:Bd4", "c3xc7", NoSuchCapture { from: C3, to: C7 }),
        ("czech W:Wc3,d4:Bh8", "c3-d4", Occupied(D4)),
        ("czech W:Wc3,d4:Bh8", "c3xe5", OwnPieceInTheWay(D4)),
        ("czech W:Wc3:Bb2", "c3xa1", CapturesBackwards),
        ("czech W:Wc3:Bd4", "c3xf6", TooFar(Role::Man)),
        ("english W:WKa1:Bh8", "a1-c3", TooFar(Role::King)),
        ("czech W:WKa1:Bb2,c3", "a1xd4", TwoAtOnce),
        ("czech W:WKa1:Bc3", "a1xe5xb2", AlreadyJumped(C3)),
        ("czech W:Wb6:Bc7,e7", "b6xd8xf6", MoveHasEnded(D8)),
        ("czech W:WKa1,g3:Bc3,f4", "g3-h4", must_capture("", "a1")),
        ("russian W:WKa1,g3:Bc3,f4", "g3-h4", must_capture("g3", "a1")),
        ("czech W:WKa5:Bb6,e5,e7", "a5-c3", must_capture("", "a5")),
        ("czech W:WKa1,g3:Bc3,f4", "g3xe5", KingMustCapture(squares("a1"))),
        ("brazilian W:Wa1,g3:Bb2,b4,f4", "g3xe5", MustCaptureMost(2)),
        ("czech W:Wc3:Bd4,f6", "c3xe5", MustGoOn { from: squares("e5") }),
        ("czech W:WKa1:Bc3,f4", "a1xd4", MustGoOn { from: squares("e5") }),
        ("czech W:Wa1:Bb2,b4,b6", "a1xa5", MustGoOn { from: squares("a5") }),
        ("czech W:Wc3:Bh8", "xh8", NoHuffing),
        ("dama B:Wa1,c3:Bh8:Xc3", "xa1", NotHuffable(A1)),
        ("dama B:Wa1,c3:Bh8:Xc3", "xe5", NoPiece(E5)),
    ] {
        assert_eq!(reason(text, mv), expected, "{text} {mv}");
    }
}

#[test]
fn moves_from_other_positions_get_a_reason_too() {
    for (source, mv, target, expected) in [
        ("dama W:Wc3:Bd4,f6", "c3xe5", "czech W:Wc3:Bd4,f6", MustGoOn { from: squares("e5") }),
        ("dama W:Wc3:Bd4", "c3xe5", "dama W:Wc3:Bh8", NothingToCapture { from: C3, to: E5 }),
        ("dama W:Wc3:Bd4,f6", "c3xg7", "dama W:Wc3:Bd4", WrongPosition),
        ("dama W:Wc7:Bh8", "c7-d8", "dama W:WKc7:Bh8", WrongPosition),
        ("dama W:WKa1:Bh8", "a1-e5", "dama W:WKa1:Bc3", WrongPosition),
        ("dama W:WKc3:Bh8", "c3-b2", "dama W:Wc3:Bh8", MovesBackwards),
        ("dama B:Wc3:Bh8:Xc3", "xc3", "dama B:Wc3:Bh8", NotHuffable(C3)),
    ] {
        let (mv, target) = (position(source).parse_move(mv).unwrap(), position(target));
        assert_eq!(target.validate(mv), Err(expected), "{source} {mv}");
        assert_eq!((target.notate(mv), target.route(mv)), (Err(expected), Err(expected)));
    }
}

#[test]
fn a_piece_that_cannot_move_is_not_picked_up() {
    let position = position("czech W:Wa1,b2,g3:Bc3,h8");
    assert_eq!(position.begin_move(A1).unwrap_err(), Stuck(A1));
    assert!(matches!(position.begin_move(G3), Err(MustCapture { .. })));
    assert_eq!(position.begin_move(B2).unwrap().finish(), Err(NotMoved));
}

#[test]
fn sentences_name_the_pieces() {
    for (text, mv, sentence) in [
        ("czech W:WKa1,h2:Bc3", "h2-g3", "you must capture with the king on a1"),
        (
            "russian W:WKa1,e3,g3:Bc3,f4",
            "g3-h4",
            "you must capture with the king on a1, or with the man on e3 or g3",
        ),
        ("czech W:Wc3:Bd4,f6", "c3xe5", "the capture must go on: you can jump again from e5"),
    ] {
        assert_eq!(reason(text, mv).to_string(), sentence);
    }
}
