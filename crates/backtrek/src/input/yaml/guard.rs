//! A quick look at a document for what would cost the parser too much time or memory.
//!
//! The parser is quadratic in the depth of brackets, and holds all of a document's values before
//! it gives out the first. The exact limits are then enforced in [`outline`](super::outline).

use crate::input::{InputError, Text};

pub(super) const MAX_DEPTH: usize = 64;
/// The most values in a document with aliases, whose size is known only once it has been parsed.
const MAX_VALUES_WITH_ALIASES: usize = 400_000;

pub(super) fn check(text: &Text) -> Result<(), InputError> {
    let (mut brackets, mut values, mut quote) = (0usize, 0, None);
    let mut alias = None;
    for (line, number) in text.as_str().lines().zip(1..) {
        // Each of `- `, `? ` and `: ` at the start of a line opens a level, as indenting does.
        let markers = line
            .split_whitespace()
            .take(MAX_DEPTH + 1)
            .take_while(|word| matches!(*word, "-" | "?" | ":"))
            .count();
        let (mut previous, mut last_mark) = (' ', ':');
        let mut characters = line.chars().zip(1..);
        while let Some((c, column)) = characters.next() {
            let begins_value = "[{,:-?".contains(last_mark);
            match (quote, c) {
                (Some('"'), '\\') => _ = characters.next(),
                (Some(open), _) => quote = (c != open).then_some(open),
                (None, '#') if previous.is_whitespace() => break,
                // Only in brackets is a quote sure to be one, and not a mark in some block of text.
                (None, '"' | '\'') if brackets > 0 && (begins_value || previous == '\'') => {
                    quote = Some(c)
                }
                (None, '[' | '{') => brackets += 1,
                (None, ']' | '}') => brackets = brackets.saturating_sub(1),
                (None, '*') if begins_value => alias = alias.or(Some((number, column))),
                _ => {}
            }
            values += usize::from(quote.is_none() && "[{,:-".contains(c));
            if brackets > MAX_DEPTH || markers > MAX_DEPTH {
                return Err(text.error(number, column, too_deep()));
            }
            (previous, last_mark) = (c, if c.is_whitespace() { last_mark } else { c });
        }
    }
    match alias.filter(|_| values > MAX_VALUES_WITH_ALIASES && text.as_str().contains('&')) {
        Some((line, column)) => {
            let message = format!(
                "a document with aliases may have at most {MAX_VALUES_WITH_ALIASES} values"
            );
            Err(text.error(line, column, message).help("write the values out"))
        }
        None => Ok(()),
    }
}

pub(super) fn too_deep() -> String {
    format!("values are nested more than {MAX_DEPTH} deep")
}
