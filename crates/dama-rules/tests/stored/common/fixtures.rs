//! The checks of each kind of fixture.

use std::collections::BTreeMap;
use std::fmt::Debug;

use board_core::record::{Reader, Record, Recordable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{facts, formats};

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

/// One value in every format: the JSON as it is, and the binary ones in hexadecimal.
#[derive(Deserialize)]
struct StoredValue {
    name: String,
    facts: String,
    json: String,
    #[serde(flatten)]
    binary: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct StoredRecord {
    name: String,
    facts: Vec<String>,
    annotations: Option<Vec<String>>,
    text: String,
}

#[derive(Deserialize)]
struct StoredLine<P, M> {
    name: String,
    start: P,
    moves: Vec<M>,
    packed: String,
}

pub(crate) fn rows<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let text = std::fs::read_to_string(format!("{FOLDER}/{file}.jsonl")).unwrap();
    assert!(!text.is_empty(), "{file}");
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// Each form gives the same facts as it did, and is written again byte for byte.
pub(crate) fn values<T: Serialize + DeserializeOwned>(file: &str, facts: impl Fn(&T) -> String) {
    for stored in rows::<StoredValue>(file) {
        let binary = formats::BINARY.map(|name| (name, hex::decode(&stored.binary[name]).unwrap()));
        for (format, bytes) in binary.into_iter().chain([("json", stored.json.into())]) {
            let place = format!("{file}, {}, {format}", stored.name);
            let value: T = formats::read(format, &bytes).expect(&place);
            assert_eq!(facts(&value), stored.facts, "{place}");
            assert_eq!(formats::write(format, &value).expect(&place), bytes, "{place}");
        }
    }
}

/// Each record gives the same facts as it did, alone and in one file with the others.
pub(crate) fn records<P: Recordable>(file: &str) {
    let stored: Vec<StoredRecord> = rows(file);
    let together: String = stored.iter().map(|record| record.text.as_str()).collect();
    let mut reader: Reader<P, &[u8]> = Reader::new(together.as_bytes());
    for stored in stored {
        let place = format!("{file}, {}", stored.name);
        let record: Record<P> = stored.text.parse().expect(&place);
        assert_eq!(facts::record(&record), without_guesses(&stored), "{place}");
        if let Some(annotations) = stored.annotations {
            assert_eq!(facts::annotations(&record), annotations, "{place}");
        }
        assert!(reader.next().expect(&place).expect(&place) == record, "{place}, among others");
        let again: Record<P> = record.to_string().parse().expect(&place);
        assert!(again == record, "{place}, written again");
    }
    assert!(reader.next().is_none(), "{file}");
}

/// The releases guessed a reason where a record gave none, and had no outcome for `0-0`.
fn without_guesses(stored: &StoredRecord) -> Vec<String> {
    let mend = |fact: &String| match fact.strip_suffix("None") {
        Some(game) if fact.starts_with("BothLose") => format!("{game}Some((None, DoubleForfeit))"),
        _ if stored.text.contains("[EndReason ") => fact.clone(),
        _ => fact.replace("Resignation))", "Unstated))").replace("Agreement))", "Unstated))"),
    };
    stored.facts.iter().map(mend).collect()
}

/// The packed bytes give the moves that they did, and the moves the same bytes.
pub(crate) fn lines<P: DeserializeOwned, M: DeserializeOwned + Debug + PartialEq, E: Debug>(
    file: &str,
    pack: impl Fn(&P, Vec<M>) -> Result<Vec<u8>, E>,
    unpack: impl Fn(&P, &[u8]) -> Result<Vec<M>, E>,
) {
    for StoredLine { name, start, moves, packed } in rows(file) {
        let bytes = hex::decode(packed).unwrap();
        assert_eq!(unpack(&start, &bytes).expect(&name), moves, "{name}");
        assert_eq!(pack(&start, moves).expect(&name), bytes, "{name}");
    }
}
