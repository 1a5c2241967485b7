//! Parses the literals of Python, JavaScript and JSON, including tuples and sets.

use std::borrow::Cow;

use search::Cancel;

use super::data::{Content, Data, Entry};
use super::error::{ReadError, Result, check_cancel};

pub(super) const MAX_DEPTH: usize = 64;

pub(super) struct Parser<'a, 'c> {
    text: &'a str,
    /// The byte of the text that comes next.
    pub(super) offset: usize,
    cancel: &'c Cancel,
}

impl<'a, 'c> Parser<'a, 'c> {
    pub(super) fn new(text: &'a str, offset: usize, cancel: &'c Cancel) -> Self {
        Self { text, offset, cancel }
    }

    /// Reads one value.
    pub(super) fn value(&mut self) -> Result<Data<'a>> {
        self.nested(0)
    }

    /// Reads the values up to the end of the text. Each may have a dash before it, as in a YAML list.
    pub(super) fn values(&mut self) -> Result<Vec<Data<'a>>> {
        let mut values = Vec::new();
        while self.peek().is_some() {
            if !(self.eat(b',') || self.eat(b';') || self.eat(b'-')) {
                values.push(self.value()?);
            }
        }
        Ok(values)
    }

    fn nested(&mut self, depth: usize) -> Result<Data<'a>> {
        let (first, offset) = (self.peek(), self.offset);
        check_cancel(self.cancel)?;
        if depth == MAX_DEPTH {
            return Err(ReadError::new(
                offset,
                format!("values are nested more than {MAX_DEPTH} deep"),
            ));
        }
        let content = match first {
            Some(quote @ (b'"' | b'\'')) => Content::Text(self.string(quote)?),
            Some(b'[' | b'{' | b'(') => self.collection(depth)?,
            _ => match self.word()? {
                word if self.rest().starts_with('(') && is_function(word) => {
                    value_of_call(self.collection(depth)?)
                }
                "null" | "None" | "undefined" => Content::Null,
                word => Content::Text(word.into()),
            },
        };
        Ok(Data { offset, content })
    }

    /// Reads what is in brackets. In `(a, b, weight=3)`, the keyword arguments become a map at the
    /// end of the list.
    fn collection(&mut self, depth: usize) -> Result<Content<'a>> {
        let (offset, open) = (self.offset, self.rest().as_bytes()[0]);
        let close = match open {
            b'[' => b']',
            b'{' => b'}',
            _ => b')',
        };
        self.offset += 1;
        let (mut items, mut entries): (Vec<Data<'a>>, Vec<Entry<'a>>) = Default::default();
        while !self.eat(close) {
            if self.peek().is_none() {
                return Err(ReadError::new(offset, "this bracket is never closed"));
            }
            let value = self.nested(depth + 1)?;
            if self.eat(b':') || self.eat(b'=') {
                entries.push((value, self.nested(depth + 1)?));
            } else {
                items.push(value);
            }
            self.eat(b',');
        }
        if let Some((first_key, _)) = entries.first() {
            if items.is_empty() {
                return Ok(Content::Map(entries));
            }
            if open == b'{' {
                return Err(items[0].error("this key has no value"));
            }
            items.push(Data { offset: first_key.offset, content: Content::Map(entries) });
        }
        Ok(Content::List(items))
    }

    /// A name or a number without quotes. A space ends a number, because NumPy prints no commas.
    fn word(&mut self) -> Result<&'a str> {
        let rest = self.rest();
        let is_name = rest.starts_with(char::is_alphabetic) && !rest.starts_with("inf ");
        let is_end =
            |byte: u8| b",:=;()[]{}#\n".contains(&byte) || (!is_name && byte.is_ascii_whitespace());
        let word = rest[..rest.bytes().position(is_end).unwrap_or(rest.len())].trim_end();
        if word.is_empty() {
            return Err(ReadError::new(self.offset, "expected a value"));
        }
        self.offset += word.len();
        Ok(word)
    }

    fn string(&mut self, quote: u8) -> Result<Cow<'a, str>> {
        let mut is_escaped = false;
        let length =
            self.rest().bytes().skip(1).take_while(|&byte| byte != b'\n').position(|byte| {
                let is_end = byte == quote && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                is_end
            });
        let length =
            length.ok_or_else(|| ReadError::new(self.offset, "this quote is never closed"))?;
        let inner = &self.rest()[1..=length];
        self.offset += length + 2;
        if !inner.contains('\\') {
            return Ok(inner.into());
        }
        let inner = inner.replace("\\'", "'");
        Ok(serde_json::from_str::<String>(&format!("\"{inner}\"")).unwrap_or(inner).into())
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Skips spaces and comments, and returns the next byte.
    fn peek(&mut self) -> Option<u8> {
        loop {
            let rest = self.rest().trim_start();
            self.offset = self.text.len() - rest.len();
            if !(rest.starts_with('#') || rest.starts_with("//") || rest.starts_with("```")) {
                return rest.bytes().next();
            }
            self.offset += rest.find('\n').unwrap_or(rest.len());
        }
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.offset += usize::from(is_next);
        is_next
    }
}

/// Whether a word before a bracket is a function, and not a node with its cost, as in `B(5)`.
fn is_function(word: &str) -> bool {
    let is_known =
        matches!(word, "dict" | "set" | "frozenset" | "list" | "tuple" | "float" | "int" | "array");
    is_known
        || word.starts_with("np.")
        || word.starts_with("numpy.")
        || word.ends_with("Graph")
        || word.ends_with("Edge")
}

/// What `float('inf')`, `set([…])`, `np.array([…], dtype=int)` and the like stand for.
fn value_of_call(arguments: Content<'_>) -> Content<'_> {
    match arguments {
        Content::List(mut items)
            if items.len() == 1 || items.first().is_some_and(Data::is_nested) =>
        {
            items.swap_remove(0).content
        }
        other => other,
    }
}
