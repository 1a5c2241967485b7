//! YAML and JSON documents.

mod guard;
mod outline;
mod seek;
mod split;

use serde::Deserialize;
use serde::de::{DeserializeOwned, DeserializeSeed, Visitor};
pub(super) use split::{Splitter, is_start};
use sudoku::text::Reader;

use self::outline::Outline;
use self::seek::{Seek, Stumble};
use super::error::suggestion;
use super::{InputError, SudokuSettings, Text};

/// One YAML or JSON document, which describes one puzzle.
#[derive(Debug)]
pub struct Document {
    text: Text,
    outline: Outline,
    settings: SudokuSettings,
}

impl Document {
    /// Checks that the text is sound YAML within the limits, and a mapping.
    pub(super) fn new(text: Text, settings: SudokuSettings) -> Result<Self, InputError> {
        guard::check(&text)?;
        let outline = Outline::of(text.as_str()).map_err(|error| located(&text, &error))?;
        Ok(Self { text, outline, settings })
    }

    /// The document as a struct. The keys `kind` and `name` need no field; any other key without
    /// one is an error, since ignoring a rule would change the puzzle.
    ///
    /// # Errors
    /// If a key is unknown or missing, or a value is of the wrong type.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        if let Some(fields) = fields_of::<T>() {
            let known = [&["kind", "name"], fields].concat();
            if let Some(key) = self.outline.keys().find(|key| !known.contains(key)) {
                let place = self.locate(&[key], true);
                let is_f_puzzles = self.has("size") && self.has("grid");
                let help = if is_f_puzzles {
                    "f-puzzles files are not supported, as they may hold rules that backtrek does not know".into()
                } else {
                    suggestion(key, &known)
                };
                return Err(self
                    .text
                    .error(place.0, place.1, format!("unknown key `{key}`"))
                    .help(help));
            }
        }
        serde_yaml::from_str(self.text.as_str()).map_err(|error| located(&self.text, &error))
    }

    /// An error at the value that `path` leads to: keys of mappings, and places in lists from 0.
    pub fn error(&self, path: &[&str], message: impl ToString) -> InputError {
        let (line, column) = self.locate(path, false);
        self.text.error(line, column, message)
    }

    /// An error at a line and column within the string that is the value of `key`.
    pub(crate) fn error_within(
        &self,
        key: &str,
        (line, column): (usize, usize),
        message: impl ToString,
    ) -> InputError {
        let (first, start) = self.locate(&[key], false);
        match self.text.line(first).chars().nth(start - 1) {
            Some('|') => {
                let filled = (first + 1..=first + line)
                    .map(|number| self.text.line(number))
                    .find(|text| !text.trim().is_empty());
                let indent = filled.map_or(0, |text| text.len() - text.trim_start().len());
                self.text.error(first + line, indent + column, message)
            }
            Some(opening) if line == 1 => self.text.error(
                first,
                start + column - usize::from(!matches!(opening, '"' | '\'')),
                message,
            ),
            _ => self.text.error(first, start, message),
        }
    }

    /// The value of one key. A scalar can be read as a string whatever it looks like.
    pub(crate) fn value<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, InputError> {
        let seek = Seek::value(&[key], std::marker::PhantomData::<Option<T>>)
            .deserialize(self.deserializer());
        seek.map(Option::flatten).map_err(|error| located(&self.text, &error))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.outline.keys().any(|known| known == key)
    }

    /// How many lists deep the value of `key` is: 0 for a scalar.
    pub(crate) fn list_depth(&self, key: &str) -> usize {
        self.outline.list_depth(key)
    }

    pub(crate) fn sudoku_reader(&self) -> Reader {
        self.settings.reader().one_grid()
    }

    fn deserializer(&self) -> serde_yaml::Deserializer<'_> {
        serde_yaml::Deserializer::from_str(self.text.as_str())
    }

    /// The parser tells places only in errors, so one is provoked at the place that is wanted.
    fn locate(&self, path: &[&str], at_key: bool) -> (usize, usize) {
        let seek = if at_key { Seek::key(path, Stumble) } else { Seek::value(path, Stumble) };
        match seek.deserialize(self.deserializer()).err().and_then(|error| error.location()) {
            Some(place) => (place.line(), place.column()),
            None if path.is_empty() => (1, 1),
            None => self.locate(&path[..path.len() - 1], false),
        }
    }
}

/// The parser's error, with its place shown and not spelt out.
fn located(text: &Text, error: &serde_yaml::Error) -> InputError {
    let (line, column) = error.location().map_or((1, 1), |place| (place.line(), place.column()));
    let full = error.to_string();
    let message = full.split(" at line ").next().unwrap_or(&full).replace(" field `", " key `");
    match message.split_once(", expected ").filter(|(start, _)| start.contains("unknown key")) {
        Some((start, expected)) => {
            let quoted = |text: &'_ str| {
                text.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>()
            };
            let known = quoted(expected);
            let known: Vec<_> = known.iter().map(String::as_str).collect();
            text.error(line, column, start).help(suggestion(&quoted(start).concat(), &known))
        }
        None => text.error(line, column, message),
    }
}

/// The names of a struct's fields, which serde tells a deserializer before anything else.
fn fields_of<T: DeserializeOwned>() -> Option<&'static [&'static str]> {
    struct Probe<'a>(&'a mut Option<&'static [&'static str]>);

    impl<'de> serde::Deserializer<'de> for Probe<'_> {
        type Error = serde::de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(serde::de::Error::custom("only probing"))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = Some(fields);
            self.deserialize_any(visitor)
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut fields = None;
    let _ = <T as Deserialize>::deserialize(Probe(&mut fields));
    fields
}
