//! Scaling over threads, and the size of the tables.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use board_benches::harness::Sample;

use crate::race::{Runner, Track, Work};
use crate::ratio::Ratio;
use crate::table::Row;

fn cargo(folder: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .args(arguments)
        .args(["--release", "--quiet"]);
    command
}

/// Runs a command to its end, and returns the seconds that it took and its output.
fn run(command: &mut Command) -> Result<(f64, String)> {
    let started = Instant::now();
    let output = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((started.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?))
}

pub(crate) fn threads(track: &mut Track) -> Result<Vec<Row>> {
    run(&mut cargo("..", &["build", "--example", "perft"]))?;
    let perft = &std::env::current_exe()?.with_file_name("examples").join("perft");
    let on = |threads| {
        Runner::new(&format!("--threads {threads}"), move |_, _| {
            let (seconds, nodes) =
                run(Command::new(perft).args(["chess", "6", "--threads", threads]))?;
            let units = nodes.trim().parse()?;
            Ok(Sample { seconds, units, check: units })
        })
    };
    let ratio = track.duel("perft chess 6", Work::Shared, [on("2"), on("1")])?;
    Ok(vec![Row::own("perft on two threads", "one thread", ratio, 1.8)])
}

pub(crate) fn rows(track: &mut Track) -> Result<Vec<Row>> {
    let target: PathBuf = track.scratch.join("libraries");
    let _ = fs::remove_dir_all(&target);
    run(cargo("..", &["build", "-pchess-rules", "-pdama-rules"]).arg("--target-dir").arg(&target))?;
    let mut rows: Vec<Row> = Vec::new();
    match constant_bytes(&target.join("release/deps")) {
        Ok(bytes) => rows.push(Row::own(
            "tables",
            &format!("1 MiB (ours {:.0} KiB)", bytes / 1024.0),
            Ratio::exact(1_048_576.0 / bytes),
            1.0,
        )),
        Err(error) => eprintln!("the tables were not measured: {error:#}"),
    }
    Ok(rows)
}

/// All the read-only data of the three libraries, texts included, as binutils' `size` counts it.
fn constant_bytes(folder: &Path) -> Result<f64> {
    let mut size = Command::new("size");
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".rlib") && (name.contains("board_core") || name.contains("_rules")) {
            size.arg(&path);
        }
    }
    let (_, sections) = run(size.arg("-A"))?;
    let constant =
        sections.lines().filter(|line| line.starts_with(".rodata") || line.starts_with(".data"));
    Ok(constant.filter_map(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok()).sum())
}
