//! What follows a node in an adjacency map, or after an arrow: its neighbours and their costs.

use std::collections::HashSet;

use super::data::{Content, Data};
use super::draft::Draft;
use super::error::{ReadError, Result};
use super::{attributes, literal, tokens};

/// The keys under which a node's own map may list its neighbours.
const LISTS: &[&str] =
    &["neighbors", "neighbours", "edges", "children", "successors", "connections"];
/// The keys under which a neighbour's map may name it.
const NAMES: &[&str] =
    &["to", "target", "dest", "destination", "node", "neighbor", "neighbour", "id", "name"];

pub(super) struct Neighbour {
    pub(super) offset: usize,
    pub(super) name: String,
    pub(super) cost: Option<f64>,
}

/// How an input writes its nodes. It is gathered from all the heads first, because `2 5` may be two
/// neighbours, one with its cost, or a single name.
#[derive(Default)]
pub(super) struct Style<'a> {
    /// The nodes whose neighbours are listed, such as `A` in `A: B C`.
    heads: HashSet<&'a str>,
    /// Whether some head is a number, has a space, or is a tuple.
    has_numbers: bool,
    has_spaces: bool,
    has_tuples: bool,
    /// Whether some head ends with a number, as `Room 2` does.
    has_numbered_names: bool,
    /// Whether some list of neighbours is separated by commas or semicolons.
    has_commas: bool,
    /// Whether `1 -> 2 5` is one edge and its cost.
    pub(super) has_number_pairs: bool,
}

impl<'a> Style<'a> {
    /// Records a head and the text that follows it. Returns whether the head is new.
    pub(super) fn observe(&mut self, head: &'a str, rest: &str) -> bool {
        self.has_numbers |= tokens::is_number(head);
        self.has_tuples |= head.starts_with('(');
        self.has_spaces |= head.contains(' ');
        self.has_numbered_names |=
            head.rsplit_once(' ').is_some_and(|(_, last)| tokens::is_number(last));
        self.has_commas = self.has_commas || split_at_commas(rest).nth(1).is_some();
        self.heads.insert(head)
    }

    pub(super) fn is_head(&self, name: &str) -> bool {
        self.heads.contains(name)
    }

    pub(super) fn has_commas(&self) -> bool {
        self.has_commas
    }

    /// The neighbours in a list, a map or a text.
    pub(super) fn read(&self, data: &Data<'_>, draft: &mut Draft<'_>) -> Result<Vec<Neighbour>> {
        let mut found = Vec::new();
        match &data.content {
            Content::Null => {}
            Content::Text(text) => return self.read_text(data.offset, text, draft),
            Content::List(items) => {
                for item in items {
                    self.add_item(item, &mut found, draft)?;
                }
            }
            Content::Map(entries) => {
                if let Some(list) = data.get(LISTS).filter(|list| list.is_nested()) {
                    return self.read(list, draft);
                }
                for (node, value) in entries {
                    let (name, cost) =
                        (node.name()?.into_owned(), attributes::cost(value, &[], draft)?);
                    found.push(Neighbour { offset: value.offset, name, cost });
                }
            }
        }
        Ok(found)
    }

    /// The neighbours in `B C`, `B 5, C 3`, `B(5) C(3)`, `(B, 5), (C, 3)` and the like.
    pub(super) fn read_text(
        &self,
        offset: usize,
        text: &str,
        draft: &mut Draft<'_>,
    ) -> Result<Vec<Neighbour>> {
        let text = text.trim().trim_end_matches([',', ';']);
        let mut found = Vec::new();
        if self.is_head(text) {
            found.push(Neighbour { offset, name: text.to_owned(), cost: None });
        } else if text.starts_with(['[', '{', '(']) {
            let values = literal::Parser::new(text, 0, draft.flags.cancel).values();
            let read = values.and_then(|values| match &values[..] {
                [only] if !text.starts_with('(') => self.read(only, draft),
                _ => self.read(&Data { offset, content: Content::List(values) }, draft),
            });
            found = read.map_err(|error| error.map_offset(|_| offset))?;
            for neighbour in &mut found {
                neighbour.offset = offset;
            }
        } else if !matches!(text, "" | "-" | "None" | "none") {
            let mut expects_cost = false;
            for piece in self.pieces(text) {
                self.add_piece(offset, piece, expects_cost, &mut found)?;
                expects_cost = piece.ends_with([':', '=']) || bare_name(piece).is_empty();
            }
        }
        let with_costs = found.iter().filter(|neighbour| neighbour.cost.is_some()).count();
        if self.has_numbers && (1..found.len()).contains(&with_costs) {
            let error = ReadError::new(offset, "it is not clear which of these numbers are costs");
            return Err(error.help("write each neighbour as (node, cost)"));
        }
        Ok(found)
    }

    /// Cuts a text at its commas or, if the input has none and its names have no spaces, at its spaces.
    pub(super) fn pieces<'t>(&self, text: &'t str) -> Vec<&'t str> {
        // A node without neighbours is not a head, so `has_spaces` does not cover it. The text is
        // therefore split at spaces only if one of its words looks like a node.
        let is_node = |word: &str| {
            let name = bare_name(split_cost(word).0);
            name.chars().count() == 1 || tokens::is_number(name) || self.is_head(name)
        };
        let has_nodes = || self.has_numbers || tokens::words(text).any(is_node);
        if self.has_commas || self.has_spaces || !has_nodes() {
            split_at_commas(text).collect()
        } else {
            tokens::words(text).collect()
        }
    }

    /// Adds a neighbour, a neighbour and its cost, or the cost of the one before.
    fn add_piece(
        &self,
        offset: usize,
        piece: &str,
        expects_cost: bool,
        found: &mut Vec<Neighbour>,
    ) -> Result<()> {
        let (mut name, mut cost) = split_cost(piece);
        let is_whole_name = if name.is_empty() {
            self.has_numbers && !expects_cost && !(self.has_number_pairs && found.len() == 1)
        } else {
            self.is_head(piece)
                || (self.has_numbered_names
                    && !name.ends_with([':', '=', '(', '['])
                    && split_cost(name).1.is_none()
                    && !self.is_head(name))
        };
        if is_whole_name {
            (name, cost) = (piece, None);
        }
        let (name, cost) =
            (bare_name(name), cost.map(|cost| tokens::cost(offset, cost)).transpose()?);
        let begins_with_node =
            !self.has_spaces && name.split_once(' ').is_some_and(|(first, _)| self.is_head(first));
        match found.last_mut() {
            _ if name.is_empty() && cost.is_none() => {}
            Some(last) if name.is_empty() && last.cost.is_none() => last.cost = cost,
            _ if name.is_empty()
                || ((name.contains([':', '=', '>', '→']) || begins_with_node)
                    && !self.is_head(name)) =>
            {
                return Err(ReadError::new(
                    offset,
                    format!("expected a node and perhaps its cost, but found {piece:?}"),
                ));
            }
            _ => {
                found.push(Neighbour { offset, name: tokens::name(offset, name)?.to_owned(), cost })
            }
        }
        Ok(())
    }

    fn add_item(
        &self,
        item: &Data<'_>,
        found: &mut Vec<Neighbour>,
        draft: &mut Draft<'_>,
    ) -> Result<()> {
        let (node, cost) = match &item.content {
            // As in `[B, 5, C, 3]` or `[B:5, C:3]`.
            Content::Text(text) if !self.is_head(text) && self.has_cost(text) => {
                return self.add_piece(item.offset, text, false, found);
            }
            Content::List(parts) if !(self.has_tuples && parts.iter().all(Data::is_number)) => {
                match &parts[..] {
                    [node] => (node, None),
                    [cost, node] if cost.is_number() && !node.is_number() && !self.has_numbers => {
                        (node, Some(cost.number()?))
                    }
                    [node, cost] => (node, attributes::cost(cost, &[], draft)?),
                    _ => {
                        return Err(item.error("expected a neighbour, or a neighbour and its cost"));
                    }
                }
            }
            Content::Map(entries) => {
                let keys = attributes::keys(entries);
                let index = NAMES.iter().find_map(|name| keys.iter().position(|key| key == name));
                let Some(index) = index.filter(|&index| !self.is_head(keys[index])) else {
                    found.extend(self.read(item, draft)?);
                    return Ok(());
                };
                (&entries[index].1, attributes::cost(item, &[index], draft)?)
            }
            _ => (item, None),
        };
        found.push(Neighbour { offset: item.offset, name: node.name()?.into_owned(), cost });
        Ok(())
    }

    /// Whether an item of a list is a cost, or ends with one.
    fn has_cost(&self, item: &str) -> bool {
        match split_cost(item) {
            (_, None) => false,
            ("", _) => !self.has_numbers,
            (name, _) => name.ends_with([':', '(']) || self.is_head(bare_name(name)),
        }
    }
}

fn split_at_commas(text: &str) -> impl Iterator<Item = &str> {
    tokens::split(text, |byte| byte == b',' || byte == b';')
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
}

/// Splits `B 5`, `B: 5`, `B(5)` or `B [weight=5]` into what comes before the cost, and the cost.
fn split_cost(piece: &str) -> (&str, Option<&str>) {
    let open = piece.trim_end_matches([')', ']', '}']).trim_end();
    let start = open.rfind([' ', '\t', ':', '=', '(', '[', '{']).map_or(0, |at| at + 1);
    let last = tokens::unquoted(&open[start..]);
    if tokens::number(last).is_some() || (tokens::is_null(last) && !last.is_empty()) {
        (open[..start].trim_end(), Some(last))
    } else {
        (piece, None)
    }
}

/// A name without its quotes, and without what introduces a cost, such as `[weight=`.
fn bare_name(text: &str) -> &str {
    let marks = [' ', '\t', ':', '=', '(', '[', '{'];
    let text = text.trim_end_matches(marks);
    let (before, last) = text.rsplit_once(marks).unwrap_or(("", text));
    let is_cost_key = matches!(tokens::unquoted(last), "cost" | "weight" | "distance" | "label");
    tokens::unquoted(if is_cost_key { before.trim_end_matches(marks) } else { text })
}
