//! Reading and writing positions.

use dama_rules::notation::FenField;
use dama_rules::{Color, FenError, Position, Rules, SetupError, Square};

use crate::position;

#[test]
fn starts() {
    assert_eq!(
        Position::default().to_string(),
        "W:Wa1,c1,e1,g1,b2,d2,f2,h2:Ba7,c7,e7,g7,b8,d8,f8,h8"
    );
    assert_eq!(
        Position::start(Rules::ENGLISH).to_string(),
        "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
    );
    assert_eq!(Position::start(Rules::RUSSIAN), position("russian W:W21-32:B1-12"));
}

#[test]
fn fens_are_read_as_they_are_saved() {
    for text in [
        "W:WKa1,Kc1,c3:Bb8",
        "W:Wc3,Kc1,Ka1:Bb8.",
        "W:Bb8:WK29-30,22",
        "w:wka1,kc1,C3:bB8",
        "\u{feff}W : W Ka1, Kc1,\u{a0}c3, : B b8\r\n",
        "W:WK29–30,c3:B01:X",
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "W:WKa1,Kc1,c3:Bb8");
    }
}

#[test]
fn fens_write_back_unchanged() {
    for text in
        ["czech B:WKd8:B", "dama B:Wa1,c3,h4:Bd4,h8:Xc3", "pool+huffing B:WK2,9,30:B4:X2,30"]
    {
        assert_eq!(position(text).to_string(), text.split_once(' ').unwrap().1);
    }
}

#[test]
fn the_longest_fen_is_written() {
    let text = "dama W:WK1-12:BK21-32:X21-32";
    assert_eq!(position(text).to_string().len(), 136);
}

#[test]
fn bad_fens_name_the_field_and_the_cause() {
    use FenError::*;
    let (white, black) = (FenField::Pieces(Color::White), FenField::Pieces(Color::Black));
    let unexpected = |field, column, found| Unexpected { field, column, found };
    for (text, error) in [
        ("", Missing { field: FenField::Turn }),
        ("8/8/8/8/8/8/8/8 w", unexpected(FenField::Turn, 1, '8')),
        ("W:a1:Bb8", unexpected(FenField::Label, 3, 'a')),
        ("W:Wa1 c1:Bb8", unexpected(white, 7, 'c')),
        ("W:Wa1,,c1:Bb8", unexpected(white, 7, ',')),
        ("W:Wa1:Bb9", unexpected(black, 9, '9')),
        ("W:Wa1:BK", Missing { field: black }),
        ("W:Wa1:Bb8.x", unexpected(FenField::Rest, 11, 'x')),
        ("W:W31-50:B1", BadNumber { field: white, column: 7 }),
        ("W:W32-21:B1", BadRange { field: white, column: 4 }),
        ("W:Wa1-g1:B1", BadRange { field: white, column: 4 }),
        ("W:Wa1:Wc1", RepeatedField { field: white }),
        ("W:Wa1", Missing { field: black }),
        ("W:W:B", Setup(SetupError::EmptyBoard)),
        ("W:Wb1:Bb8", Setup(SetupError::LightSquare { square: Square::B1 })),
        ("W:W20-32:B1", Setup(SetupError::TooManyPieces { color: Color::White, count: 13 })),
        (&" ".repeat(5000), TooLong),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error), "{text}");
    }
    assert_eq!(
        Position::from_fen("W:Wa1:Bb8:Xb8", Rules::CZECH),
        Err(Setup(SetupError::NoHuffing))
    );
    assert_eq!(
        "W:Wa1:Bb9".parse::<Position>().unwrap_err().to_string(),
        "bad FEN, Black's pieces: unexpected '9' at column 9; \
         expected squares such as c3 or 22, with commas between them"
    );
}

#[test]
fn bad_fens_name_squares_as_the_rules_do() {
    for (fen, field, sentence, [letters, number]) in [
        ("W:Wc3:B22", FenField::Pieces(Color::Black), ": ? is named a second time", ["c3", "22"]),
        ("W:Wb8:Bh6", FenField::Board, "the man on ? is on his far row", ["b8", "1"]),
        ("W:Wa1:Bb8:Xa1", FenField::Huffable, ": ? cannot be huffable", ["a1", "29"]),
    ] {
        for (rules, name) in [("dama", letters), ("pool+huffing", number)] {
            let error = Position::from_fen(fen, rules.parse().unwrap()).unwrap_err();
            assert_eq!(error.field(), field);
            assert!(error.to_string().contains(&sentence.replace('?', name)), "{error}");
        }
    }
}
