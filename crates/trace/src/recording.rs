//! A finished search, with everything that the formats show of it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use display::{Number, counted};
use search::{Conventions, Rank, Stats, Stop};

use crate::allowance::Allowance;
use crate::appearance::{Scene, StoredRemark};
use crate::method::Method;
use crate::shape::{Picture, Shape};

/// The steps of one search, and how it ended. A step is one node leaving the frontier to be tested
/// or expanded.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(crate) method: Method,
    pub(crate) log: Log,
    /// The nodes that joined the frontier, in the order in which they would leave it.
    pub(crate) order: Vec<usize>,
    pub(crate) ending: Ending,
    pub(crate) stats: Stats,
    pub(crate) move_names: [&'static str; 2],
    pub(crate) picture: Option<Picture>,
    pub(crate) strings: Vec<String>,
    pub(crate) shapes: Vec<Shape>,
    /// Keeps the recording counted against the search's memory limit until it is dropped.
    pub(crate) _allowance: Arc<Allowance>,
}

/// What happened, in order. Time is counted in steps: the starts are added at 0, and `steps[0]` is
/// taken at 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    /// Every node generated, whatever became of it. A parent comes before its children.
    pub(crate) nodes: Vec<Node>,
    pub(crate) steps: Vec<Step>,
    /// The goal, or the two nodes at which the halves of a bidirectional search met.
    pub(crate) goals: Vec<usize>,
    /// The cost of an anytime strategy's best solution, even if that was found after the cut.
    pub(crate) best_cost: Option<f64>,
    /// Whether the search went on after the last step here.
    pub(crate) is_cut: bool,
    /// Whether the memory limit allows no further step.
    pub(crate) is_out_of_memory: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) parent: Option<usize>,
    /// An index into the recording's strings.
    pub(crate) label: usize,
    /// Its [place](crate::View::place), as an index into the recording's shapes.
    pub(crate) place: Option<usize>,
    pub(crate) g: f64,
    pub(crate) h: f64,
    pub(crate) backward: bool,
    pub(crate) arrival: Arrival,
    /// Its position in the frontier, if it joined.
    pub(crate) rank: Option<Rank>,
    /// The step at which it was generated.
    pub(crate) generated_at: usize,
    /// When and why it left the frontier.
    pub(crate) exit: Option<(usize, Exit)>,
}

impl Node {
    /// Whether it joined the frontier when it was generated.
    pub(crate) fn has_joined(&self) -> bool {
        self.rank.is_some()
    }

    /// Why it has left the frontier by the end of this step, if it has.
    pub(crate) fn exit_by(&self, step: usize) -> Option<Exit> {
        self.exit.filter(|&(time, _)| time <= step).map(|(_, exit)| exit)
    }
}

/// What became of a node when it was generated. `replay.js` uses the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Added = 0,
    /// It replaced a costlier node in the frontier.
    Improved = 1,
    /// It is cheaper than a node that had already been expanded.
    Reopened = 2,
    Seen = 3,
    BeyondBound = 4,
    DeadEnd = 5,
    Dominated = 6,
}

/// Why a node left the frontier. `replay.js` uses the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Selected = 1,
    Replaced = 2,
    Dropped = 3,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) node: usize,
    pub(crate) scene: Scene,
    /// `None` if it was not expanded.
    pub(crate) children: Option<Range<usize>>,
    /// Why it has no children, if the puzzle says.
    pub(crate) dead_end: Option<StoredRemark>,
    /// The bound of the round of iterative deepening that begins with this step, or the width of the
    /// pass of anytime beam search.
    pub(crate) new_bound: Option<f64>,
    /// Whether its node is a better solution than any before.
    pub(crate) is_improvement: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Solved(SolutionPath),
    /// With the puzzle's own reason, if it has one.
    Exhausted(Option<String>),
    /// With the puzzle's advice, if it has any.
    Stopped(Stop, Option<String>),
}

/// The solution. It is kept apart from the log, which may end before the solution is found.
#[derive(Clone, Debug)]
pub(crate) struct SolutionPath {
    pub(crate) cost: f64,
    pub(crate) labels: Vec<usize>,
    pub(crate) places: Vec<usize>,
    /// The goal with all its shapes, rather than as a change from the state before.
    pub(crate) end: Scene,
    /// One for each state, or none if the memory limit has no room for them.
    pub(crate) scenes: Vec<Scene>,
}

impl Recording {
    /// The work of the whole search, recorded or not.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The cost of the solution, if one was found.
    pub fn cost(&self) -> Option<f64> {
        match &self.ending {
            Ending::Solved(solution) => Some(solution.cost),
            _ => self.log.best_cost,
        }
    }

    /// Why the search gave up, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        match self.ending {
            Ending::Stopped(why, _) => Some(why),
            _ => None,
        }
    }

    /// How many steps were recorded.
    pub fn steps(&self) -> usize {
        self.log.steps.len()
    }

    /// Whether the search took more steps than were recorded.
    pub fn is_cut(&self) -> bool {
        self.log.is_cut
    }

    /// The conventions in force, with the strategy's defaults filled in.
    pub fn conventions(&self) -> Conventions {
        self.method.conventions
    }

    /// The strategy's name with its setting, and the conventions in a sentence.
    #[doc(hidden)] // For the homework sheets and the Python package.
    pub fn method_text(&self) -> [String; 2] {
        [self.method.heading(), self.method.conventions_text()]
    }

    pub(crate) fn label(&self, node: usize) -> &str {
        &self.strings[self.log.nodes[node].label]
    }

    /// The step taken at `time`, if there is one. There is none at 0.
    pub(crate) fn step_at(&self, time: usize) -> Option<&Step> {
        self.log.steps.get(time.checked_sub(1)?)
    }

    /// A node, its parent, and so on back to a start.
    pub(crate) fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.log.nodes[node].parent)
    }

    pub(crate) fn depth(&self, node: usize) -> usize {
        self.ancestry(node).count() - 1
    }

    /// The search tree after this step: the nodes that have joined the frontier by then. Under iterative
    /// deepening, only those of the step's own round count.
    pub(crate) fn tree_at(&self, step: usize) -> Vec<usize> {
        let nodes = &self.log.nodes;
        let end = nodes.partition_point(|node| node.generated_at <= step);
        let last_start = nodes[..end].iter().rfind(|node| node.parent.is_none());
        let began = last_start.map_or(0, |start| start.generated_at);
        let first = nodes.partition_point(|node| node.generated_at < began);
        (first..end).filter(|&node| nodes[node].has_joined()).collect()
    }

    /// The nodes of the solution, as far as they were recorded.
    pub(crate) fn solution_nodes(&self) -> HashSet<usize> {
        self.log.goals.iter().flat_map(|&goal| self.ancestry(goal)).collect()
    }

    /// For each node that was expanded, its position in the order of expansion, from 1.
    pub(crate) fn expansion_numbers(&self) -> HashMap<usize, usize> {
        let expansions = self.log.steps.iter().filter(|step| step.children.is_some());
        expansions.map(|step| step.node).zip(1..).collect()
    }

    /// A node's g, h and f in a line.
    pub(crate) fn costs_text(&self, node: &Node) -> String {
        let f = self.f(node).map(|f| format!(" f={f}")).unwrap_or_default();
        format!("g={} h={}{f}", Number(node.g), Number(node.h))
    }

    /// The priority of `node`, unless the strategy ignores costs.
    pub(crate) fn f(&self, node: &Node) -> Option<Number> {
        self.method.strategy.priority(node.g, node.h).map(Number)
    }

    /// What became of a node when it was generated, in words.
    pub(crate) fn arrival_text(&self, node: usize) -> &'static str {
        match self.log.nodes[node].arrival {
            Arrival::Added => "added",
            Arrival::Improved => "improved",
            Arrival::Reopened => "improved, reopened",
            Arrival::Seen => "already seen",
            Arrival::BeyondBound if self.method.strategy.is_anytime() => "cannot beat the best",
            Arrival::BeyondBound => "beyond the bound",
            Arrival::DeadEnd => "a dead end",
            Arrival::Dominated => "dominated",
        }
    }

    /// How the search ended, in a sentence.
    pub(crate) fn verdict(&self) -> String {
        match &self.ending {
            Ending::Solved(SolutionPath { cost, labels, .. }) => {
                let count = labels.len() - 1;
                let moves = self.move_names[usize::from(count != 1)];
                format!("Solved in {count} {moves}, at a cost of {}.", Number(*cost))
            }
            Ending::Exhausted(reason) => {
                let reason = reason.as_deref().unwrap_or("every reachable state was examined");
                format!("No solution: {reason}.")
            }
            Ending::Stopped(why, note) => match self.log.best_cost.map(Number) {
                Some(cost) => format!("Stopped: {why}. The best solution so far costs {cost}."),
                None => format!(
                    "Stopped: {why}. {}",
                    note.as_deref().unwrap_or("A solution may still exist.")
                ),
            },
        }
    }

    /// A sentence that says that the recording was cut, if it was.
    pub(crate) fn cut_notice(&self) -> Option<String> {
        let steps = counted(self.steps(), "step");
        let why = if self.log.is_out_of_memory { " to keep within the memory limit" } else { "" };
        self.is_cut()
            .then(|| format!("The recording was cut after {steps}{why}; the search ran on."))
    }
}

/// The cost of the move that took g from `before` to `after`. Their difference has the rounding
/// error of the larger number, so it is cut to the fewest decimals that still add up to `after`.
pub(crate) fn move_cost(before: f64, after: f64) -> f64 {
    let difference = after - before;
    (0..=f64::DIGITS as usize)
        .filter_map(|decimals| format!("{difference:.decimals$}").parse().ok())
        .find(|cost| before + cost == after)
        .unwrap_or(difference)
}
