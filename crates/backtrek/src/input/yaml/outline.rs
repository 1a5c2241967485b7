//! A first pass over a document: its keys, and whether it is within the limits with aliases expanded.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::guard::{MAX_DEPTH, too_deep};
use crate::input::MAX_BYTES;

/// A document's keys, each with how many lists deep its value is.
#[derive(Debug)]
pub(super) struct Outline(Vec<(String, usize)>);

impl Outline {
    pub(super) fn of(text: &str) -> Result<Self, serde_yaml::Error> {
        serde_yaml::Deserializer::from_str(text)
            .deserialize_map(Keys(Measure { bytes: &Cell::new(0), depth: 1 }))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    pub(super) fn list_depth(&self, key: &str) -> usize {
        self.0.iter().find(|(known, _)| known == key).map_or(0, |&(_, depth)| depth)
    }
}

struct Keys<'a>(Measure<'a>);

impl<'de> Visitor<'de> for Keys<'_> {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle, as `key: value` lines")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Outline, A::Error> {
        let mut keys = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            self.0.count::<A::Error>(key.len())?;
            if keys.iter().take(100).any(|(known, _)| *known == key) {
                return Err(Error::custom(format!(
                    "the key `{key}` is given twice; put a line with `---` between two puzzles"
                )));
            }
            keys.push((key, map.next_value_seed(self.0)?));
        }
        Ok(Outline(keys))
    }
}

/// Walks over a value, adding up the least text that it could be written in.
#[derive(Clone, Copy)]
struct Measure<'a> {
    bytes: &'a Cell<usize>,
    depth: usize,
}

impl Measure<'_> {
    fn count<E: Error>(self, bytes: usize) -> Result<usize, E> {
        self.bytes.set(self.bytes.get() + bytes + 1);
        match self.bytes.get() > MAX_BYTES {
            true => {
                Err(E::custom("with its aliases expanded, this document is larger than 16 MiB"))
            }
            false => Ok(0),
        }
    }

    fn inside<E: Error>(self) -> Result<Self, E> {
        self.count::<E>(1)?;
        if self.depth < MAX_DEPTH {
            Ok(Self { depth: self.depth + 1, ..self })
        } else {
            Err(E::custom(too_deep()))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Measure<'_> {
    /// How many lists deep the value is.
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! count_scalars {
    ($($visit:ident: $scalar:ty = $bytes:literal),*) => {$(
        fn $visit<E: Error>(self, _: $scalar) -> Result<usize, E> {
            self.count($bytes)
        }
    )*};
}

impl<'de> Visitor<'de> for Measure<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value without a tag")
    }

    count_scalars!(visit_bool: bool = 4, visit_u64: u64 = 1, visit_i64: i64 = 2, visit_u128: u128 = 20, visit_i128: i128 = 20, visit_f64: f64 = 3);

    fn visit_str<E: Error>(self, text: &str) -> Result<usize, E> {
        self.count(text.len())
    }

    fn visit_unit<E: Error>(self) -> Result<usize, E> {
        self.count(1)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<usize, A::Error> {
        let (inside, mut deepest) = (self.inside()?, 0);
        while let Some(depth) = list.next_element_seed(inside)? {
            deepest = deepest.max(depth);
        }
        Ok(deepest + 1)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<usize, A::Error> {
        let inside = self.inside()?;
        while map.next_entry_seed(inside, inside)?.is_some() {}
        Ok(0)
    }
}
