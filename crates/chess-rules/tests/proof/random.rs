//! Seeded random positions in which few pieces can move.

use chess_rules::{Bitboard, Color, File, Piece, Position, Rank, Role, Setup, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

type Pieces = Vec<(Square, Piece)>;

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(522), failure_persistence: None, ..Config::default() }
}

/// A wall or a cage, with every right that it can have, for either side.
pub(crate) fn cramped() -> impl Strategy<Value = Position> {
    let passed = select(&File::ALL[..]);
    (prop_oneof![wall(), cage()], color(), any::<bool>(), passed).prop_filter_map(
        "not playable",
        |(pieces, turn, flip, passed)| {
            let mut setup = Setup::new().turn(turn);
            for (square, Piece { color, role }) in pieces {
                let (square, color) =
                    if flip { (square.flip_rank(), !color) } else { (square, color) };
                if role != Role::Pawn || !matches!(square.rank(), Rank::First | Rank::Eighth) {
                    setup = setup.piece(square, role.of(color));
                }
            }
            let passed = Square::new(passed, turn.relative_rank(Rank::Sixth));
            let setup = setup.castling_rooks(Bitboard::from(Rank::First) | Rank::Eighth);
            setup.passed_square(passed).drop_impossible_rights().build().ok()
        },
    )
}

/// Pawns that meet head on across the board, more or less, and a few other pieces.
fn wall() -> impl Strategy<Value = Pieces> {
    let heights = prop::array::uniform8(select(&[0, 0, 0, 0, 0, 0, 0, 0, 1, -1][..]));
    let layouts = select(&[0x55_u8, 0xaa, 0xff, 0xa5, 0x5a, 0xdb, 0x6d][..]);
    let extras = prop::collection::vec((among(Bitboard::FULL), piece()), 0..5);
    let kings = (among(Bitboard(0xffff_ffff)), among(!Bitboard(0xffff_ffff)));
    (1..5_i8, layouts, heights, extras, kings).prop_map(|(base, files, heights, extras, kings)| {
        let mut pieces = Pieces::new();
        for file in Bitboard(files.into()) {
            let rank = base + heights[file.index()] + i8::from(files == 0xff && file.is_dark());
            pieces.extend(file.offset(0, rank).map(|to| (to, Role::Pawn.of(Color::White))));
            pieces.extend(file.offset(0, rank + 1).map(|to| (to, Role::Pawn.of(Color::Black))));
        }
        [pieces, extras, both_kings(kings)].concat()
    })
}

/// White's king in a crowd on the first ranks, under a roof of locked pawns.
fn cage() -> impl Strategy<Value = Pieces> {
    let corner = || among(Bitboard(0x000f_0f0f));
    let crowd = prop::collection::vec((corner(), piece()), 0..5);
    let roof = prop::collection::vec(among(Bitboard(0x1f1f_1f00)), 1..6);
    let outsiders = prop::collection::vec((among(Bitboard::FULL), piece()), 0..2);
    let kings = (corner(), among(Bitboard::FULL));
    (crowd, roof, outsiders, kings).prop_map(|(crowd, roof, outsiders, kings)| {
        let mut pieces = [crowd, outsiders].concat();
        for square in roof {
            pieces.push((square, Role::Pawn.of(Color::White)));
            pieces.extend(square.offset(0, 1).map(|to| (to, Role::Pawn.of(Color::Black))));
        }
        [pieces, both_kings(kings)].concat()
    })
}

fn both_kings((white, black): (Square, Square)) -> Pieces {
    vec![(white, Role::King.of(Color::White)), (black, Role::King.of(Color::Black))]
}

fn among(squares: Bitboard) -> impl Strategy<Value = Square> {
    select(squares.iter().collect::<Vec<_>>())
}

fn color() -> impl Strategy<Value = Color> {
    select(&Color::ALL[..])
}

fn piece() -> impl Strategy<Value = Piece> {
    use Role::*;
    let roles =
        select(&[Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Bishop, Knight, Rook, Queen][..]);
    (roles, color()).prop_map(|(role, color)| role.of(color))
}
