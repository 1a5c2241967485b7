//! A transposition table that iterative deepening keeps only while it pays.
//!
//! Without one, a space with many paths to each state, such as an open grid, takes exponential
//! time, and an unreachable goal is in practice never given up. With one always on, the strategies
//! would lose their point, which is to need little memory. So the table is tried from time to time
//! on a small sample, and kept only if it prunes a good share of the nodes.

use hashbrown::HashMap;

use crate::store::heap_cost;
use crate::{Budget, Problem, Stop};

/// Searches shorter than this many nodes never use the table, and so run as in the textbooks.
const FIRST_SLEEP: u64 = 1 << 14;
const LONGEST_SLEEP: u64 = 1 << 22;
const SAMPLE: usize = 3584;
/// The table may grow if it prunes at least one node in this many.
const WORTHWHILE: u64 = 4;

/// The shortest way to a state so far, and the latest round in which it was taken.
struct Sighting {
    distance: u64,
    round: u64,
}

pub(super) struct Recall<P: Problem> {
    table: HashMap<P::State, Sighting>,
    /// Whether the caller asked for the table, in which case it never sleeps.
    required: bool,
    /// The nodes to let pass before the table is used, and how many that was the last time.
    asleep_for: u64,
    sleep: u64,
    /// How many states the budget has granted memory for, and that memory.
    room: usize,
    bytes: usize,
    look_ups: u64,
    pruned: u64,
}

impl<P: Problem> Recall<P> {
    /// A table that is always on, always off, or left to decide.
    pub(super) fn new(wanted: Option<bool>) -> Self {
        Self {
            table: HashMap::new(),
            required: wanted == Some(true),
            asleep_for: wanted.map_or(FIRST_SLEEP, |on| if on { 0 } else { u64::MAX }),
            sleep: FIRST_SLEEP,
            room: 0,
            bytes: 0,
            look_ups: 0,
            pruned: 0,
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether this round reaches `state` by another path that is no longer than `distance`.
    #[inline]
    pub(super) fn prunes(&mut self, state: &P::State, distance: u64, round: u64) -> bool {
        if self.asleep_for > 0 {
            self.asleep_for -= 1;
            return false;
        }
        self.look_up(state, distance, round)
    }

    #[inline(never)]
    fn look_up(&mut self, state: &P::State, distance: u64, round: u64) -> bool {
        self.look_ups += 1;
        let Some(seen) = self.table.get_mut(state) else {
            self.table.insert(state.clone(), Sighting { distance, round });
            return false;
        };
        // Bounds only rise, so a shorter path from an earlier round is in this one too.
        if seen.distance < distance || (seen.distance == distance && seen.round == round) {
            self.pruned += 1;
            return true;
        }
        // A state reached twice in a round shows that the table is needed, pruned or not.
        self.pruned += u64::from(seen.round == round);
        *seen = Sighting { distance, round };
        false
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.table.len() > self.room
    }

    /// Grows the full table if it has earned that, and otherwise puts it to sleep. `apart` bytes
    /// are held for something else.
    #[cold]
    pub(super) fn review(
        &mut self,
        problem: &P,
        budget: &mut Budget,
        apart: usize,
    ) -> Result<(), Stop> {
        let has_paid = self.room == 0 || self.pruned * WORTHWHILE >= self.look_ups;
        if has_paid || self.required {
            let room = (self.room * 2).max(SAMPLE);
            let heap: usize = self.table.keys().map(|state| heap_cost(problem, state)).sum();
            // While the table doubles, the old one is there too.
            let slot = (size_of::<(P::State, Sighting)>() + 1) * 12 / 7;
            let bytes = room * (slot + heap / self.table.len());
            match budget.hold(bytes + apart) {
                Ok(()) => {
                    (self.room, self.bytes, self.look_ups, self.pruned) = (room, bytes, 0, 0);
                    return Ok(());
                }
                Err(stop) if self.required => return Err(stop),
                Err(_) => {}
            }
        }
        let sleep = (self.sleep * 4).min(LONGEST_SLEEP);
        *self = Self { asleep_for: sleep, sleep, ..Self::new(None) };
        budget.hold(apart)
    }
}
