//! Reads a struct as serde's derive does, but into a value that exists, which a derive can't.

use core::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Takes the fields of a struct one at a time, in any order.
pub(super) trait Fields<'de> {
    const STRUCT: &'static str;
    /// At most 32.
    const NAMES: &'static [&'static str];

    fn read_field<D: Deserializer<'de>>(&mut self, index: usize, from: D) -> Result<(), D::Error>;
}

/// Succeeds only if each field was read once.
pub(super) fn read_struct<'de, F: Fields<'de>, D: Deserializer<'de>>(
    fields: &mut F,
    from: D,
) -> Result<(), D::Error> {
    from.deserialize_struct(F::STRUCT, F::NAMES, Struct(fields))
}

struct Struct<'a, F>(&'a mut F);

impl<'de, F: Fields<'de>> Visitor<'de> for Struct<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", F::STRUCT)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<(), A::Error> {
        for index in 0..F::NAMES.len() {
            if values.next_element_seed(Value(self.0, index))?.is_none() {
                return Err(Error::invalid_length(index, &self));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut seen = 0_u32;
        while let Some(index) = entries.next_key_seed(Name(F::NAMES))? {
            match index {
                None => _ = entries.next_value::<IgnoredAny>()?,
                Some(index) if seen & 1 << index != 0 => {
                    return Err(Error::duplicate_field(F::NAMES[index]));
                }
                Some(index) => {
                    seen |= 1 << index;
                    entries.next_value_seed(Value(self.0, index))?;
                }
            }
        }
        let missing = F::NAMES.get(seen.trailing_ones() as usize);
        missing.map_or(Ok(()), |name| Err(Error::missing_field(name)))
    }
}

struct Value<'a, F>(&'a mut F, usize);

impl<'de, F: Fields<'de>> DeserializeSeed<'de> for Value<'_, F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        self.0.read_field(self.1, from)
    }
}

/// Finds a field's index among these names.
struct Name(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for Name {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Option<usize>, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Name {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("field identifier")
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Option<usize>, E> {
        Ok(usize::try_from(index).ok().filter(|&it| it < self.0.len()))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Option<usize>, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Option<usize>, E> {
        Ok(self.0.iter().position(|it| it.as_bytes() == name))
    }
}
