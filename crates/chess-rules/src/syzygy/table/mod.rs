//! One file: from a position to its stored value. `docs/syzygy-format.md` describes the format.

mod block;
mod code;
mod header;
mod input;
mod layout;
mod leaders;
mod values;

use std::boxed::Box;
use std::io::BufReader;
use std::path::Path;
use std::vec::Vec;

use self::header::CHECKSUM_BYTES;
use self::layout::Layout;
use self::leaders::LeadingPawns;
use self::values::{Packed, Reader};
use super::cache::Cache;
use super::distance::Distance;
use super::error::{Damage, Fault, require};
use super::files::{self, Files, Source};
use super::material::Material;
use super::wdl::Wdl;
use crate::{Bitboard, Color, Piece, Position, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Wdl,
    Dtz,
}

impl Kind {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Kind::Wdl => "rtbw",
            Kind::Dtz => "rtbz",
        }
    }
}

/// What all tables read through.
pub(super) struct Store {
    pub(super) cache: Cache,
    pub(super) files: Files,
}

mod flag {
    pub(super) const BLACK_TO_MOVE: u8 = 1;
    pub(super) const MAPPED: u8 = 2;
    pub(super) const WINS_IN_PLIES: u8 = 4;
    pub(super) const LOSSES_IN_PLIES: u8 = 8;
    pub(super) const WIDE_MAPS: u8 = 16;
    pub(super) const NEWER_CODE: u8 = 64;
    pub(super) const CONSTANT: u8 = 128;
}

enum Values {
    Constant(u8),
    Packed(Box<Packed>),
}

/// The positions with one side to move and the leading pawn on one file.
struct Part {
    layout: Layout,
    flags: u8,
    values: Values,
    /// For wins, losses, cursed wins and blessed losses.
    maps: Option<[Vec<u16>; 4]>,
}

/// What a file's header says.
struct Contents {
    /// In the file's colours.
    material: Material,
    leading_pawns: Option<Color>,
    parts_a_section: usize,
    parts: Vec<Part>,
}

pub(super) struct Table {
    source: Source,
    contents: Contents,
}

/// A position as a file sees it.
struct View<'a> {
    position: &'a Position,
    /// Whether the file's White is Black on the board.
    swapped: bool,
    black_to_move: bool,
    pawns: Option<LeadingPawns>,
}

impl Table {
    pub(super) fn open(
        store: &Store,
        path: &Path,
        material: Material,
        kind: Kind,
    ) -> Result<Table, Fault> {
        let (file, length) = files::open(path)?;
        let mut contents: Contents = header::read(BufReader::new(&file), length, material, kind)?;
        let mut checksum = [0_u8; CHECKSUM_BYTES as usize];
        files::read_at(&file, length - CHECKSUM_BYTES, &mut checksum)?;
        require(checksum.iter().any(|&byte| byte != 0), Damage::Unfinished)?;
        for packed in contents.parts.iter_mut().filter_map(Part::packed) {
            packed.reserve(&store.cache);
        }
        Ok(Table { source: store.files.source(path, length), contents })
    }

    pub(super) fn path(&self) -> &Path {
        &self.source.path
    }

    #[inline]
    pub(super) fn wdl(
        &self,
        store: &Store,
        position: &Position,
        material: Material,
    ) -> Result<Wdl, Fault> {
        let view: View = self.view(position, material);
        let value: u16 = self.value(store, self.part(&view), &view)?;
        Ok(*Wdl::ALL.get(usize::from(value)).ok_or(Damage::Value)?)
    }

    /// `None` if the file holds the other side to move. `wdl` is not a draw.
    #[inline]
    pub(super) fn dtz(
        &self,
        store: &Store,
        position: &Position,
        material: Material,
        wdl: Wdl,
    ) -> Result<Option<Distance>, Fault> {
        let view: View = self.view(position, material);
        let part: &Part = self.part(&view);
        if part.has(flag::BLACK_TO_MOVE) != view.black_to_move && !material.is_symmetric() {
            return Ok(None);
        }
        let (map, in_plies): (usize, bool) = match wdl {
            Wdl::Win => (0, part.has(flag::WINS_IN_PLIES)),
            Wdl::Loss => (1, part.has(flag::LOSSES_IN_PLIES)),
            Wdl::CursedWin => (2, false),
            Wdl::BlessedLoss | Wdl::Draw => (3, false),
        };
        let mut value: u16 = self.value(store, part, &view)?;
        if let Some(maps) = &part.maps {
            value = *maps[map].get(usize::from(value)).ok_or(Damage::Value)?;
        }
        let (nearest, more) = (wdl.nearest_dtz(), i32::from(value) * if in_plies { 1 } else { 2 });
        Ok(Some(Distance { plies: nearest + nearest.signum() * more, rounded: !in_plies }))
    }

    #[inline(always)]
    fn view<'a>(&self, position: &'a Position, material: Material) -> View<'a> {
        let black: bool = position.turn() == Color::Black;
        let swapped =
            if material.is_symmetric() { black } else { material != self.contents.material };
        let mut view = View { position, swapped, black_to_move: black != swapped, pawns: None };
        if let Some(color) = self.contents.leading_pawns {
            let pawns = view.squares(Role::Pawn.of(color));
            view.pawns = Some(LeadingPawns::new(pawns));
        }
        view
    }

    #[inline(always)]
    fn part(&self, view: &View) -> &Part {
        let Contents { parts, parts_a_section, .. } = &self.contents;
        let section: usize = view.pawns.map_or(0, LeadingPawns::file);
        &parts
            [section * parts_a_section + (usize::from(view.black_to_move) & (parts_a_section - 1))]
    }

    #[inline(always)]
    fn value(&self, store: &Store, part: &Part, view: &View) -> Result<u16, Fault> {
        match &part.values {
            Values::Constant(value) => Ok((*value).into()),
            Values::Packed(packed) => {
                Reader { packed, store, source: &self.source }.value(part.layout.index(view))
            }
        }
    }
}

impl Part {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn packed(&mut self) -> Option<&mut Packed> {
        match &mut self.values {
            Values::Constant(_) => None,
            Values::Packed(packed) => Some(packed),
        }
    }
}

impl View<'_> {
    /// Where the file sees its `piece`.
    #[inline(always)]
    fn squares(&self, piece: Piece) -> Bitboard {
        let color = if self.swapped { !piece.color } else { piece.color };
        let squares = self.position.pieces(color, piece.role);
        if self.swapped { squares.flip_ranks() } else { squares }
    }
}
