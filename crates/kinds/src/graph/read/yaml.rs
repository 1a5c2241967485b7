//! A graph in a YAML or JSON document.

use plugin::{Document, InputError, Value};

use super::data::{Data, Shape};
use super::description::{self, KEYS};
use super::draft::{Draft, Reading};
use super::fault::{Fault, Result};
use super::flags::Flags;
use super::literal::{MAX_DEPTH, Parser};
use super::structure::Role;

/// Twice the largest document. Only aliases have a text parsed more than once.
const MOST_REPARSED: usize = 32 << 20;

pub(crate) fn from_yaml(document: &Document) -> std::result::Result<Reading, InputError> {
    // Declaring the keys makes the input YAML, which `edges: 10` or `matrix:` above a grid is not.
    let has_edges = document.get("edges").is_some_and(|edges| !edges.is_plain());
    let is_description = has_edges || document.get("kind").is_some();
    if is_description {
        document.expect_keys(KEYS)?;
    }
    let root = document.root().ok_or_else(|| document.error(&[], "expected a graph"))?;
    read(root, is_description, document)
        .map_err(|fault| fault.locate(|offset, message| document.error_at(offset, message)))
}

fn read(root: Value<'_>, is_description: bool, document: &Document) -> Result<Reading> {
    let root = Converter { document, bytes_left: MOST_REPARSED }.data(root, 0)?;
    let mut draft = Draft::new(Flags::new(document.options(), document.cancel())?);
    if is_description {
        description::read(&root, &mut draft)?;
    } else if description::is_edge(&root) {
        let fault = root.fault("this is one edge, and no graph");
        return Err(fault.help("put the list under the key `edges`"));
    } else {
        description::read_any(&root, Role::Unknown, &mut draft)?;
    }
    draft.finish()
}

struct Converter<'a> {
    document: &'a Document,
    /// How much more text may be parsed as Python.
    bytes_left: usize,
}

impl<'a> Converter<'a> {
    fn data(&mut self, value: Value<'a>, depth: usize) -> Result<Data<'a>> {
        let (offset, source) = (value.offset(), self.document.source());
        if depth > MAX_DEPTH || self.bytes_left == 0 {
            return Err(Fault::new(
                offset,
                "with its aliases expanded, this is too deep or too large",
            ));
        }
        if matches!(source.as_bytes().get(offset), Some(b'[' | b'{')) && is_python(value) {
            let mut parser = Parser::new(source, offset, self.document.cancel());
            let data = parser.value();
            self.bytes_left = self.bytes_left.saturating_sub(parser.offset - offset);
            return data;
        }
        let mut inner = |value| self.data(value, depth + 1);
        let shape = if let Some(items) = value.items() {
            Shape::List(items.map(inner).collect::<Result<_>>()?)
        } else if let Some(entries) = value.entries() {
            Shape::Map(
                entries
                    .map(|(key, value)| Ok((inner(key)?, inner(value)?)))
                    .collect::<Result<_>>()?,
            )
        } else {
            value.text().map_or(Shape::Null, |text| Shape::Text(text.into()))
        };
        Ok(Data { offset, shape })
    }
}

/// Whether YAML has misread a list or a map: it cuts a tuple at its commas, takes `A:5` for one
/// word, and takes a set for a map of nulls.
fn is_python(value: Value<'_>) -> bool {
    let is_cut = |value: Value<'_>| {
        value.is_plain()
            && value.text().is_some_and(|text| text.starts_with('(') && !text.contains(')'))
    };
    if let Some(mut entries) = value.entries() {
        let is_tight =
            |key: Value<'_>| key.is_plain() && key.text().is_some_and(|text| text.contains(':'));
        entries.clone().all(|(_, value)| value.is_null())
            || entries.any(|(key, value)| {
                is_cut(key) || is_cut(value) || (value.is_null() && is_tight(key))
            })
    } else {
        value.items().is_some_and(|mut items| items.any(is_cut))
    }
}
