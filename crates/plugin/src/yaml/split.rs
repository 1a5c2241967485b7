//! Cuts a stream into documents, so that one is held at a time and a bad one spoils only itself.

use std::borrow::Cow;
use std::collections::VecDeque;

use search::Cancel;

use super::document::Document;
use super::outline::Outline;
use crate::input::{Context, InputError, Listing, MAX_BYTES};

/// What stands around a document that was copied from Markdown.
const FENCE: &str = "```";
/// What may stand between objects, so that those of a JSON list can be taken one at a time.
const BETWEEN_OBJECTS: [char; 6] = [' ', '\t', '\n', '[', ']', ','];

/// All the documents of a short text.
pub(crate) fn documents(text: &str, context: &Context) -> Vec<Document> {
    let (mut splitter, mut documents) = (Splitter::new(context), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        documents.extend(splitter.read_line(number, line));
    }
    documents.extend(splitter.finish());
    documents
}

/// Takes lines and gives documents: those between `---` lines, the items of a top-level list, or
/// objects in braces, which may follow each other.
pub(crate) struct Splitter {
    context: Context,
    state: State,
    /// The indent of the dashes, if the documents are the items of a list.
    list_indent: Option<usize>,
    /// Lines that are still to be read, or to be read again.
    unread: VecDeque<(usize, String)>,
    documents: Vec<Document>,
}

enum State {
    BetweenDocuments,
    Block(Listing),
    Object(Object),
    /// Passes over the rest of a broken object, up to an object that is indented no further.
    Skipping {
        indent: usize,
    },
}

/// Text that begins with an object whose end has not been found yet.
struct Object {
    text: String,
    /// Where it begins: the byte of `text`, and the line and column of the input.
    start: usize,
    origin: (usize, usize),
    /// How many bytes from there are known not to hold its end.
    parsed: usize,
}

impl Splitter {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            state: State::BetweenDocuments,
            list_indent: None,
            unread: VecDeque::new(),
            documents: Vec::new(),
        }
    }

    /// Reads a line, and returns the documents that it completes.
    pub(crate) fn read_line(&mut self, number: usize, line: &str) -> Vec<Document> {
        self.unread.push_back((number, untabbed(line).into_owned()));
        self.read_unread()
    }

    /// Returns the objects that are complete, when no more lines are coming for now.
    pub(crate) fn pause(&mut self) -> Vec<Document> {
        self.cut_objects(false);
        self.read_unread()
    }

    /// Returns what is left at the end of the input.
    pub(crate) fn finish(&mut self) -> Vec<Document> {
        self.unread.push_back((0, FENCE.to_owned()));
        self.read_unread()
    }

    /// Fails if the document being read has grown too large.
    pub(crate) fn check_size(&self) -> Result<(), InputError> {
        let message = "the document that begins here is larger than 16 MiB";
        let error = match &self.state {
            State::Block(listing) if listing.as_str().len() > MAX_BYTES => {
                listing.error(1, 1, message)
            }
            State::Object(object) if object.rest().len() > MAX_BYTES => {
                Listing::new(&self.context.name, object.origin, object.rest()).error(1, 1, message)
            }
            _ => return Ok(()),
        };
        Err(error.help("put a line with `---` between two puzzles"))
    }

    fn read_unread(&mut self) -> Vec<Document> {
        while let Some((number, mut line)) = self.unread.pop_front() {
            if let Some(marker) = self.boundary(&line) {
                if let State::Object(_) = self.state {
                    // Ending an object may leave lines to read again, which come before this one.
                    self.unread.push_front((number, line));
                    self.cut_objects(true);
                    continue;
                }
                self.end_block();
                self.list_indent = (line[..marker].trim_start() == "-").then_some(marker - 1);
                line.replace_range(..marker, &" ".repeat(marker));
            }
            self.add(number, &line);
        }
        std::mem::take(&mut self.documents)
    }

    /// The length of the marker, if the line begins with one that ends a document.
    fn boundary(&self, line: &str) -> Option<usize> {
        let begins_with = |text: &str, marker| {
            text.strip_prefix(marker)
                .is_some_and(|rest: &str| rest.is_empty() || rest.starts_with([' ', '\t']))
        };
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        let may_be_item = match self.state {
            State::BetweenDocuments => true,
            _ => self.list_indent == Some(indent),
        };
        if line.starts_with(FENCE) {
            Some(line.len())
        } else if begins_with(line, "---") || begins_with(line, "...") {
            Some(3)
        } else {
            (may_be_item && begins_with(content, "-")).then_some(indent + 1)
        }
    }

    fn end_block(&mut self) {
        if let State::Block(listing) = std::mem::replace(&mut self.state, State::BetweenDocuments) {
            let outline = Outline::of_block(listing.as_str(), &self.context.cancel);
            self.documents.push(Document::new(listing, outline, &self.context));
        }
    }

    fn add(&mut self, number: usize, line: &str) {
        let content = line.trim_start_matches(BETWEEN_OBJECTS);
        match &mut self.state {
            State::Block(listing) => listing.push(line),
            State::Object(object) => {
                object.push(line);
                // Each try parses from the start, so a long object is tried only as it doubles.
                let length = object.rest().len();
                if line.contains(['{', '}']) && (length < 2048 || length >= 2 * object.parsed) {
                    self.cut_objects(false);
                }
            }
            State::Skipping { indent } => {
                let from_brace = content.strip_prefix('}').unwrap_or(content);
                let from_brace = from_brace.trim_start_matches(BETWEEN_OBJECTS);
                if from_brace.starts_with('{') && line.len() - content.len() <= *indent {
                    self.begin_objects(number, line, from_brace);
                }
            }
            State::BetweenDocuments if content.is_empty() || content.starts_with(['#', '%']) => {}
            State::BetweenDocuments if content.starts_with('{') => {
                self.begin_objects(number, line, content);
            }
            State::BetweenDocuments => {
                let mut listing = Listing::new(&self.context.name, (number, 1), "");
                listing.push(line);
                self.state = State::Block(listing);
            }
        }
    }

    fn begin_objects(&mut self, number: usize, line: &str, from_brace: &str) {
        let origin = (number, line.len() - from_brace.len() + 1);
        let mut object = Object { text: String::new(), start: 0, origin, parsed: 0 };
        object.push(from_brace);
        self.state = State::Object(object);
        self.cut_objects(false);
    }

    /// Makes a document of each complete object. With `is_last`, one that is not complete is broken.
    fn cut_objects(&mut self, is_last: bool) {
        let State::Object(object) = &mut self.state else { return };
        let (state, skipped_lines) = loop {
            object.advance(
                object.rest().len() - object.rest().trim_start_matches(BETWEEN_OBJECTS).len(),
            );
            if !object.rest().starts_with('{') {
                break (State::BetweenDocuments, 0);
            }
            let Some((outline, length)) = object.parse(is_last, &self.context.cancel) else {
                object.text.drain(..std::mem::take(&mut object.start));
                return;
            };
            let is_broken = outline.fault.is_some();
            let listing = Listing::new(&self.context.name, object.origin, &object.rest()[..length]);
            self.documents.push(Document::new(listing, outline, &self.context));
            if is_broken {
                break (State::Skipping { indent: object.origin.1 - 1 }, 1);
            }
            object.advance(length);
        };
        let rest: Vec<_> =
            (object.origin.0..).zip(object.rest().lines()).skip(skipped_lines).collect();
        for (number, line) in rest.into_iter().rev() {
            self.unread.push_front((number, line.to_owned()));
        }
        self.state = state;
    }
}

impl Object {
    fn rest(&self) -> &str {
        &self.text[self.start..]
    }

    fn push(&mut self, line: &str) {
        self.text.push_str(&without_surrogates(line));
        self.text.push('\n');
    }

    fn advance(&mut self, bytes: usize) {
        for c in self.text[self.start..][..bytes].chars() {
            let (line, column) = self.origin;
            self.origin = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        if bytes > 0 {
            (self.start, self.parsed) = (self.start + bytes, 0);
        }
    }

    /// The outline of the object and the length of its text, unless more lines could complete it.
    fn parse(&mut self, is_last: bool, cancel: &Cancel) -> Option<(Outline, usize)> {
        let available = self.rest().len();
        if available == self.parsed && !is_last {
            return None;
        }
        // Many small objects may follow on one line, so the parser gets no more text than it needs.
        let mut length = (2 * self.parsed).max(1024);
        loop {
            let text = &self.rest()[..self.rest().floor_char_boundary(length)];
            let is_all = text.len() == available;
            let outline = Outline::of_object(text, cancel);
            let Some(fault) = &outline.fault else {
                let end = outline.end;
                return Some((outline, end));
            };
            // Cutting the text can break its last escape sequence.
            let needs_more = fault.offset + if is_all { 0 } else { 16 } >= text.len();
            if !needs_more || (is_all && is_last) {
                return Some((outline, text.len()));
            }
            if is_all {
                self.parsed = available;
                return None;
            }
            length *= 4;
        }
    }
}

/// YAML forbids indenting with tabs, which editors do all the same.
fn untabbed(line: &str) -> Cow<'_, str> {
    let rest = line.trim_start_matches('\t');
    if rest.len() == line.len() {
        line.into()
    } else {
        ("  ".repeat(line.len() - rest.len()) + rest).into()
    }
}

/// JSON writes a rare character as two `\u` escapes, which YAML does not allow.
fn without_surrogates(line: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, _) in line.match_indices("\\u") {
        let pair =
            line.get(at..at + 12).filter(|pair| at >= copied && pair[2..].starts_with(['d', 'D']));
        if let Some(character) =
            pair.and_then(|pair| serde_json::from_str::<char>(&format!("\"{pair}\"")).ok())
        {
            plain.push_str(&line[copied..at]);
            plain.push(character);
            copied = at + 12;
        }
    }
    if copied == 0 { line.into() } else { (plain + &line[copied..]).into() }
}
