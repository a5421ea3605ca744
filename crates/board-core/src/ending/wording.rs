//! What a row of [`endings!`](crate::endings) says of its reason.

use core::fmt;

/// How a reason is said of a win and of a draw. A game cannot end in a way that has no words.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub(super) won: Option<Phrase>,
    pub(super) drawn: Option<Phrase>,
}

/// What follows "White wins" or "Draw", and "Bílý vyhrál" or "Remíza".
type Phrase = (&'static str, Czech);

/// The end of a Czech sentence. `Display` joins it to the words before.
#[derive(Clone, Copy, Debug)]
pub enum Czech {
    /// An adverbial, such as "matem".
    How(&'static str),
    /// The clause after "protože".
    Because(&'static str),
}

pub use Czech::{Because, How};

impl fmt::Display for Czech {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            How(words) => write!(f, " {words}"),
            Because(clause) => write!(f, ", protože {clause}"),
        }
    }
}

/// A reason for a win.
pub const fn won(english: &'static str, czech: Czech) -> Wording {
    Wording { won: Some((english, czech)), drawn: None }
}

/// A reason for an end without a winner.
pub const fn drawn(english: &'static str, czech: Czech) -> Wording {
    Wording { won: None, drawn: Some((english, czech)) }
}

const fn either(english: &'static str, czech: Czech) -> Wording {
    won(english, czech).or_drawn(english, czech)
}

impl Wording {
    /// Lets a reason for a win give a draw too.
    pub const fn or_drawn(self, english: &'static str, czech: Czech) -> Wording {
        Wording { drawn: Some((english, czech)), ..self }
    }

    /// The words for a draw, or for a win; if there are none, the others.
    pub fn phrase(self, is_draw: bool) -> Phrase {
        let phrase = if is_draw { self.drawn.or(self.won) } else { self.won.or(self.drawn) };
        phrase.expect("every constructor gives words")
    }
}

/// For [`EndReason::RESIGNATION`](super::EndReason::RESIGNATION).
pub const RESIGNATION: Wording = won("by resignation", Because("se soupeř vzdal"));
/// For [`EndReason::TIMEOUT`](super::EndReason::TIMEOUT).
pub const TIMEOUT: Wording = won("on time", How("na čas"));
/// For [`EndReason::AGREEMENT`](super::EndReason::AGREEMENT).
pub const AGREEMENT: Wording = drawn("by agreement", How("dohodou"));
/// For [`EndReason::ADJUDICATION`](super::EndReason::ADJUDICATION).
pub const ADJUDICATION: Wording = either("by adjudication", How("rozhodnutím rozhodčího"));
/// For [`EndReason::UNSTATED`](super::EndReason::UNSTATED).
pub const UNSTATED: Wording = either("for an unstated reason", How("z neuvedeného důvodu"));
/// For [`EndReason::DOUBLE_FORFEIT`](super::EndReason::DOUBLE_FORFEIT).
pub const DOUBLE_FORFEIT: Wording = drawn("by forfeit", How("kontumačně"));
