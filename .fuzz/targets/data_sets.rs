//! CSV and JSON records, on the fast path and off it, with their results as CSV.

#![no_main]

use plugin::{Format, Input, Item, Printer, Request, Settings};

fn checked(input: Input<'_>, may_batch: bool) -> Vec<u8> {
    let (registry, settings) = (kinds::registry(), Settings::default());
    let (printer, mut text) = (Printer::new(Format::Csv(Request::Check)), Vec::new());
    for item in registry.read(input.kind("sudoku")).items(if may_batch { usize::MAX } else { 1 }) {
        let entries = match item {
            Item::Entry(entry) => vec![entry],
            Item::Batch(batch) => batch.into_entries(),
            _ => Vec::new(),
        };
        for entry in entries {
            text.extend(printer.print(&entry, &entry.respond(Request::Check, &settings)).text);
        }
    }
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = || match bytes.len() % 4 {
        0 => Input::new("input", bytes).keep_fields(),
        1 => Input::new("input", bytes).answers("solution"),
        2 => Input::new("input", bytes).column("puzzle"),
        _ => Input::new("input", bytes).column("2"),
    };
    assert!(checked(input(), true) == checked(input(), false));
});
