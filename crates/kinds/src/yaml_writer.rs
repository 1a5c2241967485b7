//! Writes a YAML document in a compact layout. Strings are never quoted, so they must not need it.

use serde_json::{Map, Value};

/// A list gets a line for each item, and a string with line ends becomes a block.
pub(crate) fn document(keys: &Map<String, Value>) -> String {
    keys.iter().map(|(key, value)| entry(key, value)).collect()
}

fn entry(key: &str, value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let lines = items.iter().map(|item| format!("  - {}\n", flow(item)));
            format!("{key}:\n{}", String::from_iter(lines))
        }
        Value::String(text) if text.contains('\n') => {
            let lines = text.lines().map(|line| format!("  {line}\n"));
            format!("{key}: |\n{}", String::from_iter(lines))
        }
        _ => format!("{key}: {}\n", flow(value)),
    }
}

/// A value on one line, in YAML's flow style.
fn flow(value: &Value) -> String {
    value.to_string().replace('"', "").replace(',', ", ").replace(':', ": ")
}
