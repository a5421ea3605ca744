//! Numeric annotation glyphs.

use core::fmt;

/// A numeric annotation glyph: a verdict on a move or a position, written `$1`. The marks `!`,
/// `?!`, `+-`, `±` and their like are read as these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nag(pub u8);

/// The first mark of each glyph is its usual one.
const MARKS: [(u8, &[&str]); 29] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~", "~~", "&"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-", "+/−"]),
    (17, &["∓", "-/+", "−/+"]),
    (18, &["+-", "+−", "+–", "+--"]),
    (19, &["-+", "−+", "–+", "--+"]),
    (22, &["⨀"]),
    (32, &["⟳"]),
    (36, &["↑", "|^"]),
    (40, &["→", "->"]),
    (44, &["=/∞", "=/&", "=/~", "~="]),
    (132, &["⇆", "<=>"]),
    (138, &["⊕"]),
    (140, &["∆", "/\\"]),
    (141, &["∇", "\\/"]),
    (142, &["⌓", ">="]),
    (143, &["≤", "<="]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
    (201, &["D"]),
];

impl Nag {
    /// `!`
    pub const GOOD: Nag = Nag(1);
    /// `?`
    pub const MISTAKE: Nag = Nag(2);
    /// `!!`
    pub const BRILLIANT: Nag = Nag(3);
    /// `??`
    pub const BLUNDER: Nag = Nag(4);
    /// `!?`
    pub const INTERESTING: Nag = Nag(5);
    /// `?!`
    pub const DUBIOUS: Nag = Nag(6);

    /// The mark that books print for this glyph, such as `!?` or `±`, if it has a common one.
    pub fn mark(self) -> Option<&'static str> {
        MARKS.iter().find(|(number, _)| *number == self.0).map(|(_, marks)| marks[0])
    }

    /// The glyph that a mark such as `!?` or `+/-` stands for.
    pub fn from_mark(mark: &str) -> Option<Nag> {
        // A reader asks this of moves too, and nearly all of those end in a digit.
        let known = if mark.ends_with(|c: char| c.is_ascii_digit()) { &[] } else { &MARKS[..] };
        known.iter().find(|(_, marks)| marks.contains(&mark)).map(|&(number, _)| Nag(number))
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
