//! Building and driving the peers' program.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, ensure};
use board_benches::harness::Sample;

/// How the peers are compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Build {
    /// For this very CPU, with PEXT where that is fast.
    Native,
    /// As after a plain `cargo add`.
    Plain,
}

pub(crate) struct Peers {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Peers {
    pub(crate) fn start(build: Build, pext: bool, scratch: &Path) -> anyhow::Result<Peers> {
        let native = build == Build::Native;
        // Cargo would not notice that "native" has come to mean another CPU.
        let cpu: String = crate::cpu_name().chars().filter(char::is_ascii_alphanumeric).collect();
        let target = scratch.join(if native { &cpu } else { "plain" });
        let status = Command::new(env!("CARGO"))
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/peers"))
            .args(["build", "--release", "--quiet", "--target-dir"])
            .arg(&target)
            .args((native && pext).then_some("--features=pext"))
            .env("RUSTFLAGS", if native { "-C target-cpu=native" } else { "" })
            .status()?;
        ensure!(status.success(), "the peers did not build");
        let mut command = Command::new(target.join("release/peers"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().context("no pipe from the peers")?);
        Ok(Peers { process, answers })
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.process.id()
    }

    pub(crate) fn measure(
        &mut self,
        peer: &str,
        workload: &str,
        input: &str,
    ) -> anyhow::Result<Sample> {
        writeln!(
            self.process.stdin.as_ref().context("no pipe to the peers")?,
            "{peer} {workload} {input}"
        )?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let [seconds, units, check] = answer.split_whitespace().collect::<Vec<_>>()[..] else {
            anyhow::bail!("{peer} failed at {workload}");
        };
        Ok(Sample { seconds: seconds.parse()?, units: units.parse()?, check: check.parse()? })
    }
}

impl Drop for Peers {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
