//! King and rook against king, solved here and written as tables.

use std::collections::HashMap;
use std::sync::LazyLock;

use chess_rules::{Color, Position, Role};
use tempfile::TempDir;

use crate::positions::numbered;
use crate::writer::{self, DTZ_MAGIC, Part, WDL_MAGIC};

/// White's king, White's rook, Black's king.
const PIECES: [u8; 3] = [6, 4, 14];

pub(crate) static ENDING: LazyLock<Ending> = LazyLock::new(Ending::solve);

pub(crate) struct Ending {
    numbers: HashMap<[usize; 3], usize>,
    /// By the side to move and the number: the plies to mate.
    plies: [Vec<Option<usize>>; 2],
}

/// How a DTZ file is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    WinnerInPlies,
    WinnerInMappedMoves,
    LoserInWideMappedPlies,
}

/// The triples in the order of their digits, by counting and not by the formulas.
fn triples() -> Vec<[usize; 3]> {
    let all = (0..1 << 18).map(|bits| [bits >> 12, bits >> 6 & 63, bits & 63]);
    let first_off = |triple: &[usize; 3]| triple.iter().position(|square| square % 9 != 0);
    let mut triples: Vec<_> = all
        .filter(|&[x, y, z]| x != y && x != z && y != z && x % 8 < 4 && x / 8 < 4)
        .filter(|triple| first_off(triple).is_none_or(|at| triple[at] / 8 < triple[at] % 8))
        .collect();
    triples.sort_by_key(|triple| first_off(triple).unwrap_or(3));
    triples
}

impl Ending {
    fn solve() -> Ending {
        let triples = triples();
        assert_eq!(triples.len(), 31_332);
        let numbers = triples.iter().copied().zip(0..).collect();
        let mut ending = Ending { numbers, plies: [(); 2].map(|()| vec![None; triples.len()]) };
        // `None` is a position that cannot be, or in which the rook can be taken.
        let children = |[x, y, z]: [usize; 3], turn: usize| {
            let position = numbered("KRvK", (x | y << 6 | z << 12 | turn << 18) as u64)?;
            let numbers = position.legal_moves().into_iter().map(|mv| {
                let mut child = position;
                child.play_unchecked(mv);
                ending.number(&child)
            });
            numbers.collect::<Option<Vec<_>>>().filter(|_| !position.is_stalemate())
        };
        let graph: [Vec<_>; 2] =
            [0, 1].map(|turn| triples.iter().map(|&triple| children(triple, turn)).collect());
        for ply in 0..=32 {
            let turn = 1 - ply % 2;
            for (number, children) in graph[turn].iter().enumerate() {
                let (Some(children), None) = (children, ending.plies[turn][number]) else {
                    continue;
                };
                let mut solved =
                    children.iter().map(|&child| ending.plies[1 - turn][child].is_some());
                if if turn == 0 { solved.any(|it| it) } else { solved.all(|it| it) } {
                    ending.plies[turn][number] = Some(ply);
                }
            }
        }
        ending
    }

    fn number(&self, position: &Position) -> Option<usize> {
        let rook = position.pieces(Color::White, Role::Rook).first()?;
        let squares = [position.king(Color::White), rook, position.king(Color::Black)];
        let mut images = [0, 7, 56, 63].into_iter().flat_map(|flips| {
            let flipped = squares.map(|square| square as usize ^ flips);
            [flipped, flipped.map(|square| square / 8 + square % 8 * 8)]
        });
        images.find_map(|image| self.numbers.get(&image).copied())
    }

    /// What Syzygy calls the DTZ, unrounded.
    pub(crate) fn dtz(&self, position: &Position) -> i32 {
        if position.pieces(Color::Black, Role::Rook).any() {
            return self.dtz(&position.colors_swapped());
        }
        let plies = self.plies[position.turn().index()][self.number(position).unwrap()];
        plies.map_or(0, |plies| if plies % 2 == 1 { plies as i32 } else { -(plies.max(1) as i32) })
    }

    pub(crate) fn wdl_file(&self) -> Vec<u8> {
        // As the format allows, a position in which the rook hangs is stored as lost.
        let drawn = |&[x, y, z]: &[usize; 3]| {
            numbered("KRvK", (x | y << 6 | z << 12 | 1 << 18) as u64)
                .is_some_and(|it| it.is_stalemate())
        };
        let black: Vec<_> = triples().iter().map(|triple| 2 * usize::from(drawn(triple))).collect();
        writer::file(WDL_MAGIC, &PIECES, &[Part::constant(4), Part::packed(0, 5, &black)], &[])
    }

    pub(crate) fn dtz_file(&self, style: Style) -> Vec<u8> {
        let values = |turn: usize, value: fn(usize) -> usize| -> Vec<usize> {
            self.plies[turn].iter().map(|plies| value(plies.unwrap_or(1).max(1) - 1)).collect()
        };
        let (part, maps): (Part, Vec<u8>) = match style {
            Style::WinnerInPlies => (Part::packed(4, 10, &values(0, |it| it)), Vec::new()),
            Style::WinnerInMappedMoves => (
                Part::packed(2, 6, &values(0, |it| 15 - it / 2)),
                [16].into_iter().chain((0..16).rev()).chain([0; 3]).collect(),
            ),
            Style::LoserInWideMappedPlies => (
                Part::packed(1 | 2 | 8 | 16, 8, &values(1, |it| 31 - it)),
                [0, 32]
                    .into_iter()
                    .chain((0..32).rev())
                    .chain([0; 2])
                    .flat_map(u16::to_le_bytes)
                    .collect(),
            ),
        };
        writer::file(DTZ_MAGIC, &PIECES, &[part], &maps)
    }

    pub(crate) fn folder(&self, style: Style) -> TempDir {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("KRvK.rtbw"), self.wdl_file()).unwrap();
        std::fs::write(folder.path().join("KRvK.rtbz"), self.dtz_file(style)).unwrap();
        folder
    }
}
