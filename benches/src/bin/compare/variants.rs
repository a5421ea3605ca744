//! Each variant of chess against shakmaty's.

use anyhow::Result;
use board_benches::harness::{Rng, timed};
use board_benches::inputs::{SLICES, random_game};
use chess_rules::perft;
use chess_rules::variant::pgn::Reader;
use chess_rules::variant::{Game, Position, Variant};

use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::ratio::Ratio;
use crate::records::replay;
use crate::table::{Row, Table};

/// A round's trees start from the positions of one random game, at these plies.
const ROOT_PLIES: [usize; 4] = [0, 10, 20, 30];
const GAMES: usize = 3000;
/// About as long as games on lichess are.
const GAME_PLIES: usize = 70;

pub(crate) fn rows(track: &mut Track) -> Result<Vec<Row>> {
    type Workload = fn(&mut Track, Variant) -> Result<Ratio>;
    let workloads: [(&str, &str, Workload, [f64; 3]); 2] = [
        ("count", "shakmaty", count, [1.2, 2.0, 4.0]),
        ("PGN replayed", "pgn-reader with shakmaty", replayed, [1.5, 1.5, 3.0]),
    ];
    let mut rows: Vec<Row> = Vec::new();
    for (workload, peer, measure, [each_must_reach, must_reach, go_for]) in workloads {
        let mut ratios: Vec<Ratio> = Vec::new();
        for &variant in &Variant::ALL[1..] {
            let ratio: Ratio = measure(track, variant)?;
            let row =
                Row::peer(&format!("`{variant}` {workload}"), peer, ratio, each_must_reach, None);
            rows.push(Row { table: Table::Variants, ..row });
            ratios.push(ratio);
        }
        let mean = Ratio::geometric_mean(&ratios);
        rows.push(Row::peer(
            &format!("variants, {workload}"),
            peer,
            mean,
            must_reach,
            Some(go_for),
        ));
    }
    Ok(rows)
}

fn count(track: &mut Track, variant: Variant) -> Result<Ratio> {
    // Owed captures keep the trees of antichess narrow.
    let depth: u8 = if variant == Variant::Antichess { 5 } else { 4 };
    let mut rng = Rng::default();
    let rounds: [Vec<Position>; SLICES] = std::array::from_fn(|_| {
        let game = random_game(&Position::start(variant), &mut rng);
        ROOT_PLIES.iter().filter_map(|&ply| Some(game.get(ply)?.0)).collect()
    });
    let requests: [String; SLICES] = rounds.each_ref().map(|roots| {
        let fens: Vec<String> = roots.iter().map(Position::to_string).collect();
        format!("{} {depth} {}", variant.uci_name(), fens.join(";"))
    });
    let ours = Runner::ours("chess-rules", track.fastest, |round| {
        timed(|| {
            let nodes: u64 = rounds[round % SLICES].iter().map(|root| perft(root, depth)).sum();
            (nodes, nodes)
        })
    });
    let peer = Runner::peer("shakmaty-variant", Build::Native, "count", &requests);
    track.duel(&format!("{variant} count"), Work::Same, [ours, peer])
}

fn replayed(track: &mut Track, variant: Variant) -> Result<Ratio> {
    let (mut games, mut rng) = (String::new(), Rng::default());
    for _ in 0..GAMES {
        let mut game = Game::new(Position::start(variant));
        for (_, mv) in random_game(game.start(), &mut rng).into_iter().take(GAME_PLIES) {
            game.replay(mv)?;
        }
        games += &game.to_record().to_string();
    }
    let request = [format!("{} {}", variant.uci_name(), track.share("variant.pgn", &games)?)];
    let ours = Runner::ours("chess-rules", track.fastest, |_| {
        timed(|| (games.len() as u64, replay(&mut Reader::new(games.as_bytes()))))
    });
    let peer = Runner::peer("shakmaty-variant", Build::Native, "replay", &request);
    track.duel(&format!("{variant} PGN replayed"), Work::Same, [ours, peer])
}
