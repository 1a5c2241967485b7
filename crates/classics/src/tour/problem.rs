//! A tour as a search: each move goes to a place that is still to be visited.

use std::hash::Hash;

use search::Problem;

use super::heuristic::Heuristic;
use super::instance::Tour;
use super::length::Length;
use super::place_set::PlaceSet;
use super::spanning_tree::SpanningTree;
use super::tables::Tables;

/// Up to this many places, a spanning tree for each node is worth its time.
const FEW_PLACES: usize = 200;

/// A [`Tour`] of up to 64 × `WORDS` places, ready to be searched.
#[derive(Clone, Debug)]
pub struct TourProblem<const WORDS: usize> {
    tables: Tables<WORDS>,
    heuristic: Heuristic,
    spanning_tree: Option<SpanningTree>,
}

/// The present place and time, and the places that are still to be visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TourState<const WORDS: usize> {
    /// The depot is among them until the tour is back there.
    remaining: PlaceSet<WORDS>,
    place: u32,
    /// Always 0 without windows.
    time: u64,
    /// Two lower bounds on the remaining cost, by reducing the rows first and the columns first. They
    /// follow from the other fields, and are updated move by move.
    bounds: [u64; 2],
    /// A third, if the heuristic is the spanning tree. All the children of a state share one tree.
    tree_bound: u64,
}

impl<const WORDS: usize> TourState<WORDS> {
    /// The earliest time at which the present place can be left. It is 0 in a tour without windows.
    pub fn time(&self) -> Length {
        Length(self.time)
    }
}

impl Tour {
    /// The tour as a problem, if it has at most 64 × `WORDS` places. A state holds its set of places
    /// in `WORDS` 64-bit words, so a search is faster with fewer.
    ///
    /// The heuristic is the spanning tree for up to 200 places with symmetric distances and no windows,
    /// and otherwise the reduction.
    pub fn problem<const WORDS: usize>(&self) -> Option<TourProblem<WORDS>> {
        let places = self.places();
        if places > 64 * WORDS {
            return None;
        }
        let problem = TourProblem {
            tables: Tables::new(self),
            heuristic: Heuristic::Reduction,
            spanning_tree: None,
        };
        let is_symmetric =
            || (0..places).all(|a| (0..a).all(|b| self.distance(a, b) == self.distance(b, a)));
        let suits_trees = self.windows().is_none() && places <= FEW_PLACES && is_symmetric();
        Some(if suits_trees { problem.with_heuristic(Heuristic::SpanningTree) } else { problem })
    }
}

impl<const WORDS: usize> TourProblem<WORDS> {
    /// Chooses the heuristic.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        let distance = |from, to| self.tables.distances_from(from)[to];
        let spanning_tree = match (heuristic, self.spanning_tree) {
            (Heuristic::SpanningTree, Some(tree)) => Some(tree),
            (Heuristic::SpanningTree, None) => {
                Some(SpanningTree::new(self.tables.places.len(), distance))
            }
            _ => None,
        };
        Self { heuristic, spanning_tree, ..self }
    }

    /// The heuristic that is chosen.
    pub fn chosen_heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// At the depot at time 0.
    pub fn start(&self) -> TourState<WORDS> {
        let (places, depot) = (&self.tables.places, self.tables.depot());
        let bounds = [0, 1]
            .map(|at| places.iter().map(|place| place.leaving[at] + place.entering[at]).sum());
        let remaining = if depot == 0 { PlaceSet::NONE } else { PlaceSet::of(0..=depot) };
        TourState { remaining, place: depot as u32, time: 0, bounds, tree_bound: 0 }
    }

    /// The number of the place at which a state is.
    pub fn place(&self, state: &TourState<WORDS>) -> usize {
        self.tables.places[state.place as usize].number
    }

    /// The numbers of the places that a state must still go to.
    pub fn remaining(&self, state: &TourState<WORDS>) -> impl Iterator<Item = usize> {
        state.remaining.iter().map(|place| self.tables.places[place].number)
    }

    /// Whether some remaining place closes before it can be reached.
    #[inline]
    fn is_too_late(&self, state: &TourState<WORDS>) -> bool {
        let (places, here) = (&self.tables.places, state.place as usize);
        let (times, latest) =
            (self.tables.least_times_from(here), state.time + places[here].farthest);
        // The places are in the order in which they close, and any can be reached by `latest`.
        let mut urgent = state.remaining.iter().take_while(|&to| places[to].close < latest);
        urgent.any(|to| state.time + times[to] > places[to].close)
    }
}

impl<const WORDS: usize> Problem for TourProblem<WORDS> {
    type State = TourState<WORDS>;
    type Cost = Length;

    #[inline]
    fn expand(&self, state: &Self::State, emit: &mut impl FnMut(Self::State, Length)) {
        let Some(first_to_close) = state.remaining.iter().next() else { return };
        let (places, here) = (&self.tables.places, &self.tables.places[state.place as usize]);
        let distances = self.tables.distances_from(state.place as usize);
        // Any other move would miss the window of the remaining place that closes first.
        let candidates =
            state.remaining.and(&here.next).and(&places[first_to_close].may_be_earlier);
        let depot = self.tables.depot();
        let tree_bounds = self
            .spanning_tree
            .as_ref()
            .map(|tree| tree.bounds(&Vec::from_iter(state.remaining.without(depot).iter())));
        for to in candidates.iter() {
            let (there, distance) = (&places[to], distances[to]);
            let time =
                if self.tables.has_windows() { there.open.max(state.time + distance) } else { 0 };
            if time <= there.close && state.remaining.and(&there.earlier).is_empty() {
                let bounds =
                    [0, 1].map(|at| state.bounds[at] - here.leaving[at] - there.entering[at]);
                let tree_bound = match &tree_bounds {
                    Some(bound_from) if to != depot => bound_from(to),
                    _ => 0,
                };
                let remaining = state.remaining.without(to);
                let child = TourState { remaining, place: to as u32, time, bounds, tree_bound };
                emit(child, Length(distance));
            }
        }
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        state.remaining.is_empty()
    }

    #[inline]
    fn estimate(&self, state: &Self::State) -> Option<Length> {
        match self.heuristic {
            Heuristic::Zero => Some(Length(0)),
            _ if self.tables.has_windows() && self.is_too_late(state) => None,
            _ => Some(Length(state.bounds[0].max(state.bounds[1]).max(state.tree_bound))),
        }
    }

    fn is_acyclic(&self) -> bool {
        true
    }

    #[inline]
    fn dominance_key(&self, state: &Self::State) -> Option<impl Hash + Eq> {
        Some((&state.remaining, state.place))
    }

    #[inline]
    fn dominates(&self, state: &Self::State, other: &Self::State) -> bool {
        state.time <= other.time
    }
}
