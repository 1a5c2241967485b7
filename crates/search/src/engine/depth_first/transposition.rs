//! A transposition table that iterative deepening keeps only while it prunes many nodes.
//!
//! Without one, a space with many paths to each state, such as an open grid, takes exponential
//! time, and an unreachable goal is in practice never given up. With one always on, the strategies
//! would no longer run in little memory. So the table is tried from time to time on a small sample,
//! and kept only if it prunes at least a quarter of the nodes.

use hashbrown::HashMap;

use crate::memory::{Reservation, allocated_bytes};
use crate::outcome::Stop;
use crate::problem::Problem;

/// Searches shorter than this many nodes never use the table, and so run as in the textbooks.
const FIRST_PAUSE: u64 = 1 << 14;
const LONGEST_PAUSE: u64 = 1 << 26;
/// The pause of a table that is never used.
const OFF: u64 = u64::MAX;
/// The states in a trial of the table: 7/8 of 4,096 slots, which is hashbrown's load limit.
const FIRST_CAPACITY: usize = 3584;
/// The table may grow if it prunes at least one node in this many.
const MAX_LOOK_UPS_PER_PRUNE: u64 = 4;

/// The length of the shortest path to a state so far, and the latest round that took such a path.
struct ShortestPath {
    distance: u64,
    round: u64,
}

pub(super) struct TranspositionTable<P: Problem> {
    table: HashMap<P::State, ShortestPath>,
    /// Whether the caller asked for the table, in which case it is never paused.
    always_on: bool,
    /// The nodes that remain to be skipped before the table is used.
    paused_for: u64,
    /// The length of the latest pause, in nodes.
    pause: u64,
    /// How many states fit in the reservation.
    capacity: usize,
    /// Counts since the table last grew.
    look_ups: u64,
    pruned: u64,
    memory: Reservation,
}

impl<P: Problem> TranspositionTable<P> {
    /// A table that is always on, always off, or (`None`) on only while it prunes enough.
    pub(super) fn new(wanted: Option<bool>, memory: Reservation) -> Self {
        Self {
            table: HashMap::new(),
            always_on: wanted == Some(true),
            paused_for: match wanted {
                Some(true) => 0,
                Some(false) => OFF,
                None => FIRST_PAUSE,
            },
            pause: FIRST_PAUSE,
            capacity: 0,
            look_ups: 0,
            pruned: 0,
            memory,
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    pub(super) fn is_off(&self) -> bool {
        self.paused_for == OFF
    }

    /// Whether it has had room for a trial since its last pause.
    pub(super) fn is_tried(&self) -> bool {
        self.capacity > 0
    }

    pub(super) fn pause_left(&self) -> u64 {
        self.paused_for
    }

    /// Counts nodes of its pause that it was not asked about.
    pub(super) fn pass_over(&mut self, nodes: u64) {
        if !self.is_off() {
            self.paused_for = self.paused_for.saturating_sub(nodes);
        }
    }

    /// Whether this round reaches `state` by another path that is no longer than `distance`.
    #[inline]
    pub(super) fn prunes(&mut self, state: &P::State, distance: u64, round: u64) -> bool {
        if self.paused_for > 0 {
            self.paused_for -= 1;
            return false;
        }
        self.look_up(state, distance, round)
    }

    #[inline(never)]
    fn look_up(&mut self, state: &P::State, distance: u64, round: u64) -> bool {
        self.look_ups += 1;
        let Some(seen) = self.table.get_mut(state) else {
            self.table.insert(state.clone(), ShortestPath { distance, round });
            return false;
        };
        // Bounds only rise, so a shorter path from an earlier round is in this one too.
        if seen.distance < distance || (seen.distance == distance && seen.round == round) {
            self.pruned += 1;
            return true;
        }
        // A state reached twice in a round shows that the table is needed, pruned or not.
        self.pruned += u64::from(seen.round == round);
        *seen = ShortestPath { distance, round };
        false
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.table.len() > self.capacity
    }

    /// Grows the full table if it prunes enough and memory allows, and otherwise frees and pauses
    /// it. A table that is always on must grow.
    #[cold]
    pub(super) fn grow_or_pause(&mut self, problem: &P) -> Result<(), Stop> {
        if self.always_on {
            return self.grow(problem);
        }
        let prunes_enough = self.pruned * MAX_LOOK_UPS_PER_PRUNE >= self.look_ups;
        let has_grown = (!self.is_tried() || prunes_enough) && self.grow(problem).is_ok();
        if !has_grown {
            self.free_and_pause();
        }
        Ok(())
    }

    fn grow(&mut self, problem: &P) -> Result<(), Stop> {
        let capacity = (self.capacity * 2).max(FIRST_CAPACITY);
        let heap: usize = self.table.keys().map(|state| allocated_bytes(problem, state)).sum();
        // An entry has a control byte, the table is 7/8 full, and while it doubles the old one is
        // there too: 8/7 × 3/2 = 12/7.
        let entry = (size_of::<(P::State, ShortestPath)>() + 1) * 12 / 7;
        self.memory.resize(capacity * (entry + heap / self.table.len()))?;
        (self.capacity, self.look_ups, self.pruned) = (capacity, 0, 0);
        Ok(())
    }

    fn free_and_pause(&mut self) {
        self.table = HashMap::new();
        self.memory.shrink_to(0);
        (self.capacity, self.look_ups, self.pruned) = (0, 0, 0);
        self.pause = (self.pause * 4).min(LONGEST_PAUSE);
        self.paused_for = self.pause;
    }
}
