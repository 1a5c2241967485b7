//! The path that iterative deepening is on, and the siblings that wait along it.

use crate::store::{heap_cost, next_capacity};
use crate::{Budget, Path, Problem, Stop};

pub(super) struct Step<S, C> {
    pub(super) state: S,
    pub(super) g: C,
    pub(super) h: C,
    pub(super) hash: u32,
}

/// A family of siblings. Those from `next` to `end` wait; the one before `next` is on the path.
struct Level {
    next: usize,
    end: usize,
    /// What the chain of the node on the path began with before that node joined it.
    shadowed: Option<usize>,
}

/// A stack of nodes, each family of siblings on top of their parent's.
///
/// The states on the path are also chained by hash. They leave in the reverse of the order in which
/// they came, so a chain only ever changes at its head, and no general hash set is needed.
pub(super) struct Trail<P: Problem> {
    nodes: Vec<Step<P::State, P::Cost>>,
    levels: Vec<Level>,
    /// For each chain, its deepest level plus one, or 0.
    heads: Vec<usize>,
    waiting: usize,
    /// How many nodes the budget has granted memory for, and that memory.
    room: usize,
    bytes: usize,
    /// The path to the lowest h so far with its (g, h), and how much of it is still the trail's.
    best: Vec<P::State>,
    best_costs: Option<(P::Cost, P::Cost)>,
    shared_with_best: usize,
}

/// With this many chains for each node, nearly every look-up meets an empty one.
const CHAINS_PER_NODE: usize = 4;

impl<P: Problem> Trail<P> {
    pub(super) fn new() -> Self {
        Self {
            nodes: Vec::new(),
            levels: Vec::new(),
            heads: vec![0; 1024],
            waiting: 0,
            room: 0,
            bytes: 0,
            best: Vec::new(),
            best_costs: None,
            shared_with_best: 0,
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn waiting(&self) -> usize {
        self.waiting
    }

    /// The number of nodes on the path.
    #[inline]
    pub(super) fn height(&self) -> usize {
        self.levels.len()
    }

    /// The node on the path at `depth`.
    #[inline]
    pub(super) fn at(&self, depth: usize) -> &Step<P::State, P::Cost> {
        &self.nodes[self.id_at(depth)]
    }

    #[inline]
    pub(super) fn id_at(&self, depth: usize) -> usize {
        self.levels[depth].next - 1
    }

    /// Puts a family on top, leaving `family` empty.
    #[inline]
    pub(super) fn push_family(&mut self, family: &mut Vec<Step<P::State, P::Cost>>) {
        if !family.is_empty() {
            let next = self.nodes.len();
            self.waiting += family.len();
            // Families are small, and a call to `memcpy` would cost more than this loop.
            for node in family.drain(..) {
                self.nodes.push(node);
            }
            self.levels.push(Level { next, end: self.nodes.len(), shadowed: None });
        }
    }

    /// Moves the end of the path to the next node in depth-first order, if one waits.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        if self.waiting == 0 {
            return false;
        }
        self.waiting -= 1;
        let mask = self.heads.len() - 1;
        loop {
            let height = self.levels.len();
            let level = &mut self.levels[height - 1];
            if let Some(shadowed) = level.shadowed {
                self.heads[self.nodes[level.next - 1].hash as usize & mask] = shadowed;
            }
            if level.next < level.end {
                self.nodes.truncate(level.end);
                let head = &mut self.heads[self.nodes[level.next].hash as usize & mask];
                level.shadowed = Some(std::mem::replace(head, height));
                level.next += 1;
                self.shared_with_best = self.shared_with_best.min(height - 1);
                return true;
            }
            self.levels.pop();
        }
    }

    /// Empties the trail for another round.
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.levels.clear();
        self.heads.fill(0);
    }

    #[inline]
    pub(super) fn is_on_path(&self, state: &P::State, hash: u32) -> bool {
        let mut height = self.heads[hash as usize & (self.heads.len() - 1)];
        while height > 0 {
            if self.at(height - 1).state == *state {
                return true;
            }
            height = self.levels[height - 1].shadowed.unwrap_or(0);
        }
        false
    }

    pub(super) fn path(&self) -> Option<Path<P::State, P::Cost>> {
        let g = self.at(self.height().checked_sub(1)?).g;
        Some(Path::new((0..self.height()).map(|depth| self.at(depth).state.clone()).collect(), g))
    }

    /// Remembers the path if it ends at the lowest h so far.
    #[inline]
    pub(super) fn offer_as_best(&mut self) {
        let end = self.at(self.height() - 1);
        if self.best_costs.is_none_or(|(_, lowest)| end.h < lowest) {
            self.best_costs = Some((end.g, end.h));
            // Copying only what has changed keeps a long, steadily improving descent linear.
            self.best.truncate(self.shared_with_best);
            for depth in self.shared_with_best..self.height() {
                self.best.push(self.at(depth).state.clone());
            }
            self.shared_with_best = self.height();
        }
    }

    pub(super) fn best_path(&self) -> Option<Path<P::State, P::Cost>> {
        self.best_costs.map(|(g, _)| Path::new(self.best.clone(), g))
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() >= self.room
    }

    /// Asks the budget for more memory, on top of `apart` bytes that are held for something else.
    #[cold]
    pub(super) fn grow(
        &mut self,
        problem: &P,
        budget: &mut Budget,
        apart: usize,
    ) -> Result<(), Stop> {
        let room = next_capacity(self.nodes.len(), 0);
        let chains = (room * CHAINS_PER_NODE).next_power_of_two().max(self.heads.len());
        let heap: usize = self.nodes.iter().map(|node| heap_cost(problem, &node.state)).sum();
        let heap_each = heap / self.nodes.len().max(1);
        let node_bytes = size_of::<Step<P::State, P::Cost>>() + size_of::<Level>() + heap_each;
        let best_bytes = self.best.len() * (size_of::<P::State>() + heap_each);
        let bytes = room * node_bytes + best_bytes + chains * size_of::<usize>();
        budget.hold(bytes + apart)?;
        (self.room, self.bytes) = (room, bytes);
        if chains > self.heads.len() {
            self.heads = vec![0; chains];
            for (depth, level) in self.levels.iter_mut().enumerate() {
                let head = &mut self.heads[self.nodes[level.next - 1].hash as usize & (chains - 1)];
                level.shadowed = Some(std::mem::replace(head, depth + 1));
            }
        }
        Ok(())
    }
}
