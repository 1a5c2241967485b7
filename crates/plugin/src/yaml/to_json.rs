//! A document as JSON, so that it can be a record of a data set.

use super::document::Document;
use super::value::Value;
use crate::input::InputError;

impl Document {
    /// Numbers are copied digit by digit, since a puzzle may look like a very long one.
    pub(crate) fn to_json(&self) -> Result<String, InputError> {
        self.check()?;
        Ok(self.root().map(json).unwrap_or_default())
    }
}

fn json(value: Value<'_>) -> String {
    let string = |value: Value<'_>| serde_json::Value::from(value.text().unwrap_or("")).to_string();
    if let Some(items) = value.items() {
        return format!("[{}]", items.map(json).collect::<Vec<_>>().join(","));
    }
    if let Some(entries) = value.entries() {
        let members = entries.map(|(key, value)| format!("{}:{}", string(key), json(value)));
        return format!("{{{}}}", members.collect::<Vec<_>>().join(","));
    }
    let is_json = |text| serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    match value.text() {
        None => "null".to_owned(),
        Some(text) if value.is_plain() && is_json(text) => text.to_owned(),
        Some(_) => string(value),
    }
}
