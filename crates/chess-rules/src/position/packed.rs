//! A position in 32 bytes. The layout is a stored format.

use board_core::{Bitboard, Color, Square};

use crate::{Position, Role, Setup, SetupError};

const PIECES: usize = 8;
const TURN: usize = 24;
const PASSED_SQUARE: usize = 25;
const HALFMOVE_CLOCK: usize = 26;
const FULLMOVE_NUMBER: usize = 28;

/// A piece's four bits are its role's index or this, plus [`BLACK`].
const CASTLING_ROOK: u8 = 6;
const BLACK: u8 = 8;

impl Position {
    /// The whole position, counters included, in 32 bytes that are the same on every platform and
    /// in every release.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position = Position::start();
    /// assert_eq!(Position::unpack(&position.pack()), Ok(position));
    /// ```
    #[must_use]
    pub fn pack(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes[..PIECES].copy_from_slice(&self.occupied().0.to_le_bytes());
        let (black, castling_rooks) = (self.by_color(Color::Black), self.castling_rooks());
        for (index, square) in self.occupied().iter().enumerate() {
            let role = self.role_at(square).map_or(0, |role| role as u8);
            let kind = if castling_rooks.contains(square) { CASTLING_ROOK } else { role };
            let nibble = kind + BLACK * u8::from(black.contains(square));
            bytes[PIECES + index / 2] |= nibble << (index % 2 * 4);
        }
        bytes[TURN] = self.turn() as u8;
        bytes[PASSED_SQUARE] = self.passed_square().map_or(0, |square| square as u8);
        bytes[HALFMOVE_CLOCK..FULLMOVE_NUMBER]
            .copy_from_slice(&(self.halfmove_clock() as u16).to_le_bytes());
        bytes[FULLMOVE_NUMBER..].copy_from_slice(&self.fullmove_number().to_le_bytes());
        bytes
    }

    /// The position that [`pack`](Self::pack) made these bytes of.
    ///
    /// # Errors
    /// If no position packs to them.
    pub fn unpack(bytes: &[u8; 32]) -> Result<Position, UnpackError> {
        fn field<const N: usize>(bytes: &[u8; 32], start: usize) -> [u8; N] {
            core::array::from_fn(|index| bytes[start + index])
        }
        let occupied = Bitboard(u64::from_le_bytes(field(bytes, 0)));
        if occupied.len() > 32 {
            return Err(SetupError::TooManyPieces { count: occupied.len() }.into());
        }
        let (mut setup, mut castling_rooks) = (Setup::new(), Bitboard::EMPTY);
        for (index, square) in occupied.iter().enumerate() {
            let offset = PIECES + index / 2;
            let nibble = bytes[offset] >> (index % 2 * 4) & 0xf;
            let role = if nibble % BLACK == CASTLING_ROOK {
                castling_rooks |= square;
                Role::Rook
            } else {
                *Role::ALL.get(usize::from(nibble % BLACK)).ok_or(UnpackError::Byte { offset })?
            };
            setup = setup.piece(square, role.of(Color::ALL[usize::from(nibble / BLACK)]));
        }
        let passed = Square::from_index(bytes[PASSED_SQUARE].into()).filter(|&at| at != Square::A1);
        let position = setup
            .castling_rooks(castling_rooks)
            .turn(Color::ALL[usize::from(bytes[TURN] % 2)])
            .passed_square(passed)
            .halfmove_clock(u16::from_le_bytes(field(bytes, HALFMOVE_CLOCK)).into())
            .fullmove_number(u32::from_le_bytes(field(bytes, FULLMOVE_NUMBER)))
            .build()?;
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
    #[error("bad packed position: byte {offset} has no meaning")]
    Byte {
        /// Which byte, from 0.
        offset: usize,
    },
    /// The bytes describe a position that is not playable.
    #[error("bad packed position: {0}")]
    Setup(SetupError),
}

impl From<SetupError> for UnpackError {
    fn from(error: SetupError) -> UnpackError {
        UnpackError::Setup(error)
    }
}
