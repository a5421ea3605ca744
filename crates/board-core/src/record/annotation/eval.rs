//! An engine's verdict: `[%eval 0.31]`, `[%eval #-3]`, `[%eval 0.31,24]`.

use core::fmt;

/// How good a position is **for White**, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// Hundredths of a pawn, or of a man.
    Centipawns(i32),
    /// A forced win in so many moves: White's if positive, Black's if negative. With 0 the side
    /// to move has lost already.
    Mate(i32),
}

/// A score, and the depth of the search if it is known. `Display` writes the value of an
/// `[%eval]` command: `0.31`, `#-3` or `0.31,24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eval {
    score: Score,
    depth: Option<u32>,
}

impl Eval {
    /// A score of unknown depth.
    pub const fn new(score: Score) -> Eval {
        Eval { score, depth: None }
    }

    /// The same score, from a search of so many plies.
    #[must_use]
    pub const fn with_depth(self, depth: u32) -> Eval {
        Eval { depth: Some(depth), ..self }
    }

    /// The score, for White.
    pub const fn score(self) -> Score {
        self.score
    }

    /// The depth of the search, in plies.
    pub const fn depth(self) -> Option<u32> {
        self.depth
    }

    pub(super) fn parse(text: &str) -> Option<Eval> {
        let (score, depth): (&str, Option<u32>) = match text.split_once(',') {
            Some((score, depth)) => (score.trim_ascii(), Some(depth.trim_ascii().parse().ok()?)),
            None => (text, None),
        };
        let score: Score = match score.split_once('#') {
            Some(("", moves)) => Score::Mate(moves.parse().ok()?),
            Some((_, moves)) if moves.starts_with(['+', '-']) => return None,
            Some(("+", moves)) => Score::Mate(moves.parse().ok()?),
            Some(("-", moves)) => Score::Mate(-moves.parse::<i32>().ok()?),
            Some(_) => return None,
            // `35,18` could be pawns with a decimal comma, or pawns or centipawns and a depth.
            None if depth.is_some() && !score.contains('.') => return None,
            None => Score::Centipawns(centipawns(score)?),
        };
        Some(Eval { score, depth })
    }
}

/// Reads a number of pawns, to the nearest hundredth.
fn centipawns(pawns: &str) -> Option<i32> {
    let hundredths: f64 = pawns.parse::<f64>().ok().filter(|pawns| pawns.is_finite())? * 100.0;
    i32::try_from((hundredths + 0.5_f64.copysign(hundredths)) as i64).ok()
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score {
            Score::Centipawns(score) => write!(f, "{:.2}", f64::from(score) / 100.0)?,
            Score::Mate(moves) => write!(f, "#{moves}")?,
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
