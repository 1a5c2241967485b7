//! A tree of lists, maps and strings. YAML, JSON and source code are all parsed into it.

use std::borrow::Cow;

use super::error::{ReadError, Result};
use super::tokens;

#[derive(Debug)]
pub(super) struct Data<'a> {
    /// The byte at which it begins.
    pub(super) offset: usize,
    pub(super) content: Content<'a>,
}

#[derive(Debug)]
pub(super) enum Content<'a> {
    Null,
    Text(Cow<'a, str>),
    /// A list, a tuple or a set.
    List(Vec<Data<'a>>),
    Map(Vec<Entry<'a>>),
}

/// A key and its value.
pub(super) type Entry<'a> = (Data<'a>, Data<'a>);

impl<'a> Data<'a> {
    pub(super) fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub(super) fn items(&self) -> Option<&[Data<'a>]> {
        if let Content::List(items) = &self.content { Some(items) } else { None }
    }

    pub(super) fn entries(&self) -> Option<&[Entry<'a>]> {
        if let Content::Map(entries) = &self.content { Some(entries) } else { None }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.content, Content::Null)
    }

    pub(super) fn is_nested(&self) -> bool {
        matches!(self.content, Content::List(_) | Content::Map(_))
    }

    pub(super) fn is_number(&self) -> bool {
        self.text().is_some_and(tokens::is_number)
    }

    /// The value of the first of these `keys` that a map has, unless that is null.
    pub(super) fn get(&self, keys: &[&str]) -> Option<&Data<'a>> {
        let entries = self.entries()?;
        let find =
            |&key| entries.iter().find(|entry| entry.0.text() == Some(key) && !entry.1.is_null());
        keys.iter().find_map(find).map(|entry| &entry.1)
    }

    /// Its text as the name of a node. A pair of numbers, as for a grid, is named like `(0, 1)`.
    pub(super) fn name(&self) -> Result<Cow<'_, str>> {
        match &self.content {
            Content::Text(text) => Ok(Cow::Borrowed(text)),
            Content::List(parts) if parts.len() > 1 && parts.iter().all(Data::is_number) => {
                let parts: Vec<_> = parts.iter().filter_map(Data::text).collect();
                Ok(format!("({})", parts.join(", ")).into())
            }
            Content::Null => Err(self
                .error("expected the name of a node, but found null")
                .help("a node that is called null needs quotes")),
            _ => Err(self.error("expected the name of a node")),
        }
    }

    /// Its value as a cost or an estimate.
    pub(super) fn number(&self) -> Result<f64> {
        match &self.content {
            Content::Text(text) => tokens::number(text)
                .ok_or_else(|| self.error(format!("expected a number, but found {text:?}"))),
            Content::Null => Err(self
                .error("expected a number, but found null")
                .help("give a number, or leave the whole entry out")),
            _ => Err(self.error("expected a number")),
        }
    }

    pub(super) fn error(&self, message: impl ToString) -> ReadError {
        ReadError::new(self.offset, message)
    }
}
