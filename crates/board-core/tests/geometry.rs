//! The tables against stepping square by square.

use board_core::internal::split_mix;
use board_core::{Bitboard, ParseSquareError, Square, attacks};

const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const STRAIGHT: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn slide(from: Square, steps: &[(i8, i8)], occupied: Bitboard) -> Bitboard {
    let mut reached = Bitboard::EMPTY;
    for &(files, ranks) in steps {
        let mut at = from;
        while let Some(next) = at.offset(files, ranks) {
            reached |= next;
            at = next;
            if occupied.contains(next) {
                break;
            }
        }
    }
    reached
}

#[test]
fn sliders_reach_what_stepping_does() {
    for index in 0..1000 {
        let sparse = split_mix(1, index) & split_mix(2, index);
        let occupied = Bitboard(if index % 2 == 0 { sparse } else { split_mix(3, index) });
        for from in Square::ALL {
            assert_eq!(attacks::bishop(from, occupied), slide(from, &DIAGONAL, occupied));
            assert_eq!(attacks::rook(from, occupied), slide(from, &STRAIGHT, occupied));
        }
    }
}

#[test]
fn lines_and_the_squares_between() {
    for a in Square::ALL {
        for b in Square::ALL {
            let towards = DIAGONAL
                .into_iter()
                .chain(STRAIGHT)
                .find(|&step| slide(a, &[step], Bitboard::EMPTY).contains(b));
            let (between, line) = towards.map_or(Default::default(), |(files, ranks)| {
                let both_ways = [(files, ranks), (-files, -ranks)];
                (
                    slide(a, &[(files, ranks)], b.into()) - b,
                    slide(a, &both_ways, Bitboard::EMPTY) | a,
                )
            });
            assert_eq!((attacks::between(a, b), attacks::line(a, b)), (between, line), "{a} {b}");
            assert_eq!(attacks::king(a).contains(b), a.distance(b) == 1);
        }
    }
}

#[test]
fn shifting_a_set_offsets_each_square() {
    let set = Bitboard(split_mix(4, 0));
    for files in (-9..=9).chain([i8::MIN, i8::MAX]) {
        for ranks in (-9..=9).chain([i8::MIN, i8::MAX]) {
            let each = set.iter().filter_map(|square| square.offset(files, ranks));
            assert_eq!(set.shift(files, ranks), each.collect());
        }
    }
}

#[test]
fn square_names() {
    for square in Square::ALL {
        assert_eq!(square.to_string().parse(), Ok(square));
        assert_eq!(square.is_dark(), Bitboard::DARK.contains(square));
    }
    assert_eq!("i1".parse::<Square>(), Err(ParseSquareError::File('i')));
    assert_eq!("a9".parse::<Square>(), Err(ParseSquareError::Rank('9')));
    assert_eq!("é".parse::<Square>(), Err(ParseSquareError::Length));
}

#[test]
fn color_names() {
    use board_core::Color;
    for color in Color::ALL {
        assert_eq!((color.name().parse(), color.to_string().parse()), (Ok(color), Ok(color)));
    }
    assert!("red".parse::<Color>().is_err());
}
