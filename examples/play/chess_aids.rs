//! The opening book and the Syzygy tables from which the computer plays chess.

use std::cell::Cell;
use std::path::Path;

use anyhow::ensure;
use board_examples::{GameKind, Language, note_warning, text};
use chess_rules::book::{Book, BookError};
use chess_rules::syzygy::{RankedMove, TableError, Tablebase, Wdl};
use chess_rules::{Move, Position};

use crate::Arguments;
use crate::game::Shortlist;

pub(crate) struct ChessAids {
    book: Option<Book>,
    tables: Tablebase,
    language: Language,
    has_warned: Cell<bool>,
}

impl ChessAids {
    pub(crate) fn open(arguments: &Arguments, game: GameKind) -> anyhow::Result<ChessAids> {
        let (is_chess, language) = (matches!(game, GameKind::Chess { .. }), arguments.language);
        ensure!(
            is_chess || arguments.book.is_none(),
            text!(
                language,
                "--book is for chess and chess960",
                "--book je jen pro šachy a šachy960"
            )
        );
        let book: Option<Book> = arguments.book.as_deref().map(open_book).transpose()?;
        let mut tables = Tablebase::new();
        if let Some(folder) = arguments.endgames.tables.as_ref().filter(|_| is_chess)
            && tables.add_folder(folder)? == 0
        {
            let folder = folder.display();
            let warning: String = text!(
                language,
                "{folder} holds no Syzygy tables",
                "ve složce {folder} nejsou žádné tabulky Syzygy"
            );
            note_warning(language, warning);
        }
        Ok(ChessAids { book, tables, language, has_warned: Cell::new(false) })
    }

    pub(crate) fn look_up(&self, position: &Position) -> Option<Shortlist<Move>> {
        let from_book = || self.book.as_ref()?.pick(position, fastrand::u64(..));
        self.probe(position).or_else(|| Some((vec![from_book()?], 0)))
    }

    /// A draw may be held in many ways, and the search picks one that sets the opponent problems.
    fn probe(&self, position: &Position) -> Option<Shortlist<Move>> {
        if position.occupied().len() > self.tables.max_pieces() {
            return None;
        }
        let ranked: Vec<RankedMove> =
            self.tables.ranked_moves(position).map_err(|error| self.warn(error)).ok()?;
        let best: &RankedMove = ranked.first()?;
        let draws = ranked.iter().filter(|it| it.at_least == Wdl::Draw).map(|it| it.mv);
        Some(match best.at_least {
            Wdl::Draw => (draws.collect(), 0),
            Wdl::Win => (vec![best.mv], i32::MAX),
            Wdl::Loss => (vec![best.mv], -i32::MAX),
            _ => (vec![best.mv], 0),
        })
    }

    fn warn(&self, error: TableError) {
        let is_usual = matches!(error, TableError::Missing { .. } | TableError::CastlingRights);
        if !is_usual && !self.has_warned.replace(true) {
            let error = format!("{:#}", anyhow::Error::from(error));
            let warning: String = text!(
                self.language,
                "the computer does without a table: {error}",
                "počítač se obejde bez jedné z tabulek: {error}"
            );
            note_warning(self.language, warning);
        }
    }
}

/// Its error names the file once.
fn open_book(path: &Path) -> anyhow::Result<Book> {
    Book::open(path).map_err(|error| match error {
        BookError::Io { .. } => error.into(),
        _ => anyhow::Error::from(error).context(path.display().to_string()),
    })
}
