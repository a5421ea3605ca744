//! Finding the first position in which another program's moves differ from ours.

use std::fmt;

use anyhow::bail;
use board_examples::printable;

use crate::count::{self, Counter};
use crate::game::{Counted, Refusal, after};
use crate::protocol::{Answer, quote};

/// Asks the program for its counts after some moves, to a depth.
pub(crate) type Ask<'a> = &'a mut dyn FnMut(&[String], u8) -> anyhow::Result<Answer>;

/// Where the program goes wrong, and how. `Display` writes the report.
pub(crate) struct Bug<P: Counted> {
    /// The moves that lead there, as the program writes them.
    line: Vec<String>,
    last_move: Option<P::Move>,
    position: P,
    faults: Vec<String>,
}

/// What one answer shows.
enum Comparison<M> {
    Agrees,
    Faults(Vec<String>),
    /// The lists are the same, but not the counts below this move.
    WrongCount {
        mv: M,
        name: String,
        theirs: u64,
        ours: u64,
    },
}

/// The count at `depth` if the program agrees up to it, or else a bug at the least depth.
pub(crate) fn hunt<P: Counted>(
    start: &P,
    depth: u8,
    counter: &Counter,
    chess960: bool,
    ask: Ask<'_>,
) -> anyhow::Result<Result<u64, Bug<P>>> {
    let mut nodes: u64 = 1;
    for full_depth in 1..=depth {
        let mut bug =
            Bug { line: Vec::new(), last_move: None, position: *start, faults: Vec::new() };
        for depth in (1..=full_depth).rev() {
            let answer: Answer = ask(&bug.line, depth)?;
            let ours = counter.by_first_move(&bug.position, depth, Some(&count::progress_bar()))?;
            nodes = count::total(&ours, depth)?;
            match compare(&bug.position, &ours, &answer, chess960)? {
                Comparison::Agrees => break,
                Comparison::Faults(faults) => return Ok(Err(Bug { faults, ..bug })),
                Comparison::WrongCount { name, theirs, ours, .. } if depth == 1 => {
                    bug.faults = vec![format!("count: {name} has {theirs} at depth 1, not {ours}")];
                }
                Comparison::WrongCount { mv, name, theirs, ours } => {
                    // This stands only if the next answer agrees.
                    bug.faults = vec![format!(
                        "count: asked here, the program rightly counts {ours} at depth {}, but it \
                         counted {theirs} below {name}. Its search differs from its setting up: \
                         look at how it takes moves back, and at any hash table",
                        depth - 1
                    )];
                    (bug.position, bug.last_move) = (after(&bug.position, mv), Some(mv));
                    bug.line.push(name);
                }
            }
        }
        if !bug.faults.is_empty() {
            return Ok(Err(bug));
        }
    }
    Ok(Ok(nodes))
}

fn compare<P: Counted>(
    position: &P,
    ours: &[(P::Move, u64)],
    answer: &Answer,
    chess960: bool,
) -> anyhow::Result<Comparison<P::Move>> {
    let read: Vec<Result<P::Move, Refusal>> =
        answer.counts.iter().map(|(name, _)| position.read_listed(name)).collect();
    if !read.is_empty() && read.iter().all(|mv| matches!(mv, Err(Refusal::NoMove))) {
        bail!("the program lists {}, and nothing that is a move", quote(&answer.counts[0].0));
    }
    let mut listed: Vec<Option<&(String, u64)>> = vec![None; ours.len()];
    let mut extra: Vec<String> = Vec::new();
    for (theirs, mv) in answer.counts.iter().zip(read) {
        let why: String = match mv.map(|mv| ours.iter().position(|&(legal, _)| legal == mv)) {
            Ok(Some(index)) => match listed[index].replace(theirs) {
                None => continue,
                Some((first, _)) => format!("it is listed already, as {first}"),
            },
            Err(Refusal::Wrong(why)) => why,
            Ok(None) | Err(Refusal::NoMove) => "that is not a move".into(),
        };
        extra.push(format!("extra: {} ({why})", theirs.0));
    }
    let missing = ours.iter().zip(&listed).filter(|(_, theirs)| theirs.is_none());
    let mut faults: Vec<String> =
        missing.map(|(&(mv, _), _)| format!("missing: {}", position.name(mv, chess960))).collect();
    faults.sort();
    faults.extend(extra);
    if !faults.is_empty() {
        return Ok(Comparison::Faults(faults));
    }

    // The smallest wrong subtree is the quickest to search.
    let wrong =
        ours.iter().zip(listed.into_iter().flatten()).filter(|(ours, theirs)| ours.1 != theirs.1);
    let smallest = wrong.min_by_key(|(ours, theirs)| (ours.1, &theirs.0));
    if let Some((&(mv, ours), (name, theirs))) = smallest {
        return Ok(Comparison::WrongCount { mv, name: name.clone(), theirs: *theirs, ours });
    }
    let sum: u64 = ours.iter().map(|(_, count)| count).sum();
    if answer.total == sum {
        return Ok(Comparison::Agrees);
    }
    let fault =
        format!("total: the program gives {}, but its counts add up to {sum}", answer.total);
    Ok(Comparison::Faults(vec![fault]))
}

impl<P: Counted> fmt::Display for Bug<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: String = if self.line.is_empty() { "(none)".into() } else { self.line.join(" ") };
        let diagram = self
            .last_move
            .into_iter()
            .fold(self.position.diagram(), |diagram, mv| diagram.last_move(mv));
        writeln!(
            f,
            "moves: {}\nfen: {}\n\n{diagram}\n",
            printable(&line),
            self.position.full_fen()
        )?;
        self.faults.iter().try_for_each(|fault| writeln!(f, "{}", printable(fault)))
    }
}
