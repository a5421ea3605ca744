//! Holding one list of another program's moves against ours.

use anyhow::bail;

use crate::forms::quote;
use crate::game::{Counted, Refusal, moves};
use crate::protocol::Answer;

/// What one answer shows.
pub(crate) enum Comparison<M> {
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

/// Drops the lines that only look like counts, such as `Threads 4`: they name no move, and the total
/// leaves them out.
pub(crate) fn without_remarks<P: Counted>(position: &P, answer: Answer) -> Answer {
    let mut moves: Answer = answer.clone();
    moves.counts.retain(|(name, _)| !matches!(position.read_listed(name), Err(Refusal::NoMove)));
    if moves.adds_up() { moves } else { answer }
}

/// Whether an answer, right or wrong, is beyond doubt a list of this position's moves.
pub(crate) fn is_plain_list<P: Counted>(position: &P, depth: u8, answer: &Answer) -> bool {
    let legal = answer.counts.iter().filter(|(name, _)| position.read_listed(name).is_ok());
    2 * legal.count() > moves(position).len()
        && answer.adds_up()
        && (depth > 1 || answer.counts.iter().all(|&(_, count)| count == 1))
}

pub(crate) fn compare<P: Counted>(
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
    for (theirs, mv) in answer.counts.iter().zip(&read) {
        let why: String = match mv.as_ref().map(|mv| ours.iter().position(|(legal, _)| legal == mv))
        {
            Ok(Some(index)) => match listed[index].replace(theirs) {
                None => continue,
                Some((first, _)) => format!("it is listed already, as {first}"),
            },
            Err(Refusal::Wrong(why)) => why.clone(),
            Ok(None) | Err(Refusal::NoMove) => "that is not a move".into(),
        };
        extra.push(format!("extra: {} ({why})", theirs.0));
    }
    let missing = ours.iter().zip(&listed).filter(|(_, theirs)| theirs.is_none());
    let mut missing: Vec<String> =
        missing.map(|(&(mv, _), _)| position.name(mv, chess960)).collect();
    missing.sort();
    check_are_missing(&missing, answer, &read)?;
    let mut faults: Vec<String> = missing.iter().map(|name| format!("missing: {name}")).collect();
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

/// Fails if a move that seems `missing` may be listed under a name that was not `read`.
fn check_are_missing<M>(
    missing: &[String],
    answer: &Answer,
    read: &[Result<M, Refusal>],
) -> anyhow::Result<()> {
    for ((name, _), mv) in answer.counts.iter().zip(read) {
        let is_repeated = || answer.counts.iter().filter(|(other, _)| other == name).count() > 1;
        let meant: Option<&String> = match mv {
            Ok(_) => None,
            Err(Refusal::NoMove) => missing.first(),
            // Each promotion of a pawn may be written without its piece.
            Err(Refusal::Wrong(_)) => missing
                .iter()
                .find(|ours| matches!(ours.strip_prefix(name), Some("b" | "k" | "n" | "q" | "r")))
                .filter(|_| is_repeated()),
        };
        if let Some(ours) = meant {
            bail!(
                "the program lists {}, which is not understood, and does not list {ours}. Have it \
                 write its moves as --divide does",
                quote(name)
            );
        }
    }
    Ok(())
}
