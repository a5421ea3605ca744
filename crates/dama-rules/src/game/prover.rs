//! A game's use of the endgame tables.

use crate::Position;
#[cfg(feature = "std")]
use crate::endgame::Tables;
use crate::position::MOST_PIECES_IN_TABLES;

/// The endgame tables, if a game has been given any. `Tables` and `&Tables` convert to it.
#[derive(Clone, Debug, Default)]
pub struct Prover {
    #[cfg(feature = "std")]
    tables: Option<Tables>,
}

#[cfg(feature = "std")]
impl From<Tables> for Prover {
    fn from(tables: Tables) -> Prover {
        Prover { tables: Some(tables) }
    }
}

#[cfg(feature = "std")]
impl From<&Tables> for Prover {
    fn from(tables: &Tables) -> Prover {
        tables.clone().into()
    }
}

impl Prover {
    #[cfg(feature = "std")]
    pub(super) fn shows_no_forced_capture(&self, position: &Position) -> bool {
        let tables = self.tables.as_ref().filter(|_| could_have_no_forced_capture(position));
        let solution = tables.and_then(|tables| tables.probe(position));
        solution.is_some_and(|solution| solution.no_forced_capture())
    }

    #[cfg(not(feature = "std"))]
    pub(super) fn shows_no_forced_capture(&self, _: &Position) -> bool {
        false
    }
}

/// What can be told without tables: that they could hold the position, and that it has moves but
/// no capture.
pub(super) fn could_have_no_forced_capture(position: &Position) -> bool {
    position.occupied().len() <= MOST_PIECES_IN_TABLES && {
        let moves = position.legal_moves();
        !moves.is_empty() && !moves.iter().any(|mv| mv.is_capture())
    }
}
