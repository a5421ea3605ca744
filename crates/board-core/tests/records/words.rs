//! The words of a text and the moves that they follow, found with no help from the reader.

/// A word, and the square that the move before it goes to. Before the first move of a variation, it
/// is the square of that move.
pub(crate) type Placed = (String, String);

/// The words that can be no part of a move, sorted. Braces count for nothing, so a word has the same
/// place within a comment and outside it.
pub(crate) fn placed_words(text: &str) -> Vec<Placed> {
    let (mut placed, mut targets, mut opening) =
        (Vec::new(), vec![String::new()], None::<Vec<String>>);
    let spaced = text.to_lowercase().replace('(', " ( ").replace(')', " ) ");
    for token in spaced.split(|c: char| c.is_whitespace() || "{}｛｝.!?$;".contains(c)) {
        let words = token
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| is_prose(word))
            .map(String::from);
        let target = target(token);
        if token == ")" && targets.len() > 1 {
            targets.pop();
        }
        if target.is_some() || token == "(" || token == ")" {
            let last = targets.last_mut().unwrap();
            *last = target.unwrap_or_else(|| last.clone());
            placed.extend(opening.take().into_iter().flatten().map(|word| (word, last.clone())));
        }
        match &mut opening {
            Some(opening) => opening.extend(words),
            None => placed.extend(words.map(|word| (word, targets.last().unwrap().clone()))),
        }
        if token == "(" {
            targets.push(targets.last().unwrap().clone());
            opening = Some(Vec::new());
        }
    }
    placed.extend(opening.into_iter().flatten().map(|word| (word, String::new())));
    placed.sort();
    placed
}

/// The squares that the words like moves go to, sorted.
pub(crate) fn targets(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let tokens = text.split(|c: char| c.is_whitespace() || "{}｛｝().!?$;".contains(c));
    let mut targets: Vec<String> = tokens.filter_map(target).collect();
    targets.sort();
    targets
}

fn is_prose(word: &str) -> bool {
    let is_syntax = ["null", "pass", "setup", "gametype", "variant"].contains(&word);
    word.chars().count() >= 4
        && word.chars().all(char::is_alphabetic)
        && word.contains(['i', 'l', 'm', 'o', 't', 'u', 'w', 'y'])
        && !is_syntax
}

fn target(token: &str) -> Option<String> {
    let token = token.trim_end_matches(['+', '#']).split('=').next()?;
    let is_square = |number: &str| matches!(number.parse(), Ok(1..=32));
    match token.as_bytes() {
        _ if token.contains(['"', '/', '[', ']']) || matches!(token, "1-1" | "2-2") => None,
        [.., b'a'..=b'h', b'1'..=b'8'] => Some(token[token.len() - 2..].into()),
        b"o-o" | b"o-o-o" => Some(token.into()),
        _ if token.split(['-', 'x']).all(is_square) => {
            Some(token.rsplit_once(['-', 'x'])?.1.into())
        }
        _ => None,
    }
}

/// The first item of a sorted list that another lacks, or has less often.
pub(crate) fn first_missing<'a, T: Ord>(wanted: &'a [T], found: &[T]) -> Option<&'a T> {
    let mut found = found.iter();
    wanted.iter().find(|&item| found.find(|&other| other >= item) != Some(item))
}
