//! Doing jobs on several threads, with their results written in order and in bounded memory.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::interrupt::INTERRUPT;
use crate::output::{Chunk, Output};
use crate::status::Abort;

/// How far each thread may get ahead of a slow job, or of a slow reader of the results.
const JOBS_AHEAD: usize = 8;

pub(super) type Job<'a> = Box<dyn FnOnce() -> Chunk + Send + 'a>;

/// Takes a job; or `None`, to say that the results so far are being waited for.
pub(super) type Submit<'s, 'a> = &'s mut dyn FnMut(Option<Job<'a>>) -> Result<(), Abort>;

/// Runs the jobs that `produce` submits.
pub(super) fn run<'a>(
    threads: usize,
    output: &mut Output,
    produce: impl FnOnce(Submit<'_, 'a>) -> Result<(), Abort>,
) -> Result<(), Abort> {
    let check_interrupt =
        || if INTERRUPT.is_cancelled() { Err(Abort::Interrupted) } else { Ok(()) };
    if threads == 1 {
        return produce(&mut |job| match job {
            Some(job) => output.put(job()).and_then(|()| check_interrupt()),
            None => Ok(output.flush()?),
        });
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool =
        pool.map_err(|error| Abort::Refused(format!("cannot start {threads} threads: {error}")))?;
    let (promises, pending) = mpsc::sync_channel(threads * JOBS_AHEAD);
    std::thread::scope(|threads| {
        let writer = threads.spawn(move || {
            // With nowhere for their results to go, the searches under way may as well stop.
            write_in_order(&pending, output).inspect_err(|_| INTERRUPT.cancel())
        });
        let produced = pool.in_place_scope_fifo(|pool| {
            produce(&mut |job| {
                let Some(job) = job else { return Ok(()) };
                let (result, promise) = mpsc::sync_channel(1);
                promises.send(promise).map_err(|_| Abort::Interrupted)?;
                pool.spawn_fifo(move |_| _ = result.send(job()));
                check_interrupt()
            })
        });
        drop(promises);
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(produced)
    })
}

fn write_in_order(pending: &Receiver<Receiver<Chunk>>, output: &mut Output) -> Result<(), Abort> {
    while let Some(promise) = receive(pending, output)? {
        let Some(chunk) = receive(&promise, output)? else { break };
        output.put(chunk)?;
    }
    Ok(())
}

/// The next item, unless there will be none. What has been written is flushed before any wait.
fn receive<T>(items: &Receiver<T>, output: &mut Output) -> Result<Option<T>, Abort> {
    match items.try_recv() {
        Ok(item) => Ok(Some(item)),
        Err(TryRecvError::Disconnected) => Ok(None),
        Err(TryRecvError::Empty) => Ok(output.flush().map(|()| items.recv().ok())?),
    }
}
