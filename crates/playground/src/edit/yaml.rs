//! The parts that every edited document has.

use crate::fault::Fault;
use crate::work::Work;

/// The work with a new text: the puzzle's `kind` and `name`, and then the YAML in `keys`.
pub(super) fn document(work: &Work, keys: &str) -> Result<Work, Fault> {
    let entry = work.entry()?;
    let name = entry.name.map(|name| format!("name: {}\n", scalar(&name))).unwrap_or_default();
    Ok(work.with_document(format!("kind: {}\n{name}{keys}", entry.kind)))
}

/// A name, in quotes unless it is sure to read back without them.
pub(super) fn scalar(text: &str) -> String {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    let is_null = ["null", "none"].iter().any(|null| text.eq_ignore_ascii_case(null));
    if text.split(' ').all(is_word) && !is_null {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string()
    }
}
