//! Enforcing [`Limits`] at almost no cost for each node.

use std::time::Duration;

use web_time::Instant;

use crate::limits::{Cancel, Limits};
use crate::memory::{Account, Reservation};
use crate::outcome::Stop;

/// The clock is read about this often, however long an expansion takes.
const CLOCK_INTERVAL: Duration = Duration::from_micros(500);
const MAX_CLOCK_STRIDE: u64 = 256;

/// What is left of some [`Limits`]. Every search has one; a solver of your own can use one to obey
/// the same limits.
///
/// Budgets that are made from clones of the same limits share one memory limit. See
/// [`Search::get_limits`](crate::Search::get_limits) for an example.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    /// The node count at which the node limit or the clock is next looked at.
    next_check: u64,
    clock: Option<Clock>,
    /// For a [`time_slice`](Budget::time_slice), a second cancel flag, which is read with the clock.
    abort: Option<Cancel>,
    account: Account,
    /// The reservation that [`hold`](Budget::hold) resizes.
    held: Reservation,
}

#[derive(Debug)]
struct Clock {
    started: Instant,
    last_reading: Duration,
    /// The nodes between two readings.
    stride: u64,
}

impl Budget {
    /// An untouched budget. Its clock starts at the first [`check`](Budget::check).
    pub fn new(limits: Limits) -> Self {
        let account = Account::new(limits.memory.clone());
        let held = Reservation::new(&account);
        Self { limits, next_check: 0, clock: None, abort: None, account, held }
    }

    /// Asks to expand another node, `expanded` having been expanded so far.
    ///
    /// # Errors
    /// The limit that forbids it.
    #[inline]
    pub fn check(&mut self, expanded: u64) -> Result<(), Stop> {
        if self.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if expanded < self.next_check { Ok(()) } else { self.check_nodes_and_time(expanded) }
    }

    #[cold]
    fn check_nodes_and_time(&mut self, expanded: u64) -> Result<(), Stop> {
        let mut next_check = self.limits.nodes.unwrap_or(u64::MAX);
        if expanded >= next_check {
            return Err(Stop::NodeLimit);
        }
        if self.abort.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if let Some(allowed) = self.limits.time {
            let clock = self.clock.get_or_insert_with(|| Clock {
                started: Instant::now(),
                last_reading: Duration::ZERO,
                stride: 1,
            });
            let elapsed = clock.started.elapsed();
            if elapsed >= allowed {
                return Err(Stop::TimeLimit);
            }
            let too_soon = elapsed - clock.last_reading < CLOCK_INTERVAL;
            clock.stride = if too_soon { (clock.stride * 2).min(MAX_CLOCK_STRIDE) } else { 1 };
            clock.last_reading = elapsed;
            next_check = next_check.min(expanded + clock.stride);
        }
        self.next_check = next_check;
        Ok(())
    }

    /// How many more nodes may be expanded after `expanded`, for a solver that expands many between
    /// two checks. With no node limit, this is `u64::MAX`.
    #[inline]
    pub fn nodes_left(&self, expanded: u64) -> u64 {
        self.limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(expanded))
    }

    /// The most bytes that [`hold`](Budget::hold) would grant now. With no memory limit, this is
    /// `usize::MAX`.
    pub fn available_bytes(&self) -> usize {
        self.held.available()
    }

    /// Asks to hold `bytes` in all, in place of what was held before. They go back to the limits'
    /// pool when the budget is dropped.
    ///
    /// # Errors
    /// [`Stop::MemoryLimit`] if that is too much; what was held stays held.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        self.held.resize(bytes)
    }

    /// The most bytes held at once.
    pub fn peak_bytes(&self) -> usize {
        self.account.peak()
    }

    #[inline]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.limits.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled())
    }

    /// A budget for another thread's part of the search, with this one's cancel flag and the time left.
    pub(crate) fn for_thread(&self) -> Self {
        let cancel = self.limits.cancel.clone();
        Self::new(Limits { time: Some(self.time_left()), cancel, ..Limits::new() })
    }

    /// As [`for_thread`](Self::for_thread), but it lasts at most `longest`, and ends soon after `abort`
    /// is set.
    pub(crate) fn time_slice(&self, longest: Duration, abort: &Cancel) -> Self {
        let mut slice = self.for_thread();
        slice.limits.time = Some(longest.min(self.time_left()));
        Self { abort: Some(abort.clone()), ..slice }
    }

    /// What is left of the time limit. With none, this is [`Duration::MAX`].
    pub fn time_left(&self) -> Duration {
        let elapsed = self.clock.as_ref().map_or(Duration::ZERO, |clock| clock.started.elapsed());
        self.limits.time.map_or(Duration::MAX, |time| time.saturating_sub(elapsed))
    }

    /// Makes the next check read the clock, after time has passed without any.
    pub(crate) fn check_clock_next(&mut self) {
        self.next_check = 0;
    }

    /// An empty reservation for one structure. All of a budget's reservations count together.
    pub(crate) fn reservation(&self) -> Reservation {
        Reservation::new(&self.account)
    }

    /// Changes the node limit alone, and gives the old one.
    pub(crate) fn replace_node_limit(&mut self, nodes: Option<u64>) -> Option<u64> {
        self.next_check = 0;
        std::mem::replace(&mut self.limits.nodes, nodes)
    }

    /// Goes on under other limits, with a new clock and the same reservations.
    pub(crate) fn set_limits(&mut self, limits: Limits) {
        self.account.set_pool(limits.memory.clone());
        self.limits = limits;
        self.next_check = 0;
        self.clock = None;
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }
}
