//! Seeded annotated games, as text, and the small damage that files suffer.

use board_core::record::Recordable;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

/// A game's text, word by word, and its main line.
#[derive(Clone, Debug)]
pub(crate) struct Sample<P: Recordable> {
    pub(crate) words: Vec<String>,
    pub(crate) moves: Vec<P::Move>,
}

/// Each `@` becomes a word that the file has nowhere else.
const NOTES: [&str; 12] = [
    "{@}",
    "{@ [%clk 0:01:02] @}",
    "{@\n\n@}",
    "; @\n",
    "$14",
    "!?",
    "+=",
    "(@ @)",
    "0.31",
    "\n[#]\n",
    "\n% @\n",
    "{@\u{a0}ž}",
];
const ENDINGS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "*", "1-0 {@}", "0-1 @ @", "½-½\n{@}"];
const STRAYS: [&str; 20] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "1-0",
    "*",
    "?",
    "N",
    "7",
    "3.",
    "1.",
    "\n",
    "\n\n",
    "\n[@]\n",
    "@",
    "[Event \"@\"]",
    ";",
];

struct Author<'a> {
    choices: std::iter::Cycle<std::slice::Iter<'a, Index>>,
    words: Vec<String>,
}

impl Author<'_> {
    fn choose(&mut self, count: usize) -> usize {
        self.choices.next().unwrap().index(count)
    }

    fn maybe(&mut self, one_in: usize, texts: &[&str]) {
        if self.choose(one_in) == 0 {
            let text = texts[self.choose(texts.len())];
            self.words.push(text.into());
        }
    }

    fn line<P: Recordable>(
        &mut self,
        mut position: P,
        first_ply: usize,
        depth: usize,
    ) -> Vec<P::Move> {
        let mut moves = Vec::new();
        for ply in first_ply..first_ply + 1 + self.choose(24 >> (2 * depth)) {
            let (before, legal) = (position, position.legal_moves());
            let Some(&mv) = legal.get(self.choose(legal.len().max(1))) else { break };
            if ply % 2 == 0 || ply == first_ply || self.choose(2) == 0 {
                self.words.push(format!("{}{}", ply / 2, [".", "..."][ply % 2]));
                self.maybe(8, &["{@}", "$142"]);
            }
            self.words.push(position.notate(mv).unwrap().to_string());
            position.play(mv).unwrap();
            moves.push(mv);
            self.maybe(3, &NOTES);
            while depth < 2 && ply > first_ply && self.choose(6) == 0 && self.words.len() < 200 {
                self.words.push("(".into());
                self.maybe(3, &["{@}"]);
                self.line(before, ply, depth + 1);
                self.maybe(6, &["1-0"]);
                self.words.push(")".into());
                self.maybe(3, &NOTES);
            }
        }
        moves
    }
}

pub(crate) fn sample<P: Recordable>(
    start: P,
    start_tags: &'static str,
) -> impl Strategy<Value = Sample<P>> {
    vec(any::<Index>(), 97).prop_map(move |choices| {
        let mut author = Author { choices: choices.iter().cycle(), words: Vec::new() };
        author.maybe(4, &["{@}\n"]);
        author.words.extend(["[Event \"@\"]\n", "[White \"@ @\"]\n", start_tags].map(String::from));
        author
            .maybe(3, &["[Annotator \"@\"]\n[Annotator \"@\"]\n", "[Site @]\n", "[Site\n\"@\"]\n"]);
        author.words.push("\n".into());
        let moves = author.line(start, 2, 0);
        author.maybe(1, &ENDINGS);
        author.words.push("\n\n".into());
        Sample { words: author.words, moves }
    })
}

/// Loses, repeats, moves or cuts a word, or adds a stray one.
pub(crate) fn damage(words: &mut Vec<String>, [kind, place, other]: [Index; 3]) {
    let at = place.index(words.len());
    match kind.index(6) {
        0 => drop(words.remove(at)),
        1 => words.insert(at, words[at].clone()),
        2 => words.swap(at, at.saturating_sub(1)),
        3 => drop(words[at].pop()),
        _ => words.insert(at, other.get(&STRAYS).to_string()),
    }
}

pub(crate) fn text(words: &[String]) -> String {
    let spelt = |number: usize| {
        format!(
            "wo{}",
            number
                .to_string()
                .bytes()
                .map(|digit| char::from(digit - b'0' + b'i'))
                .collect::<String>()
        )
    };
    let joined = words.join(" ").replace("\n ", "\n");
    let mut parts = joined.split('@');
    let first = parts.next().unwrap().to_owned();
    parts.zip(10..).fold(first, |text, (part, number)| text + &spelt(number) + part)
}
