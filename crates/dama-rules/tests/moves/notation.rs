//! Reading and writing moves.

use dama_rules::{Move, ParseMoveError, Position, Rules, Square};

use crate::{position, squares, written_moves};

fn read(text: &str, mv: &str) -> String {
    position(text).parse_move(mv).unwrap_or_else(|error| panic!("{mv}: {error}")).to_string()
}

#[test]
fn squares_are_numbered_from_b8() {
    use Square::*;
    let rules = Rules::ENGLISH;
    for (number, square) in [(1, B8), (4, H8), (5, A7), (29, A1), (32, G1)] {
        assert_eq!(rules.numbered_square(number), Some(square));
        assert_eq!(rules.square_number(square), Some(number));
    }
    assert_eq!([0, 33].map(|number| rules.numbered_square(number)), [None; 2]);
    assert_eq!(rules.square_number(B1), None);
}

#[test]
fn each_rule_set_writes_in_its_own_way() {
    assert_eq!(written_moves(&position("czech W:Wc3:Bd4")), ["c3xe5"]);
    assert_eq!(written_moves(&position("russian W:Wc3:Bd4")), ["c3:e5"]);
    assert_eq!(written_moves(&position("english W:Wc3:Bd4")), ["22x15"]);
    assert_eq!(written_moves(&position("russian+huffing B:Wc3:Bh8:Xc3")), ["h8-g7", "xc3"]);
    assert_eq!(written_moves(&position("pool+huffing B:Wc3:Bh8:Xc3")), ["4-8", "x22"]);
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in [
        "c3-d4",
        "c3d4",
        "C3-D4",
        "c3 d4",
        " c3 - d4\r\n",
        "\u{feff}c3\u{a0}–\u{a0}d4",
        "c3−d4!?",
        "22-18",
        "2218",
        "22 18",
        "c3-18",
        "c3-d4*",
    ] {
        assert_eq!(read("czech W:Wc3:Bh8", text), "c3-d4");
    }
    for text in
        ["c3xg7", "c3:g7", "C3XG7", "c3×e5×g7", "c3e5g7", "c3-g7", "22x08", "228", "22:15:8"]
    {
        assert_eq!(read("czech W:Wc3:Bd4,f6", text), "c3xg7[d4,f6]");
    }
    for text in ["xc3", "X C3", ":c3", "x22"] {
        assert_eq!(read("dama B:Wc3:Bh8:Xc3", text), "xc3");
    }
}

#[test]
fn a_complete_route_means_that_move() {
    let text = "czech W:WKd6:Bc7,e7,g5,g7";
    assert_eq!(read(text, "d6xb8"), "d6xb8[c7]");
    assert!(written_moves(&position(text)).contains(&"d6xf8xh6xf4xb8".to_owned()));
}

#[test]
fn the_sign_tells_a_step_from_a_capture() {
    let text = "dama W:WKa5:Bb6,e5,e7";
    assert_eq!(read(text, "a5-c3"), "a5-c3");
    assert_eq!(read(text, "a5c3"), "a5-c3");
    assert_eq!(read(text, "a5xc3"), "a5xc3[e5,b6,e7]");
}

#[test]
fn ambiguous_text_lists_its_moves() {
    for (text, mv, message) in [
        ("czech W:Wc1:Bb2,d2,b4,d4", "c1xc5", "that could be c1xa3xc5 or c1xe3xc5: say which"),
        ("pool W:WK2,K21:B4", "213", "that could be 21-3 or 2-13: say which"),
    ] {
        let Err(ParseMoveError::Ambiguous { candidates }) = position(text).parse_move(mv) else {
            panic!("{mv} is not ambiguous in {text}");
        };
        assert_eq!(candidates.moves().len(), 2);
        assert_eq!(ParseMoveError::Ambiguous { candidates }.to_string(), message);
    }
}

#[test]
fn routes_land_just_behind_a_victim_unless_they_turn() {
    use Square::*;
    let route = |text, mv| {
        let position = position(text);
        position.route(position.parse_move(mv).unwrap()).unwrap().to_vec()
    };
    assert_eq!(route("czech W:WKa1:Bc3,f6", "a1xe5xh8"), [A1, D4, H8]);
    assert_eq!(route("czech W:WKh8:Bf6,b2", "h8xa1"), [H8, E5, A1]);
    assert_eq!(route("czech W:WKe1:Bd2,d4,f2,f4", "e1xg3xe5xc3xe1"), [E1, C3, E5, G3, E1]);
    assert_eq!(route("dama B:Wc3:Bh8:Xc3", "xc3"), [C3]);
    assert_eq!(position("dama B:Wc3:Bh8:Xc3").huff(C3).unwrap().victims(), squares("c3"));
}

#[test]
fn text_that_is_no_move_says_where() {
    use ParseMoveError::*;
    let unexpected = |column, found| Syntax { column, found };
    for (text, error) in [
        (" \n", unexpected(1, None)),
        ("c3", LoneSquare { square: Square::C3 }),
        ("22", LoneSquare { square: Square::C3 }),
        ("c7-d8=Q", unexpected(7, Some('Q'))),
        ("c3xe5[]", unexpected(7, Some(']'))),
        ("c3xe5[d4", unexpected(9, None)),
        ("c3xe5[d4,d4]", unexpected(10, Some('d'))),
        ("xc3=K", unexpected(4, Some('='))),
        ("c3-", unexpected(4, None)),
        ("-c3", unexpected(1, Some('-'))),
        ("c3-i4", unexpected(4, Some('i'))),
        ("c9-d4", unexpected(2, Some('9'))),
        ("c3-d4\u{1b}", unexpected(6, Some('\u{1b}'))),
        ("xc3d4", unexpected(4, Some('d'))),
        ("22-33", BadNumber { column: 4 }),
        ("278-18", BadNumber { column: 1 }),
        (&"c3e5".repeat(7), TooLong),
        (&" ".repeat(1000), TooLong),
    ] {
        assert_eq!(Position::start(Rules::CZECH).parse_move(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_look_alike_letter_is_named_by_its_code() {
    let error = Position::default().parse_move("\u{441}3-d4").unwrap_err();
    assert!(error.to_string().contains("(U+0441) at character 1"), "{error}");
}

#[test]
fn a_lone_square_is_told_what_a_move_looks_like() {
    assert_eq!(
        Position::default().parse_move("b4").unwrap_err().to_string(),
        "one square is not a move: say where the piece starts and where it ends, \
         like c3-d4, c3xe5 or 22-18"
    );
}

#[test]
fn display_tells_apart_captures_with_the_same_ends() {
    let position = position("czech W:Wc1:Bb2,d2,b4,d4");
    for (whole, notated) in [("c1xc5[b2,b4]", "c1xa3xc5"), ("c1xc5[d2,d4]", "c1xe3xc5")] {
        let mv = position.parse_move(whole).unwrap();
        assert_eq!((mv.to_string(), whole.parse()), (whole.to_owned(), Ok(mv)));
        assert_eq!(position.notate(mv).unwrap(), notated);
    }
}

#[test]
fn a_whole_move_may_be_typed_loosely_where_there_is_a_position() {
    for text in ["b6xd8=K[c7]", "B6:D8 =k [ C7 ]!", "9x2=K[6]", "b6xd8=K", "b6xd8"] {
        assert_eq!(read("czech W:Wb6:Bc7", text), "b6xd8=K[c7]");
    }
    assert_eq!("\u{feff}c7-d8=K\r\n".parse::<Move>().unwrap().to_string(), "c7-d8=K");
    for text in ["b6xd8", "22-18", "c3-d4=K", "c3xe5[a1]", ""] {
        assert_eq!(text.parse::<Move>(), Err(ParseMoveError::LosslessSyntax), "{text}");
    }
}
