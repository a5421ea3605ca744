//! Chess against the four crates that generate its moves fastest.

use std::path::Path;

use anyhow::{Result, ensure};
use board_benches::harness::{measure, timed};
use board_benches::inputs::{PERFT_POSITIONS, SLICES, START, shuffled_positions, tree_slices};
use board_benches::workloads::Ours;
use board_core::cpu::Backend;
use chess_rules::proof::{Budget, Verdict};
use chess_rules::{Color, Position};

use crate::lead::Lead;
use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::table::Row;

const PEERS: [&str; 4] = ["shakmaty", "cozy-chess", "gigachess", "eschac"];

/// The depth of the subtrees of which a slice is made.
const SUBTREE_DEPTH: u8 = 3;

/// The work of one race. Its rounds take turns at the inputs.
struct Course {
    name: &'static str,
    inputs: Vec<String>,
}

/// The lead on each course. The portable back end meets the peers' plain builds, and the others
/// their native ones.
fn lead(track: &mut Track, backend: Backend, workload: &str, courses: &[Course]) -> Result<Lead> {
    let build = if backend == Backend::Portable && track.fastest != backend {
        Build::Plain
    } else {
        Build::Native
    };
    let work = if workload == "playout" { Work::Different } else { Work::Same };
    let mut lead = Lead::default();
    for Course { name, inputs } in courses {
        let title = format!("{workload}, {name}");
        let peers = PEERS.map(|peer| Runner::peer(peer, build, workload, inputs));
        let peer = track.fastest_of(&title, work, peers.into())?;
        let ours = Runner::ours("chess-rules", backend, |round| {
            measure::<Ours>(workload, &inputs[round % inputs.len()])
        });
        let peer_name = peer.name.clone();
        lead.add(track.duel(&title, work, [ours, peer])?, &peer_name);
    }
    Ok(lead)
}

fn perft_courses() -> [Course; 3] {
    let input = |roots: &Vec<Position>| {
        let fens: Vec<String> = roots.iter().map(Position::to_string).collect();
        format!("{SUBTREE_DEPTH} {}", fens.join(";"))
    };
    PERFT_POSITIONS.map(|(name, fen, depth)| {
        let slices = tree_slices(&fen.parse().expect("a FEN"), depth - SUBTREE_DEPTH);
        Course { name, inputs: slices.iter().map(input).collect() }
    })
}

fn shuffled_course(track: &Track) -> Result<[Course; 1]> {
    let mut lines = String::new();
    for (position, mv) in shuffled_positions(&Position::start()) {
        // cozy-chess refuses a larger clock.
        let position =
            position.to_setup().halfmove_clock(position.halfmove_clock().min(100)).build()?;
        lines += &format!("{position};{}\n", position.notate(mv)?);
    }
    Ok([Course { name: "shuffled", inputs: vec![track.share("positions.txt", lines)?] }])
}

pub(crate) fn count(track: &mut Track) -> Result<Vec<Row>> {
    let courses = perft_courses();
    Ok(vec![
        lead(track, track.fastest, "count", &courses)?.row("chess count", 1.7, Some(2.1)),
        lead(track, Backend::Portable, "count", &courses)?.row("chess count, portable", 1.0, None),
    ])
}

pub(crate) fn play(track: &mut Track) -> Result<Vec<Row>> {
    let play = lead(track, track.fastest, "play", &perft_courses())?;
    let mut rows = vec![play.row("chess play", 1.3, Some(1.6))];
    for (name, fen, depth) in PERFT_POSITIONS {
        let course = Course { name, inputs: vec![format!("{} {fen}", depth - 1)] };
        let obvious = lead(track, track.fastest, "obvious", &[course])?;
        rows.push(obvious.row(&format!("the obvious loop, {name}"), 1.1, Some(1.5)));
    }
    Ok(rows)
}

pub(crate) fn list(track: &mut Track) -> Result<Vec<Row>> {
    let courses = shuffled_course(track)?;
    let goals = [
        (Backend::Avx512, "chess list, AVX-512", 3.0, Some(4.5)),
        (Backend::Bmi2, "chess list, BMI2", 1.7, Some(2.2)),
        (Backend::Neon, "chess list, NEON", 1.3, Some(2.0)),
        (Backend::Portable, "chess list, portable", 1.3, Some(2.0)),
    ];
    let here =
        goals.into_iter().filter(|goal| Backend::supported().any(|backend| backend == goal.0));
    here.map(|(backend, name, must, go)| {
        Ok(lead(track, backend, "list", &courses)?.row(name, must, go))
    })
    .collect()
}

pub(crate) fn playout(track: &mut Track) -> Result<Vec<Row>> {
    let course = Course { name: "start", inputs: vec![START.into()] };
    let playout = lead(track, track.fastest, "playout", &[course])?;
    Ok(vec![playout.row("chess playout", 2.6, Some(4.0))])
}

pub(crate) fn text(track: &mut Track) -> Result<Vec<Row>> {
    let courses = shuffled_course(track)?;
    let workloads = [
        ("fen-read", "FEN read"),
        ("fen-write", "FEN written"),
        ("san-read", "SAN read"),
        ("san-write", "SAN written"),
    ];
    let row = |(workload, name)| {
        Ok(lead(track, track.fastest, workload, &courses)?.row(name, 1.0, Some(2.0)))
    };
    workloads.into_iter().map(row).collect()
}

pub(crate) fn can_mate(track: &mut Track, file: Option<&Path>) -> Result<Vec<Row>> {
    let lines = match file {
        Some(path) => std::fs::read_to_string(path)?,
        None => shuffled_positions(&Position::start())[..5000]
            .iter()
            .map(|(at, _)| format!("?? {at}\n"))
            .collect(),
    };
    let (mut slices, mut inputs): (Vec<Vec<Position>>, Vec<String>) = Default::default();
    for first in 0..SLICES.min(lines.lines().count()) {
        let slice: Vec<&str> = lines.lines().skip(first).step_by(SLICES).collect();
        let positions = slice.iter().map(|line| line.get(3..).unwrap_or_default().parse());
        slices.push(positions.collect::<Result<_, _>>()?);
        inputs.push(track.share(&format!("can-mate-{first}.txt"), slice.join("\n"))?);
    }
    ensure!(!slices.is_empty(), "--can-mate names an empty file");
    let runners = [
        Runner::ours("chess-rules", track.fastest, |round| {
            timed(|| decide(&slices[round % slices.len()]))
        }),
        Runner::peer("chasolver", Build::Native, "can-mate", &inputs),
    ];
    let title = "can this side still mate?";
    Ok(vec![Row::peer(title, "chasolver", track.duel(title, Work::Same, runners)?, 1.0, None)])
}

/// Asks of each side whether it can mate. Returns the questions and the yeses.
fn decide(positions: &[Position]) -> (u64, u64) {
    let answers = positions
        .iter()
        .flat_map(|position| Color::ALL.map(|color| position.can_mate(color, Budget::default())));
    let yeses = answers.filter(|answer| matches!(answer, Verdict::Yes(_)));
    (2 * positions.len() as u64, yeses.count() as u64)
}
