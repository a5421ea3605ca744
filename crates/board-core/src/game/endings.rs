//! The ends that take a player's or an arbiter's word: claims, resignation, agreement, the clock.

use alloc::vec::Vec;

use super::{Arbiter, Game, GameError, Playable, Standing};
use crate::ending::EndReason;
use crate::{Color, Outcome};

type Ended<P> = Result<Outcome<<P as Playable>::Reason>, GameError<P>>;

impl<P: Playable> Game<P> {
    /// The draws that the side to move may claim as things stand; none once the game is over.
    #[must_use]
    pub fn claims(&self) -> Vec<P::Claim> {
        if self.is_over() { Vec::new() } else { self.claims_on_board().collect() }
    }

    /// The draws that the side to move may claim by declaring `mv`; none if the move cannot be
    /// played, or ends the game itself.
    #[must_use]
    pub fn claims_after(&self, mv: P::Move) -> Vec<P::Claim> {
        let Ok(after) = self.try_move(mv) else { return Vec::new() };
        let repetitions = self.repetitions.count(&self.positions, &after) + 1;
        let arbiter = self.standing().arbiter.after(self.position(), mv, &after);
        let mut claims: Vec<_> = arbiter.allowed_claims(&after, repetitions).collect();
        if !claims.is_empty() && arbiter.judge(&after, repetitions, &self.prover).is_some() {
            claims.clear();
        }
        claims
    }

    /// Ends the game by a claim of the side to move.
    ///
    /// # Errors
    /// If the game is over, or the claim is not among [`claims`](Self::claims).
    pub fn claim(&mut self, claim: P::Claim) -> Ended<P> {
        self.ensure_going()?;
        if !self.claims_on_board().any(|allowed| allowed == claim) {
            return Err(GameError::WrongClaim(claim));
        }
        Ok(self.declare(None, claim.into()))
    }

    /// Plays a declared move and ends the game by the claim that it brings about.
    ///
    /// # Errors
    /// If the move cannot be played, or the claim is not among
    /// [`claims_after`](Self::claims_after) it. Then the move is not played.
    pub fn claim_after(&mut self, mv: P::Move, claim: P::Claim) -> Ended<P> {
        let after = self.try_move(mv)?;
        if !self.claims_after(mv).contains(&claim) {
            return Err(GameError::WrongClaim(claim));
        }
        self.push(mv, after)?;
        Ok(self.declare(None, claim.into()))
    }

    /// Whether a draw that may be claimed ends the game at once. It does not by default.
    pub fn auto_claim(&self) -> bool {
        self.auto_claim
    }

    /// Makes every draw that may be claimed end the game at once, as many servers do.
    pub fn set_auto_claim(&mut self, automatic: bool) {
        self.auto_claim = automatic;
    }

    /// Ends the game by `side`'s resignation. In chess it is a draw if the opponent is proved
    /// unable to mate, which may take a search within the [budget](Self::set_prover).
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, side: Color) -> Ended<P> {
        self.forfeit(side, P::Reason::RESIGNATION)
    }

    /// Ends the game because `side` has run out of time. In chess it is a draw if the opponent is
    /// proved unable to mate, which may take a search within the [budget](Self::set_prover).
    ///
    /// # Errors
    /// If the game is over.
    pub fn flag_fall(&mut self, side: Color) -> Ended<P> {
        self.forfeit(side, P::Reason::TIMEOUT)
    }

    /// Ends the game in a draw that both players want.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Ended<P> {
        self.ensure_going()?;
        Ok(self.declare(None, P::Reason::AGREEMENT))
    }

    /// Ends the game by an arbiter's decision, as when a player has left: a win for `winner`, or
    /// a draw.
    ///
    /// # Errors
    /// If the game is over.
    pub fn adjudicate(&mut self, winner: Option<Color>) -> Ended<P> {
        self.ensure_going()?;
        Ok(self.declare(winner, P::Reason::ADJUDICATION))
    }

    /// Withdraws a resignation, flag fall, agreement, adjudication, claim or record's result, and
    /// returns it. An end by the rules stays until its move is [taken back](Self::undo).
    pub fn reopen(&mut self) -> Option<Outcome<P::Reason>> {
        self.declared.take()
    }

    pub(super) fn automatic_claim(&self) -> Option<Outcome<P::Reason>> {
        let claim = self.auto_claim.then(|| self.claims_on_board().next())??;
        Some(Outcome::new_unchecked(None, claim.into()))
    }

    /// Gives a replayed game its stored outcome if it can have ended so, and says whether it can.
    pub(crate) fn restore(&mut self, outcome: Outcome<P::Reason>) -> bool {
        if self.outcome() == Some(outcome) {
            return true;
        }
        let (reason, &Standing { arbiter, by_rules, .. }) = (outcome.reason(), self.standing());
        let is_double_forfeit = reason == P::Reason::DOUBLE_FORFEIT;
        let is_word = is_double_forfeit
            || reason.is_off_board() && !reason.is_forfeit()
            || outcome.is_draw() && self.claims_on_board().any(|claim| reason == claim.into());
        if by_rules.is_some() && !is_double_forfeit
            || !is_word && !arbiter.is_plausible_outcome(self.position(), outcome)
        {
            return false;
        }
        if is_word || reason.is_forfeit() {
            self.declared = Some(outcome);
        } else {
            let standing = &mut self.standings[self.moves.len()];
            (standing.by_rules, standing.is_restored) = (Some(outcome), true);
            self.ended_at.get_or_insert(self.moves.len());
        }
        true
    }

    fn claims_on_board(&self) -> impl Iterator<Item = P::Claim> {
        self.standing().arbiter.allowed_claims(self.position(), self.repetitions())
    }

    fn forfeit(&mut self, side: Color, reason: P::Reason) -> Ended<P> {
        self.ensure_going()?;
        let winner =
            P::Arbiter::wins_on_forfeit(self.position(), !side, &self.prover).then_some(!side);
        Ok(self.declare(winner, reason))
    }

    fn declare(&mut self, winner: Option<Color>, reason: P::Reason) -> Outcome<P::Reason> {
        *self.declared.insert(Outcome::new_unchecked(winner, reason))
    }
}
