//! Sharing rows out among threads. Plain 9×9 grids go to a batch solver, and any other row is answered alone.

use std::ops::Range;

use plugin::{AnyPuzzle, BatchSolver, Puzzle, Request, Response};
use pyo3::prelude::*;

use super::rows::Rows;
use crate::errors::{self, LimitError};
use crate::options::{Options, REGISTRY};
use crate::threads;

/// Smaller batches leave vector lanes empty, and larger ones leave a thread to finish alone.
const BATCH_SIZES: Range<usize> = 256..2048;
/// The most rows that a thread takes at once if each is answered alone, and so may take long.
const MAX_ALONE: usize = 16;

/// The rows of one call, with its options.
pub(super) struct Work<'a> {
    pub(super) rows: &'a dyn Rows,
    options: Options,
}

impl<'a> Work<'a> {
    pub(super) fn new(rows: &'a dyn Rows, options: Options) -> PyResult<Self> {
        Ok(Self { rows, options: options.on_all_cores().with_solver_variables()? })
    }

    /// How many rows a thread takes at once, if a batch solver may answer them.
    pub(super) fn batch_size(&self) -> usize {
        let (rows, threads) = (self.rows.len(), self.options.settings.threads);
        if rows == 0 || !self.rows.is_plain(0) {
            return self.unbatched_size();
        }
        (rows / (8 * threads)).clamp(BATCH_SIZES.start, BATCH_SIZES.end)
    }

    /// How many rows a thread takes at once, if each is answered alone.
    pub(super) fn unbatched_size(&self) -> usize {
        (self.rows.len() / (64 * self.options.settings.threads)).clamp(1, MAX_ALONE)
    }

    /// The rows, cut into parts of this size.
    pub(super) fn parts(&self, size: usize) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let rows = self.rows.len();
        (0..rows).step_by(size).map(move |first| first..rows.min(first + size))
    }

    /// Does the `jobs` without the GIL, and joins their results in order.
    pub(super) fn run<J, R: Send>(
        &self,
        py: Python<'_>,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut dyn BatchSolver, J) -> PyResult<Vec<R>> + Sync,
    ) -> PyResult<Vec<R>> {
        let Options { settings, cancel, .. } = &self.options;
        let solver = || REGISTRY.batch_solver(kinds::Sudoku::kind().name, settings);
        threads::interruptible(py, cancel, || {
            let parts = threads::map(settings.threads, cancel, jobs, solver, |solver, job| {
                work(&mut **solver, job)
            })?;
            Ok(parts.into_iter().flatten().collect())
        })
    }

    /// Raises the error of the first row that is no sudoku, before any slow work begins.
    pub(super) fn check_readable(&self, py: Python<'_>) -> PyResult<()> {
        let check = |_: &mut dyn BatchSolver, rows: Range<usize>| {
            for index in rows.filter(|&index| !self.rows.is_plain(index)) {
                self.rows.sudoku(index)?;
            }
            Ok(Vec::<()>::new())
        };
        self.run(py, self.parts(self.batch_size()), check).map(drop)
    }

    /// Answers the puzzle of one row.
    pub(super) fn respond(
        &self,
        index: usize,
        puzzle: &AnyPuzzle,
        request: Request,
    ) -> PyResult<Response> {
        let Options { settings, memory, .. } = &self.options;
        let mut for_one = settings.clone();
        for_one.threads = settings.threads.div_ceil(self.rows.len());
        let response = memory.share(settings.threads, || puzzle.respond(request, &for_one));
        let response = response.map_err(errors::of_request)?;
        match response.stop() {
            Some(why) => Err(LimitError::new_err(format!("row {index}: {why}"))),
            None => Ok(response),
        }
    }
}
