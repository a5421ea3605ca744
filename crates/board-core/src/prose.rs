//! What reading and writing people's text needs in both games.

use core::fmt;

/// Space of any kind, with the invisible marks that editors leave and the end-of-file of DOS.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

/// The hyphen, or what a word processor makes of one.
#[inline]
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A value whose `Display` is `write`.
pub fn display(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl fmt::Display {
    struct Written<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Written<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Written(write)
}

/// A character in quotes, escaped, and with its code if it may only look like one of ours: Cyrillic
/// has twins of a, c, e and x.
pub fn quoted(letter: char) -> impl fmt::Display {
    display(move |f| match letter.is_ascii() {
        true => write!(f, "{letter:?}"),
        false => write!(f, "{letter:?} (U+{:04X})", u32::from(letter)),
    })
}

/// [`quoted`], in the marks of a Czech sentence.
pub fn quoted_in_czech(letter: char) -> impl fmt::Display {
    display(move |f| match letter.is_ascii() {
        true => write!(f, "„{}“", letter.escape_debug()),
        false => write!(f, "„{}“ (U+{:04X})", letter.escape_debug(), u32::from(letter)),
    })
}

/// The items as a sentence lists them: `a1, c3 or e5`, with `last_word` before the last.
pub fn listed(
    items: impl ExactSizeIterator<Item: fmt::Display> + Clone,
    last_word: &str,
) -> impl fmt::Display {
    display(move |f| {
        items.clone().enumerate().try_for_each(|(index, item)| match index {
            0 => write!(f, "{item}"),
            _ if index + 1 == items.len() => write!(f, " {last_word} {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}
