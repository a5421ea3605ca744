//! What goes between two games, so that they read back as just those two.

use board_core::record::{ReadError, Reader, Record, Recordable};

/// The words that end the moves in both formats, and then in PDN alone.
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "*", "2-0", "0-2", "1-1"];

/// What a reader makes of a game: its record, and the cause of any fault.
type Reading<P> = (Option<Record<P>>, Option<String>);

/// The least that keeps two games apart: what goes after the last, and before the next. That is a
/// blank line; if the reader finds it too little, also the result that the last one lacks, or a
/// `Result` tag for the next. Before the first game, `last` is empty.
pub(crate) fn joint<P: Recordable>(
    last: &str,
    next: &str,
    options: P::ReadOptions,
) -> Option<[String; 2]> {
    let line_break: &str = line_break(last);
    let ending: &str = &last[last.trim_ascii_end().len()..];
    let breaks: usize = if last.is_empty() { 2 } else { ending.matches(line_break).count() };
    let gap: String = line_break.repeat(2_usize.saturating_sub(breaks));
    if next.starts_with('[') && (last.is_empty() || ends_with_result(last)) {
        return Some([gap, String::new()]);
    }
    let read = |text: &str| -> Vec<Reading<P>> {
        Reader::with_options(text.as_bytes(), options.clone()).map(reading).collect()
    };
    let (mut games, own) = (read(last), read(next));
    let [last_written, next_written] = [&games, &own].map(|games| written(games.first()));
    let result: &str = last_written.split_whitespace().last().unwrap_or_default();
    let tag: &str = next_written.lines().find(|it| it.starts_with("[Result ")).unwrap_or_default();
    let [closing, opening] = [result, tag].map(|text| format!("{text}{line_break}{line_break}"));
    games.extend(<[Reading<P>; 1]>::try_from(own).ok()?);
    [["", ""], [&closing, ""], ["", &opening], [&closing, &opening]]
        .map(|[closing, opening]| [format!("{gap}{closing}"), opening.into()])
        .into_iter()
        .find(|[closing, opening]| read(&[last, closing, opening, next].concat()) == games)
}

fn reading<P: Recordable>(game: Result<Record<P>, ReadError<P>>) -> Reading<P> {
    match game {
        Ok(record) => (Some(record), None),
        Err(error) => (error.record().cloned(), Some(error.kind().to_string())),
    }
}

fn line_break(text: &str) -> &'static str {
    match text.rfind(['\r', '\n']).map(|at| &text[..=at]) {
        Some(lines) if lines.ends_with("\r\n") => "\r\n",
        Some(lines) if lines.ends_with('\r') => "\r",
        _ => "\n",
    }
}

/// Whether a game surely does. It spares nearly all games from being read again.
fn ends_with_result(text: &str) -> bool {
    let last_line: &str = text.trim_ascii_end().rsplit(['\r', '\n']).next().unwrap_or_default();
    let last_word: &str = last_line.rsplit(' ').next().unwrap_or_default();
    // What follows `;` or `%` is a comment, but not so within braces, as in `{[%clk 0:01:00]}`.
    let mut parts = last_line.split('{');
    let first: Option<&str> = parts.next();
    let after_braces = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    RESULTS.contains(&last_word)
        && !first.into_iter().chain(after_braces).any(|part| part.contains([';', '%', '[', '"']))
}

/// As the library writes it: with a `Result` tag, and a result for its last word.
fn written<P: Recordable>(game: Option<&Reading<P>>) -> String {
    game.and_then(|game| game.0.as_ref()).map(Record::to_string).unwrap_or_default()
}
