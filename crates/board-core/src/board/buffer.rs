//! Telling serde's own buffer from a real format.
//!
//! Inside `tag`, `untagged` and `flatten`, serde reads from a buffer that calls itself readable
//! whatever format filled it, so it must be asked for any value. Real formats must not be: CSV
//! would make a number of the null move `0000`, and some cannot answer at all.

use serde::Deserializer;

/// The buffer's two types are private, so this has serde hand each of them to a spy.
#[cfg(feature = "alloc")]
pub(super) fn is_buffer<'de, D: Deserializer<'de>>(_: &D) -> bool {
    use core::any::TypeId;

    use serde::Deserialize;
    use serde::de::value::{SeqDeserializer, UnitDeserializer};

    struct Spy(TypeId);

    impl<'de> Deserialize<'de> for Spy {
        fn deserialize<Buffer: Deserializer<'de>>(_: Buffer) -> Result<Spy, Buffer::Error> {
            Ok(Spy(typeid::of::<Buffer>()))
        }
    }

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Borrowed {
        Only(Spy),
    }

    #[derive(Deserialize)]
    #[serde(tag = "tag")]
    enum Owned {
        Only(Spy),
    }

    let borrowed = Borrowed::deserialize(UnitDeserializer::<D::Error>::new());
    let owned = Owned::deserialize(SeqDeserializer::<_, D::Error>::new([0_u8].into_iter()));
    matches!(borrowed, Ok(Borrowed::Only(Spy(id))) if id == typeid::of::<D>())
        || matches!(owned, Ok(Owned::Only(Spy(id))) if id == typeid::of::<D>())
}

/// The spy compiles only with an allocator, yet a program may give serde one and not this crate.
/// Then the type's name is all that there is to go by.
#[cfg(not(feature = "alloc"))]
pub(super) fn is_buffer<'de, D: Deserializer<'de>>(_: &D) -> bool {
    core::any::type_name::<D>().starts_with("serde::")
}
