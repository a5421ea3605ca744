//! Writing the tag section.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::from_fn;

use crate::record::limits::MAX_TOKEN_BYTES;
use crate::record::tags::{ORIGINAL_RESULT, RESULT, ROSTER, is_start_tag};
use crate::record::{GameResult, Record, Recordable, Syntax};

/// A name, a value, and whether it is the last of that name, which counts.
type Tag<'a> = (&'a str, &'a str, bool);

impl<P: Recordable> Record<P> {
    /// Writes the tags in the record's order, and then those of its start.
    pub(super) fn write_tags(&self, start_tags: &[(&str, String)], text: &mut Vec<u8>) {
        for (name, value, counts) in self.own_tags() {
            let is_result = counts && name.eq_ignore_ascii_case(RESULT);
            push_tag(text, name, if is_result { self.result_text() } else { value });
        }
        if self.tag(RESULT).is_none() {
            push_tag(text, RESULT, self.result_text());
        }
        for (name, value) in start_tags {
            push_tag(text, name, value);
        }
    }

    /// Writes the seven tag roster, and then the other tags in ASCII order.
    pub(super) fn export_tags(&self, start_tags: &[(&str, String)], text: &mut Vec<u8>) {
        for (name, unknown) in ROSTER {
            push_tag(text, name, self.tag(name).unwrap_or(unknown));
        }
        let result: &str = self.export_result();
        push_tag(text, RESULT, result);

        let in_roster = |name: &str| roster_names().any(|tag| tag.eq_ignore_ascii_case(name));
        let mut others: Vec<Tag<'_>> =
            self.own_tags().filter(|&(name, _, counts)| !(counts && in_roster(name))).collect();
        others.extend(start_tags.iter().map(|(name, value)| (*name, value.as_str(), true)));
        if ![result, "*"].contains(&self.result_text()) {
            others.push((ORIGINAL_RESULT, self.result_text(), true));
        }
        for (name, value) in under_legal_names(others) {
            push_tag(text, &name, value);
        }
    }

    /// The tags but for the start's.
    fn own_tags(&self) -> impl Iterator<Item = Tag<'_>> {
        let mut tags = self.tags().peekable();
        let counted = from_fn(move || {
            let (name, value) = tags.next()?;
            Some((name, value, tags.peek().is_none_or(|next| !name.eq_ignore_ascii_case(next.0))))
        });
        counted.filter(|tag| !is_start_tag::<P>(tag.0))
    }

    fn export_result(&self) -> &str {
        match (P::SYNTAX, self.result) {
            // PGN has four results, and its tag must repeat the word that ends the moves.
            (Syntax::Pgn, GameResult::BothLose) => "*",
            // PDN lets a tournament have results of its own.
            (Syntax::Pdn, GameResult::Unknown) => self.result_text(),
            (_, result) => result.text(self.first_mover()),
        }
    }
}

fn roster_names() -> impl Iterator<Item = &'static str> {
    ROSTER.iter().map(|tag| tag.0).chain([RESULT])
}

/// Renames the tags that need it. Where two names would then be the same, a number is added.
fn under_legal_names(mut tags: Vec<Tag<'_>>) -> BTreeMap<String, &str> {
    // A name stays with the value that counts, and with the tag for which it is legal already.
    tags.sort_by_cached_key(|&(name, _, counts)| (!counts, legal_name(name) != name));
    let mut taken: BTreeSet<String> = roster_names().map(str::to_ascii_lowercase).collect();
    let mut renamed: BTreeMap<String, &str> = BTreeMap::new();
    let mut number: usize = 1;
    for (name, value, _) in tags {
        let mut name: String = legal_name(name);
        let stem = name.len().min(MAX_TOKEN_BYTES - "_1000".len());
        while !taken.insert(name.to_ascii_lowercase()) {
            number += 1;
            name = format!("{}_{number}", &name[..stem]);
        }
        renamed.insert(name, value);
    }
    renamed
}

/// Both standards ask for a capital, and then ASCII letters, digits and underscores.
fn legal_name(name: &str) -> String {
    let prefix = (!name.starts_with(|c: char| c.is_ascii_alphabetic())).then_some('X');
    let letters = name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' });
    let mut name: String = prefix.into_iter().chain(letters).take(MAX_TOKEN_BYTES).collect();
    name[..1].make_ascii_uppercase();
    name
}

fn push_tag(text: &mut Vec<u8>, name: &str, value: &str) {
    text.push(b'[');
    text.extend_from_slice(name.as_bytes());
    text.extend_from_slice(b" \"");
    if value.bytes().any(|byte| matches!(byte, b'"' | b'\\')) {
        text.extend(value.replace('\\', "\\\\").replace('"', "\\\"").bytes());
    } else {
        text.extend_from_slice(value.as_bytes());
    }
    text.extend_from_slice(b"\"]\n");
}
