//! How many threads to use, and how many puzzles each takes at once.

use std::num::NonZeroUsize;

use plugin::{Request, Settings};

/// More than this only costs memory.
const MAX_THREADS: usize = 512;
/// A rating may take a thousand times as long as a solution, so threads share out small batches.
const RATING_BATCH: usize = 16;

/// The number of threads that was `requested`, or else one for each core.
pub fn thread_count(requested: Option<NonZeroUsize>) -> usize {
    let count = requested.or_else(|| std::thread::available_parallelism().ok());
    count.map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

/// The most puzzles to put in one batch. Only a kind's default method can solve batches.
pub fn largest_batch(request: Request, settings: &Settings) -> usize {
    match request {
        _ if !settings.is_default_method() => 1,
        Request::Rate => RATING_BATCH,
        _ => usize::MAX,
    }
}
