//! shakmaty-syzygy and pyrrhic-rs. An input is a file with a folder of tables, and then FENs.

use std::sync::OnceLock;

use cozy_chess::{BitBoard, Square};
use pyrrhic_rs::{DtzProbeValue, EngineAdapter, TableBases};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};
use shakmaty_syzygy::Tablebase;

use crate::harness::{Sample, timed};

fn read(input: &str) -> (String, Vec<Chess>) {
    let text = std::fs::read_to_string(input).expect("the positions");
    let (folder, fens) = text.split_once('\n').expect("a folder");
    let read = |fen: &str| fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok();
    (folder.into(), fens.lines().map(|fen| read(fen).expect(fen)).collect())
}

/// Times the second of two passes.
fn warm<P>(positions: &[P], probe: impl Fn(&P) -> i32) -> Sample {
    let pass = || {
        let sum: i64 = positions.iter().map(|position| i64::from(probe(position))).sum();
        (positions.len() as u64, sum as u64)
    };
    std::hint::black_box(pass());
    timed(pass)
}

pub fn shakmaty(mapped: bool, workload: &str, input: &str) -> Sample {
    let (folder, positions) = read(input);
    let mut tables: Tablebase<Chess> = match mapped {
        // SAFETY: nothing writes to the tables while they are measured.
        true => unsafe { Tablebase::with_mmap_filesystem() },
        false => Tablebase::new(),
    };
    tables.add_directory(folder).expect("the tables");
    match workload {
        "wdl" => warm(&positions, |it| tables.probe_wdl_after_zeroing(it).unwrap() as i32),
        "dtz" => warm(&positions, |it| tables.probe_dtz(it).unwrap().ignore_rounding().0),
        _ => panic!("no workload is called {workload}"),
    }
}

/// pyrrhic-rs borrows its attacks from the engine; its own example takes those of cozy-chess.
#[derive(Clone)]
struct Attacks;

impl EngineAdapter for Attacks {
    fn pawn_attacks(color: pyrrhic_rs::Color, square: u64) -> u64 {
        let white: bool = color == pyrrhic_rs::Color::White;
        let color = if white { cozy_chess::Color::White } else { cozy_chess::Color::Black };
        cozy_chess::get_pawn_attacks(Square::index(square as usize), color).0
    }

    fn knight_attacks(square: u64) -> u64 {
        cozy_chess::get_knight_moves(Square::index(square as usize)).0
    }

    fn bishop_attacks(square: u64, occupied: u64) -> u64 {
        cozy_chess::get_bishop_moves(Square::index(square as usize), BitBoard(occupied)).0
    }

    fn rook_attacks(square: u64, occupied: u64) -> u64 {
        cozy_chess::get_rook_moves(Square::index(square as usize), BitBoard(occupied)).0
    }

    fn queen_attacks(square: u64, occupied: u64) -> u64 {
        Attacks::bishop_attacks(square, occupied) | Attacks::rook_attacks(square, occupied)
    }

    fn king_attacks(square: u64) -> u64 {
        cozy_chess::get_king_moves(Square::index(square as usize)).0
    }
}

/// The sets of pieces in the order of pyrrhic-rs's arguments, en passant, and whether White moves.
fn arguments(position: &Chess) -> ([u64; 8], u32, bool) {
    let it = position.board();
    let sets = [
        it.white(),
        it.black(),
        it.kings(),
        it.queens(),
        it.rooks(),
        it.bishops(),
        it.knights(),
        it.pawns(),
    ];
    let passed: u32 = position.ep_square(EnPassantMode::Legal).map_or(0, u32::from);
    (sets.map(u64::from), passed, position.turn().is_white())
}

pub fn pyrrhic(workload: &str, input: &str) -> Sample {
    // It can be set up only once.
    static TABLES: OnceLock<TableBases<Attacks>> = OnceLock::new();
    let (folder, positions) = read(input);
    let tables = TABLES.get_or_init(|| TableBases::new(folder).expect("the tables"));
    let positions: Vec<_> = positions.iter().map(arguments).collect();
    match workload {
        "wdl" => warm(&positions, |&([w, b, k, q, r, bi, n, p], passed, turn)| {
            tables.probe_wdl(w, b, k, q, r, bi, n, p, passed, turn).unwrap() as i32 - 2
        }),
        "root" => warm(&positions, |&([w, b, k, q, r, bi, n, p], passed, turn)| {
            let root = tables.probe_root(w, b, k, q, r, bi, n, p, 0, passed, turn).unwrap();
            let sign = |value: &DtzProbeValue| match value {
                DtzProbeValue::DtzResult(result) => (result.wdl as i32 - 2).signum(),
                _ => 0,
            };
            root.moves[..root.num_moves].iter().map(sign).sum()
        }),
        _ => panic!("no workload is called {workload}"),
    }
}
