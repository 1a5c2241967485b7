//! The fast path, from skimming to printing, against reading and answering one puzzle at a time.

use plugin::{Entry, Format, Input, Item, Printer, Request, Settings};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{PUZZLE, SOLUTION};

/// Everything that the user would see.
fn printed(bytes: &[u8], request: Request, format: Format, may_batch: bool) -> String {
    let (registry, settings, printer) =
        (kinds::registry(), Settings::default(), Printer::new(format));
    let respond = |entry: &Entry| entry.get()?.respond(request, &settings);
    let (mut text, mut messages, mut severities, mut puzzles) =
        (Vec::new(), Vec::new(), Vec::new(), 0);
    let mut solver = registry.batch_solver("sudoku", &settings);
    for item in registry.read(Input::new("input", bytes).kind("sudoku")).items(if may_batch {
        usize::MAX
    } else {
        1
    }) {
        let printout = match item {
            Item::Entry(entry) => printer.print(&entry, &respond(&entry)),
            Item::Batch(batch) => printer.print_batch(batch, request, &mut *solver, respond),
            _ => continue,
        };
        text.extend(printout.text);
        messages.extend(printout.messages);
        severities.push(printout.severity);
        puzzles += printout.puzzles;
    }
    format!(
        "{}{messages:?} {:?} {puzzles}",
        String::from_utf8(text).unwrap(),
        severities.iter().max()
    )
}

/// A record in one of the shapes that have a fast path. Changing a cell gives puzzles with several
/// solutions, with none, and with a clash.
fn record() -> impl Strategy<Value = String> {
    (0..7, 0..81usize, select(&[".", ".", "1", "2"][..])).prop_map(|(shape, cell, digit)| {
        let mut puzzle = PUZZLE.replacen("53", "..", cell % 2);
        puzzle.replace_range(cell..=cell, digit);
        let zeros = puzzle.replace('.', "0");
        let rows = |text: &str, gap: &str| -> Vec<String> {
            let cells: Vec<_> = text.split_inclusive(|_| true).collect();
            cells.chunks(9).map(|row| row.join(gap)).collect()
        };
        match shape {
            0 => format!("{puzzle}\n"),
            1 => format!("{zeros},{SOLUTION}\r\n"),
            2 => format!("17,\"{puzzle}\",{SOLUTION},2.5\n"),
            3 => format!("00f3a9c1b2d4 {puzzle}  7.1 # hard\n"),
            4 => rows(&puzzle, "").join("\n") + "\n\n",
            5 => format!("Grid {cell}\n{}\n", rows(&zeros, " ").join("\n")),
            _ => format!("[[{}]]\n", rows(&zeros, ", ").join("], [")),
        }
    })
}

proptest! {
    #![proptest_config(testing::seeded(150))]

    #[test]
    fn batches_change_nothing_even_in_damaged_files(
        runs in prop::collection::vec((record(), 1..4usize), 1..8),
        edits in prop::collection::vec((any::<usize>(), select(&b"\n\r ,;.05x[]\"#\xC3"[..]), 0..3), 0..4),
        request in select(&[Request::Solve, Request::Solve, Request::Check, Request::Count { limit: Some(2) }][..]),
        format in select(&[Format::AsRead, Format::Line, Format::Grid, Format::Json][..]),
    ) {
        let mut bytes: Vec<u8> = runs.iter().flat_map(|(record, times)| record.repeat(*times).into_bytes()).collect();
        for (at, byte, edit) in edits {
            let at = at % bytes.len();
            match edit {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => _ = bytes.remove(at),
            }
        }
        prop_assert_eq!(printed(&bytes, request, format, true), printed(&bytes, request, format, false));
    }
}
