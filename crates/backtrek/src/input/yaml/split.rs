//! Cutting a stream into documents, so that one is parsed at a time and a bad one costs only itself.

use std::borrow::Cow;
use std::sync::Arc;

use crate::input::{InputError, MAX_BYTES, Text};

const KEYS: [&str; 14] = [
    "kind",
    "name",
    "grid",
    "regions",
    "box",
    "cages",
    "diagonals",
    "windows",
    "start",
    "goal",
    "edges",
    "directed",
    "heuristic",
    "board",
];

/// What stands around a document that was copied from Markdown.
const FENCE: &str = "```";

/// Whether an input that begins with this line is YAML or JSON; `None` if only a later line can tell.
pub(in crate::input) fn is_start(line: &str, any_key: bool) -> Option<bool> {
    let line = line.trim();
    let inside = line.trim_start_matches(|c: char| c.is_whitespace() || "[{".contains(c));
    let inside = inside.strip_prefix("- ").filter(|item| item.contains(": ")).unwrap_or(inside);
    if inside.is_empty()
        || line.starts_with('#')
        || line == "---"
        || line.starts_with("--- #")
        || line.starts_with(FENCE)
    {
        return None;
    }
    let key = inside.split_once(':').map(|(key, _)| key.trim_end().trim_matches(['"', '\'']));
    let is_word =
        |key: &str| !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
    let is_quoted = inside.starts_with('"') || line.starts_with('{');
    match key.filter(|key| is_word(key)) {
        Some(key) if any_key || is_quoted || (KEYS.contains(&key) && key != "name") => Some(true),
        // It may be a title, or a mistyped key with known ones after it.
        Some(_) if inside.contains(": ") => None,
        _ => Some(line.starts_with("%YAML")),
    }
}

/// Takes lines and gives documents: those between `---` lines, or objects in braces, which may
/// follow each other or stand in a list.
pub(in crate::input) struct Splitter {
    name: Arc<str>,
    document: Option<Text>,
    /// Whether the document is in braces, and then how deep the reader is and whether in a string.
    braces: Option<(usize, bool)>,
}

type Found<'a, E> = &'a mut dyn FnMut(Text) -> Result<(), E>;

impl Splitter {
    pub(in crate::input) fn new(name: Arc<str>) -> Self {
        Self { name, document: None, braces: None }
    }

    /// The error for the document being read, if it has grown too large.
    pub(in crate::input) fn overflow(&self) -> Option<InputError> {
        let document =
            self.document.as_ref().filter(|document| document.as_str().len() > MAX_BYTES)?;
        Some(
            document
                .error(1, 1, "the document that begins here is larger than 16 MiB")
                .help("put a line with `---` between two puzzles"),
        )
    }

    pub(in crate::input) fn read_line<E>(
        &mut self,
        number: usize,
        line: &str,
        found: Found<'_, E>,
    ) -> Result<(), E> {
        let is_marker = |marker: &str| {
            line.strip_prefix(marker)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
        };
        if line.starts_with(FENCE) {
            return self.finish(found);
        }
        // An object that is left open must not swallow those on the next lines.
        let expects_value =
            |document: &Text| document.as_str().trim_end().ends_with([',', '[', ':']);
        if self.braces.is_some()
            && line.starts_with("{\"")
            && !self.document.as_ref().is_some_and(expects_value)
        {
            self.finish(found)?;
        }
        let mut line = untabbed(line);
        if is_marker("---") || is_marker("...") {
            self.finish(found)?;
            line = format!("   {}", &line[3..]).into();
        }
        let mut rest = &*line;
        while self.document.is_none() || self.braces.is_some() {
            if self.document.is_none() {
                let content =
                    rest.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
                if content.is_empty() || content.starts_with(['#', '%']) {
                    return Ok(());
                }
                self.document = Some(Text::new(self.name.clone(), number));
                self.braces = content.starts_with('{').then_some((0, false));
                if self.braces.is_none() {
                    break;
                }
                rest = if rest.trim_start().len() == content.len() { rest } else { content };
            }
            let Some(end) = self.end_of_braces(rest) else { break };
            self.push(&rest[..end]);
            self.finish(found)?;
            rest = &rest[end..];
        }
        self.push(rest);
        Ok(())
    }

    pub(in crate::input) fn finish<E>(&mut self, found: Found<'_, E>) -> Result<(), E> {
        self.braces = None;
        self.document.take().map_or(Ok(()), found)
    }

    fn push(&mut self, line: &str) {
        if let Some(document) = &mut self.document {
            document.push_line(&if self.braces.is_some() {
                without_surrogates(line)
            } else {
                line.into()
            });
        }
    }

    /// Just after the brace that closes the document, if it is in this text.
    fn end_of_braces(&mut self, text: &str) -> Option<usize> {
        let (depth, in_string) = self.braces.as_mut()?;
        let mut bytes = text.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match (byte, *in_string) {
                (b'\\', true) => _ = bytes.next(),
                (b'"', _) => *in_string = !*in_string,
                (b'{', false) => *depth += 1,
                (b'}', false) if *depth == 1 => return Some(at + 1),
                (b'}', false) => *depth -= 1,
                _ => {}
            }
        }
        None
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
