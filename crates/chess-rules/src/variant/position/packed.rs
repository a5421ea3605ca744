//! A position in 64 bytes. The layout is a stored format.

use super::{Position, Setup, SetupError, Variant};
use crate::{Bitboard, Color, Role, Square};

// Before these come four bits for each square.
const PROMOTED: usize = 32;
/// A byte for each role but the king, White's first.
const POCKETS: usize = 40;
const CHECKS: usize = 50;
const TURN: usize = 52;
const PASSED_SQUARE: usize = 53;
const HALFMOVE_CLOCK: usize = 54;
const FULLMOVE_NUMBER: usize = 56;

/// A piece's four bits are one more than its role's index or this, plus [`BLACK`].
const CASTLING_ROOK: u8 = 7;
const BLACK: u8 = 8;

/// Each place of a pocket's count.
fn pocket_bytes() -> impl Iterator<Item = (usize, (Color, Role))> {
    let of_side = |color| Role::ALL[..5].iter().map(move |&role| (color, role));
    (POCKETS..).zip(Color::ALL.into_iter().flat_map(of_side))
}

impl Position {
    /// The whole position but its variant, in 64 bytes that are the same on every platform and in
    /// every release.
    ///
    /// ```
    /// use chess_rules::variant::{Position, Variant};
    ///
    /// let position = Position::start(Variant::Horde);
    /// assert_eq!(Position::unpack(&position.pack(), Variant::Horde), Ok(position));
    /// ```
    #[must_use]
    pub fn pack(&self) -> [u8; 64] {
        let mut bytes = [0; 64];
        for square in self.occupied() {
            let role: u8 = self.role_at(square).map_or(0, |role| role as u8 + 1);
            let kind: u8 =
                if self.castling_rooks().contains(square) { CASTLING_ROOK } else { role };
            let nibble: u8 = kind + BLACK * u8::from(self.by_color(Color::Black).contains(square));
            bytes[square.index() / 2] |= nibble << (square.index() % 2 * 4);
        }
        for (offset, (color, role)) in pocket_bytes() {
            bytes[offset] = self.in_pocket(color, role);
        }
        let mut put =
            |start: usize, field: &[u8]| bytes[start..][..field.len()].copy_from_slice(field);
        put(PROMOTED, &self.promoted().0.to_le_bytes());
        put(CHECKS, &Color::ALL.map(|color| self.checks_given(color)));
        put(TURN, &[self.turn() as u8]);
        put(PASSED_SQUARE, &[self.passed_square().map_or(0, |square| square as u8)]);
        put(HALFMOVE_CLOCK, &(self.halfmove_clock() as u16).to_le_bytes());
        put(FULLMOVE_NUMBER, &self.fullmove_number().to_le_bytes());
        bytes
    }

    /// The position that [`pack`](Self::pack) made these bytes of.
    ///
    /// # Errors
    /// If no position of that variant packs to them.
    pub fn unpack(bytes: &[u8; 64], variant: Variant) -> Result<Position, UnpackError> {
        fn field<const N: usize>(bytes: &[u8; 64], start: usize) -> [u8; N] {
            core::array::from_fn(|index| bytes[start + index])
        }
        let (mut setup, mut castling_rooks) = (Setup::new(variant), Bitboard::EMPTY);
        for square in Square::ALL {
            let nibble: u8 = bytes[square.index() / 2] >> (square.index() % 2 * 4) & 0xf;
            let role: Role = match nibble % BLACK {
                0 => continue,
                CASTLING_ROOK => Role::Rook,
                kind => Role::ALL[usize::from(kind - 1)],
            };
            castling_rooks.extend((nibble % BLACK == CASTLING_ROOK).then_some(square));
            setup = setup.piece(square, role.of(Color::ALL[usize::from(nibble / BLACK)]));
        }
        for (offset, (color, role)) in pocket_bytes() {
            setup = setup.in_pocket(color, role, bytes[offset]);
        }
        let passed = Square::from_index(bytes[PASSED_SQUARE].into()).filter(|&at| at != Square::A1);
        let position: Position = setup
            .castling_rooks(castling_rooks)
            .promoted(Bitboard(u64::from_le_bytes(field(bytes, PROMOTED))))
            .checks_given(Color::White, bytes[CHECKS])
            .checks_given(Color::Black, bytes[CHECKS + 1])
            .turn(Color::ALL[usize::from(bytes[TURN] % 2)])
            .passed_square(passed)
            .halfmove_clock(u16::from_le_bytes(field(bytes, HALFMOVE_CLOCK)).into())
            .fullmove_number(u32::from_le_bytes(field(bytes, FULLMOVE_NUMBER)))
            .build()
            .map_err(UnpackError::Setup)?;
        // Spare bits must be zero, so that they can be given a meaning later.
        match position.pack().iter().zip(bytes).position(|(packed, given)| packed != given) {
            Some(offset) => Err(UnpackError::Byte { offset }),
            None => Ok(position),
        }
    }
}

/// Why bytes are not a packed position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnpackError {
    /// A byte has a value that packing never writes there.
    #[error("{}", crate::UnpackError::Byte { offset: *offset })]
    Byte {
        /// Which byte, from 0.
        offset: usize,
    },
    /// The bytes describe a position that the variant cannot have.
    #[error("bad packed position: {0}")]
    Setup(SetupError),
}
