//! Inside `tag`, `untagged` and `flatten`, serde reads from a buffer of its own.

use std::fmt::Debug;

use rmp_serde::config::BytesMode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Field<T> {
    pub(crate) value: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub(crate) enum Tagged<T> {
    Only(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Untagged<T> {
    Flag(bool),
    Value(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    id: u8,
    #[serde(flatten)]
    rest: T,
}

pub(crate) trait Stored: Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Debug + PartialEq + Serialize + DeserializeOwned> Stored for T {}

pub(crate) fn reads_back<T: Stored>(value: T) {
    let json: String = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);

    let mut cbor: Vec<u8> = Vec::new();
    ciborium::into_writer(&value, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), value);

    let mut as_bytes: Vec<u8> = Vec::new();
    let mut writer = rmp_serde::Serializer::new(&mut as_bytes).with_bytes(BytesMode::ForceAll);
    value.serialize(&mut writer).unwrap();
    for pack in [rmp_serde::to_vec(&value).unwrap(), rmp_serde::to_vec_named(&value).unwrap()] {
        assert_eq!(rmp_serde::from_slice::<T>(&pack).unwrap(), value);
    }
    assert_eq!(rmp_serde::from_slice::<T>(&as_bytes).unwrap(), value);
}

/// For a value whose form is a struct, which can share its map with a tag or other fields.
pub(crate) fn merges<T: Stored + Clone>(value: T) {
    reads_back((Tagged::Only(value.clone()), Flattened { id: 7, rest: value.clone() }));
    reads_back(Untagged::Value(value));
}
