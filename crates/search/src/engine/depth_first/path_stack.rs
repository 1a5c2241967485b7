//! The path that a depth-first search is on, and the siblings that wait along it.

use std::ops::Range;

use crate::memory::{Reservation, allocated_bytes};
use crate::outcome::Stop;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Id;

/// The parent of a start.
pub(super) const NO_PARENT: Id = Id::MAX;

#[derive(Clone)]
pub(super) struct StackNode<S, C> {
    pub(super) state: S,
    pub(super) g: C,
    pub(super) h: C,
    pub(super) parent: Id,
    /// The next sibling that was kept, or else the end of its level. Those that were not kept stay
    /// where they are, since moving a state that has just been written stalls the processor.
    pub(super) sibling: Id,
}

pub(super) type NodeOf<P> = StackNode<<P as Problem>::State, <P as Problem>::Cost>;

/// Siblings of which those from `next` up to `end` still wait.
#[derive(Clone, Copy)]
pub(super) struct Level {
    next: Id,
    end: Id,
    depth: u32,
    /// The nodes that were kept, here and in the levels above.
    stored: u32,
}

/// A stack of nodes, in which a node's children lie above it and its siblings. A node's id is its place.
pub(super) struct PathStack<P: Problem> {
    /// Those beyond the cursor's `len` are left to be overwritten, so that children can be written to
    /// their slots while their parent is borrowed. The same goes for the levels beyond its `height`.
    pub(super) nodes: Vec<NodeOf<P>>,
    pub(super) levels: Vec<Level>,
    pub(super) cursor: Cursor,
    /// How many nodes fit in the reservation.
    pub(super) capacity: usize,
    memory: Reservation,
}

/// The numbers that change with each node. A loop keeps its own copy, which stays in registers.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) len: usize,
    height: usize,
    pub(super) stored: usize,
    pub(super) waiting: usize,
    /// The node selected last, and its depth.
    pub(super) current: Id,
    pub(super) depth: u32,
    /// Whether that node is still to be expanded.
    pub(super) is_pending: bool,
}

// Whether a node has children or siblings left is unpredictable, so these two do not branch on it.
impl Cursor {
    /// Selects the next node in depth-first order. One must be waiting.
    #[inline(always)]
    pub(super) fn select<S, C>(&mut self, nodes: &[StackNode<S, C>], levels: &mut [Level]) {
        let level = &mut levels[self.height - 1];
        (self.current, self.depth, self.len) = (level.next, level.depth, level.end as usize);
        self.stored = level.stored as usize;
        level.next = nodes[level.next as usize].sibling;
        self.height -= usize::from(level.next == level.end);
        self.waiting -= 1;
    }

    /// Lets the `count` nodes that were kept wait at this depth. They are linked from `siblings.start`.
    #[inline(always)]
    pub(super) fn push_level(
        &mut self,
        levels: &mut Vec<Level>,
        siblings: Range<Id>,
        count: usize,
        depth: u32,
    ) {
        self.stored += count;
        let level =
            Level { next: siblings.start, end: siblings.end, depth, stored: self.stored as u32 };
        match levels.get_mut(self.height) {
            Some(slot) => *slot = level,
            None => levels.push(level),
        }
        self.height += usize::from(count > 0);
        self.len = siblings.end as usize;
        self.waiting += count;
    }
}

impl<P: Problem> PathStack<P> {
    pub(super) fn new(memory: Reservation) -> Self {
        Self {
            nodes: Vec::new(),
            levels: Vec::new(),
            cursor: Cursor::default(),
            capacity: 0,
            memory,
        }
    }

    /// Empties the stack, and lets these starts wait.
    pub(super) fn restart(&mut self, starts: Vec<NodeOf<P>>) {
        let count = starts.len();
        self.nodes.splice(..count.min(self.nodes.len()), starts);
        self.cursor = Cursor { current: NO_PARENT, ..Cursor::default() };
        self.cursor.push_level(&mut self.levels, 0..count as Id, count, 0);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.cursor.waiting == 0 && !self.cursor.is_pending
    }

    pub(super) fn current(&self) -> &NodeOf<P> {
        &self.nodes[self.cursor.current as usize]
    }

    /// The nodes from a start to the one selected last.
    pub(super) fn path_ids(&self) -> Vec<Id> {
        let mut ids: Vec<_> = ancestry(&self.nodes, self.cursor.current).collect();
        ids.reverse();
        ids
    }

    pub(super) fn path(&self) -> Option<Path<P::State, P::Cost>> {
        let g = self.nodes.get(self.cursor.current as usize)?.g;
        let states = self.path_ids().into_iter().map(|id| self.nodes[id as usize].state.clone());
        Some(Path::new(states.collect(), g))
    }

    /// Passes over the pending node and the next waiting ones, until this many wait.
    pub(super) fn skip_until(&mut self, waiting: usize) {
        self.cursor.is_pending = false;
        while self.cursor.waiting > waiting {
            self.cursor.select(&self.nodes, &mut self.levels);
        }
    }

    /// Passes over the path's node at this depth, and all that waits below it.
    pub(super) fn skip_below(&mut self, depth: u32) {
        self.cursor.is_pending = false;
        while self.levels[..self.cursor.height].last().is_some_and(|level| level.depth > depth) {
            self.cursor.select(&self.nodes, &mut self.levels);
        }
    }

    /// A copy with a reservation of its own, if the memory limit allows.
    pub(super) fn try_clone(&self) -> Result<Self, Stop> {
        let mut copy = Self::new(self.memory.try_clone()?);
        copy.copy_from(self);
        Ok(copy)
    }

    /// Goes to the position of `other`, which has the same capacity.
    pub(super) fn copy_from(&mut self, other: &Self) {
        other.nodes[..other.cursor.len].clone_into(&mut self.nodes);
        other.levels[..other.cursor.height].clone_into(&mut self.levels);
        (self.cursor, self.capacity) = (other.cursor, other.capacity);
    }

    /// Reserves memory for more nodes. Beside the stack, each node of the path takes `extra_bytes`
    /// and this many copies of its state.
    #[cold]
    pub(super) fn grow(
        &mut self,
        problem: &P,
        extra_bytes: usize,
        copies: usize,
    ) -> Result<(), Stop> {
        let Cursor { len, depth, .. } = self.cursor;
        // A stack is small, so a generous first step would be most of its memory.
        let slots = len.max(self.nodes.len());
        let capacity = slots + slots.div_ceil(8);
        if capacity > NO_PARENT as usize / 2 {
            return Err(Stop::MemoryLimit);
        }
        let heap: usize =
            self.nodes[..len].iter().map(|node| allocated_bytes(problem, &node.state)).sum();
        let on_path = extra_bytes + size_of::<Id>() + copies * (size_of::<P::State>() + heap / len);
        let bytes = len * size_of::<NodeOf<P>>()
            + heap
            + size_of_val(&self.levels[..])
            + depth as usize * on_path;
        self.memory.resize((bytes as f64 * capacity as f64 / len as f64) as usize)?;
        self.capacity = capacity;
        Ok(())
    }
}

/// A node, its parent, and so on back to a start.
pub(super) fn ancestry<S, C>(nodes: &[StackNode<S, C>], mut next: Id) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let parent = nodes.get(next as usize)?.parent;
        Some(std::mem::replace(&mut next, parent))
    })
}
