//! A graph in a YAML or JSON document.

use plugin::{Document, InputError, Value};

use super::edges::Role;
use super::keys::{self, KEYS};
use crate::graph::read::data::{Content, Data};
use crate::graph::read::draft::{Draft, Reading};
use crate::graph::read::error::{ReadError, Result};
use crate::graph::read::flags::Flags;
use crate::graph::read::literal::{MAX_DEPTH, Parser};

/// The most bytes that are parsed as Python: twice the largest document. It takes aliases to exceed
/// that, since they make the same text be parsed many times.
const MAX_REPARSED: usize = 32 << 20;

pub(crate) fn from_yaml(document: &Document) -> std::result::Result<Reading, InputError> {
    // `plugin` takes an input for YAML if it has a key that was passed to `expect_keys`. That must
    // not happen for a label such as `edges: 10` or `matrix:` above another kind's grid.
    let has_edges = document.get("edges").is_some_and(|edges| !edges.is_plain());
    let has_keys = has_edges || document.get("kind").is_some();
    if has_keys {
        document.expect_keys(KEYS)?;
    }
    let root = document.root().ok_or_else(|| document.error(&[], "expected a graph"))?;
    read(root, has_keys, document)
        .map_err(|error| error.locate(|offset, message| document.error_at(offset, message)))
}

fn read(root: Value<'_>, has_keys: bool, document: &Document) -> Result<Reading> {
    let root = Converter { document, bytes_left: MAX_REPARSED }.data(root, 0)?;
    let mut draft = Draft::new(Flags::new(document.options(), document.cancel())?);
    if has_keys {
        keys::read(&root, &mut draft)?;
    } else if keys::is_edge(&root) {
        let error = root.error("this is one edge, and no graph");
        return Err(error.help("put the list under the key `edges`"));
    } else {
        keys::read_any(&root, Role::Unknown, &mut draft)?;
    }
    draft.finish()
}

/// Converts YAML values to [`Data`].
struct Converter<'a> {
    document: &'a Document,
    /// How much more text may be parsed as Python.
    bytes_left: usize,
}

impl<'a> Converter<'a> {
    fn data(&mut self, value: Value<'a>, depth: usize) -> Result<Data<'a>> {
        let (offset, source) = (value.offset(), self.document.source());
        if depth > MAX_DEPTH || self.bytes_left == 0 {
            return Err(ReadError::new(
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
        let content = if let Some(items) = value.items() {
            Content::List(items.map(inner).collect::<Result<_>>()?)
        } else if let Some(entries) = value.entries() {
            Content::Map(
                entries
                    .map(|(key, value)| Ok((inner(key)?, inner(value)?)))
                    .collect::<Result<_>>()?,
            )
        } else {
            value.text().map_or(Content::Null, |text| Content::Text(text.into()))
        };
        Ok(Data { offset, content })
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
