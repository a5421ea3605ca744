//! Running another program so that it can neither stall us nor outlive us.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};

/// A list of moves takes a few kilobytes.
const MAX_OUTPUT: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(10);
/// How long a program that has answered may take to leave by itself.
const GRACE: Duration = Duration::from_millis(500);

/// Whether a signal may end us at once, and whether one has come while it might not.
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A program has a process group of its own, which Ctrl-C does not reach. So while one runs, such
/// a signal must wait for us to end it.
pub(crate) fn defer_signals() -> std::io::Result<()> {
    use signal_hook::{consts, flag};
    let signals: &[i32] = &[
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
        #[cfg(unix)]
        consts::SIGQUIT,
    ];
    signals.iter().try_for_each(|&signal| {
        flag::register_conditional_default(signal, Arc::clone(&IS_IDLE))?;
        flag::register(signal, Arc::clone(&IS_INTERRUPTED)).map(drop)
    })
}

/// A running program. Dropping it kills it, and on Unix all that it has started.
pub(crate) struct Program {
    child: Child,
    lines: Receiver<Vec<u8>>,
    bytes_read: u64,
    started: Instant,
    limit: Duration,
}

impl Program {
    /// Its standard error is ours, so that its own messages are seen.
    pub(crate) fn start(command: &mut Command, limit: Duration) -> anyhow::Result<Program> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        IS_IDLE.store(false, SeqCst);
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child: Child = spawned.context("it cannot be started")?;
        let (sender, lines) = channel();
        if let Some(output) = child.stdout.take() {
            let lines = BufReader::new(output.take(MAX_OUTPUT + 1)).split(b'\n');
            thread::spawn(move || {
                lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
            });
        }
        Ok(Program { child, lines, bytes_read: 0, started: Instant::now(), limit })
    }

    /// Writes less than a pipe holds, so this never waits. If the program has gone, reading says so.
    pub(crate) fn send(&mut self, text: &str) {
        let _ = self.child.stdin.as_mut().map(|input| input.write_all(text.as_bytes()));
    }

    pub(crate) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub(crate) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }

    /// The next line, trimmed, or `None` once the program has been silent for the `pause`.
    pub(crate) fn read_line_within(
        &mut self,
        pause: Option<Duration>,
    ) -> anyhow::Result<Option<String>> {
        let since = Instant::now();
        let mut ended: Option<Instant> = None;
        loop {
            ensure!(!IS_INTERRUPTED.load(SeqCst), "interrupted");
            ensure!(
                self.started.elapsed() < self.limit,
                "it did not answer within {:.0} s (--timeout allows more)",
                self.limit.as_secs_f64()
            );
            let is_closed: bool = match self.lines.recv_timeout(POLL) {
                Ok(line) => {
                    self.bytes_read += line.len() as u64 + 1;
                    ensure!(self.bytes_read <= MAX_OUTPUT, "it printed 1 MiB without answering");
                    let text = String::from_utf8_lossy(&line);
                    return Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()));
                }
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            match self.child.try_wait()? {
                // Something that it started may hold the pipe open for ever.
                Some(status)
                    if is_closed || ended.get_or_insert(Instant::now()).elapsed() > GRACE =>
                {
                    bail!("it ended before it had answered ({status})")
                }
                None if pause.is_some_and(|pause| since.elapsed() > pause) => return Ok(None),
                None if is_closed => thread::sleep(POLL),
                _ => {}
            }
        }
    }

    /// Lets a program that has answered tidy up.
    pub(crate) fn dismiss(mut self) -> anyhow::Result<()> {
        self.close_input();
        let since = Instant::now();
        while since.elapsed() < GRACE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(POLL);
        }
        drop(self);
        ensure!(!IS_INTERRUPTED.load(SeqCst), "interrupted");
        Ok(())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        IS_IDLE.store(true, SeqCst);
    }
}
