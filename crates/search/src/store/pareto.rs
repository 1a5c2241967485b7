//! A set of states with costs, in which no member makes another useless.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::id::Id;
use super::table::{Probe, Table};
use super::visited::mix;
use crate::cost::is_cheaper;
use crate::event::Fate;
use crate::memory::{Reservation, allocated_bytes};
use crate::outcome::Stop;
use crate::problem::Problem;

/// Ends a list of members.
const END: Id = Id::MAX;
/// Marks a member that was removed.
const REMOVED: Id = Id::MAX - 1;

/// One member *covers* another if it costs no more, and its state is the same or
/// [dominates](Problem::dominates). Members with the same dominance key form a linked list.
pub(crate) struct ParetoSet<P: Problem, T> {
    members: Vec<Member<P, T>>,
    /// The first member of each list.
    heads: Table,
    hasher: DefaultHashBuilder,
    removed: usize,
    /// What the states own on the heap, and how much of that is reserved.
    heap_bytes: usize,
    heap_capacity: usize,
    memory: Reservation,
}

pub(crate) struct Member<P: Problem, T> {
    pub(crate) state: P::State,
    pub(crate) g: P::Cost,
    pub(crate) data: T,
    next: Id,
}

impl<P: Problem, T> ParetoSet<P, T> {
    pub(crate) fn new(memory: Reservation) -> Self {
        Self {
            members: Vec::new(),
            heads: Table::default(),
            hasher: DefaultHashBuilder::default(),
            removed: 0,
            heap_bytes: 0,
            heap_capacity: 0,
            memory,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.members.len() - self.removed
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.heap_bytes
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Member<P, T>> {
        self.members.iter().filter(|member| member.next != REMOVED)
    }

    /// Makes room for `extra` more members.
    #[inline]
    pub(crate) fn reserve(&mut self, problem: &P, extra: usize) -> Result<(), Stop> {
        if self.members.len() + extra <= self.heads.capacity()
            && self.heap_bytes <= self.heap_capacity
        {
            return Ok(());
        }
        self.grow(problem, extra)
    }

    /// `Seen` or `Dominated`, if a member covers this state at this cost.
    #[inline]
    pub(crate) fn fate_of(&self, problem: &P, state: &P::State, g: P::Cost) -> Option<Fate> {
        if self.members.is_empty() {
            return None;
        }
        self.covering(problem, self.find(problem, state).0.id, state, g)
    }

    /// Adds a member, for which there must be room, and gives `removed` those that it covers.
    ///
    /// # Errors
    /// The state's fate, if a member covers it.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        problem: &P,
        (state, g, data): (P::State, P::Cost, T),
        mut removed: impl FnMut(&T),
    ) -> Result<(), Fate> {
        let (probe, hash) = self.find(problem, &state);
        if let Some(fate) = self.covering(problem, probe.id, &state, g) {
            return Err(fate);
        }
        // The list is linked again without the covered members. The new member reuses the slot of one.
        let (mut rest, mut kept, mut place) = (probe.id.unwrap_or(END), END, None);
        while let Some(old) = self.members.get_mut(rest as usize) {
            let id = std::mem::replace(&mut rest, old.next);
            if covers(problem, (&state, g), (&old.state, old.g)) {
                removed(&old.data);
                (old.next, place) = (REMOVED, Some(id));
                self.removed += 1;
            } else {
                old.next = std::mem::replace(&mut kept, id);
            }
        }
        self.heap_bytes += allocated_bytes(problem, &state);
        let member = Member { state, g, data, next: kept };
        self.heads.put(probe, hash, place.unwrap_or(self.members.len() as Id));
        match place {
            Some(id) => {
                let old = std::mem::replace(&mut self.members[id as usize], member);
                self.heap_bytes -= allocated_bytes(problem, &old.state);
                self.removed -= 1;
            }
            None => self.members.push(member),
        }
        Ok(())
    }

    /// Keeps only the `count` members with the lowest `order`, and gives `dropped` the others.
    pub(crate) fn keep_first<K: Ord>(
        &mut self,
        problem: &P,
        count: usize,
        order: impl Fn(&Member<P, T>) -> K,
        mut dropped: impl FnMut(&Member<P, T>),
    ) {
        if self.len() <= count {
            return;
        }
        self.forget_removed();
        self.members.select_nth_unstable_by_key(count, order);
        self.members.drain(count..).for_each(|member| dropped(&member));
        self.link_all(problem);
    }

    /// Moves all members to `all`, and keeps its own memory for new ones.
    pub(crate) fn move_to(&mut self, all: &mut Vec<Member<P, T>>) {
        self.forget_removed();
        all.append(&mut self.members);
        self.clear();
    }

    pub(crate) fn clear(&mut self) {
        self.members.clear();
        self.heads.clear();
        (self.removed, self.heap_bytes) = (0, 0);
    }

    #[inline]
    fn covering(
        &self,
        problem: &P,
        head: Option<Id>,
        state: &P::State,
        g: P::Cost,
    ) -> Option<Fate> {
        let mut next = head?;
        while let Some(old) = self.members.get(next as usize) {
            if covers(problem, (&old.state, old.g), (state, g)) {
                return Some(if old.state == *state { Fate::Seen } else { Fate::Dominated });
            }
            next = old.next;
        }
        None
    }

    /// The place of the list that `state` belongs in, and the hash that leads there.
    #[inline]
    fn find(&self, problem: &P, state: &P::State) -> (Probe, u64) {
        let hash = mix(match problem.dominance_key(state) {
            Some(key) => self.hasher.hash_one(key),
            None => self.hasher.hash_one(state),
        });
        let is_its_list = |id: Id| have_same_key(problem, &self.members[id as usize].state, state);
        (self.heads.find(hash, is_its_list), hash)
    }

    #[cold]
    fn grow(&mut self, problem: &P, extra: usize) -> Result<(), Stop> {
        let len = self.members.len();
        let bytes_for = |capacity: usize| {
            let heap = (self.heap_bytes as f64 * capacity as f64 / len.max(1) as f64) as usize;
            (heap, heap + capacity * size_of::<Member<P, T>>() + Table::bytes_for(capacity))
        };
        // Growing takes time in proportion to the set, so it is by half, or at least a sixteenth.
        let steps = [len / 2, len / 4, len / 16].map(|step| len + step.max(extra).max(16));
        let capacities = steps.map(|capacity| capacity.max(self.heads.capacity()));
        let fits = |&capacity: &usize| {
            capacity < REMOVED as usize && bytes_for(capacity).1 <= self.memory.available()
        };
        let capacity = capacities.into_iter().find(fits).ok_or(Stop::MemoryLimit)?;
        let (heap_capacity, bytes) = bytes_for(capacity);
        self.memory.resize(bytes)?;
        self.members.try_reserve_exact(capacity - len).map_err(|_| Stop::MemoryLimit)?;
        self.heads.reset(capacity).map_err(|_| Stop::MemoryLimit)?;
        self.heap_capacity = heap_capacity;
        self.forget_removed();
        self.link_all(problem);
        Ok(())
    }

    /// Frees the slots of removed members. That moves the others, so `link_all` must follow.
    fn forget_removed(&mut self) {
        if std::mem::take(&mut self.removed) > 0 {
            self.members.retain(|member| member.next != REMOVED);
        }
    }

    fn link_all(&mut self, problem: &P) {
        self.heads.clear();
        self.heap_bytes = 0;
        for id in 0..self.members.len() {
            let (probe, hash) = self.find(problem, &self.members[id].state);
            self.heap_bytes += allocated_bytes(problem, &self.members[id].state);
            self.members[id].next = probe.id.unwrap_or(END);
            self.heads.put(probe, hash, id as Id);
        }
    }
}

#[inline]
fn have_same_key<'a, P: Problem>(problem: &'a P, a: &'a P::State, b: &'a P::State) -> bool {
    match (problem.dominance_key(a), problem.dominance_key(b)) {
        (None, None) => a == b,
        (a, b) => a == b,
    }
}

/// The two states have the same key.
#[inline]
fn covers<P: Problem>(problem: &P, a: (&P::State, P::Cost), b: (&P::State, P::Cost)) -> bool {
    !is_cheaper(b.1, a.1) && (problem.dominates(a.0, b.0) || a.0 == b.0)
}
