//! Reading and replaying PGN.

use std::fmt::Write;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;
use std::{fs, iter, thread};

use anyhow::{Context, Result};
use board_benches::harness::{Rng, Sample, timed};
use board_benches::inputs::random_game;
use board_core::record::{self, Recordable};
use chess_rules::Position;
use chess_rules::pgn::Reader;

use crate::peers::Build;
use crate::race::{Runner, Track, Work};
use crate::ratio::Ratio;
use crate::table::Row;

/// The games are repeated up to this many bytes.
const INPUT_SIZE: usize = 4 << 20;
/// Two threads get this many times as much, so that each has many pieces.
const THREADED_COPIES: usize = 4;

pub(crate) fn rows(track: &mut Track, file: Option<&Path>) -> Result<Vec<Row>> {
    let with_clocks = file.map_or_else(random_games, |path| Ok(fs::read_to_string(path)?))?;
    let mut rows = Vec::new();
    for (form, games) in [("bare", &bare(&with_clocks)), ("with clocks", &with_clocks)] {
        let games: String = games.repeat(INPUT_SIZE.div_ceil(games.len().max(1)));
        rows.extend(against_peer(track, form, &games)?);
        rows.extend(against_replay(track, form, &games)?);
    }
    rows.extend(ten_times(track)?);
    Ok(rows)
}

/// What is timed on the games' text, and gives a count to check.
type Workload = fn(&[u8]) -> u64;

fn ours<'a>(track: &Track, name: &str, games: &'a str, work: Workload) -> Runner<'a> {
    Runner::ours(name, track.fastest, move |_| {
        timed(|| (games.len() as u64, work(games.as_bytes())))
    })
}

fn against_peer(track: &mut Track, form: &str, games: &str) -> Result<Vec<Row>> {
    let input = [track.share("games.pgn", games)?];
    let workloads: [(&str, &str, Workload, &str, f64, f64); 2] = [
        (
            "PGN replayed",
            "replay",
            |text| replay(&mut Reader::new(text)),
            "pgn-reader with shakmaty",
            2.0,
            3.0,
        ),
        ("PGN, tags only", "tags", tags_only, "pgn-reader", 1.2, 2.0),
    ];
    let mut rows: Vec<Row> = Vec::new();
    for (title, workload, work, peer, must_reach, go_for) in workloads {
        let title = format!("{title}, {form}");
        let runners = [
            ours(track, "chess-rules", games, work),
            Runner::peer("pgn-reader", Build::Native, workload, &input),
        ];
        let ratio = track.duel(&title, Work::Same, runners)?;
        rows.push(Row::peer(&title, peer, ratio, must_reach, Some(go_for)));
    }
    Ok(rows)
}

fn against_replay(track: &mut Track, form: &str, games: &str) -> Result<[Row; 2]> {
    let on_one_thread: Workload = |text| replay(&mut Reader::new(text));
    let many_games = &games.repeat(THREADED_COPIES);
    let by_the_clock = |name, work: Workload| {
        Runner::ours(name, track.fastest, move |_| {
            let started = Instant::now();
            let check = work(many_games.as_bytes());
            let seconds = started.elapsed().as_secs_f64();
            Sample { seconds, units: many_games.len() as u64, check }
        })
    };
    let threads =
        [by_the_clock("two threads", replay_on_two_threads), by_the_clock("one", on_one_thread)];
    let title = format!("PGN replayed on two threads, {form}");
    let threads = Row::own(&title, "one thread", track.duel(&title, Work::Shared, threads)?, 1.7);

    let runners = [
        ours(track, "read and write", games, read_and_write),
        ours(track, "replay", games, on_one_thread),
    ];
    let title = format!("PGN read into records and written, {form}");
    let ratio = track.duel(&title, Work::Different, runners)?;
    Ok([threads, Row::own(&title, "our replay", ratio, 0.25)])
}

/// Replays each main line and counts the plies.
pub(crate) fn replay<P: Recordable>(reader: &mut record::Reader<P, impl Read>) -> u64 {
    let mut plies: u64 = 0;
    while let Some(mut game) = reader.next_game().expect("a game") {
        while game.next_move().expect("a legal move").is_some() {
            plies += 1;
        }
        std::hint::black_box(game.position());
    }
    plies
}

fn replay_on_two_threads(text: &[u8]) -> u64 {
    let mut reader = Reader::new(text);
    let pieces = Mutex::new(reader.pieces());
    let next_piece = || pieces.lock().expect("no panic").next();
    let work = || iter::from_fn(next_piece).map(|mut piece| replay(&mut piece)).sum::<u64>();
    thread::scope(|scope| {
        let other = scope.spawn(work);
        work() + other.join().expect("no panic")
    })
}

/// Counts the bytes of each game's tags, and skips its moves.
fn tags_only(text: &[u8]) -> u64 {
    let (mut reader, mut bytes) = (Reader::new(text), 0);
    while let Some(game) = reader.next_game().expect("a game") {
        bytes += game.tags().map(|(name, value)| name.len() + value.len()).sum::<usize>();
    }
    bytes as u64
}

/// Reads each game into a record, writes that, and counts the bytes.
fn read_and_write(text: &[u8]) -> u64 {
    let (mut written, mut bytes) = (String::new(), 0);
    for record in Reader::new(text) {
        written.clear();
        write!(written, "{}", record.expect("a legal game")).expect("a string has room");
        bytes += written.len() as u64;
    }
    bytes
}

fn random_games() -> Result<String> {
    let (mut text, mut rng) = (String::new(), Rng::default());
    for round in 1..=300 {
        text += &format!("[Event \"Random moves\"]\n[Round \"{round}\"]\n[Result \"*\"]\n\n");
        for (ply, (position, mv)) in
            random_game(&Position::start(), &mut rng).into_iter().take(70).enumerate()
        {
            let (number, dots) = (position.fullmove_number(), [".", "..."][ply % 2]);
            text += &format!(
                "{number}{dots} {} {{ [%clk 0:04:{:02}] }} ",
                position.notate(mv)?,
                rng.below(60)
            );
        }
        text += "*\n\n";
    }
    Ok(text)
}

/// The games without their comments, and without the numbers that Black's moves need after one.
fn bare(games: &str) -> String {
    let outside_braces: String = games.split(['{', '}']).step_by(2).collect();
    let words = outside_braces.split(' ').filter(|word| !word.is_empty() && !word.ends_with("..."));
    words.collect::<Vec<_>>().join(" ")
}

/// Speed and peak memory on the last input and on ten times it, each in a process of its own.
fn ten_times(track: &mut Track) -> Result<Vec<Row>> {
    let mut peaks = [0; 2];
    let runners = [1, 10].into_iter().zip(&mut peaks).map(|(copies, peak)| {
        Runner::new(&format!("{copies} times"), move |track, _| {
            let mut command = Command::new(std::env::current_exe()?);
            command
                .arg("--pgn")
                .arg(track.scratch.join("games.pgn"))
                .arg(format!("--stream={copies}"));
            let output = String::from_utf8(command.output()?.stdout)?;
            let mut figures = output.split_whitespace();
            let mut next = || figures.next().context("the stream was not read");
            let (seconds, units) = (next()?.parse()?, next()?.parse()?);
            *peak = next()?.parse()?;
            Ok(Sample { seconds, units, check: 0 })
        })
    });
    let title = "speed on ten times the PGN";
    let samples = track.race(title, Work::Different, &mut runners.collect::<Vec<_>>())?;
    let mut rows = vec![Row::own(title, "once", Ratio::of(&samples[1], &samples[0]), 0.9)];
    if peaks[1] > 0 {
        let against = format!("once ({} KiB, then {} KiB)", peaks[0], peaks[1]);
        rows.push(Row::own(
            "memory on ten times the PGN",
            &against,
            Ratio::exact(f64::from(peaks[0]) / f64::from(peaks[1])),
            0.9,
        ));
    }
    Ok(rows)
}

/// Prints the seconds, the bytes, and the peak memory in KiB (0 where the system does not say).
pub(crate) fn stream(path: &Path, copies: u64) -> Result<()> {
    let mut input: Box<dyn Read> = Box::new(io::empty());
    for _ in 0..copies {
        input = Box::new(input.chain(fs::File::open(path)?));
    }
    let bytes = copies * fs::metadata(path)?.len();
    let Sample { seconds, .. } = timed(|| (bytes, replay(&mut Reader::new(input))));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{seconds} {bytes} {}", peak.unwrap_or("0"));
    Ok(())
}
