//! Watching a search as it runs.

/// Something that is told each thing a search does. Closures are observers, through
/// [`Search::on_event`](crate::Search::on_event); `()` stands for no observer, and costs nothing.
pub trait Observer<S, C> {
    /// Whether events are wanted at all. If not, they are never built.
    const ACTIVE: bool = true;

    /// Receives one event.
    fn observe(&mut self, event: Event<'_, S, C>);

    /// Whether it still needs [`Event::Generate`] and [`Event::Select`]. Those events are
    /// slow to build, as they hold a heuristic value that the strategy may not need.
    fn wants_nodes(&self) -> bool {
        true
    }

    /// How [`Search::labels`](crate::Search::labels) passes a label to the search.
    #[doc(hidden)]
    fn state_label(&self, state: &S, parent: Option<&S>) -> Option<String> {
        let _ = (state, parent);
        None
    }
}

impl<S, C> Observer<S, C> for () {
    const ACTIVE: bool = false;

    fn observe(&mut self, _: Event<'_, S, C>) {}
}

impl<S, C, F: FnMut(Event<'_, S, C>)> Observer<S, C> for F {
    fn observe(&mut self, event: Event<'_, S, C>) {
        self(event);
    }
}

/// One thing that a search did.
///
/// A node is known by an `id` from when it is added to the frontier. Depth-first strategies give
/// the id to another node once they have backed out of it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, S, C> {
    /// A start, or a child of the node selected last, was offered to the frontier.
    #[non_exhaustive]
    Generate {
        /// The state and its costs.
        node: Visit<'a, S, C>,
        /// The id of its parent; a start has none.
        parent: Option<usize>,
        /// What became of it.
        fate: Fate,
    },
    /// A node left the frontier, to be tested or expanded.
    #[non_exhaustive]
    Select {
        /// Which node.
        id: usize,
        /// Its state and costs.
        node: Visit<'a, S, C>,
    },
    /// The node selected last is being expanded; its children follow.
    Expand,
    /// A node is a goal or, in a bidirectional search, the place where the two halves meet.
    #[non_exhaustive]
    Goal {
        /// Which node.
        id: usize,
        /// The node with the same state in the other half of a bidirectional search.
        meets: Option<usize>,
    },
    /// A node left the frontier without being selected: it did not fit in a beam, it cannot beat the
    /// best solution, its state has been expanded, or another node has made it useless.
    #[non_exhaustive]
    Drop {
        /// Which node.
        id: usize,
    },
    /// Iterative deepening begins a round from the starts.
    #[non_exhaustive]
    Deepen {
        /// The greatest depth, or g + h, that this round allows.
        bound: f64,
    },
    /// Anytime beam search begins a pass from the starts.
    #[non_exhaustive]
    Widen {
        /// How many nodes this pass keeps at each depth.
        width: usize,
    },
    /// The node selected last is the best solution so far. If it stays so, a `Goal` names it at the end.
    #[non_exhaustive]
    Improve {
        /// Which node.
        id: usize,
        /// What the solution costs.
        cost: C,
    },
}

/// A state, as one path reaches it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Visit<'a, S, C> {
    /// The state.
    pub state: &'a S,
    /// The cost of the path to it or, if that overflows, to its parent.
    pub g: C,
    /// Its heuristic value, whether or not the strategy uses it. For a dead end it is 0.
    pub h: C,
    /// Whether the path comes from a goal, in a bidirectional search.
    pub backward: bool,
}

/// What became of a generated node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It joined the frontier.
    #[non_exhaustive]
    Added {
        /// Its id from now on.
        id: usize,
        /// Its place in the frontier.
        rank: Rank,
        /// The node that reached the same state at a higher cost. If that one is still in the
        /// frontier, it leaves.
        improves: Option<usize>,
    },
    /// Its state had been reached before, so it was skipped.
    Seen,
    /// It was cut off: it lies beyond this round's bound, it cannot beat the best solution, or its
    /// cost overflows.
    BeyondBound,
    /// The heuristic says that no goal can be reached from it.
    DeadEnd,
    /// A state that [dominates](crate::Problem::dominates) it was reached at no higher cost.
    Dominated,
}

/// A node's place in the frontier: the lowest leaves first. The two halves of a bidirectional
/// search each have their own order. If [`Ties`](crate::Ties) go by name or by path, nodes with the
/// same priority have the same rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(crate) u64, pub(crate) u128);

impl Rank {
    /// The rank on a stack: later expansions first, and their children in the order emitted.
    pub(crate) fn stacked(expansions: u64, id: usize) -> Self {
        Self(!expansions, id as u128)
    }

    /// The rank in a queue.
    pub(crate) fn queued(id: usize) -> Self {
        Self(0, id as u128)
    }
}
