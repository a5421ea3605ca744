//! A move: a step, a capture or a huff.

use core::fmt;

use board_core::{Bitboard, Color, Square, attacks};

use super::geometry::{INNER, dark_index, dark_square, far_row, same_color};
use super::packed::{gather, scatter};
use crate::position::MAX_PIECES;

/// A plain move, a capture or a huff.
///
/// A move is its start, its end, its victims and whether it crowns a man: two routes that agree
/// in these are one move. [`Position::route`](crate::Position::route) tells the squares on the way.
///
/// `Display` writes the whole move, always in letters, with the crowning and the victims: `c3-d4`,
/// `c7-d8=K`, `b6xd8=K[c7]`, `xc3`. No two moves share that text. It is what serde stores, and
/// both `FromStr` and [`Position::parse_move`](crate::Position::parse_move) read it. For players
/// and records, use [`Position::notate`](crate::Position::notate).
///
/// ```
/// use dama_rules::{Bitboard, Position, Rules, Square};
///
/// let position = Position::from_fen("W:Wc3:Bd4,f6", Rules::CZECH)?;
/// let mv = position.legal_moves()[0];
/// assert_eq!((mv.from(), mv.to()), (Square::C3, Square::G7));
/// assert_eq!(mv.victims(), Bitboard::from(Square::D4) | Square::F6);
/// assert_eq!(mv.to_string(), "c3xg7[d4,f6]");
/// assert_eq!("c3xg7[d4,f6]".parse(), Ok(mv));
/// assert_eq!(position.notate(mv)?, "c3xg7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(
    /// The jumped pieces as a bitboard. They are never on the first or last rank, whose bits hold
    /// the start and the flags, and the end.
    u64,
);

const CROWNS: u64 = 1 << 6;
const HUFF: u64 = 1 << 7;
const TO_SHIFT: u32 = 58;
/// In the stored bits.
const MIRRORED: u32 = 1 << 31;

impl Move {
    /// No bit set: what [`Move::merge`] leaves unchanged.
    pub(crate) const BLANK: Move = Move(0);

    #[inline(always)]
    pub(crate) const fn new(from: Square, to: Square, jumped: Bitboard, crowns: bool) -> Move {
        let ends = from.index() as u64 | (to.index() as u64) << TO_SHIFT;
        Move(ends | jumped.0 | (CROWNS * crowns as u64))
    }

    #[inline(always)]
    pub(crate) const fn huff(square: Square) -> Move {
        Move(Move::new(square, square, Bitboard::EMPTY, false).0 | HUFF)
    }

    /// The move made of two parts, each of which has a1 or nothing where the other has a value.
    #[inline(always)]
    pub(crate) const fn merge(self, other: Move) -> Move {
        Move(self.0 | other.0)
    }

    /// This capture, followed by the same piece's next jump.
    #[inline(always)]
    pub(crate) const fn then(self, next: Move) -> Move {
        let jumped = Bitboard(self.jumped().0 | next.jumped().0);
        Move::new(self.from(), next.to(), jumped, next.is_crowning())
    }

    /// Where the piece starts. For a huff, where the huffed piece stands.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as usize)
    }

    /// Where the piece ends, which after a capture may be where it began, or in Thai draughts where
    /// a victim stood. For a huff, where the huffed piece stands.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping((self.0 >> TO_SHIFT) as usize)
    }

    /// The pieces that the move takes off the board: those jumped, or the one huffed.
    #[inline(always)]
    pub const fn victims(self) -> Bitboard {
        if self.is_huff() { Bitboard::from_square(self.from()) } else { self.jumped() }
    }

    #[inline(always)]
    pub(crate) const fn jumped(self) -> Bitboard {
        Bitboard(self.0 & INNER.0)
    }

    /// Whether the move takes a piece, by a jump or a huff, as [`Filter::CAPTURES`] has it.
    ///
    /// [`Filter::CAPTURES`]: crate::Filter::CAPTURES
    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.0 & (INNER.0 | HUFF) != 0
    }

    /// Whether the move removes a piece that failed to capture. The same side then moves again.
    #[inline(always)]
    pub const fn is_huff(self) -> bool {
        self.0 & HUFF != 0
    }

    /// Whether the move makes a man a king.
    #[inline(always)]
    pub const fn is_crowning(self) -> bool {
        self.0 & CROWNS != 0
    }

    /// The whole move in 30 bits, and on a mirrored board the highest bit too. It is the same in
    /// every release, and no move is 0.
    ///
    /// From the lowest bit: the start and the end (5 bits each, counting the playing squares from
    /// White's left along each rank), crowning, huff, and one bit for each of the 18 playing
    /// squares off the edge on which a piece is jumped.
    #[inline]
    pub fn to_bits(self) -> u32 {
        let ends = dark_index(self.from()) | dark_index(self.to()) << 5;
        let flags = u32::from(self.is_crowning()) | u32::from(self.is_huff()) << 1;
        let victims: u32 = gather(self.jumped(), INNER & same_color(self.from().into()));
        ends as u32 | flags << 10 | victims << 12 | if self.from().is_dark() { 0 } else { MIRRORED }
    }

    /// The inverse of [`to_bits`](Self::to_bits); `None` if the bits do not have the shape of a
    /// move. Whether it is legal is for [`Position::is_legal`](crate::Position::is_legal) to say.
    #[inline]
    pub fn from_bits(bits: u32) -> Option<Move> {
        let sideways = usize::from(bits & MIRRORED != 0);
        let [from, to]: [Square; 2] = [bits, bits >> 5]
            .map(|index| Square::wrapping(dark_square(index as usize % 32).index() ^ sideways));
        let jumped: Bitboard = scatter((bits & !MIRRORED) >> 12, INNER & same_color(from.into()))?;
        let mv = Move::new(from, to, jumped, bits >> 10 & 1 != 0);
        match bits >> 11 & 1 {
            0 => mv.is_well_formed().then_some(mv),
            _ => Some(Move(mv.0 | HUFF)).filter(|&huff| huff == Move::huff(from)),
        }
    }

    /// For a move that is not a huff.
    pub(crate) fn is_well_formed(self) -> bool {
        let (from, to, jumped) = (self.from(), self.to(), self.jumped());
        if jumped.any() {
            // A king that lifts its victims needs four more jumps to land where one stood.
            let fewest: usize = if jumped.contains(to) { 5 } else { 1 };
            (fewest..=MAX_PIECES).contains(&jumped.len())
                && !jumped.contains(from)
                && ((jumped | to) - same_color(from.into())).is_empty()
        } else if self.is_crowning() {
            Color::ALL.iter().any(|&side| (attacks::pawn(side, from) & far_row(side)).contains(to))
        } else {
            attacks::diagonals(from).contains(to)
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}
