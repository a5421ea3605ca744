//! From a game to its record and back.

use alloc::string::String;
use alloc::vec::Vec;

use super::{GameResult, NodeId, Record, Recordable};
use crate::board::named::Named;
use crate::ending::EndReason;
use crate::{Color, Game, Outcome};

/// The standard's tag, which cannot tell a resignation from a mate or a claim from an agreement.
pub(super) const TERMINATION: &str = "Termination";
/// Our tag, with the reason's name.
pub(super) const END_REASON: &str = "EndReason";
const TIME_FORFEIT: &str = "time forfeit";

/// Words of a `Termination`, with the name that either game has for their reason.
const TERMINATION_WORDS: [(&[&str], &str); 7] = [
    (&["time", "timeout"], "timeout"),
    (&["resignation", "resigned", "resigns"], "resignation"),
    (&["agreement", "agreed"], "agreement"),
    (&["adjudication", "adjudicated"], "adjudication"),
    (&["repetition"], "threefold-repetition"),
    (&["repetition"], "repetition"),
    (&["50", "fifty"], "fifty-moves"),
];

impl<P: Recordable> Game<P> {
    /// The game as a record, to add tags to and write. An outcome gives the result and the tags
    /// `Termination` and `EndReason`, from which [`Record::to_game`] gets it back.
    #[must_use]
    pub fn to_record(&self) -> Record<P> {
        let mut record = Record::with_capacity(*self.start(), self.moves().len());
        record.counters = self.counters;
        let mut moves = self.moves().iter().zip(&self.positions()[1..]);
        let end = moves.try_fold(NodeId::START, |at, (&mv, &after)| record.attach(at, mv, after));
        debug_assert!(end.is_ok(), "a game has no more moves than a record");
        record.add_roster();
        record.set_outcome(self.outcome());
        record
    }
}

impl<P: Recordable> Record<P> {
    /// The main line as a game that the rules alone judge, whatever the result says. What the
    /// start's FEN counted goes on counting.
    #[must_use]
    pub fn replay(&self) -> Game<P> {
        let mut game = Game::with_counters(*self.start(), self.counters);
        let replayed = self.moves().try_for_each(|mv| game.replay(mv));
        debug_assert!(replayed.is_ok(), "a record holds only legal moves");
        game
    }

    /// The main line as a game, which can go on if the record has no result.
    ///
    /// Where the rules end the game at its last position, that is its outcome. Otherwise the
    /// result is, for the reason that the tag `EndReason` or `Termination` gives. If they give none
    /// that fits the result and the position, the reason is `Unstated`. The result `0-0` is always
    /// a `DoubleForfeit`.
    #[must_use]
    pub fn to_game(&self) -> Game<P> {
        let mut game: Game<P> = self.replay();
        let reasons = self.stated_reasons().chain([P::Reason::UNSTATED, P::Reason::DOUBLE_FORFEIT]);
        let outcomes = reasons.filter_map(|why| Outcome::new(self.result.winner(), why));
        for outcome in outcomes.filter(|&outcome| result_of(outcome) == self.result) {
            if game.restore(outcome) {
                break;
            }
        }
        game
    }

    /// Sets the result and the tags `Termination` and `EndReason`; `None` clears them. An unstated
    /// reason and a double forfeit need neither tag.
    pub fn set_outcome(&mut self, outcome: Option<Outcome<P::Reason>>) {
        let result: GameResult = outcome.map_or(GameResult::Unknown, result_of);
        let is_named =
            |reason: &P::Reason| ![P::Reason::UNSTATED, P::Reason::DOUBLE_FORFEIT].contains(reason);
        if let Some(reason) = outcome.map(Outcome::reason).filter(is_named) {
            let termination: &str = match reason {
                _ if reason == P::Reason::TIMEOUT => TIME_FORFEIT,
                _ if reason == P::Reason::ADJUDICATION => reason.name(),
                _ => "normal",
            };
            self.set_result(result);
            self.tags.set(TERMINATION, termination);
            self.tags.set(END_REASON, reason.name());
            return;
        }
        // Words that name no reason of ours, such as `abandoned`, still explain their own result.
        if outcome.is_none() || result != self.result || self.to_game().outcome() != outcome {
            self.remove_tag(TERMINATION);
            self.remove_tag(END_REASON);
        }
        self.set_result(result);
    }

    /// Makes an edit, and clears a result that came from the board that it took off the main line
    /// or that the new last position contradicts.
    pub(super) fn reviewing_result(&mut self, edit: impl FnOnce(&mut Self)) {
        let (old_end, old_position): (NodeId, P) = (self.end().id, self.end().position);
        edit(self);
        if self.end().id == old_end || !matches!(self.result, GameResult::Win(_) | GameResult::Draw)
        {
            return;
        }
        let [old, new] = [old_position, self.end().position].map(|end| Game::new(end).outcome());
        let agrees = |outcome: &Outcome<P::Reason>| result_of(*outcome) == self.result;
        let was_boards = old.as_ref().is_some_and(agrees)
            || self.stated_reasons().any(|reason| !reason.is_off_board());
        if new.map_or(was_boards, |now| !agrees(&now) || was_boards && new != old) {
            self.set_outcome(new.filter(agrees));
        }
    }

    fn stated_reasons(&self) -> impl Iterator<Item = P::Reason> {
        let lower = |tag: &str| self.tag(tag).unwrap_or_default().to_lowercase();
        let player = |side: Color| lower(side.name());
        let said: Vec<&str> = reason_names(&lower(TERMINATION), self.result, player);
        let names = self.tag(END_REASON).into_iter().chain(said);
        names.filter_map(|name| P::Reason::from_name(name).ok())
    }
}

fn result_of<R: EndReason>(outcome: Outcome<R>) -> GameResult {
    match outcome.winner() {
        Some(winner) => GameResult::Win(winner),
        None if outcome.is_draw() => GameResult::Draw,
        None => GameResult::BothLose,
    }
}

/// The reasons that a `Termination` in lower case gives for this result. Some servers write a
/// sentence: "anna won on time", "game drawn by agreement", "black resigns".
fn reason_names(
    termination: &str,
    result: GameResult,
    player: impl Fn(Color) -> String,
) -> Vec<&'static str> {
    const GAPS: [char; 5] = [' ', '-', '.', ',', ':'];
    // How much of the sentence names this side, by its player or its colour.
    let named = |side: Color| {
        let after =
            |name: &str| termination.strip_prefix(name).filter(|rest| rest.starts_with(GAPS));
        let rest = after(&player(side)).or(after(side.name()));
        rest.filter(|_| termination != TIME_FORFEIT)
            .map_or(0, |rest| termination.len() - rest.len())
    };
    let subject: usize = named(Color::White).max(named(Color::Black));
    let words: Vec<&str> = termination[subject..].split(GAPS).collect();
    let verb = words.iter().rposition(|word| matches!(*word, "won" | "wins" | "drawn" | "draw"));
    let fits_verb = verb.is_none_or(|at| words[at].starts_with('w') == result.winner().is_some());
    let subject_side = result.winner().map(|winner| if verb.is_some() { winner } else { !winner });
    let is_about_result = fits_verb && subject_side.is_none_or(|side| named(side) == subject);
    // A player's name may be any word.
    let cause: &[&str] = &words[verb.unwrap_or(0)..];
    let is_said = |signs: &[&str]| is_about_result && signs.iter().any(|sign| cause.contains(sign));
    TERMINATION_WORDS.iter().filter(|row| is_said(row.0)).map(|row| row.1).collect()
}
