//! Going to one value of a document.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Follows a path of keys and list places, and reads what is there with `seed`, if anything is.
pub(super) struct Seek<'a, S> {
    path: &'a [&'a str],
    seed: S,
    /// Whether to fail at the last key of the path itself.
    fails_at_key: bool,
}

impl<'a, S> Seek<'a, S> {
    pub(super) fn value(path: &'a [&'a str], seed: S) -> Self {
        Self { path, seed, fails_at_key: false }
    }

    pub(super) fn key(path: &'a [&'a str], seed: S) -> Self {
        Self { path, seed, fails_at_key: true }
    }

    fn onward(self) -> Self {
        Self { path: &self.path[1..], ..self }
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Seek<'_, S> {
    type Value = Option<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        if self.path.is_empty() {
            self.seed.deserialize(deserializer).map(Some)
        } else {
            deserializer.deserialize_any(self)
        }
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Seek<'_, S> {
    type Value = Option<S::Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a mapping")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        for _ in 0..self.path[0].parse().unwrap_or(0) {
            if list.next_element::<IgnoredAny>()?.is_none() {
                return Ok(None);
            }
        }
        let found = list.next_element_seed(self.onward())?;
        while found.is_some() && list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(found.flatten())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let key = Key { wanted: self.path[0], fails: self.fails_at_key && self.path.len() == 1 };
        let (mut seek, mut found) = (Some(self), None);
        while let Some(is_wanted) = map.next_key_seed(key)? {
            match seek.take_if(|_| is_wanted) {
                Some(seek) => found = map.next_value_seed(seek.onward())?,
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(found)
    }
}

/// Reads whether a key is the wanted one.
#[derive(Clone, Copy)]
struct Key<'a> {
    wanted: &'a str,
    fails: bool,
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: serde::de::Error>(self, key: &str) -> Result<bool, E> {
        if key == self.wanted && self.fails {
            Err(E::custom("here"))
        } else {
            Ok(key == self.wanted)
        }
    }
}

/// Fails at whatever it is given.
pub(super) struct Stumble;

impl<'de> DeserializeSeed<'de> for Stumble {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl Visitor<'_> for Stumble {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing")
    }
}
