//! Small graphs on which the strategies of an exercise give different answers.

mod legibility;
mod random_graph;

use plugin::{
    AnyPuzzle, Error, Exercise, GeneratorSettings, KindOption, Route, Settings, Solution,
};
use random_graph::{Quality, RandomGraph};
use search::{Limits, Strategy, Visited};
use serde_json::Value;

use super::Graph;
use super::read::Reading;
use crate::exercises::{Proposer, Random, strategies_or};

const USUAL_STRATEGIES: [Strategy; 5] =
    [Strategy::Dfs, Strategy::Bfs, Strategy::BestFirst, Strategy::UniformCost, Strategy::AStar];
/// A search that expands more nodes is too long to work by hand.
const MAX_NODES: u64 = 40;

pub(super) fn options() -> [KindOption; 3] {
    [
        KindOption::new("size", "N", "The number of nodes, from 5 to 14 [default: 8]").parsed_as::<usize>(),
        KindOption::new("heuristic", "QUALITY", "Whether a graph's heuristic is consistent, only admissible, or neither [default: consistent]")
            .one_of(["consistent", "admissible", "neither"]),
        KindOption::switch("directed", "Make a graph's edges one-way"),
    ]
}

pub(super) struct GraphProposer {
    nodes: usize,
    is_directed: bool,
    quality: Quality,
    strategies: Vec<Strategy>,
    settings: Settings,
}

/// What a strategy is guaranteed to minimise. No graph makes two with the same guarantee differ in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Optimum {
    Moves,
    Cost,
}

impl GraphProposer {
    pub(super) fn new(generator_settings: &GeneratorSettings) -> Result<Self, Error> {
        let options = &generator_settings.options;
        let nodes = options.parsed("size").unwrap_or(8);
        if !(5..=14).contains(&nodes) {
            return Err(Error::Refused(format!(
                "--size cannot be {nodes}: a graph has from 5 to 14 nodes"
            )));
        }
        let quality = match options.get("heuristic") {
            Some("admissible") => Quality::OnlyAdmissible,
            Some("neither") => Quality::Inadmissible,
            _ => Quality::Consistent,
        };
        let mut settings = Settings::default();
        (settings.conventions, settings.limits) =
            (generator_settings.conventions, Limits::new().nodes(MAX_NODES));
        let strategies = strategies_or(generator_settings, &USUAL_STRATEGIES);
        Ok(Self { nodes, is_directed: options.has("directed"), quality, strategies, settings })
    }

    fn optimum(&self, strategy: Strategy) -> Option<Optimum> {
        let never_reopens = self.settings.conventions.visited == Some(Visited::Expanded);
        match (strategy, self.quality) {
            (Strategy::Bfs | Strategy::Iddfs | Strategy::Bidirectional, _) => Some(Optimum::Moves),
            (Strategy::AStar, Quality::Inadmissible) => None,
            (Strategy::AStar, Quality::OnlyAdmissible) if never_reopens => None,
            (
                Strategy::Dfs
                | Strategy::BestFirst
                | Strategy::WeightedAStar { .. }
                | Strategy::Beam { .. },
                _,
            ) => None,
            _ => Some(Optimum::Cost),
        }
    }

    /// Whether the strategies find different paths. Those with the same [`Optimum`] are exempt, and
    /// so are up to `repeats` others. Any two with the same path must expand different numbers of nodes.
    fn answers_differ(&self, puzzle: &AnyPuzzle, mut repeats: usize) -> Result<bool, Error> {
        let (mut settings, mut earlier) = (self.settings.clone(), Vec::<Answer>::new());
        for &strategy in &self.strategies {
            settings.strategy = Some(strategy);
            let answer = puzzle.solve(&settings)?;
            let (Some(Solution::Route(route)), None) = (answer.solution, answer.verdict.stop())
            else {
                return Ok(false);
            };
            let (optimum, expanded) = (self.optimum(strategy), answer.work.stats.expanded);
            let answer = Answer { strategy, optimum, route, expanded };
            if earlier.iter().any(|other| answer.is_like(other) && other.expanded == expanded) {
                return Ok(false);
            }
            if earlier.iter().any(|other| answer.is_like(other) && !answer.has_same_optimum(other))
            {
                let Some(fewer) = repeats.checked_sub(1) else { return Ok(false) };
                repeats = fewer;
            }
            earlier.push(answer);
        }
        Ok(true)
    }

    /// After this many attempts, one more strategy may repeat another's path. A small graph has few
    /// paths, so that happens sooner.
    fn attempts_per_repeat(&self) -> usize {
        if self.nodes < 8 { 20_000 } else { 300_000 }
    }
}

/// What one strategy finds.
struct Answer {
    strategy: Strategy,
    optimum: Option<Optimum>,
    route: Route,
    expanded: u64,
}

impl Answer {
    fn has_same_optimum(&self, other: &Self) -> bool {
        self.optimum.is_some() && self.optimum == other.optimum
    }

    /// Whether the two count as the same path. A* differs from an optimal strategy only if its path
    /// costs more, since the exercise is to show the effect of a bad heuristic.
    fn is_like(&self, other: &Self) -> bool {
        let is_optimal_astar = |astar: &Self, best: &Self| {
            astar.strategy == Strategy::AStar
                && best.optimum == Some(Optimum::Cost)
                && astar.route.cost == best.route.cost
        };
        self.has_same_optimum(other)
            || self.route.moves == other.route.moves
            || is_optimal_astar(self, other)
            || is_optimal_astar(other, self)
    }
}

impl Proposer for GraphProposer {
    const KIND: &str = "graph";

    fn attempts(&self) -> usize {
        self.attempts_per_repeat() * self.strategies.len().min(4)
    }

    fn propose(&self, random: &mut Random, attempt: usize) -> Result<Option<Value>, Error> {
        let Some(proposal) = RandomGraph::new(self.nodes, self.is_directed, self.quality, random)
        else {
            return Ok(None);
        };
        let graph = proposal.graph();
        let puzzle =
            AnyPuzzle::from(Graph(Reading { graph: graph.clone(), note: None, positions: None }));
        let is_good = self.answers_differ(&puzzle, attempt / self.attempts_per_repeat())?
            && legibility::is_clear(&graph);
        Ok(is_good.then(|| proposal.keys()))
    }

    fn failure(&self) -> String {
        format!(
            "no graph of {} nodes was found on which all these strategies end with different answers; \
             choose fewer --strategies, another --size or other conventions",
            self.nodes
        )
    }

    fn exercise(&self) -> Exercise {
        let instructions = "Find a path from S to G. Each edge shows its cost, and each node its heuristic \
            value h. A node's children are given in alphabetical order.";
        let mut exercise = Exercise::new(instructions, self.strategies.clone());
        exercise.has_audit = true;
        exercise
    }
}
