//! `solve`, `check`, `count` and `rate`: the command's JSON for each puzzle of an input.

use std::collections::HashMap;
use std::ops::ControlFlow;

use backtrek::embed;
use plugin::{Entry, Format, Item, Message, Printer, Printout, Request};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use search::{Budget, Stop};

use crate::errors::{self, LimitError};
use crate::options::{Options, REGISTRY};
use crate::source::Source;
use crate::threads;

/// About how many bytes Python's dicts and lists take for each byte of JSON.
const BYTES_AS_VALUES: usize = 10;

/// Answers the request for each puzzle, and returns JSON lines in several parts.
#[pyfunction]
pub(crate) fn answer(
    py: Python<'_>,
    request: &str,
    source: Source,
    options: Options,
) -> PyResult<Vec<Vec<u8>>> {
    let options = &options.on_all_cores().with_solver_variables()?;
    let request = match request {
        "solve" => Request::Solve,
        "count" => Request::Count { limit: options.limit },
        "check" => Request::Check,
        "rate" => Request::Rate,
        _ => return Err(PyValueError::new_err(format!("unknown request `{request}`"))),
    };
    // A batch gives no statistics for a single puzzle.
    let may_batch = !options.stats && options.limits.allow_batches();
    let largest_batch =
        if may_batch { embed::largest_batch(request, &options.settings) } else { 1 };
    let printouts = threads::interruptible(py, &options.cancel, || {
        let items = source.items(options, largest_batch).map_err(errors::of_request)?;
        respond(request, with_notes(items, options), options)
    })?;
    texts(py, printouts)
}

/// Lists every solution or path of each puzzle, as JSON lines in several parts.
#[pyfunction]
pub(crate) fn solve_all(
    py: Python<'_>,
    source: Source,
    options: Options,
) -> PyResult<Vec<Vec<u8>>> {
    let options = &options.on_all_cores().with_solver_variables()?;
    let printouts = threads::interruptible(py, &options.cancel, || {
        let mut budget = Budget::new(options.settings.limits.clone());
        let (mut printouts, mut bytes) = (Vec::new(), 0);
        for item in with_notes(source.items(options, 1).map_err(errors::of_request)?, options) {
            let entry = match item {
                Item::Entry(entry) => entry,
                Item::Note(note) => {
                    printouts.push(Printout::of_note(note));
                    continue;
                }
                _ => continue,
            };
            // A puzzle may have more solutions than any memory holds.
            let (mut solutions, mut held) = (Printout::default(), Ok(()));
            let end = printer(options).print_all(&entry, &options.settings, |solution| {
                bytes += BYTES_AS_VALUES * solution.text.len();
                solutions.text.extend(solution.text);
                held = budget.hold(bytes);
                if held.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            held.map_err(|why: Stop| {
                LimitError::new_err(format!("{why} by the solutions of {}", entry.title()))
            })?;
            printouts.extend([solutions, end]);
        }
        Ok(printouts)
    })?;
    texts(py, printouts)
}

fn printer(options: &Options) -> Printer {
    let mut printer = Printer::new(Format::Json);
    printer.stats = options.stats;
    printer
}

/// The items, and then a note for each keyword that changes nothing for their kinds.
fn with_notes(items: impl Iterator<Item = Item>, options: &Options) -> Vec<Item> {
    let mut items = Vec::from_iter(items);
    for kind in REGISTRY.kinds() {
        let is_of_kind = |item: &Item| match item {
            Item::Entry(entry) => entry.kind == kind.name && entry.puzzle.is_ok(),
            Item::Batch(batch) => batch.kind() == kind.name,
            _ => false,
        };
        if items.iter().any(is_of_kind) {
            let strategy = options.settings.strategy.unwrap_or(kind.strategy);
            items.extend(options.unused(kind, &[strategy]).into_iter().map(Item::Note));
        }
    }
    items
}

fn respond(request: Request, items: Vec<Item>, options: &Options) -> PyResult<Vec<Printout>> {
    let Options { settings, memory, cancel, .. } = options;
    let jobs = items.iter().filter(|item| matches!(item, Item::Entry(_) | Item::Batch(_))).count();
    let mut for_one = settings.clone();
    for_one.threads = settings.threads.div_ceil(jobs.max(1));
    let alone = |entry: &Entry| {
        memory.share(settings.threads.min(jobs), || entry.respond(request, &for_one))
    };
    let printer = printer(options);
    threads::map(settings.threads, cancel, items.into_iter(), HashMap::new, |solvers, item| {
        Ok(match item {
            Item::Entry(entry) => printer.print(&entry, &alone(&entry)),
            Item::Batch(batch) => {
                let solver = solvers
                    .entry(batch.kind())
                    .or_insert_with(|| REGISTRY.batch_solver(batch.kind(), settings));
                printer.print_batch(batch, request, &mut **solver, alone)
            }
            Item::Note(note) => Printout::of_note(note),
            _ => Printout::default(),
        })
    })
}

/// The text of each printout. Its notes become warnings, and its errors are in the text already.
fn texts(py: Python<'_>, printouts: Vec<Printout>) -> PyResult<Vec<Vec<u8>>> {
    let mut texts = Vec::new();
    for Printout { text, messages, .. } in printouts {
        for message in messages {
            if let Message::Note(note) = message {
                errors::warn(py, [note])?;
            }
        }
        texts.push(text);
    }
    Ok(texts)
}
