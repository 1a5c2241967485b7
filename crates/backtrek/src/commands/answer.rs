//! `solve`, `check`, `count` and `rate`: a result for each puzzle, in order, on all threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use plugin::{
    Batch, BatchSolver, Entry, Error, Format, Item, Printer, Printout, Request, Response,
};

use super::context::Context;
use crate::abort::Abort;
use crate::output::Output;
use crate::{embed, input, pipeline};

pub(super) fn run(
    request: Request,
    mut printer: Printer,
    may_batch: bool,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    printer.colour = output.has_colour();
    let responder = &Responder {
        request,
        printer,
        context,
        idle_solvers: Mutex::default(),
        unfinished: AtomicUsize::new(0),
    };
    // On a terminal, a grid is drawn if it is the only puzzle. So the first is held until the input
    // ends, pauses or gives another.
    let draws_only_grid =
        output.is_terminal() && request == Request::Solve && printer.format == Format::AsRead;
    let mut held: Option<Entry> = None;
    let mut is_incomplete = false;
    let mut stream = context.stream(if may_batch {
        embed::largest_batch(request, &context.settings)
    } else {
        1
    });
    let result = pipeline::run(context.settings.threads, output, context.cancel, |jobs| {
        loop {
            let (item, done) = (stream.next()?, stream.position());
            for note in item.iter().flat_map(|item| context.flag_notes.notes(item)) {
                jobs.submit(done, || Printout::of_note(note))?;
            }
            if !matches!(item, Some(Item::Wait { is_long: false }))
                && let Some(first) = held.take()
            {
                let is_only = matches!(item, None | Some(Item::Wait { .. }));
                let format = if is_only { Format::Grid } else { printer.format };
                jobs.submit(done, responder.entry_job(first, format))?;
            }
            match item {
                Some(Item::Entry(entry)) if draws_only_grid && is_first_grid(&entry) => {
                    held = Some(entry)
                }
                Some(Item::Entry(entry)) => {
                    is_incomplete |= input::ends_input(&entry);
                    // The search may take long, so the results before it should not wait in a buffer.
                    jobs.flush()?;
                    jobs.submit(done, responder.entry_job(entry, printer.format))?;
                }
                Some(Item::Batch(batch)) => jobs.submit(done, move || responder.batch(batch))?,
                Some(Item::Note(note)) => jobs.submit(done, || Printout::of_note(note))?,
                Some(_) => jobs.flush()?,
                None => return Ok(()),
            }
        }
    });
    output.is_incomplete = is_incomplete;
    result
}

fn is_first_grid(entry: &Entry) -> bool {
    entry.index == 1 && entry.puzzle.as_ref().is_ok_and(|puzzle| puzzle.as_grid().is_some())
}

/// Answers puzzles and batches. The jobs of all threads share it.
struct Responder<'a> {
    request: Request,
    printer: Printer,
    context: &'a Context<'a>,
    /// Batch solvers that no thread is using, with their kinds. They are costly to make.
    idle_solvers: Mutex<Vec<(&'static str, Box<dyn BatchSolver>)>>,
    /// How many puzzles outside batches are queued or being answered. The threads are divided among them.
    unfinished: AtomicUsize,
}

impl Responder<'_> {
    fn entry_job(&self, entry: Entry, format: Format) -> impl FnOnce() -> Printout + Send {
        self.unfinished.fetch_add(1, Relaxed);
        let mut printer = self.printer;
        printer.format = format;
        move || {
            let printout = printer.print(&entry, &self.respond(&entry));
            self.unfinished.fetch_sub(1, Relaxed);
            printout
        }
    }

    fn batch(&self, batch: Batch) -> Printout {
        if self.context.cancel.is_cancelled() {
            return Printout::cancelled();
        }
        let kind = batch.kind();
        let mut solver = self.take_solver(kind);
        let printout = self
            .printer
            .print_batch(batch, self.request, &mut *solver, |entry| self.respond(entry));
        self.idle_solvers.lock().unwrap_or_else(PoisonError::into_inner).push((kind, solver));
        printout
    }

    fn take_solver(&self, kind: &str) -> Box<dyn BatchSolver> {
        let mut idle = self.idle_solvers.lock().unwrap_or_else(PoisonError::into_inner);
        match idle.iter().position(|(of, _)| *of == kind) {
            Some(place) => idle.swap_remove(place).1,
            None => self.context.registry.batch_solver(kind, &self.context.settings),
        }
    }

    fn respond(&self, entry: &Entry) -> Result<Response, Error> {
        let mut settings = self.context.settings.clone();
        settings.threads = settings.threads.div_ceil(self.unfinished.load(Relaxed).max(1));
        let threads = self.context.settings.threads;
        self.context.memory.share(threads, || entry.respond(self.request, &settings))
    }
}
