//! Three-check: the third check wins.

use super::Rules;
use crate::variant::{Outcome, Position, Reason, Setup, SetupError};
use crate::{Color, Move};

pub(in crate::variant) const CHECKS_TO_WIN: u8 = 3;

pub(in crate::variant) struct ThreeCheck;

impl Rules for ThreeCheck {
    fn build(setup: &Setup) -> Result<crate::Position, SetupError> {
        let counts = Color::ALL.map(|color| (color, setup.get_checks_given(color)));
        if let Some(&(color, count)) = counts.iter().find(|given| given.1 > CHECKS_TO_WIN) {
            return Err(SetupError::TooManyChecks { color, count });
        }
        if counts.iter().all(|given| given.1 == CHECKS_TO_WIN) {
            return Err(SetupError::BothHaveWon);
        }
        Ok(setup.chess.build()?)
    }

    #[inline]
    fn play(position: &mut Position, mv: Move) {
        let us: Color = position.turn();
        position.chess.play_unchecked(mv);
        if position.chess.is_check() {
            position.extras.checks[us] += 1;
            if position.checks_given(us) == CHECKS_TO_WIN {
                position.chess.end_en_passant();
            }
        }
    }

    #[inline]
    fn own_ending(position: &Position) -> Option<Outcome> {
        let has_won = |&color: &Color| position.checks_given(color) == CHECKS_TO_WIN;
        Outcome::new(Some(Color::ALL.into_iter().find(has_won)?), Reason::ThreeChecks)
    }

    fn cannot_win(position: &Position, color: Color) -> bool {
        !position.by_color(color).more_than_one()
    }
}
