//! Reading moves as players write them: `c3-d4`, `c3xe5`, `c1xa3xc5`, `22-18`, `xc3`.

use board_core::internal::is_blank;
use board_core::{Square, attacks};

use super::Candidates;
use super::move_write::has_ends;
use super::scan::Sign;
use super::written::Written;
use crate::movegen::Judge;
use crate::position::geometry::INNER;
use crate::{IllegalMove, Move, ParseMoveError, Position, Route};

/// The longest text that is read as a move, in bytes. None that we write has more than 44.
const MAX_LEN: usize = 256;

impl Position {
    /// Reads a legal move.
    ///
    /// The text names the two ends and any of the landing squares between them, in letters or
    /// numbers under any rules, with `-`, `x`, `:` or nothing between them. A huff is `x` and its
    /// square. Case, spaces and marks such as `!?` at the end do not matter.
    ///
    /// Text that is a move's complete route means that move. Where a plain move and a capture
    /// share both ends, `x` means the capture.
    ///
    /// What a [`Move`]'s `Display` writes is read too, as in `b6xd8=K[c7]`. An `=K` must be true,
    /// and a text that lists victims must have them all, and the crowning, right.
    ///
    /// ```
    /// use dama_rules::{Position, Rules};
    ///
    /// let position = Position::from_fen("W:Wc1:Bb2,d2,b4,d4", Rules::CZECH)?;
    /// assert_eq!(position.parse_move("c1xa3xc5")?, position.parse_move("30:21:14!")?);
    /// assert_eq!(
    ///     position.parse_move("c1xc5").unwrap_err().to_string(),
    ///     "that could be c1xa3xc5 or c1xe3xc5: say which",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a move, names one that is not legal, or fits more than one.
    #[doc(alias("to_move", "parse_san_move", "from_san"))]
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        if text.len() > MAX_LEN {
            return Err(ParseMoveError::TooLong);
        }
        let is_remark = |letter| is_blank(letter) || matches!(letter, '!' | '?' | '*' | '+' | '#');
        let text = text.trim_end_matches(is_remark);
        if let Some(found) = self.find_by_digits(text.trim_start_matches(is_blank)) {
            return found;
        }
        let Written { squares, sign, crowns, victims } = Written::read(text, self.rules())?;
        let mv = match *squares {
            [square] => self.huff(square)?,
            // A move has no room for a victim on the edge.
            [_, _] if (victims - INNER).any() => return Err(IllegalMove::WrongVictims.into()),
            [from, to] if victims.any() => {
                let mv = Move::new(from, to, victims, crowns);
                self.validate(mv).map(|()| mv)?
            }
            [from, to] => self.find_by_ends(from, to, sign)?,
            _ => self.find_by_route(squares)?,
        };
        if victims.any() && victims != mv.jumped() {
            Err(IllegalMove::WrongVictims.into())
        } else if crowns && !mv.is_crowning() {
            Err(IllegalMove::NotAPromotion.into())
        } else if victims.any() && !crowns && mv.is_crowning() {
            Err(IllegalMove::PromotionMissing.into())
        } else {
            Ok(mv)
        }
    }

    /// For three squares or more, which may leave landings out.
    fn find_by_route(&self, route: Route) -> Result<Move, ParseMoveError> {
        let (judge, from, landings) = (Judge::new(self), route[0], &route[1..]);
        let reason: IllegalMove = match judge.straight_capture(from, landings) {
            Ok(verdict) => return Ok(verdict?),
            Err(reason) => reason,
        };
        let candidates = Candidates::through(self, route);
        match *candidates.moves() {
            [] => Ok(judge.any_capture(from, landings).unwrap_or(Err(reason))?),
            [mv] => Ok(mv),
            _ => Err(ParseMoveError::Ambiguous { candidates }),
        }
    }

    fn find_by_ends(&self, from: Square, to: Square, sign: Sign) -> Result<Move, ParseMoveError> {
        let legal = self.legal_moves();
        let (mut plain, mut one_jump, mut longer, mut longer_count) = (None, None, None, 0);
        for &mv in legal.iter().filter(|mv| has_ends(**mv, (from, to))) {
            match mv.jumped().len() {
                0 => plain = Some(mv).filter(|_| sign != Sign::Capture),
                1 => one_jump = Some(mv),
                _ => (longer, longer_count) = (Some(mv), longer_count + 1),
            }
        }
        if let Some(mv) = plain.or(one_jump) {
            return Ok(mv);
        }
        let judge = Judge::new(self);
        // A step that a compulsory capture forbids is not read as the capture with the same ends,
        // unless that is how these rules write the capture.
        let is_capture_sign = longer.is_some() && self.rules().notation().capture_sign == b'-';
        let means_step = sign == Sign::Dash && !is_capture_sign && judge.can_step(from, to);
        match longer {
            Some(mv) if !means_step && longer_count == 1 => return Ok(mv),
            Some(_) if !means_step => {
                let candidates = Candidates::new(self, [(from, to); 2], sign);
                return Err(ParseMoveError::Ambiguous { candidates });
            }
            _ => {}
        }
        let direct = || match sign {
            Sign::Capture => judge.capture(from, &[to]).map_err(|reason| match reason {
                IllegalMove::WrongPattern { .. } | IllegalMove::NotMoved
                    if !attacks::diagonals(from).contains(to) =>
                {
                    IllegalMove::NoSuchCapture { from, to, rules: self.rules() }
                }
                _ => reason,
            }),
            _ => judge.direct_move(from, to),
        };
        let capture = if means_step { None } else { judge.any_capture(from, &[to]) };
        Ok(capture.unwrap_or_else(direct)?)
    }

    /// Reads two numbers with nothing between them, if the text can be split so.
    fn find_by_digits(&self, digits: &str) -> Option<Result<Move, ParseMoveError>> {
        if !(2..=4).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let square = |digits: &str| self.rules().numbered_square(digits.parse().ok()?);
        let [first, second] = [1, 2].map(|split| {
            let (from, to) = digits.split_at(split);
            let ends = (square(from)?, square(to).filter(|_| to.len() <= 2)?);
            Some((ends, self.find_by_ends(ends.0, ends.1, Sign::None)))
        });
        let fits = |found: &Result<_, _>| !matches!(found, Err(ParseMoveError::Illegal(_)));
        match (first, second) {
            (Some((one, found)), Some((other, also))) if fits(&found) && fits(&also) => {
                let candidates = Candidates::new(self, [one, other], Sign::None);
                Some(Err(ParseMoveError::Ambiguous { candidates }))
            }
            (Some((_, found)), _) if fits(&found) => Some(found),
            (_, Some((_, found))) if fits(&found) => Some(found),
            // More likely one square than two.
            _ if square(digits).is_some() => None,
            _ => second.or(first).map(|(_, found)| found),
        }
    }
}
