//! The starting positions.

use board_core::{Bitboard, Color, File, Rank, Square};

use super::{Code, Position, Setup, Share, shares};
use crate::Role;

impl Position {
    /// The Chess960 start with that number, from 0 to 959, in Scharnagl's numbering. 518 is the
    /// usual start.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// assert_eq!(Position::chess960(518), Some(Position::start()));
    /// assert!(Position::chess960(0).unwrap().to_string().starts_with("bbqnnrkr/"));
    /// ```
    pub fn chess960(number: u32) -> Option<Position> {
        const KNIGHT_PLACES: [(usize, usize); 10] =
            [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
        let number = usize::try_from(number).ok()?;
        let (left_knight, right_knight) = *KNIGHT_PLACES.get(number / 96)?;

        // A pawn marks a file that is still free.
        let mut rank = [Role::Pawn; 8];
        rank[number % 4 * 2 + 1] = Role::Bishop;
        rank[number / 4 % 4 * 2] = Role::Bishop;
        for (role, free_files_before) in [
            (Role::Queen, number / 16 % 6),
            (Role::Knight, right_knight),
            (Role::Knight, left_knight),
            (Role::Rook, 0),
            (Role::King, 0),
            (Role::Rook, 0),
        ] {
            *rank.iter_mut().filter(|role| **role == Role::Pawn).nth(free_files_before)? = role;
        }
        Some(Position::with_back_rank(rank))
    }

    pub(super) fn with_back_rank(roles: [Role; 8]) -> Position {
        let (mut pieces, mut rooks) = (Share::EMPTY, Bitboard::EMPTY);
        for (file, role) in File::ALL.into_iter().zip(roles) {
            for color in Color::ALL {
                for (role, rank) in [(role, Rank::First), (Role::Pawn, Rank::Second)] {
                    let square = Square::new(file, color.relative_rank(rank));
                    pieces.toggle(&shares(color, Code::of(role))[square.index()]);
                    rooks.extend((role == Role::Rook).then_some(square));
                }
            }
        }
        let white = Bitboard::from(Rank::First) | Rank::Second;
        Setup::with_pieces(pieces, white).castling_rooks(rooks).assemble()
    }
}
