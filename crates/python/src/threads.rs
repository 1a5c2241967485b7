//! Native work: without the GIL, on several threads, and ended by Ctrl-C.
//!
//! No thread outlives its call, so the module is safe to use on both sides of a fork.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use search::Cancel;

use crate::errors;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Does `work` on another thread, since only this one can run Python's signal handlers. If one of those
/// raises, `cancel` is set, and that exception is the result.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    cancel: &Cancel,
    work: impl FnOnce() -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work()
            })?;
            while ended.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
            }
            worker.join().unwrap_or_else(|panic| resume_unwind(panic))
        })
    })
}

/// The results of all `jobs` in order, or the error of the first that fails. Each thread gets a
/// state of its own from `init`.
pub(crate) fn map<J, S, R: Send>(
    threads: usize,
    cancel: &Cancel,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    init: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, J) -> PyResult<R> + Sync,
) -> PyResult<Vec<R>> {
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    // The queue is emptied when a job fails. Jobs are taken in order, so all earlier ones still finish.
    let waiting = Mutex::new(Some(jobs.enumerate()));
    let waiting = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let next_job = || waiting().as_mut()?.next();
    let run = || {
        let (mut state, mut results) = (init(), Vec::new());
        while let Some((place, job)) = next_job() {
            let result = if cancel.is_cancelled() {
                Err(errors::cancelled())
            } else {
                work(&mut state, job)
            };
            if result.is_err() {
                *waiting() = None;
            }
            results.push((place, result));
        }
        results
    };
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, run).ok();
        let helpers = Vec::from_iter((0..helpers).map_while(spawn));
        let mut results = run();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}
