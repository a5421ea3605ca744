//! The chess workloads, the same for every library. The peers' package includes this file too.

use std::hint::black_box;

use cpu_time::ThreadTime;

/// A random game stops after this many plies.
pub const PLAYOUT_PLIES: u64 = 200;
const PLAYOUTS: usize = 5000;

/// Xorshift: cheap enough not to show in a playout.
#[derive(Debug)]
pub struct Rng(u64);

impl Default for Rng {
    fn default() -> Rng {
        Rng(0x2545_f491_4f6c_dd1d)
    }
}

impl Rng {
    /// A number below `bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// One timed run.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// How long it took.
    pub seconds: f64,
    /// What it got through: nodes, positions, plies or games.
    pub units: u64,
    /// A number on which all libraries must agree.
    pub check: u64,
}

/// Times `work`, which returns its units and its check. Only the time in which this thread has a
/// core counts.
pub fn timed(work: impl FnOnce() -> (u64, u64)) -> Sample {
    let started = ThreadTime::now();
    let (units, check) = black_box(work());
    Sample { seconds: started.elapsed().as_secs_f64(), units, check }
}

/// A chess library, through its fastest honest calls.
pub trait Library {
    /// Its position.
    type Position;
    /// Its move.
    type Move: Copy;

    /// Reads and validates a FEN.
    fn read_fen(text: &str) -> Self::Position;
    /// Appends the FEN.
    fn write_fen(position: &Self::Position, out: &mut String);
    /// Reads SAN and finds the legal move.
    fn read_san(position: &Self::Position, text: &str) -> Self::Move;
    /// Appends the SAN, with its check mark.
    fn write_san(position: &Self::Position, mv: Self::Move, out: &mut String);
    /// Perft that counts the last ply without playing it.
    fn count(position: &Self::Position, depth: u8) -> u64;
    /// Perft that plays every leaf and passes it to `black_box`.
    fn play(position: &Self::Position, depth: u8) -> u64;
    /// `play` as one first writes it: list, copy, play, recurse.
    fn obvious(position: &Self::Position, depth: u8) -> u64;
    /// Lists the legal moves, passes the list to `black_box`, and returns its length.
    fn list(position: &Self::Position) -> usize;
    /// Plays one random game and returns its plies.
    fn playout(start: &Self::Position, rng: &mut Rng) -> u64;
    /// The search with all moves ranked at once or, if `staged`, the captures first. Returns the
    /// nodes and a check; `None` for a library that keeps no key.
    fn search(_position: &Self::Position, _depth: u8, _staged: bool) -> Option<(u64, u64)> {
        None
    }
}

/// Runs a workload. `input` is a depth and a FEN for the searches, a depth and FENs between
/// semicolons for the three kinds of perft, a FEN for `playout`, and for the others the path of a
/// file with lines `FEN;SAN`.
pub fn measure<L: Library>(workload: &str, input: &str) -> Sample {
    let perft = match workload {
        "count" => L::count,
        "play" => L::play,
        "obvious" => L::obvious,
        "search" | "staged-search" => {
            let (depth, roots) = depth_and_roots::<L>(input);
            let staged: bool = workload == "staged-search";
            return timed(|| L::search(black_box(&roots[0]), depth, staged).expect("a search"));
        }
        "playout" => {
            let (start, mut rng) = (L::read_fen(input), Rng::default());
            return timed(|| ((0..PLAYOUTS).map(|_| L::playout(&start, &mut rng)).sum(), 0));
        }
        _ => {
            return over_positions::<L>(
                workload,
                &std::fs::read_to_string(input).expect("the positions"),
            );
        }
    };
    let (depth, roots) = depth_and_roots::<L>(input);
    timed(|| {
        let nodes = roots.iter().map(|root| perft(black_box(root), depth)).sum();
        (nodes, nodes)
    })
}

fn depth_and_roots<L: Library>(input: &str) -> (u8, Vec<L::Position>) {
    let (depth, fens) = input.split_once(' ').expect("a depth and a FEN");
    (depth.parse().expect("a depth"), fens.split(';').map(L::read_fen).collect())
}

fn over_positions<L: Library>(workload: &str, lines: &str) -> Sample {
    let (fens, sans): (Vec<_>, Vec<_>) =
        lines.lines().filter_map(|line| line.split_once(';')).unzip();
    // Side by side, as in a record: the time is then the parser's, not the memory's.
    let all_sans = sans.join(" ");
    let sans: Vec<_> = all_sans.split(' ').collect();
    let positions: Vec<_> = fens.iter().map(|fen| L::read_fen(fen)).collect();
    let mut text = String::with_capacity(128);
    let mut written = |write: &dyn Fn(&mut String)| {
        text.clear();
        write(&mut text);
        black_box(&text).len()
    };
    // Only the positions' count is checked for FEN, since one peer has no counters to write.
    match workload {
        "list" => each(&positions, |_, position| L::list(position)),
        "fen-read" => each(&fens, |_, fen| consume(&L::read_fen(fen))),
        "fen-write" => {
            each(&positions, |_, position| written(&|out| L::write_fen(position, out)).min(1))
        }
        "san-read" => each(&positions, |at, position| consume(&L::read_san(position, sans[at]))),
        "san-write" => {
            let read = |(position, san)| L::read_san(position, san);
            let moves: Vec<_> = positions.iter().zip(sans).map(read).collect();
            each(&positions, |at, position| written(&|out| L::write_san(position, moves[at], out)))
        }
        _ => panic!("no workload is called {workload}"),
    }
}

fn each<T>(items: &[T], mut work: impl FnMut(usize, &T) -> usize) -> Sample {
    timed(|| {
        (items.len() as u64, items.iter().enumerate().map(|(at, item)| work(at, item) as u64).sum())
    })
}

/// Makes the optimiser compute `value`, and counts it as one.
#[inline(always)]
pub fn consume<T, N: From<u8>>(value: &T) -> N {
    black_box(value);
    N::from(1)
}
