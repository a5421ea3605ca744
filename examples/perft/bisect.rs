//! Finding the first position in which another program's moves differ from ours.

use std::fmt;

use anyhow::{bail, ensure};
use board_examples::printable;

use crate::compare::{Comparison, compare, is_plain_list, without_remarks};
use crate::count::{self, Counter};
use crate::forms::quote;
use crate::game::{Counted, after};
use crate::protocol::Answer;

/// A position that hardly any generator gets wrong.
pub(crate) const BARE_KINGS: &str = "8/8/1k6/8/8/6K1/8/8 w - - 0 1";

const SEARCH_DIFFERS: &str = "Its search differs from its setting up: look at how it takes moves back, and at any hash table";

/// Asks the program for its counts from a position, after some moves, to a depth. It is told
/// the right total, so that it can wait longer before it believes another.
pub(crate) type Ask<'a, P> = &'a mut dyn FnMut(&P, &[String], u8, u64) -> anyhow::Result<Answer>;

/// Where the program goes wrong, and how. `Display` writes the report.
pub(crate) struct Bug<P: Counted> {
    /// The moves that lead there, as the program writes them.
    line: Vec<String>,
    last_move: Option<P::Move>,
    position: P,
    faults: Vec<String>,
}

pub(crate) struct Hunt<'a, P> {
    start: &'a P,
    /// A simple position, in which an answer that seems wrong has more likely been misread.
    control: &'a P,
    counter: &'a Counter,
    chess960: bool,
    ask: Ask<'a, P>,
    /// Whether the program has ever listed a move.
    lists_moves: bool,
}

impl<'a, P: Counted> Hunt<'a, P> {
    pub(crate) fn new(
        start: &'a P,
        control: &'a P,
        counter: &'a Counter,
        chess960: bool,
        ask: Ask<'a, P>,
    ) -> Hunt<'a, P> {
        Hunt { start, control, counter, chess960, ask, lists_moves: false }
    }

    /// The count at `depth` if the program agrees up to it, or else a bug at the least depth.
    pub(crate) fn run(mut self, depth: u8) -> anyhow::Result<Result<u64, Bug<P>>> {
        let mut nodes: u64 = 1;
        for depth in 1..=depth {
            let ours: Vec<(P::Move, u64)> = self.count(self.start, depth)?;
            nodes = count::total(&ours, depth)?;
            let answer: Answer = self.answer(self.start, &[], depth, nodes)?;
            let agrees: bool = if answer.counts.is_empty() {
                answer.total == nodes
            } else {
                matches!(compare(self.start, &ours, &answer, self.chess960)?, Comparison::Agrees)
            };
            if !agrees {
                self.check_is_understood(&answer, depth)?;
                return self.descend(answer, ours, depth).map(Err);
            }
        }
        Ok(Ok(nodes))
    }

    fn count(&self, position: &P, depth: u8) -> anyhow::Result<Vec<(P::Move, u64)>> {
        self.counter.by_first_move(position, depth, Some(&count::progress_bar()))
    }

    /// What the program says of the `position` to which the `line` leads.
    fn answer(
        &mut self,
        position: &P,
        line: &[String],
        depth: u8,
        ours: u64,
    ) -> anyhow::Result<Answer> {
        let answer: Answer = without_remarks(position, (self.ask)(self.start, line, depth, ours)?);
        self.lists_moves |= !answer.counts.is_empty();
        Ok(answer)
    }

    /// Fails if a wrong `answer` about the start may come from a sound program.
    fn check_is_understood(&mut self, answer: &Answer, depth: u8) -> anyhow::Result<()> {
        if let Some(option) = answer.lacking_option {
            bail!(
                "the engine differs at depth {depth}, but {option} is not among its options, so it \
                 may be playing standard chess. If it knows the option, have it list it"
            );
        }
        if is_plain_list(self.start, depth, answer) {
            return Ok(());
        }
        for depth in [1, 2] {
            let ours: u64 = self.counter.total(self.control, depth)?;
            let answer: Answer =
                without_remarks(self.control, (self.ask)(self.control, &[], depth, ours)?);
            let list: String = match answer.counts.first() {
                None if answer.total == ours => continue,
                None => "no moves".into(),
                Some((name, count)) => format!("moves such as {} with {count}", quote(name)),
            };
            ensure!(
                is_plain_list(self.control, depth, &answer),
                "the program's answers are not understood. Asked for depth {depth} from {}, where \
                 the count is {ours}, it gave {list}, and {} was read as its total. See that it \
                 counts the position and the depth that it is given, and prints `e2e4: 20` for each \
                 move before the total. --uci-perft names another command for an engine",
                self.control.full_fen(),
                quote(&answer.total_line)
            );
            self.lists_moves = true;
        }
        Ok(())
    }

    /// Follows wrong counts down from a wrong `answer` about the start.
    fn descend(
        &mut self,
        mut answer: Answer,
        mut ours: Vec<(P::Move, u64)>,
        mut depth: u8,
    ) -> anyhow::Result<Bug<P>> {
        let mut bug =
            Bug { line: Vec::new(), last_move: None, position: *self.start, faults: Vec::new() };
        loop {
            let comparison: Comparison<P::Move> =
                if answer.counts.is_empty() && !(self.lists_moves && answer.total == 0) {
                    self.compare_totals(&bug, &ours, answer.total, depth)?
                } else {
                    compare(&bug.position, &ours, &answer, self.chess960)?
                };
            match comparison {
                Comparison::Agrees => return Ok(bug),
                Comparison::Faults(faults) => return Ok(Bug { faults, ..bug }),
                Comparison::WrongCount { name, theirs, ours, .. } if depth == 1 => {
                    let fault = format!("count: {name} has {theirs} at depth 1, not {ours}");
                    return Ok(Bug { faults: vec![fault], ..bug });
                }
                Comparison::WrongCount { mv, name, theirs, ours } => {
                    depth -= 1;
                    // This stands only if the next answer agrees.
                    bug.faults = vec![format!(
                        "count: asked here, the program rightly counts {ours} at depth {depth}, but \
                         it counted {theirs} below {name}. {SEARCH_DIFFERS}"
                    )];
                    (bug.position, bug.last_move) = (after(&bug.position, mv), Some(mv));
                    bug.line.push(name);
                }
            }
            ours = self.count(&bug.position, depth)?;
            answer = self.answer(&bug.position, &bug.line, depth, count::total(&ours, depth)?)?;
        }
    }

    /// Does without a list of moves, by asking for the total after each of ours.
    fn compare_totals(
        &mut self,
        at: &Bug<P>,
        ours: &[(P::Move, u64)],
        total: u64,
        depth: u8,
    ) -> anyhow::Result<Comparison<P::Move>> {
        let sum: u64 = count::total(ours, depth)?;
        if total == sum {
            return Ok(Comparison::Agrees);
        } else if depth == 1 {
            return self.name_wrong_moves(at, total).map(Comparison::Faults);
        }
        let mut smallest_first: Vec<(P::Move, u64)> = ours.to_vec();
        smallest_first.sort_by_key(|&(_, count)| count);
        for (mv, ours) in smallest_first {
            let name: String = at.position.name(mv, self.chess960);
            let line: Vec<String> = at.line.iter().chain([&name]).cloned().collect();
            let theirs: u64 = self.answer(&after(&at.position, mv), &line, depth - 1, ours)?.total;
            if theirs != ours {
                return Ok(Comparison::WrongCount { mv, name, theirs, ours });
            }
        }
        Ok(Comparison::Faults(vec![format!(
            "count: the program counts {total} at depth {depth}, not {sum}, but counts rightly when \
             asked after each legal move. {SEARCH_DIFFERS}"
        )]))
    }

    /// The faults of a position in which the program counts a wrong `total` of moves.
    fn name_wrong_moves(&mut self, at: &Bug<P>, total: u64) -> anyhow::Result<Vec<String>> {
        let legal: Vec<(P::Move, u64)> = self.count(&at.position, 1)?;
        // Some engines list their moves only from depth 2. One that plays an illegal move there
        // may crash, which takes nothing from what is known.
        if self.lists_moves
            && let Ok(deeper) =
                self.answer(&at.position, &at.line, 2, self.counter.total(&at.position, 2)?)
            && deeper.counts.len() as u64 == total
        {
            let counts = deeper.counts.into_iter().map(|(name, _)| (name, 1)).collect();
            let list = Answer { counts, total, ..deeper };
            if let Comparison::Faults(faults) = compare(&at.position, &legal, &list, self.chess960)?
            {
                return Ok(faults);
            }
        }
        let mut names: Vec<String> =
            legal.iter().map(|&(mv, _)| at.position.name(mv, self.chess960)).collect();
        names.sort();
        Ok(vec![
            format!("count: the program counts {total} at depth 1, not {}", legal.len()),
            format!("legal: {}", if names.is_empty() { "(none)".into() } else { names.join(" ") }),
        ])
    }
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
