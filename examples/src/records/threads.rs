//! Working through a reader's games on several threads, with the results in their order.

use std::io::{self, Read};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::{iter, thread};

use board_core::record::{ReadError, ReadErrorKind, Reader, Recordable, Warning};

/// What is done with each game.
pub trait Job<P: Recordable>: Sync {
    /// What comes of a game.
    type Output: Send;

    /// Reads the next game; `None` at the end.
    fn next(&self, reader: &mut Reader<P, impl Read>) -> Option<Self::Output>;
}

/// Why nothing came of a game.
#[derive(Debug)]
pub enum Failure {
    /// The file's, after which others can be read.
    Input(anyhow::Error),
    /// One that ends the run.
    Fatal(anyhow::Error),
}

impl Failure {
    /// The input's failure, if that is what a reader's error is.
    pub fn of_input<P: Recordable>(error: &ReadError<P>) -> Option<Failure> {
        let ReadErrorKind::Io(cause) = error.kind() else { return None };
        Some(Failure::Input(io::Error::new(cause.kind(), cause.to_string()).into()))
    }
}

/// What came of one piece's games, and the warnings after its last.
type Batch<T> = (Vec<T>, Vec<Warning>);

/// Hands `emit` what comes of each game, in order, and returns the warnings after the last.
///
/// # Errors
/// The first that `emit` gives.
pub fn for_each_game<P: Recordable, J: Job<P>>(
    reader: &mut Reader<P, impl Read + Send>,
    job: &J,
    threads: usize,
    mut emit: impl FnMut(J::Output) -> anyhow::Result<()>,
) -> anyhow::Result<Vec<Warning>> {
    if threads == 1 {
        iter::from_fn(|| job.next(reader)).try_for_each(emit)?;
        return Ok(reader.warnings().to_vec());
    }
    // Whoever takes a piece books its place in the queue, whose length bounds the memory.
    let (booking, queue) = sync_channel::<Receiver<Batch<J::Output>>>(2 * threads);
    let pieces = Mutex::new(reader.pieces());
    thread::scope(|scope| {
        for booking in iter::repeat_n(booking, threads) {
            let pieces = &pieces;
            let work = move || -> Option<()> {
                loop {
                    let (done, place) = sync_channel(1);
                    let mut piece = {
                        let mut pieces = pieces.lock().ok()?;
                        pieces.next().filter(|_| booking.send(place).is_ok())?
                    };
                    let outputs: Vec<J::Output> = iter::from_fn(|| job.next(&mut piece)).collect();
                    done.send((outputs, piece.warnings().to_vec())).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped(scope, work)?;
        }
        let mut last_warnings: Vec<Warning> = Vec::new();
        for place in queue {
            let (outputs, warnings) = place.recv()?;
            outputs.into_iter().try_for_each(&mut emit)?;
            last_warnings.extend(warnings);
        }
        Ok(last_warnings)
    })
}
