//! Splits a line into names and numbers, and parses those.

use super::error::{ReadError, Result};

/// A number in any usual spelling. It may be infinite or NaN.
pub(super) fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| unusual_number(plugin::fold(word).trim()))
}

fn unusual_number(word: &str) -> Option<f64> {
    if let Some((whole, fraction)) = word.split_once(',') {
        // `1,200` is more than a thousand in some countries, and less than two in others.
        let is_decimal = fraction.len() != 3 || whole == "0";
        return format!("{whole}.{fraction}")
            .parse()
            .ok()
            .filter(|_| is_decimal && !fraction.is_empty());
    }
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = word.strip_prefix(prefix) {
            return u64::from_str_radix(digits, radix).ok().map(|number| number as f64);
        }
    }
    match word {
        "∞" | ".inf" | ".Inf" | "math.inf" | "np.inf" | "numpy.inf" => Some(f64::INFINITY),
        _ => word.parse().ok(),
    }
}

/// Whether it is a finite number.
pub(super) fn is_number(word: &str) -> bool {
    number(word).is_some_and(f64::is_finite)
}

/// Whether this is how some program writes a missing value.
pub(super) fn is_null(word: &str) -> bool {
    matches!(word, "" | "null" | "NULL" | "None" | "NaN" | "nan" | "undefined")
}

/// The cost that stands at `offset`. [`Draft`](super::draft::Draft) checks its range.
pub(super) fn cost(offset: usize, word: &str) -> Result<f64> {
    number(word).ok_or_else(|| match word {
        "" => ReadError::new(offset, "the cost is missing").help("give a number, 0 or more"),
        _ => ReadError::new(offset, format!("the cost {word:?} is not a number"))
            .help("write a cost as 1200 or 2.5, and a name with a space in it in quotes"),
    })
}

/// The name of a node, which stands at `offset`.
pub(super) fn name(offset: usize, word: &str) -> Result<&str> {
    match word {
        "" => Err(ReadError::new(offset, "the name of a node is missing")),
        _ if is_null(word) => {
            Err(ReadError::new(offset, format!("expected a node, but found {word}")))
        }
        _ => Ok(word),
    }
}

/// Whether a field has too many words for the usual name of a node or a column.
pub(super) fn is_prose(field: &str) -> bool {
    field.split_whitespace().count() > 3
}

pub(super) fn unquoted(word: &str) -> &str {
    let word = word.trim();
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(word)
}

/// Splits at each separator that is outside quotes and brackets. A piece may be empty.
pub(super) fn split(line: &str, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let (mut depth, mut quote, mut previous) = (0_usize, None, b' ');
        let end = text.bytes().position(|byte| {
            let is_end = depth == 0 && quote.is_none() && is_separator(byte);
            match byte {
                _ if quote.is_some() => quote = quote.filter(|&quote| quote != byte),
                // The apostrophe in `O'Hare` opens no quote.
                b'"' | b'\'' if b" \t,([{".contains(&previous) => quote = Some(byte),
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            previous = byte;
            is_end
        });
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// The words of a line. A word in quotes or brackets may have spaces in it.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    split(line, |byte| byte.is_ascii_whitespace()).filter(|word| !word.is_empty())
}
