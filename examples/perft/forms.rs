//! The forms in which programs print a move's count and a total. No standard has them.

/// What may stand between a move and its count.
const LINKS: [&str; 8] = ["", "-", "->", "=", "=>", "|", "nodes", "count"];
/// What may stand before a total.
const LABELS: [&str; 6] = ["nodes", "node", "total", "searched", "count", "leaves"];
/// After a number, these show that it counts something else.
const UNITS: [&str; 9] = ["kb", "mb", "gb", "mib", "ms", "s", "seconds", "moves", "threads"];

/// `e2e4 20`, `e2e4: 20`, `e2e4:20`, `e2e4 -> 20` or `c3:e5 20`, and any further columns.
pub(crate) fn word_and_count(line: &str) -> Option<(String, u64)> {
    // A C program may print NUL for a promotion that is none.
    let is_gap = |c: char| c.is_whitespace() || c == '\0';
    let (word, rest) = line.split_once(is_gap).or_else(|| line.rsplit_once(':'))?;
    let word: &str = word.trim_end_matches([':', '-', '=', ',']);
    let mut rest = rest.split(|c| is_gap(c) || c == ':');
    let count: &str = rest.find(|word| !LINKS.contains(&word.to_lowercase().as_str()))?;
    (!word.is_empty()).then_some((word.to_owned(), number(count)?))
}

/// A [`word_and_count`] whose word is shaped like a UCI move, also after `move:` or a line number.
pub(crate) fn move_and_count(line: &str) -> Option<(String, u64)> {
    let mut rest: &str = line;
    while let Some((word, after)) = rest.split_once(char::is_whitespace) {
        let word: String = word.trim_end_matches([':', '.', ')']).to_lowercase();
        if !matches!(word.as_str(), "move" | "info" | "string") && number(&word).is_none() {
            break;
        }
        rest = after.trim_start();
    }
    word_and_count(rest).filter(|(word, _)| {
        matches!(
            word.to_lowercase().as_bytes(),
            [b'a'..=b'z', b'0'..=b'9' | b'@', b'a'..=b'z', b'0'..=b'9', ..]
        )
    })
}

/// In lower case: `nodes searched: 20`, `perft: 20 nodes in 1 ms`, `info nodes 20 time 1` or `20`,
/// but not `nodes/second: 20`, `64 mb of hash` or the total of another depth.
pub(crate) fn total(line: &str, depth: u8) -> Option<u64> {
    let words: Vec<&str> =
        line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty()).collect();
    let (mut rest, mut is_labelled): (&[&str], bool) = (&words, false);
    loop {
        rest = match rest {
            ["info", after @ ..] if after.contains(&"time") || after.contains(&"nps") => after,
            ["depth", said, after @ ..] if number(said) == Some(depth.into()) => after,
            ["perft", after @ ..] if line.starts_with("perft:") || after.contains(&"nodes") => {
                after
            }
            [label, after @ ..] if LABELS.contains(label) => {
                is_labelled = true;
                after
            }
            _ => break,
        };
    }
    let is_total: bool = match rest.get(1).copied() {
        None => true,
        Some("nodes") => rest.get(2) != Some(&"per"),
        // `8 902` may be one number.
        Some(next) => is_labelled && !UNITS.contains(&next) && number(next).is_none(),
    };
    number(rest.first()?).filter(|_| is_total)
}

/// What stands before a line's first number, in lower case.
pub(crate) fn label(line: &str) -> String {
    line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default().trim().to_lowercase()
}

/// `8902` or `8,902`, and any comma after it.
fn number(word: &str) -> Option<u64> {
    let word: &str = word.trim_end_matches(',');
    word.split(',').skip(1).all(|group| group.len() == 3).then_some(())?;
    word.replace(',', "").parse().ok()
}

/// Another program's line, short and harmless to a terminal.
pub(crate) fn quote(line: &str) -> String {
    format!("{:?}", line.chars().take(80).collect::<String>())
}
