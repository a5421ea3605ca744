//! The names that `chess_rules::pgn` and `dama_rules::pdn` both have.

/// Names the record types for one game, and gives its position the calls on lines of moves, so that
/// they need no trait import.
#[doc(hidden)]
#[macro_export]
macro_rules! record_aliases {
    ($format:literal, $position:ty, $move:ty) => {
        use $crate::record;
        #[cfg(feature = "std")]
        pub use $crate::record::{Encoding, ParseEncodingError};
        pub use $crate::record::{
            Eval, GameResult, Mark, MarkColor, Nag, NodeId, ParseResultError, ParseTimeControlError,
            Period, Score, TimeControl, Warning, WarningKind, limits,
        };

        #[doc = concat!("One game with its tags, variations and notes. `Display` writes it as ", $format, ".")]
        ///
        /// The main methods, all described at [`record::Record`]:
        ///
        /// - tags and result:
        ///   [`tag`](record::Record::tag),
        ///   [`set_tag`](record::Record::set_tag),
        ///   [`result`](record::Record::result),
        ///   [`set_outcome`](record::Record::set_outcome)
        /// - walk:
        ///   [`moves`](record::Record::moves),
        ///   [`main_line`](record::Record::main_line),
        ///   [`children`](record::Record::children),
        ///   [`to_game`](record::Record::to_game)
        /// - edit:
        ///   [`add_move`](record::Record::add_move),
        ///   [`remove`](record::Record::remove),
        ///   [`promote`](record::Record::promote),
        ///   [`set_comment`](record::Record::set_comment)
        #[cfg_attr(
            feature = "std",
            doc = "- read: `str::parse`, [`parse_with`](record::Record::parse_with)"
        )]
        pub type Record = record::Record<$position>;
        /// A move of a [`Record`], with the position after it.
        pub type Node = record::Node<$position>;
        /// Why a [`Record`] refused a change.
        /// It is non-exhaustive: a `match` needs a `_` arm.
        pub type EditError = record::EditError<$position>;
        #[doc = concat!("Reads the games of a ", $format, " stream.")]
        ///
        /// The main methods, all described at [`record::Reader`]:
        ///
        /// - make:
        ///   [`new`](record::Reader::new),
        ///   [`with_options`](record::Reader::with_options),
        ///   [`encoding`](record::Reader::encoding),
        ///   [`strict`](record::Reader::strict)
        /// - read, besides iterating over records:
        ///   [`next_game`](record::Reader::next_game),
        ///   [`seek`](record::Reader::seek),
        ///   [`pieces`](record::Reader::pieces)
        /// - about what was read:
        ///   [`warnings`](record::Reader::warnings),
        ///   [`range`](record::Reader::range),
        ///   [`original_text`](record::Reader::original_text),
        ///   [`input_encoding`](record::Reader::input_encoding)
        #[cfg(feature = "std")]
        pub type Reader<R> = record::Reader<$position, R>;
        /// A game's tags and main line, straight from a [`Reader`].
        ///
        /// The main methods, all described at [`record::Replay`]:
        ///
        /// - the game:
        ///   [`tag`](record::Replay::tag),
        ///   [`result`](record::Replay::result),
        ///   [`into_record`](record::Replay::into_record)
        /// - each move:
        ///   [`next_move`](record::Replay::next_move),
        ///   [`position`](record::Replay::position),
        ///   [`clock`](record::Replay::clock),
        ///   [`nags`](record::Replay::nags),
        ///   [`comment`](record::Replay::comment),
        ///   [`position_before`](record::Replay::position_before),
        ///   [`written_move`](record::Replay::written_move),
        ///   [`raw_comments`](record::Replay::raw_comments)
        ///
        /// `chess_rules::pgn` has examples.
        #[cfg(feature = "std")]
        pub type Replay<'a, R> = record::Replay<'a, $position, R>;
        #[doc = concat!("A fault in ", $format, ", with its line and column.")]
        #[cfg(feature = "std")]
        pub type ReadError = record::ReadError<$position>;
        /// The cause of a [`ReadError`].
        /// It is non-exhaustive: a `match` needs a `_` arm.
        #[cfg(feature = "std")]
        pub type ReadErrorKind = record::ReadErrorKind<$position>;
        /// Why a line of moves cannot be written, packed or unpacked.
        /// It is non-exhaustive: a `match` needs a `_` arm.
        pub type LineError = record::LineError<$position>;

        impl $position {
            /// Moves from this position as numbered text, on one line. In dáma a position has no
            /// move number, so they count from 1; a game's `notate_line` counts on.
            ///
            /// # Errors
            /// At the first illegal move. As in a record, a null move out of check is not one.
            pub fn notate_line(
                &self,
                moves: impl IntoIterator<Item = $move>,
            ) -> Result<alloc::string::String, LineError> {
                record::Recordable::notate_line(self, moves)
            }

            /// Moves from this position in a byte each, the same in every release. The start of a
            /// line packs to the start of its bytes.
            ///
            /// # Errors
            /// As for [`notate_line`](Self::notate_line).
            pub fn pack_moves(
                &self,
                moves: impl IntoIterator<Item = $move>,
            ) -> Result<alloc::vec::Vec<u8>, LineError> {
                record::Recordable::pack_moves(self, moves)
            }

            /// The moves that [`pack_moves`](Self::pack_moves) packed from this position.
            ///
            /// # Errors
            /// If it could not have given these bytes. They carry no checksum and do not name their
            /// position or its rules, so damaged bytes may well be other moves.
            pub fn unpack_moves(&self, bytes: &[u8]) -> Result<alloc::vec::Vec<$move>, LineError> {
                record::Recordable::unpack_moves(self, bytes)
            }
        }
    };
}
