//! What the program must know of each game, beyond the library's traits.

use board_core::diagram::Drawable;
use board_core::{Bitboard, Playable};
use chess_rules::variant;

/// The most kinds of move that a game has.
pub(crate) const MAX_KINDS: usize = 6;

/// Why another program's text is not one legal move.
pub(crate) enum Refusal {
    /// It names a move, but not exactly one legal one, for this reason.
    Wrong(String),
    /// It does not have the form of a move.
    NoMove,
}

pub(crate) trait Counted: Playable + Drawable {
    /// The kinds of move that `--stats` counts.
    const KINDS: &'static [&'static str];

    /// Which of the `KINDS` a legal move is.
    fn kinds(&self, mv: Self::Move) -> [bool; MAX_KINDS];

    fn occupied(&self) -> Bitboard;

    /// Whether only Chess960 has this position.
    fn needs_chess960(&self) -> bool {
        false
    }

    /// The FEN that another program is given.
    fn full_fen(&self) -> String;

    /// A legal move as `--divide` lists it.
    fn name(&self, mv: Self::Move, chess960: bool) -> String;

    /// The move that another program has listed as `text`.
    fn read_listed(&self, text: &str) -> Result<Self::Move, Refusal>;
}

/// Chess and its variants have the same names for all this, each in its own module.
macro_rules! counted_as_chess {
    ($rules:ident) => {
        impl Counted for $rules::Position {
            const KINDS: &'static [&'static str] =
                &["captures", "en-passant", "castles", "promotions", "checks", "checkmates"];

            fn kinds(&self, mv: $rules::Move) -> [bool; MAX_KINDS] {
                let is_check: bool = self.gives_check(mv);
                [
                    self.is_capture(mv),
                    self.is_en_passant(mv),
                    self.castling_side(mv).is_some(),
                    mv.promotion().is_some(),
                    is_check,
                    is_check && after(self, mv).is_checkmate(),
                ]
            }

            fn occupied(&self) -> Bitboard {
                self.occupied()
            }

            fn needs_chess960(&self) -> bool {
                self.is_chess960()
            }

            /// With the square passed even where no capture is legal: that is where generators go wrong.
            fn full_fen(&self) -> String {
                self.fen().always_en_passant(true).to_string()
            }

            fn name(&self, mv: $rules::Move, chess960: bool) -> String {
                if chess960 { self.uci_chess960(mv).to_string() } else { mv.to_string() }
            }

            fn read_listed(&self, text: &str) -> Result<$rules::Move, Refusal> {
                // Some write a promotion as `e7e8Q` or `e7e8=Q`.
                let text: String = match text.split_once('=') {
                    Some((squares, role)) if squares.len() == 4 => {
                        format!("{squares}{role}").to_lowercase()
                    }
                    _ if text.contains('@') => text.into(),
                    _ => text.to_lowercase(),
                };
                self.parse_uci(&text).map_err(|error| match error {
                    $rules::ParseMoveError::Illegal(cause) => Refusal::Wrong(cause.to_string()),
                    _ => Refusal::NoMove,
                })
            }
        }
    };
}

counted_as_chess!(chess_rules);
counted_as_chess!(variant);

impl Counted for dama_rules::Position {
    const KINDS: &'static [&'static str] = &["captures", "crownings", "huffs"];

    fn kinds(&self, mv: dama_rules::Move) -> [bool; MAX_KINDS] {
        [mv.is_capture() && !mv.is_huff(), mv.is_crowning(), mv.is_huff(), false, false, false]
    }

    fn occupied(&self) -> Bitboard {
        self.occupied()
    }

    fn full_fen(&self) -> String {
        self.to_string()
    }

    fn name(&self, mv: dama_rules::Move, _: bool) -> String {
        self.notate(mv).map_or_else(|_| mv.to_string(), |text| text.to_string())
    }

    fn read_listed(&self, text: &str) -> Result<dama_rules::Move, Refusal> {
        use dama_rules::ParseMoveError::{Ambiguous, Illegal};
        self.parse_move(text).map_err(|error| match error {
            Illegal(_) | Ambiguous { .. } => Refusal::Wrong(error.to_string()),
            _ => Refusal::NoMove,
        })
    }
}

/// The position after a legal move.
pub(crate) fn after<P: Counted>(position: &P, mv: P::Move) -> P {
    let mut child: P = *position;
    child.play_unchecked(mv);
    child
}

/// The legal moves. Never inlined, so that the generators are compiled once for all callers, and
/// a recursion keeps no list on its stack.
#[inline(never)]
pub(crate) fn moves<P: Counted>(position: &P) -> Vec<P::Move> {
    position.legal_moves().to_vec()
}

/// The position after each of the [`moves`].
#[inline(never)]
pub(crate) fn children<P: Counted>(position: &P) -> Vec<P> {
    moves(position).into_iter().map(|mv| after(position, mv)).collect()
}
