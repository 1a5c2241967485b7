//! One document, which describes one puzzle.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use libyaml_safer::ScalarStyle;
use search::Cancel;
use serde::de::DeserializeOwned;

use super::fields::fields_of;
use super::outline::{NodeKind, Outline};
use super::value::Value;
use crate::input::{Context, InputError, Listing, fold, fold_punctuation};
use crate::options::Options;

/// The keys that every kind takes. `index` is what `generate` numbers its JSON with.
const COMMON_KEYS: [&str; 3] = ["kind", "name", "index"];

/// One YAML or JSON document, which describes one puzzle.
#[derive(Debug)]
pub struct Document {
    listing: Listing,
    outline: Outline,
    options: Arc<Options>,
    cancel: Cancel,
    /// The keys that a kind last said that it reads.
    fields: Mutex<&'static [&'static str]>,
}

impl Document {
    pub(super) fn new(listing: Listing, outline: Outline, context: &Context) -> Self {
        let (options, cancel) = (context.options.clone(), context.cancel.clone());
        Self { listing, outline, options, cancel, fields: Mutex::default() }
    }

    /// The document as a struct. The keys `kind` and `name` need no field; any other key without
    /// one is an error, since ignoring a rule would change the puzzle.
    ///
    /// # Errors
    /// If a key is unknown or missing, or a value is of the wrong type.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        if let Some(fields) = fields_of::<T>() {
            self.expect_keys(fields)?;
        }
        self.deserialize()
    }

    /// Some of the document as a struct, for a kind that reads the other `known` keys as [`Value`]s.
    ///
    /// # Errors
    /// If a key is not known or is missing, or a value is of the wrong type.
    pub fn parse_part<T: DeserializeOwned>(
        &self,
        known: &'static [&'static str],
    ) -> Result<T, InputError> {
        self.expect_keys(known)?;
        self.deserialize()
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        self.check()?;
        serde_yaml::from_str(&self.with_plain_numbers()).map_err(|error| {
            let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
            // The message ends with a place in the document, which is not the place in the file.
            let message =
                error.to_string().replace(&format!(" at line {line} column {column}"), "");
            self.listing.error(line, column, message)
        })
    }

    /// Checks that there are no keys but `kind`, `name` and the `known` ones. It is for a kind that
    /// reads the [`Value`]s itself, without [`parse`](Self::parse).
    ///
    /// # Errors
    /// At the first other key.
    pub fn expect_keys(&self, known: &'static [&'static str]) -> Result<(), InputError> {
        *self.fields.lock().unwrap_or_else(PoisonError::into_inner) = known;
        self.root().map_or(Ok(()), |root| root.expect_keys(&[&COMMON_KEYS, known].concat()))
    }

    /// The value of a key as it was written, unless the key is absent or its value is null.
    pub fn get(&self, key: &str) -> Option<Value<'_>> {
        self.root()?.get(key).filter(|value| !value.is_null())
    }

    /// The values of the kind's own options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// An error at the value that `path` leads to: keys of mappings, and places in lists from 0.
    pub fn error(&self, path: &[&str], message: impl ToString) -> InputError {
        let Some(mut value) = self.root() else { return self.listing.error(1, 1, message) };
        for key in path {
            let Some(inner) = value.get(key) else { break };
            value = inner;
        }
        value.error(message)
    }

    /// An error at this byte of the [`source`](Self::source).
    pub fn error_at(&self, offset: usize, message: impl ToString) -> InputError {
        self.listing.error_at(offset, message)
    }

    /// The document's text.
    pub fn source(&self) -> &str {
        self.listing.as_str()
    }

    /// The flag that cancels the run, which a slow reader should watch.
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// The whole document as a value, for a kind whose keys are not fixed.
    pub fn root(&self) -> Option<Value<'_>> {
        Value::root(&self.listing, &self.outline)
    }

    pub(super) fn has_syntax_error(&self) -> bool {
        self.outline.fault.is_some()
    }

    pub(super) fn is_in_braces(&self) -> bool {
        self.listing.as_str().starts_with('{')
    }

    /// Takes the keys that a kind has just shown that it reads, by [`expect_keys`](Self::expect_keys).
    pub(crate) fn take_fields(&self) -> &'static [&'static str] {
        std::mem::take(&mut self.fields.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The text of a key that must be a scalar.
    pub(crate) fn text(&self, key: &str) -> Result<Option<&str>, InputError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        value.text().map(Some).ok_or_else(|| value.error(format!("`{key}` must be text")))
    }

    /// Checks that this is sound YAML within the limits, and a mapping with no key twice.
    pub(crate) fn check(&self) -> Result<(), InputError> {
        if let Some(fault) = &self.outline.fault {
            return Err(self.listing.error_at(fault.offset, &fault.message));
        }
        let Some(root) = self.root().filter(|root| root.entries().is_some()) else {
            return Err(self.error(&[], "expected a puzzle, as `key: value` lines"));
        };
        let mut seen = HashSet::new();
        for key in root.keys() {
            let name = key.text().unwrap_or_default();
            if !seen.insert(name) {
                let error = key.error(format!("the key `{name}` is given twice"));
                return Err(error.help("put a line with `---` between two puzzles"));
            }
        }
        Ok(())
    }

    /// The other ways to read a document with full-width characters, as a Chinese or Japanese
    /// keyboard types them: with plain punctuation, and then with plain letters too. The second is
    /// left out if it would make two different values the same.
    pub(crate) fn plainer_readings(&self) -> Vec<Self> {
        let source = self.listing.as_str();
        let (punctuation, all) = (fold_punctuation(source), fold(source));
        let read = |text| Self {
            listing: self.listing.with_text(text),
            outline: Outline::of_block(text, &self.cancel),
            options: self.options.clone(),
            cancel: self.cancel.clone(),
            fields: Mutex::default(),
        };
        let mut readings = Vec::new();
        if punctuation != source {
            readings.push(read(&punctuation));
        }
        if all != punctuation {
            let plain = read(&all);
            if plain.distinct_scalars() == readings.first().unwrap_or(self).distinct_scalars() {
                readings.push(plain);
            }
        }
        readings
    }

    fn distinct_scalars(&self) -> usize {
        let mut seen = HashSet::new();
        for node in &self.outline.nodes {
            if let NodeKind::Scalar { text, .. } = &node.kind {
                seen.insert(&self.outline.scalars[text.start as usize..text.end as usize]);
            }
        }
        seen.len()
    }

    /// The text with ASCII digits in each unquoted scalar that is a number in other digits.
    fn with_plain_numbers(&self) -> Cow<'_, str> {
        let source = self.listing.as_str();
        if source.is_ascii() {
            return source.into();
        }
        let (mut plain, mut copied) = (String::new(), 0);
        for node in &self.outline.nodes {
            let NodeKind::Scalar { text, style: ScalarStyle::Plain } = &node.kind else { continue };
            let written = &self.outline.scalars[text.start as usize..text.end as usize];
            let (start, number) = (node.start as usize, fold(written));
            if number != written
                && number.parse::<f64>().is_ok()
                && source[start..].starts_with(written)
            {
                plain.extend([&source[copied..start], &number]);
                copied = start + written.len();
            }
        }
        (plain + &source[copied..]).into()
    }
}
