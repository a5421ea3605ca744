//! How a part numbers its positions.

use arrayvec::ArrayVec;

use super::View;
use super::leaders::{self, KING_PAIRS, LeadingPawns, Mirror, TRIPLES, choose};
use crate::syzygy::error::{Damage, require};
use crate::syzygy::material::{MAX_PIECES, Material};
use crate::{Bitboard, Color, Piece, Role};

enum Leaders {
    Triple([Piece; 3]),
    Kings([Piece; 2]),
    Pawns { color: Color, row_starts: [u64; 7] },
}

/// Like pieces that follow the leading group.
struct Group {
    piece: Piece,
    /// What one step of its digit is worth.
    factor: u64,
}

pub(super) struct Layout {
    material: Material,
    leaders: Leaders,
    leaders_factor: u64,
    groups: ArrayVec<Group, MAX_PIECES>,
    length: u64,
}

impl Layout {
    /// `places` are those of the leading group and of any second pawns.
    pub(super) fn new(
        named: Material,
        pieces: &[Piece],
        places: &[u8],
        section: usize,
    ) -> Result<Layout, Damage> {
        let material = Material::of_pieces(pieces).ok_or(Damage::Pieces)?;
        require(material.key() == named.key(), Damage::Pieces)?;
        let (leaders, mut placed, radix) = leaders(material, pieces, section)?;
        let mut radixes: ArrayVec<u64, MAX_PIECES> = [radix].into_iter().collect();
        let mut groups: ArrayVec<Group, MAX_PIECES> = ArrayVec::new();
        for run in pieces[placed..].chunk_by(Piece::eq) {
            let (piece, pawns) = (run[0], run[0].role == Role::Pawn);
            let in_order: bool = pawns == (radixes.len() < places.len());
            require(in_order && run.len() == material.count(piece), Damage::Pieces)?;
            radixes.push(choose(if pawns { 48 } else { 64 } - placed, run.len()));
            groups.push(Group { piece, factor: 0 });
            placed += run.len();
        }

        let mut layout = Layout { material, leaders, leaders_factor: 0, groups, length: 1 };
        let mut unplaced = places.len()..radixes.len();
        for place in 0..radixes.len() {
            let named: Option<usize> = places.iter().position(|&it| usize::from(it) == place);
            let digit: usize = named.or_else(|| unplaced.next()).ok_or(Damage::Pieces)?;
            match digit {
                0 => layout.leaders_factor = layout.length,
                _ => layout.groups[digit - 1].factor = layout.length,
            }
            layout.length *= radixes[digit];
        }
        Ok(layout)
    }

    pub(super) fn material(&self) -> Material {
        self.material
    }

    pub(super) fn leading_pawns(&self) -> Option<Color> {
        if let Leaders::Pawns { color, .. } = self.leaders { Some(color) } else { None }
    }

    /// How many numbers it has.
    pub(super) fn length(&self) -> u64 {
        self.length
    }

    #[inline]
    pub(super) fn index(&self, view: &View) -> u64 {
        let (digit, mirror, mut taken) = match &self.leaders {
            Leaders::Triple(pieces) => lead(view, pieces, leaders::triple),
            Leaders::Kings(pieces) => lead(view, pieces, leaders::king_pair),
            Leaders::Pawns { color, row_starts } => {
                let squares: Bitboard = view.squares(Role::Pawn.of(*color));
                let pawns = view.pawns.unwrap_or_else(|| LeadingPawns::new(squares));
                (pawns.digit(row_starts), pawns.mirror(), mirrored(squares, pawns.mirror()))
            }
        };
        let mut index: u64 = digit * self.leaders_factor;
        for &Group { piece, factor } in &self.groups {
            let squares: u64 = mirrored(view.squares(piece), mirror);
            let first_row: usize = if piece.role == Role::Pawn { 8 } else { 0 };
            for (square, k) in Bitboard(squares).iter().zip(1..) {
                let skipped = Bitboard(taken & ((1 << square as usize) - 1)).len();
                index += factor * choose(square as usize - skipped - first_row, k);
            }
            taken |= squares;
        }
        index
    }
}

/// The leading group, its number of pieces, and its radix.
fn leaders(
    material: Material,
    pieces: &[Piece],
    section: usize,
) -> Result<(Leaders, usize, u64), Damage> {
    let is_alone = |piece: &Piece| material.count(*piece) == 1;
    let (leaders, count, radix, sound) = if material.sides_with_pawns() > 0 {
        let pawn: Piece = Role::Pawn.of(pieces[0].color);
        let count: usize = material.count(pawn).max(1);
        let row_starts = LeadingPawns::row_starts(section, count);
        let sound: bool = pieces[..count].iter().all(|&piece| piece == pawn);
        (Leaders::Pawns { color: pawn.color, row_starts }, count, row_starts[6], sound)
    } else if pieces.iter().filter(|piece| is_alone(piece)).count() > 2 {
        let three = [pieces[0], pieces[1], pieces[2]];
        (Leaders::Triple(three), 3, TRIPLES, three.iter().all(is_alone))
    } else {
        let two = [pieces[0], pieces[1]];
        (Leaders::Kings(two), 2, KING_PAIRS, two.iter().all(is_alone))
    };
    require(sound, Damage::Pieces)?;
    Ok((leaders, count, radix))
}

/// The digit of leading pieces, their mirror, and the squares that they then take.
#[inline(always)]
fn lead<const N: usize>(
    view: &View,
    pieces: &[Piece; N],
    digit: impl Fn([usize; N]) -> u64,
) -> (u64, Mirror, u64) {
    let mut squares = [0; N];
    for (square, &piece) in squares.iter_mut().zip(pieces) {
        *square = view.squares(piece).0.trailing_zeros() as usize;
    }
    let mirror = Mirror::for_pieces(squares);
    let squares: [usize; N] = squares.map(|square| mirror.of(square));
    (digit(squares), mirror, squares.iter().fold(0, |taken, square| taken | 1 << square))
}

#[inline(always)]
fn mirrored(squares: Bitboard, mirror: Mirror) -> u64 {
    squares.iter().fold(0, |set, square| set | 1 << mirror.of(square as usize))
}
