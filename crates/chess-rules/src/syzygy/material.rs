//! The pieces that a table is for, and its name.

use core::fmt::{self, Write};

use crate::{Color, Piece, Position, Role};

pub(super) const MAX_PIECES: usize = 7;

/// All but the king, from the least.
const ROLES: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The number of each side's pieces beside the king, in six bits a role: White's in the low half.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Material(u64);

impl Material {
    pub(super) const BARE_KINGS: Material = Material(0);

    #[inline]
    pub(super) fn of(position: &Position) -> Material {
        let side = |color: Color| -> u64 {
            let count = |role: Role| position.piece_count(color, role) as u64;
            ROLES.iter().fold(0, |bits, &role| bits | count(role) << shift(role.of(color)))
        };
        Material(side(Color::White) | side(Color::Black))
    }

    /// `None` unless each side has one king, and a table could hold them all.
    pub(super) fn of_pieces(pieces: &[Piece]) -> Option<Material> {
        let kings = |color: Color| pieces.iter().filter(|&&it| it == Role::King.of(color)).count();
        let others = pieces.iter().filter(|piece| piece.role != Role::King);
        ((3..=MAX_PIECES).contains(&pieces.len()) && Color::ALL.map(kings) == [1, 1])
            .then(|| Material(others.map(|&piece| 1 << shift(piece)).sum()))
    }

    /// Reads a name such as `KRPvKR`.
    pub(super) fn from_name(name: &str) -> Option<Material> {
        let (white, black) = name.split_once('v')?;
        let letters = white.chars().chain(black.chars().map(|it| it.to_ascii_lowercase()));
        let pieces: std::vec::Vec<Piece> = letters.map(Piece::from_char).collect::<Option<_>>()?;
        Material::of_pieces(&pieces).filter(|material| std::format!("{material}") == name)
    }

    #[inline]
    pub(super) fn swapped(self) -> Material {
        Material(self.0.rotate_left(32))
    }

    /// The same for both ways round.
    #[inline]
    pub(super) fn key(self) -> u64 {
        self.0.min(self.swapped().0)
    }

    #[inline]
    pub(super) fn is_symmetric(self) -> bool {
        self == self.swapped()
    }

    pub(super) fn count(self, piece: Piece) -> usize {
        if piece.role == Role::King { 1 } else { (self.0 >> shift(piece)) as usize % 64 }
    }

    pub(super) fn pieces(self) -> usize {
        self.pieces_of(Color::White) + self.pieces_of(Color::Black)
    }

    pub(super) fn sides_with_pawns(self) -> usize {
        Color::ALL.iter().filter(|&&color| self.count(Role::Pawn.of(color)) > 0).count()
    }

    fn pieces_of(self, color: Color) -> usize {
        Role::ALL.iter().map(|role| self.count(role.of(color))).sum()
    }
}

const fn shift(piece: Piece) -> usize {
    32 * piece.color.index() + 6 * piece.role.index()
}

/// The table's name, with the stronger side first.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strength =
            |color: Color| (self.pieces_of(color), (self.0 >> (32 * color.index())) as u32);
        let white_first: bool = strength(Color::White) >= strength(Color::Black);
        let first = if white_first { Color::White } else { Color::Black };
        for (color, king) in [(first, "K"), (!first, "vK")] {
            f.write_str(king)?;
            for role in ROLES.into_iter().rev() {
                for _ in 0..self.count(role.of(color)) {
                    f.write_char(role.of(Color::White).to_char())?;
                }
            }
        }
        Ok(())
    }
}
