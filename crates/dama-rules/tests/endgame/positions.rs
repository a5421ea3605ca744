//! Positions to ask about.

use dama_rules::{Bitboard, Color, Piece, Position, Role, Rules, Setup, Square};

/// So many kings and men of each colour, White's first.
pub(crate) fn pieces([white_kings, white_men, black_kings, black_men]: [usize; 4]) -> Vec<Piece> {
    let some = |count, role: Role, color| vec![role.of(color); count];
    [
        some(white_kings, Role::King, Color::White),
        some(white_men, Role::Man, Color::White),
        some(black_kings, Role::King, Color::Black),
        some(black_men, Role::Man, Color::Black),
    ]
    .concat()
}

/// Visits each position with these pieces once. Equal pieces must be neighbours in the list.
pub(crate) fn for_each(
    rules: Rules,
    turn: Color,
    pieces: &[Piece],
    visit: &mut dyn FnMut(Position),
) {
    place(Setup::new(rules).turn(turn), pieces, None, visit);
}

fn place(setup: Setup, pieces: &[Piece], after: Option<Square>, visit: &mut dyn FnMut(Position)) {
    let Some((&piece, rest)) = pieces.split_first() else {
        return setup.build().into_iter().for_each(visit);
    };
    for square in Bitboard::DARK {
        if Some(square) > after && setup.piece_at(square).is_none() {
            let after = Some(square).filter(|_| rest.first() == Some(&piece));
            place(setup.piece(square, piece), rest, after, visit);
        }
    }
}
