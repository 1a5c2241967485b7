//! One value of a document, with its place.

use std::fmt;

use libyaml_safer::ScalarStyle;

use super::outline::{NodeKind, Outline};
use crate::input::{InputError, Listing, fold};

/// A value of a [`Document`](crate::Document), as it was written. It suits a key that can take
/// several shapes, and text that only looks like a number.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    listing: &'a Listing,
    outline: &'a Outline,
    /// Where it stands, which may be an alias.
    node: usize,
}

impl<'a> Value<'a> {
    pub(super) fn root(listing: &'a Listing, outline: &'a Outline) -> Option<Self> {
        (!outline.nodes.is_empty()).then_some(Self { listing, outline, node: 0 })
    }

    /// Whether it is left empty, or is `null` or `~` without quotes.
    pub fn is_null(self) -> bool {
        let is_null = |text| matches!(text, "" | "~" | "null" | "Null" | "NULL");
        self.scalar().is_some_and(|(text, style)| style == ScalarStyle::Plain && is_null(text))
    }

    /// Its text, unless it is null, a list or a mapping.
    pub fn text(self) -> Option<&'a str> {
        if self.is_null() { None } else { self.scalar().map(|(text, _)| text) }
    }

    /// Its value as a number.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn number(self) -> Result<f64, InputError> {
        if self.is_plain()
            && let Some(text) = self.text().map(fold)
            // YAML has more ways to write a number than Rust, such as `0x1F` and `.inf`.
            && let Some(number) = text.parse().ok().or_else(|| serde_yaml::from_str(&text).ok())
        {
            return Ok(number);
        }
        Err(self.error("expected a number"))
    }

    /// Its items, if it is a list.
    pub fn items(self) -> Option<impl Iterator<Item = Self> + Clone> {
        matches!(self.kind(), NodeKind::List { .. }).then(|| self.children())
    }

    /// Its keys with their values, in order, if it is a mapping.
    pub fn entries(self) -> Option<impl Iterator<Item = (Self, Self)> + Clone> {
        let pairs = || self.children().step_by(2).zip(self.children().skip(1).step_by(2));
        matches!(self.kind(), NodeKind::Mapping { .. }).then(pairs)
    }

    /// The value under a key of a mapping, or at a place from 0 in a list.
    pub fn get(self, key: &str) -> Option<Self> {
        match self.entries() {
            Some(mut entries) => {
                entries.find(|(name, _)| name.text() == Some(key)).map(|(_, value)| value)
            }
            None => self.items()?.nth(key.parse().ok()?),
        }
    }

    /// Checks that a mapping has no keys but the `known` ones.
    ///
    /// # Errors
    /// At the first other key, with the one that was likely meant.
    pub fn expect_keys(self, known: &[&str]) -> Result<(), InputError> {
        for key in self.keys() {
            let name = key.text().unwrap_or_default();
            if !known.contains(&name) {
                let error = key.error(format!("unknown key `{name}`"));
                return Err(error.help(display::suggestion(name, known)));
            }
        }
        Ok(())
    }

    /// The byte of the document's [`source`](crate::Document::source) at which it begins.
    pub fn offset(self) -> usize {
        self.outline.nodes[self.node].start as usize
    }

    /// An error at this value.
    pub fn error(self, message: impl ToString) -> InputError {
        self.listing.error_at(self.offset(), message)
    }

    /// An error at a line and a column, both from 1, of this value's text.
    pub fn error_within(self, line: usize, column: usize, message: impl ToString) -> InputError {
        let start = self.offset();
        let (before, rest) = self.listing.as_str().split_at(start);
        let first_line = before.matches('\n').count() + 1;
        let first_column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        match self.scalar().map(|(_, style)| style) {
            Some(ScalarStyle::Literal) => {
                let filled = rest.lines().skip(1).find(|text| !text.trim().is_empty());
                let indent = filled.map_or(0, |text| text.len() - text.trim_start().len());
                self.listing.error(first_line + line, indent + column, message)
            }
            Some(ScalarStyle::Plain) if line == 1 => {
                self.listing.error(first_line, first_column + column - 1, message)
            }
            Some(ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) if line == 1 => {
                self.listing.error(first_line, first_column + column, message)
            }
            _ => self.error(message),
        }
    }

    /// A mapping's keys. After a syntax error the last may have no value.
    pub(super) fn keys(self) -> impl Iterator<Item = Self> {
        let count = if matches!(self.kind(), NodeKind::Mapping { .. }) { usize::MAX } else { 0 };
        self.children().step_by(2).take(count)
    }

    /// Whether it is a scalar without quotes or a block indicator.
    pub fn is_plain(self) -> bool {
        self.scalar().is_some_and(|(_, style)| style == ScalarStyle::Plain)
    }

    fn scalar(self) -> Option<(&'a str, ScalarStyle)> {
        let NodeKind::Scalar { text, style } = self.kind() else { return None };
        Some((&self.outline.scalars[text.start as usize..text.end as usize], *style))
    }

    /// The node that holds the value, which for an alias is the one with the anchor.
    fn target(self) -> usize {
        match self.outline.nodes[self.node].kind {
            NodeKind::Alias { target } => target as usize,
            _ => self.node,
        }
    }

    fn kind(self) -> &'a NodeKind {
        &self.outline.nodes[self.target()].kind
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let nodes = &self.outline.nodes;
        let after = move |node: usize| match nodes[node].kind {
            NodeKind::List { end } | NodeKind::Mapping { end } => end as usize,
            _ => node + 1,
        };
        let (mut next, end) = (self.target() + 1, after(self.target()));
        std::iter::from_fn(move || {
            let node = (next < end).then_some(next)?;
            next = after(node);
            Some(Self { node, ..self })
        })
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.scalar(), self.entries()) {
            (Some((text, _)), _) => text.fmt(f),
            (_, Some(entries)) => f.debug_map().entries(entries).finish(),
            _ => f.debug_list().entries(self.children()).finish(),
        }
    }
}
