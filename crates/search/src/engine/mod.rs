//! The algorithms. Each takes one step at a time; [`Search`](crate::Search) does the rest.

mod algorithm;
mod anytime;
mod bfs;
mod bidirectional;
mod bidirectional_astar;
mod context;
mod depth_first;
mod graph_search;
mod layers;
mod meeting;
mod prefetch;
mod sharded_bfs;
mod textbook;
mod threads;

use algorithm::Algorithm;
pub(crate) use algorithm::Status;
use anytime::{AnytimeBeam, BranchAndBound};
use bidirectional::Bidirectional;
use bidirectional_astar::BidirectionalAStar;
pub(crate) use context::{Context, Goals};
use depth_first::DepthFirst;
use graph_search::GraphSearch;
pub(crate) use layers::Layers;
use sharded_bfs::ShardedBfs;
use textbook::Textbook;
pub(crate) use threads::Threads;

use crate::conventions::Visited;
use crate::cost::Cost;
use crate::error::Error;
use crate::event::Observer;
use crate::frontier::{Beam, Priority, Queue, Stack};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Duplicates;
use crate::strategy::Strategy;

/// The algorithm behind a strategy, chosen once for a search and not once for a node.
pub(crate) enum Engine<P: Problem> {
    Dfs(GraphSearch<P, Stack>),
    Bfs(GraphSearch<P, Queue>),
    Priority(GraphSearch<P, Priority<P::Cost>>),
    Beam(GraphSearch<P, Beam>),
    ShardedBfs(Box<ShardedBfs<P>>),
    DepthFirst(DepthFirst<P, false>),
    IdaStar(DepthFirst<P, true>),
    Bidirectional(Box<Bidirectional<P>>),
    BidirectionalAStar(Box<BidirectionalAStar<P>>),
    BranchAndBound(Box<BranchAndBound<P>>),
    AnytimeBeam(Box<AnytimeBeam<P>>),
    Textbook(Box<Textbook<P>>),
}

macro_rules! with_algorithm {
    ($engine:expr, $algorithm:ident => $body:expr) => {
        match $engine {
            Engine::Dfs($algorithm) => $body,
            Engine::Bfs($algorithm) => $body,
            Engine::Priority($algorithm) => $body,
            Engine::Beam($algorithm) => $body,
            Engine::ShardedBfs($algorithm) => $body,
            Engine::DepthFirst($algorithm) => $body,
            Engine::IdaStar($algorithm) => $body,
            Engine::Bidirectional($algorithm) => $body,
            Engine::BidirectionalAStar($algorithm) => $body,
            Engine::BranchAndBound($algorithm) => $body,
            Engine::AnytimeBeam($algorithm) => $body,
            Engine::Textbook($algorithm) => $body,
        }
    };
}

impl<P: Problem> Engine<P> {
    pub(crate) fn new<O: Observer<P::State, P::Cost>>(
        cx: &Context<P, O>,
        strategy: Strategy,
        threads: &Threads<P>,
    ) -> Result<Self, Error> {
        let Context { problem, budget, conventions, .. } = cx;
        let visited = conventions.visited.map(|visited| visited != Visited::Off);
        let lacks_labels = || cx.observer.state_label(&cx.starts[0], None).is_none();
        let (skip, improve) = if visited.unwrap_or(!problem.is_tree()) {
            (Duplicates::Skip, Duplicates::Improve)
        } else {
            (Duplicates::Keep, Duplicates::Keep)
        };
        let has_dominance = cx.goals == Goals::Best
            && visited != Some(false)
            && cx.starts.iter().any(|start| problem.dominance_key(start).is_some());
        let ignores_costs = strategy.priority(0.0, 0.0).is_none();
        Ok(match strategy {
            _ if P::Cost::IS_PROFIT && !strategy.is_anytime() && !ignores_costs => {
                return Err(Error::CannotMaximise);
            }
            _ if strategy.is_anytime() && cx.goals != Goals::Best => {
                return Err(Error::OneSolutionOnly);
            }
            Strategy::WeightedAStar { weight } if !(1.0..=f64::MAX).contains(&weight) => {
                return Err(Error::BadWeight);
            }
            Strategy::Beam { width: 0 } => return Err(Error::BadWidth),
            _ if !conventions.suit(strategy) => return Err(Error::UnsuitableConventions),
            _ if conventions.need_labels(strategy) && lacks_labels() => {
                return Err(Error::NoLabels);
            }

            _ if !conventions.are_default_for(strategy) && !strategy.is_bidirectional() => {
                Self::Textbook(Box::new(Textbook::new(cx, strategy)))
            }
            Strategy::Dfs if skip == Duplicates::Keep => {
                Self::DepthFirst(DepthFirst::dfs(budget, threads.depth_first))
            }
            Strategy::Dfs => Self::Dfs(GraphSearch::new(Stack::default(), skip, budget)),
            Strategy::Bfs => Self::Bfs(GraphSearch::new(Queue::default(), skip, budget)),
            Strategy::BestFirst => {
                Self::Priority(GraphSearch::new(Priority::new(strategy), skip, budget))
            }
            Strategy::UniformCost | Strategy::AStar | Strategy::WeightedAStar { .. } => {
                Self::Priority(if has_dominance {
                    GraphSearch::with_dominance(Priority::new(strategy), budget)
                } else {
                    GraphSearch::new(Priority::new(strategy), improve, budget)
                })
            }
            Strategy::Beam { width } => {
                Self::Beam(GraphSearch::new(Beam::new(width), skip, budget))
            }
            Strategy::Iddfs => Self::DepthFirst(
                DepthFirst::dfs(budget, threads.depth_first).deepening(problem, visited, budget),
            ),
            Strategy::IdaStar => Self::IdaStar(
                DepthFirst::dfs(budget, threads.ida_star).deepening(problem, visited, budget),
            ),
            Strategy::Bidirectional => {
                Self::Bidirectional(Box::new(Bidirectional::new(problem, budget)?))
            }
            Strategy::BidirectionalAStar => {
                Self::BidirectionalAStar(Box::new(BidirectionalAStar::new(problem, budget)?))
            }
            Strategy::BranchAndBound => {
                let keeps_visited = has_dominance || skip != Duplicates::Keep;
                Self::BranchAndBound(Box::new(BranchAndBound::new(keeps_visited, budget)))
            }
            Strategy::AnytimeBeam => {
                let keeps_visited = visited.unwrap_or(!problem.is_acyclic());
                Self::AnytimeBeam(Box::new(AnytimeBeam::new(keeps_visited, budget, threads.beam)))
            }
        })
    }

    pub(crate) fn run<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        one_step: bool,
        threads: &Threads<P>,
    ) -> Result<Status, Error> {
        if let (Self::Bfs(bfs), Some(parallel), false) =
            (&mut *self, threads.breadth_first, one_step)
        {
            match bfs::run_until_sharded(bfs, cx, parallel)? {
                bfs::Progress::Reached(status) => return Ok(status),
                bfs::Progress::Sharded(sharded) => *self = Self::ShardedBfs(sharded),
            }
        }
        with_algorithm!(self, algorithm => algorithm.run(cx, one_step))
    }

    pub(crate) fn goal(&self) -> (&P::State, P::Cost) {
        with_algorithm!(self, algorithm => algorithm.goal())
    }

    pub(crate) fn goal_path(&self) -> Path<P::State, P::Cost> {
        with_algorithm!(self, algorithm => algorithm.goal_path())
    }

    pub(crate) fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        with_algorithm!(self, algorithm => algorithm.partial_path())
    }

    pub(crate) fn has_incumbent(&self) -> bool {
        with_algorithm!(self, algorithm => algorithm.has_incumbent())
    }

    pub(crate) fn bound(&self) -> Option<P::Cost> {
        with_algorithm!(self, algorithm => algorithm.bound())
    }
}
