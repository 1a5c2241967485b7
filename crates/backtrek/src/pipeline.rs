//! Doing jobs on several threads, with their results written in order and in bounded memory.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};

use plugin::Printout;
use rayon::ScopeFifo;
use search::Cancel;

use crate::abort::Abort;
use crate::output::Output;

/// How far each thread may get ahead of a slow job, or of a slow reader of the results.
const JOBS_AHEAD: usize = 8;

/// The channel for a job's result, and how much of the total work is done once that is written.
type Pending = (Receiver<Printout>, u64);

/// Takes jobs, in the order in which their results are to be written.
pub(crate) struct Jobs<'a, 'scope> {
    workers: Workers<'a, 'scope>,
    cancel: &'a Cancel,
}

enum Workers<'a, 'scope> {
    ThisThread(&'a mut Output),
    Pool { scope: &'a ScopeFifo<'scope>, pending: SyncSender<Pending> },
}

impl<'scope> Jobs<'_, 'scope> {
    /// Adds a job. When its result is written, the progress bar moves to `done`.
    pub(crate) fn submit(
        &mut self,
        done: u64,
        job: impl FnOnce() -> Printout + Send + 'scope,
    ) -> Result<(), Abort> {
        match &mut self.workers {
            Workers::ThisThread(output) => {
                output.put(job())?;
                output.show_progress(done);
            }
            Workers::Pool { scope, pending } => {
                let (sender, result) = mpsc::sync_channel(1);
                pending.send((result, done)).map_err(|_| Abort::Interrupted)?;
                scope.spawn_fifo(move |_| _ = sender.send(job()));
            }
        }
        if self.cancel.is_cancelled() { Err(Abort::Interrupted) } else { Ok(()) }
    }

    /// Flushes the results so far. A pool's writer does that itself whenever it has to wait.
    pub(crate) fn flush(&mut self) -> Result<(), Abort> {
        match &mut self.workers {
            Workers::ThisThread(output) => Ok(output.flush()?),
            Workers::Pool { .. } => Ok(()),
        }
    }
}

/// Runs the jobs that `produce` submits.
pub(crate) fn run<'scope>(
    threads: usize,
    output: &mut Output,
    cancel: &Cancel,
    produce: impl FnOnce(&mut Jobs<'_, 'scope>) -> Result<(), Abort>,
) -> Result<(), Abort> {
    if threads <= 1 {
        return produce(&mut Jobs { workers: Workers::ThisThread(output), cancel });
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool =
        pool.map_err(|error| Abort::Refused(format!("cannot start {threads} threads: {error}")))?;
    let (pending, results) = mpsc::sync_channel(threads * JOBS_AHEAD);
    std::thread::scope(|threads| {
        // If writing fails, the running searches are cancelled.
        let writer = threads
            .spawn(move || write_in_order(&results, output).inspect_err(|_| cancel.cancel()));
        let produced = pool.in_place_scope_fifo(|scope| {
            produce(&mut Jobs { workers: Workers::Pool { scope, pending }, cancel })
        });
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(produced)
    })
}

fn write_in_order(results: &Receiver<Pending>, output: &mut Output) -> Result<(), Abort> {
    while let Some((result, done)) = receive(results, output)? {
        let Some(printout) = receive(&result, output)? else { break };
        output.put(printout)?;
        output.show_progress(done);
    }
    Ok(())
}

/// The next item, unless there will be none. What has been written is flushed before any wait.
fn receive<T>(items: &Receiver<T>, output: &mut Output) -> Result<Option<T>, Abort> {
    match items.try_recv() {
        Ok(item) => Ok(Some(item)),
        Err(TryRecvError::Disconnected) => Ok(None),
        Err(TryRecvError::Empty) => {
            output.flush()?;
            Ok(items.recv().ok())
        }
    }
}
