//! The structure of one document, from the events of a parser.
//!
//! The parser is a port of libyaml, which `serde_yaml` is built on, so the two accept the same text.

use std::collections::HashMap;
use std::ops::Range;

use libyaml_safer::{Event, EventData, Parser, ScalarStyle};
use search::Cancel;

use super::tuples;
use crate::input::MAX_BYTES;

const MAX_DEPTH: usize = 64;

/// A document's values in the order of the text: a list or a mapping comes before what it holds.
/// After a fault it has the values that came before.
#[derive(Debug, Default)]
pub(super) struct Outline {
    pub(super) nodes: Vec<Node>,
    /// The text of all the scalars.
    pub(super) scalars: String,
    pub(super) fault: Option<Fault>,
    /// The byte after the last value.
    pub(super) end: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// The byte at which it begins.
    pub(super) start: u32,
    pub(super) kind: NodeKind,
}

#[derive(Clone, Debug)]
pub(super) enum NodeKind {
    Scalar {
        text: Range<u32>,
        style: ScalarStyle,
    },
    /// `end` is the node after all that it holds.
    List {
        end: u32,
    },
    Mapping {
        end: u32,
    },
    Alias {
        target: u32,
    },
}

#[derive(Debug)]
pub(super) struct Fault {
    pub(super) offset: usize,
    pub(super) message: String,
}

/// A list or a mapping that has not been closed yet.
struct Open {
    node: usize,
    anchor: Option<String>,
    size_before: usize,
}

#[derive(Default)]
struct Builder {
    outline: Outline,
    open: Vec<Open>,
    /// For each anchor, its node and its size.
    anchors: HashMap<String, (usize, usize)>,
    /// The fewest bytes that the values so far would take with their aliases expanded.
    size: usize,
}

impl Outline {
    /// Parses a document that takes all of `text`, which ends with a line end.
    pub(super) fn of_block(text: &str, cancel: &Cancel) -> Self {
        Self::parse(text, 0, false, cancel)
    }

    /// Parses the object in braces at the start of `text`, and nothing after it.
    pub(super) fn of_object(text: &str, cancel: &Cancel) -> Self {
        // After a marker the object cannot be a key, so the parser does not look past it for a colon.
        const MARKER: &str = "--- ";
        let line_end = if text.ends_with('\n') { "" } else { "\n" };
        Self::parse(&[MARKER, text, line_end].concat(), MARKER.len(), true, cancel)
    }

    fn parse(text: &str, prefix: usize, stops_after_value: bool, cancel: &Cancel) -> Self {
        let outline = Self::parse_yaml(text, prefix, stops_after_value, cancel);
        match &outline.fault {
            Some(fault) if tuples::is_cause(text, prefix + fault.offset) => {
                Self::parse_yaml(&tuples::as_lists(text), prefix, stops_after_value, cancel)
            }
            _ => outline,
        }
    }

    fn parse_yaml(text: &str, prefix: usize, stops_after_value: bool, cancel: &Cancel) -> Self {
        // The parser panics on a tag directly before a comma. `@` is plain text wherever `!` is, and
        // a syntax error where `!` would begin a tag, so a trial with `@` finds those safely.
        let may_be_tag = |word: &str| word.find('!').is_some_and(|at| word[at..].contains(','));
        if text.contains('!') && text.split_whitespace().any(may_be_tag) {
            let mask =
                |word: &str| if may_be_tag(word) { word.replace('!', "@") } else { word.into() };
            let masked: String = text.split_inclusive(char::is_whitespace).map(mask).collect();
            let trial = Builder::default().build(&masked, prefix, stops_after_value, cancel);
            if trial.fault.is_some() {
                return trial;
            }
        }
        Builder::default().build(text, prefix, stops_after_value, cancel)
    }
}

impl Builder {
    fn build(
        mut self,
        text: &str,
        prefix: usize,
        stops_after_value: bool,
        cancel: &Cancel,
    ) -> Outline {
        let mut parser = Parser::new();
        parser.set_input(text.as_bytes());
        let offset = |index: u64| (index as usize).saturating_sub(prefix);
        self.outline.fault = loop {
            let Event { data, start_mark, end_mark, .. } = match parser.parse() {
                Ok(event) => event,
                Err(error) => {
                    // Only a forbidden character is reported without its place.
                    let forbidden = || text.find(|c: char| c.is_control() && !c.is_whitespace());
                    let index = error.problem_mark().map(|mark| mark.index);
                    let index = index.or_else(|| Some(forbidden()? as u64)).unwrap_or(0);
                    let context = error.context().map(|context| format!(", {context}"));
                    let message = error.problem().to_owned() + &context.unwrap_or_default();
                    break Some(Fault { offset: offset(index), message });
                }
            };
            if data == EventData::StreamEnd {
                break None;
            }
            if cancel.is_cancelled() {
                break Some(Fault { offset: 0, message: "reading was cancelled".into() });
            }
            if let Err(message) = self.add(data, offset(start_mark.index)) {
                break Some(Fault { offset: offset(start_mark.index), message });
            }
            if stops_after_value && self.open.is_empty() && !self.outline.nodes.is_empty() {
                self.outline.end = offset(end_mark.index);
                break None;
            }
        };
        while !self.open.is_empty() {
            self.close();
        }
        self.outline
    }

    fn add(&mut self, event: EventData, start: usize) -> Result<(), String> {
        let (kind, anchor, tag, size) = match event {
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let first = self.outline.scalars.len() as u32;
                self.outline.scalars.push_str(&value);
                let text = first..self.outline.scalars.len() as u32;
                (NodeKind::Scalar { text, style }, anchor, tag, value.len() + 1)
            }
            EventData::SequenceStart { anchor, tag, .. } => {
                (NodeKind::List { end: 0 }, anchor, tag, 2)
            }
            EventData::MappingStart { anchor, tag, .. } => {
                (NodeKind::Mapping { end: 0 }, anchor, tag, 2)
            }
            EventData::Alias { anchor } => {
                let unknown = || format!("no complete value before this has the anchor `{anchor}`");
                let &(target, size) = self.anchors.get(&anchor).ok_or_else(unknown)?;
                (NodeKind::Alias { target: target as u32 }, None, None, size)
            }
            EventData::SequenceEnd | EventData::MappingEnd => {
                self.close();
                return Ok(());
            }
            _ => return Ok(()),
        };
        if tag.is_some_and(|tag| tag.starts_with('!')) {
            return Err("expected a value without a tag".into());
        }
        let (node, size_before) = (self.outline.nodes.len(), self.size);
        self.size += size;
        if self.size > MAX_BYTES {
            return Err("with its aliases expanded, this document is larger than 16 MiB".into());
        }
        if let NodeKind::List { .. } | NodeKind::Mapping { .. } = kind {
            if self.open.len() == MAX_DEPTH {
                return Err(format!("values are nested more than {MAX_DEPTH} deep"));
            }
            // An alias inside the value must not be taken for an earlier value with this anchor.
            if let Some(anchor) = &anchor {
                self.anchors.remove(anchor);
            }
            self.open.push(Open { node, anchor, size_before });
        } else if let Some(anchor) = anchor {
            self.anchors.insert(anchor, (node, size));
        }
        self.outline.nodes.push(Node { start: start as u32, kind });
        Ok(())
    }

    fn close(&mut self) {
        let Some(Open { node, anchor, size_before }) = self.open.pop() else { return };
        let count = self.outline.nodes.len() as u32;
        if let NodeKind::List { end } | NodeKind::Mapping { end } =
            &mut self.outline.nodes[node].kind
        {
            *end = count;
        }
        if let Some(anchor) = anchor {
            self.anchors.entry(anchor).or_insert((node, self.size - size_before));
        }
    }
}
