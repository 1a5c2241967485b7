//! An edge's attributes, such as `{from: A, to: B, weight: 3}`.

use super::columns;
use super::data::{Data, Entry};
use super::draft::Draft;
use super::error::Result;

/// The keys of a map, with an empty one for each that is not text.
pub(super) fn keys<'a>(entries: &'a [Entry<'_>]) -> Vec<&'a str> {
    entries.iter().map(|entry| entry.0.text().unwrap_or_default()).collect()
}

/// The cost that a number or a map of attributes gives. The attributes at `ends` are nodes.
pub(super) fn cost(data: &Data<'_>, ends: &[usize], draft: &mut Draft<'_>) -> Result<Option<f64>> {
    let Some(entries) = data.entries() else {
        // Python writes an empty map and an empty set alike.
        return if data.items().is_some_and(<[_]>::is_empty) {
            Ok(None)
        } else {
            data.number().map(Some)
        };
    };
    // A nested map may hold the cost, so it counts as a number.
    let has_number = |index: usize| {
        let value = &entries[index].1;
        value.is_number() || value.is_null() || value.entries().is_some()
    };
    match columns::cost(data.offset, &keys(entries), ends, has_number, draft)? {
        Some(index) if entries[index].1.entries().is_some() => cost(&entries[index].1, &[], draft),
        Some(index) => entries[index].1.number().map(Some),
        None => Ok(None),
    }
}
