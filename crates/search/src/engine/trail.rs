//! The path that iterative deepening is on, and the siblings that wait along it.

use crate::store::{heap_cost, next_capacity};
use crate::{Budget, Path, Problem, Stop};

pub(super) struct Step<S, C> {
    pub(super) state: S,
    pub(super) g: C,
    pub(super) h: C,
    pub(super) hash: u32,
}

/// A family of siblings: `at` is on the path, and those after it up to `end` wait.
struct Level {
    at: usize,
    end: usize,
    /// The chain of the node on the path, and what it began with before that node joined it.
    chain: usize,
    shadowed: usize,
}

/// A stack of nodes, each family of siblings on top of their parent's.
///
/// The states on the path are also chained by hash. They leave in the reverse of the order in which
/// they came, so a chain only ever changes at its head, and no general hash set is needed.
pub(super) struct Trail<P: Problem> {
    /// The stack is the first `len` of these. The rest are left to be overwritten, so that children
    /// can be written to their places while their parent is borrowed.
    nodes: Vec<Step<P::State, P::Cost>>,
    len: usize,
    /// The children for which `nodes` had no place.
    overflow: Vec<Step<P::State, P::Cost>>,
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

/// The path so far, and the place for the children of its end.
pub(super) struct Nursery<'a, S, C> {
    nodes: &'a [Step<S, C>],
    levels: &'a [Level],
    heads: &'a [usize],
    places: &'a mut [Step<S, C>],
    overflow: &'a mut Vec<Step<S, C>>,
    added: usize,
}

impl<'a, S: Eq, C> Nursery<'a, S, C> {
    /// The node that is `steps` before the end of the path.
    #[inline(always)]
    pub(super) fn back(&self, steps: usize) -> Option<&'a Step<S, C>> {
        let level = self.levels.get(self.levels.len().wrapping_sub(steps + 1))?;
        Some(&self.nodes[level.at])
    }

    #[inline(always)]
    pub(super) fn is_on_path(&self, state: &S, hash: u32) -> bool {
        let mut height = self.heads[hash as usize & (self.heads.len() - 1)];
        while height > 0 {
            let level = &self.levels[height - 1];
            if self.nodes[level.at].state == *state {
                return true;
            }
            height = level.shadowed;
        }
        false
    }

    /// The id that the next child gets.
    #[inline(always)]
    pub(super) fn next_id(&self) -> usize {
        self.nodes.len() + self.added
    }

    #[inline(always)]
    pub(super) fn add(&mut self, child: Step<S, C>) {
        match self.places.get_mut(self.added) {
            Some(place) => *place = child,
            None => self.overflow.push(child),
        }
        self.added += 1;
    }
}

/// With this many chains for each node, nearly every look-up meets an empty one.
const CHAINS_PER_NODE: usize = 4;

impl<P: Problem> Trail<P> {
    pub(super) fn new() -> Self {
        Self {
            nodes: Vec::new(),
            len: 0,
            overflow: Vec::new(),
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
        self.len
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
        self.levels[depth].at
    }

    /// Opens a family on top of the stack, to be closed by [`end_family`](Self::end_family).
    #[inline(always)]
    pub(super) fn begin_family(&mut self) -> Nursery<'_, P::State, P::Cost> {
        let (nodes, places) = self.nodes.split_at_mut(self.len);
        let (levels, heads, overflow) = (&self.levels, &self.heads, &mut self.overflow);
        Nursery { nodes, levels, heads, places, overflow, added: 0 }
    }

    /// `end` is the nursery's [`next_id`](Nursery::next_id).
    #[inline(always)]
    pub(super) fn end_family(&mut self, end: usize) {
        if end > self.nodes.len() {
            self.nodes.append(&mut self.overflow);
        }
        self.waiting += end - self.len;
        self.len = end;
    }

    /// Moves the end of the path to the next node in depth-first order, if one waits.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        if self.waiting == 0 {
            return false;
        }
        self.waiting -= 1;
        // The first child of the end of the path or, failing that, the nearest waiting sibling.
        let mut at = self.levels.last().map_or(0, |level| level.end);
        while at == self.len {
            let left = self.levels.pop().expect("a node waits");
            self.heads[left.chain] = left.shadowed;
            (at, self.len) = (left.at + 1, left.end);
        }
        self.shared_with_best = self.shared_with_best.min(self.levels.len());
        let chain = self.nodes[at].hash as usize & (self.heads.len() - 1);
        let shadowed = std::mem::replace(&mut self.heads[chain], self.levels.len() + 1);
        self.levels.push(Level { at, end: self.len, chain, shadowed });
        true
    }

    /// Empties the trail for another round.
    pub(super) fn clear(&mut self) {
        self.len = 0;
        for level in self.levels.drain(..) {
            self.heads[level.chain] = 0;
        }
    }

    pub(super) fn path(&self) -> Option<Path<P::State, P::Cost>> {
        let g = self.at(self.height().checked_sub(1)?).g;
        Some(Path::new((0..self.height()).map(|depth| self.at(depth).state.clone()).collect(), g))
    }

    /// Remembers the path if it ends at the lowest h so far.
    #[inline(always)]
    pub(super) fn offer_as_best(&mut self) {
        let h = self.at(self.height() - 1).h;
        if self.best_costs.is_none_or(|(_, lowest)| h < lowest) {
            self.keep_as_best();
        }
    }

    #[cold]
    fn keep_as_best(&mut self) {
        let end = self.at(self.height() - 1);
        self.best_costs = Some((end.g, end.h));
        // Copying only what has changed keeps a long, steadily improving descent linear.
        self.best.truncate(self.shared_with_best);
        for depth in self.shared_with_best..self.height() {
            self.best.push(self.at(depth).state.clone());
        }
        self.shared_with_best = self.height();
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

    /// Makes the trail count as full, so that the budget is asked again before it is added to.
    pub(super) fn forfeit_room(&mut self) {
        self.room = 0;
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
        // The best path is held twice when a stopped search hands it out.
        let best_bytes = 2 * self.best.len() * (size_of::<P::State>() + heap_each);
        let bytes = room * node_bytes + best_bytes + chains * size_of::<usize>();
        budget.hold(bytes + apart)?;
        (self.room, self.bytes) = (room, bytes);
        if chains > self.heads.len() {
            self.heads = vec![0; chains];
            for (depth, level) in self.levels.iter_mut().enumerate() {
                level.chain = self.nodes[level.at].hash as usize & (chains - 1);
                level.shadowed = std::mem::replace(&mut self.heads[level.chain], depth + 1);
            }
        }
        Ok(())
    }
}
