//! All the cheapest paths: A* goes on while a path could still tie, and keeps each move that does.

use super::best_first::BestFirst;
use super::listing::Listing;
use super::tight_graph::TightGraph;
use crate::cost::{Cost, is_cheaper};
use crate::engine::Context;
use crate::error::Error;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Id;

/// All the paths of the lowest cost, held as a graph, so that there may be any number of them.
/// [`Search::cheapest_paths`](crate::Search::cheapest_paths) gives it.
#[derive(Clone, Debug)]
pub struct CheapestPaths<S, C> {
    states: Vec<S>,
    graph: TightGraph,
    cost: Option<C>,
}

impl<S: Clone, C: Cost> CheapestPaths<S, C> {
    /// What each of them costs, or `None` if no goal can be reached.
    pub fn cost(&self) -> Option<C> {
        self.cost
    }

    /// The states that lie on any of them, each once. Cycles that cost nothing are included.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// How many there are.
    ///
    /// # Errors
    /// [`Error::Cycle`] if one can go round a cycle that costs nothing, or [`Error::CountOverflow`].
    pub fn count(&self) -> Result<u128, Error> {
        self.graph.count_paths()
    }

    /// The paths that repeat no state, made as they are asked for. Children come in the order emitted.
    pub fn iter(&self) -> impl Iterator<Item = Path<S, C>> {
        let mut listing = Listing::new(&self.graph);
        std::iter::from_fn(move || {
            let states =
                listing.next(&self.graph)?.iter().map(|&id| self.states[id as usize].clone());
            Some(Path::new(states.collect(), self.cost?))
        })
    }
}

pub(crate) fn find_cheapest<P: Problem, O>(
    cx: &mut Context<P, O>,
    is_informed: bool,
) -> Result<CheapestPaths<P::State, P::Cost>, Error> {
    let mut search = BestFirst::new(cx, is_informed)?;
    search.tight_moves = Some(Vec::new());
    search.add_starts(cx)?;
    let starts = search.store.len() as Id;
    let (mut cost, mut goals) = (None, Vec::new());
    while let Some(node) = search.select(cx, cost)? {
        let g = search.store.g(node);
        if !cx.problem.is_goal(search.store.state(node)) {
            search.expand(cx, node)?;
        } else if cost.is_none_or(|lowest| is_cheaper(g, lowest)) {
            (cost, goals) = (Some(g), vec![node]);
        } else if cost.is_some_and(|lowest| !is_cheaper(lowest, g)) {
            goals.push(node);
        }
    }
    cx.check_complete()?;
    if cost.is_none() && search.has_overflowed {
        return Err(Error::CostOverflow);
    }
    let moves = search.tight_moves.unwrap_or_default();
    let (graph, ids) = TightGraph::new(search.store.len(), starts, &moves, &goals);
    let states = ids.into_iter().map(|id| search.store.state(id).clone()).collect();
    Ok(CheapestPaths { states, graph, cost })
}
