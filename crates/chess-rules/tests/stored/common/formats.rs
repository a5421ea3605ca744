//! The serde formats that values are stored in.

use serde::Serialize;
use serde::de::DeserializeOwned;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub(crate) const BINARY: [&str; 4] = ["postcard", "msgpack", "msgpack-named", "cbor"];

pub(crate) fn write(format: &str, value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(match format {
        "json" => serde_json::to_vec(value)?,
        "postcard" => postcard::to_allocvec(value).map_err(|error| error.to_string())?,
        "msgpack" => rmp_serde::to_vec(value)?,
        "msgpack-named" => rmp_serde::to_vec_named(value)?,
        _ => {
            let mut bytes: Vec<u8> = Vec::new();
            ciborium::into_writer(value, &mut bytes)?;
            bytes
        }
    })
}

pub(crate) fn read<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> Result<T> {
    Ok(match format {
        "json" => serde_json::from_slice(bytes)?,
        "postcard" => postcard::from_bytes(bytes).map_err(|error| error.to_string())?,
        "msgpack" | "msgpack-named" => rmp_serde::from_slice(bytes)?,
        _ => ciborium::from_reader(bytes)?,
    })
}
