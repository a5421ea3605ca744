//! What Syzygy tables say of a position.

use std::path::Path;

use chess_rules::Position;
use chess_rules::syzygy::{RankedMove, TableError, Tablebase, Wdl};

pub(crate) fn open(folder: &Path) -> Result<Tablebase, TableError> {
    let mut tables = Tablebase::new();
    tables.add_folder(folder)?;
    Ok(tables)
}

/// As much as the files at hand can tell.
#[derive(Default)]
pub(crate) struct Probe {
    pub(crate) wdl: Option<Wdl>,
    pub(crate) dtz: Option<i32>,
    pub(crate) best: Option<RankedMove>,
    /// Why they tell no more.
    gap: Option<TableError>,
}

impl Probe {
    pub(crate) fn new(tables: &Tablebase, position: &Position) -> Result<Probe, TableError> {
        let mut probe = Probe::default();
        probe.wdl = probe.known(tables.wdl(position))?;
        probe.dtz = probe.known(tables.dtz(position))?;
        probe.best = probe.known(tables.best_move(position))?.flatten();
        Ok(probe)
    }

    fn known<T>(&mut self, answer: Result<T, TableError>) -> Result<Option<T>, TableError> {
        match answer {
            Err(gap @ (TableError::Missing { .. } | TableError::CastlingRights)) => {
                self.gap.get_or_insert(gap);
                Ok(None)
            }
            answer => answer.map(Some),
        }
    }

    /// Each begins with a space.
    pub(crate) fn sentences(&self, position: &Position) -> String {
        let mut text = String::new();
        if let Some(wdl) = self.wdl {
            let dtz: String = self.dtz.map(|dtz| format!(", DTZ {dtz}")).unwrap_or_default();
            text += &format!(" By the tables {} has {}{dtz}.", position.turn(), phrase(wdl));
        }
        if let Some(RankedMove { mv, at_least, at_most, .. }) = self.best {
            let san = position.notate(mv).map_or_else(|_| mv.to_string(), |san| san.to_string());
            text += &format!(" Best is {san}");
            if at_least != at_most {
                text += "; the last ply of the fifty moves decides";
            } else if self.wdl != Some(at_least) {
                text += &format!("; with this halfmove clock it is {}", phrase(at_least));
            }
            text += ".";
        }
        if let Some(gap) = &self.gap {
            text += &format!(" No more is known: {gap}.");
        }
        text
    }
}

fn phrase(wdl: Wdl) -> &'static str {
    match wdl {
        Wdl::Loss => "a loss",
        Wdl::BlessedLoss => "a loss that the fifty-move rule saves",
        Wdl::Draw => "a draw",
        Wdl::CursedWin => "a win that the fifty-move rule spoils",
        Wdl::Win => "a win",
    }
}
