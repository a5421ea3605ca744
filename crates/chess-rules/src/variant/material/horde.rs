//! When the horde is too small to mate.
//!
//! Three men can mate a bare king, unless all are bishops of one colour. With less, Black must wall
//! its own king in, with men that can neither take the checker nor step in between. Each wall below
//! is shown by a mate, and an exhaustive search in the tests finds that there is no other.

use board_core::Bitboard;

use crate::{Color, Position, Role};

/// Whether the men that `color` has, and all that its pawns may become, can never win.
pub(in crate::variant) fn cannot_win(chess: &Position, color: Color) -> bool {
    // Black needs no mate: its king alone can take all that White has.
    color == Color::White && !can_mate(chess)
}

fn can_mate(chess: &Position) -> bool {
    let white = |role: Role| chess.pieces(Color::White, role);
    let black = |role: Role| chess.pieces(Color::Black, role);
    let [queen, rook, bishop, knight] =
        [Role::Queen, Role::Rook, Role::Bishop, Role::Knight].map(black);
    let [light, dark] = [bishop & Bitboard::LIGHT, bishop & Bitboard::DARK];
    let wall = |places: &[Bitboard]| can_fill(places, black(Role::Pawn).len());

    // Qc1 against Ka1, Ra2. Qc3 against Ka1, Ba2, Bb1.
    let by_queen = || wall(&[rook]) || wall(&[light, light]) || wall(&[dark, dark]);
    // Nc2 against Ka1 with men on b2, b1 and a2, in a corner of either colour.
    let by_knight = || {
        [(dark, light), (light, dark)].into_iter().any(|(like_corner, unlike)| {
            wall(&[knight | like_corner, knight | rook, knight | rook | queen | unlike])
        })
    };

    let men: Bitboard = chess.by_color(Color::White);
    let bishops: Bitboard = white(Role::Bishop);
    let on_light = (bishops & Bitboard::LIGHT).any();
    let one_color = on_light != (bishops & Bitboard::DARK).any();
    // Black's bishops that White's never meet.
    let unlike: Bitboard = if on_light { dark } else { light };
    let [rooks, knights] = [Role::Rook, Role::Knight].map(|role| white(role).len());

    match (men.len(), rooks, bishops.len(), knights) {
        (0, ..) => false,
        // Rc1 against Ka1, Ra2, Nb2.
        (1, 1, 0, 0) => wall(&[rook, knight]),
        // Bc3 against Ka1, Ba2, Bb1.
        (1, 0, 1, 0) => wall(&[unlike, unlike]),
        (1, 0, 0, 1) => by_knight(),
        (1, ..) => by_queen() || white(Role::Pawn).any() && by_knight(),
        // Bb2, Bc1 against Ka1, Na2, Nb1. More of them add nothing.
        _ if men == bishops && one_color => wall(&[unlike | knight, unlike | knight]),
        // Bc2, Bc3 against Ka1, Ba2. Ba3, Bd3 against Kb1, Ra1, Na2.
        (2, 0, 2, 0) => wall(&[bishop]) || wall(&[knight, rook | queen]),
        // Rh1, Bc3 against Ka1 and a man on a2.
        (2, 1, 1, 0) => wall(&[unlike | knight | rook | queen]),
        // Bc3, Nc1 against Ka1, Bb1. The double check of Bc3, Nc2 against Ka1 and men on a2 and b1.
        (2, 0, 1, 1) => wall(&[unlike]) || wall(&[knight | rook | queen; 2]),
        // Nc2, Nc3 against Ka1 and a man on b2.
        (2, 0, 0, 2) => wall(&[knight | bishop]),
        _ => true,
    }
}

/// Whether each place can have a man of its own from among those that suit it, when a pawn may be
/// promoted to suit any. By Hall's theorem it can, if every group of places has men enough.
fn can_fill(places: &[Bitboard], pawns: usize) -> bool {
    (1..1_u32 << places.len()).all(|group| {
        let chosen = places.iter().enumerate().filter(|(place, _)| group >> place & 1 == 1);
        let men = chosen.fold(Bitboard::EMPTY, |all, (_, &men)| all | men);
        men.len() + pawns >= group.count_ones() as usize
    })
}
