//! The tokens of the DOT language.

use std::borrow::Cow;

use crate::graph::syntax_error::SyntaxError;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const SYMBOLS: [&str; 10] = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":"];

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, a number, or a string without its quotes.
    Id(Cow<'a, str>),
    /// A keyword, in lower case, or a symbol.
    Fixed(&'static str),
    End,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// The next token, and the byte at which it begins.
    pub(super) token: Token<'a>,
    pub(super) offset: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, SyntaxError> {
        let mut lexer = Self { text, rest: text, token: Token::End, offset: 0 };
        lexer.advance()?;
        Ok(lexer)
    }

    pub(super) fn is(&self, fixed: &'static str) -> bool {
        self.token == Token::Fixed(fixed)
    }

    /// Consumes the next token if it is this one, and returns whether it was.
    pub(super) fn eat(&mut self, fixed: &'static str) -> Result<bool, SyntaxError> {
        let is_next = self.is(fixed);
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    pub(super) fn expect(&mut self, fixed: &'static str) -> Result<(), SyntaxError> {
        if self.eat(fixed)? { Ok(()) } else { Err(self.expected(&format!("`{fixed}`"))) }
    }

    pub(super) fn id(&mut self) -> Result<Cow<'a, str>, SyntaxError> {
        let Token::Id(id) = &mut self.token else { return Err(self.expected("a name")) };
        let id = std::mem::take(id);
        self.advance()?;
        Ok(id)
    }

    pub(super) fn skip_id(&mut self) -> Result<(), SyntaxError> {
        if let Token::Id(_) = self.token { self.advance() } else { Ok(()) }
    }

    pub(super) fn expected(&self, what: &str) -> SyntaxError {
        self.error(match &self.token {
            Token::Id(id) => format!("expected {what}, but found {id:?}"),
            Token::Fixed(fixed) => format!("expected {what}, but found `{fixed}`"),
            Token::End => format!("expected {what}, but the text ends"),
        })
    }

    pub(super) fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.offset, message)
    }

    fn advance(&mut self) -> Result<(), SyntaxError> {
        self.skip_comments();
        self.offset = self.text.len() - self.rest.len();
        self.token = match self.rest.chars().next() {
            None => Token::End,
            Some('"') => Token::Id(self.joined_strings()?),
            Some('<') => Token::Id(self.html()?.into()),
            Some(first) => match SYMBOLS.iter().find(|&symbol| self.rest.starts_with(symbol)) {
                Some(symbol) => {
                    self.take(symbol.len());
                    Token::Fixed(symbol)
                }
                None if first == '-' || is_in_word(first) => self.word(),
                None => return Err(self.error(format!("a name with {first:?} in it needs quotes"))),
            },
        };
        Ok(())
    }

    fn skip_comments(&mut self) {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.as_bytes() {
                [b'/', b'*', ..] => "*/",
                [b'/', b'/', ..] | [b'#', ..] => "\n",
                _ => return,
            };
            self.rest = self.rest.split_once(end).map_or("", |(_, after)| after);
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn word(&mut self) -> Token<'a> {
        let end = self.rest.char_indices().skip(1).find(|&(_, c)| !is_in_word(c));
        let word = self.take(end.map_or(self.rest.len(), |(at, _)| at));
        let keyword = KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
        keyword.map_or(Token::Id(word.into()), |keyword| Token::Fixed(keyword))
    }

    /// A string, and any that `+` adds to it.
    fn joined_strings(&mut self) -> Result<Cow<'a, str>, SyntaxError> {
        let mut joined = self.string()?;
        while let Some(after) = self.rest.trim_start().strip_prefix('+')
            && after.trim_start().starts_with('"')
        {
            self.rest = after.trim_start();
            joined.to_mut().push_str(&self.string()?);
        }
        Ok(joined)
    }

    fn string(&mut self) -> Result<Cow<'a, str>, SyntaxError> {
        let mut is_escaped = false;
        let length = self.rest.bytes().skip(1).position(|byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let length = length.ok_or_else(|| self.error("this quote is never closed"))?;
        let inner = &self.take(length + 2)[1..=length];
        if inner.contains('\\') {
            Ok(inner.replace("\\\"", "\"").replace("\\\n", "").into())
        } else {
            Ok(inner.into())
        }
    }

    fn html(&mut self) -> Result<&'a str, SyntaxError> {
        let mut depth = 0;
        let last = self.rest.bytes().position(|byte| {
            depth += i64::from(byte == b'<') - i64::from(byte == b'>');
            depth == 0
        });
        let last = last.ok_or_else(|| self.error("this `<` is never closed"))?;
        Ok(&self.take(last + 1)[1..last])
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.') || !(c.is_ascii() || c.is_whitespace())
}
