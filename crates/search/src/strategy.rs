//! The strategies, their names and their guarantees.

use std::fmt;
use std::str::FromStr;

/// The order in which a search examines states.
///
/// Below, g is the cost of the path to a node and h the heuristic. A strategy is *complete* if it
/// finds a solution whenever one exists, and *optimal* if that solution is a cheapest one. A
/// heuristic is *admissible* if it never exceeds the true cost to a goal.
///
/// Children are tried in the order emitted. Among nodes of equal priority the one with the lower h
/// goes first, and then the one added first, so the same input always gives the same search.
/// [`Conventions`](crate::Conventions) change that.
///
/// The [`reference`](mod@crate::reference) module has five of these as short functions to read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Strategy {
    /// Depth-first: the newest node first. Complete on finite spaces; not optimal.
    Dfs,
    /// Breadth-first: the oldest node first. Complete; finds the fewest moves.
    ///
    /// For speed, a search of tens of thousands of states or more calls `expand` on up to 63 waiting
    /// nodes before their turn, though never beyond a node limit. They count as expanded only when
    /// their turn comes.
    Bfs,
    /// Greedy: the lowest h first. Complete on finite spaces; not optimal.
    BestFirst,
    /// Dijkstra's algorithm: the lowest g first. Optimal, and complete unless infinitely many states
    /// lie within the solution's cost.
    UniformCost,
    /// The lowest g + h first. As complete as uniform-cost; optimal if h is admissible, consistent
    /// or not, because a state is reopened when a cheaper path to it turns up.
    #[default]
    AStar,
    /// The lowest g + `weight` × h first. If h is admissible, the cost is at most `weight` times
    /// the cheapest. Complete on finite spaces.
    WeightedAStar {
        /// How much h counts: 1 or more.
        weight: f64,
    },
    /// Breadth-first, keeping only the nodes with the lowest g + h at each depth. Neither complete
    /// nor optimal, so it never ends as exhausted.
    Beam {
        /// How many nodes are kept at each depth: 1 or more.
        width: usize,
    },
    /// Iterative deepening: depth-first to depth 0, 1, 2 and so on. Complete; finds the fewest
    /// moves, in little memory.
    Iddfs,
    /// Depth-first within a rising bound on g + h. A*'s guarantees, in little memory.
    IdaStar,
    /// Breadth-first from both ends until they meet. Complete; finds the fewest moves. Needs
    /// [`goal_states`](crate::Problem::goal_states), and finds one solution only.
    Bidirectional,
    /// A* from both ends, by the higher of g + h and 2g, so that they meet in the middle. Optimal if h
    /// and the [`backward_heuristic`](crate::Problem::backward_heuristic) are admissible. Needs
    /// [`goal_states`](crate::Problem::goal_states), and finds one solution only.
    BidirectionalAStar,
    /// Depth-first, the child with the lowest g + h first. It goes on after a solution, and prunes
    /// each node that cannot beat the best so far. Complete on finite spaces; optimal if h is
    /// admissible.
    BranchAndBound,
    /// Beam searches of width 1, 2, 4 and so on, each pruned by the best solution so far, until one
    /// discards no node. As complete as uniform-cost; optimal if h is admissible.
    AnytimeBeam,
}

impl Strategy {
    /// Every strategy, with a weight of 2 and a beam width of 100.
    pub const ALL: &[Self] = &[
        Self::Dfs,
        Self::Bfs,
        Self::BestFirst,
        Self::UniformCost,
        Self::AStar,
        Self::WeightedAStar { weight: 2.0 },
        Self::Beam { width: 100 },
        Self::Iddfs,
        Self::IdaStar,
        Self::Bidirectional,
        Self::BidirectionalAStar,
        Self::BranchAndBound,
        Self::AnytimeBeam,
    ];

    /// The name that [`FromStr`] reads and [`Display`](fmt::Display) writes, such as `ida-star`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
            Self::BestFirst => "best-first",
            Self::UniformCost => "uniform-cost",
            Self::AStar => "astar",
            Self::WeightedAStar { .. } => "weighted-astar",
            Self::Beam { .. } => "beam",
            Self::Iddfs => "iddfs",
            Self::IdaStar => "ida-star",
            Self::Bidirectional => "bidirectional",
            Self::BidirectionalAStar => "bidirectional-astar",
            Self::BranchAndBound => "branch-and-bound",
            Self::AnytimeBeam => "anytime-beam",
        }
    }

    /// What the strategy promises, in a line.
    pub fn guarantee(self) -> &'static str {
        match self {
            Self::Dfs | Self::BestFirst => "complete on finite spaces; any solution",
            Self::Bfs => "complete; the fewest moves",
            Self::UniformCost => "complete; the lowest cost",
            Self::AStar => "complete; the lowest cost if the heuristic is admissible",
            Self::WeightedAStar { .. } => {
                "complete on finite spaces; within weight × the lowest cost if the heuristic is admissible"
            }
            Self::Beam { .. } => "may miss a solution, so never proves that there is none",
            Self::Iddfs => "complete; the fewest moves, in little memory",
            Self::IdaStar => {
                "complete; the lowest cost if the heuristic is admissible, in little memory"
            }
            Self::Bidirectional => "complete; the fewest moves, if the puzzle can step backwards",
            Self::BidirectionalAStar => {
                "complete; the lowest cost if the heuristic is admissible and the puzzle can step backwards"
            }
            Self::BranchAndBound => {
                "complete on finite spaces; better and better solutions, up to the lowest cost if the heuristic is admissible"
            }
            Self::AnytimeBeam => {
                "complete; better and better solutions, up to the lowest cost if the heuristic is admissible"
            }
        }
    }

    /// Whether the heuristic guides this strategy.
    pub fn is_informed(self) -> bool {
        use Strategy::{Bfs, Bidirectional, Dfs, Iddfs, UniformCost};
        !matches!(self, Dfs | Bfs | UniformCost | Iddfs | Bidirectional)
    }

    /// Whether it gives better and better solutions, so that a limit leaves the best so far. It ends
    /// with one solution only, which is proved optimal.
    pub fn is_anytime(self) -> bool {
        matches!(self, Self::BranchAndBound | Self::AnytimeBeam)
    }

    /// Whether it needs the puzzle's [`goal_states`](crate::Problem::goal_states).
    pub fn is_bidirectional(self) -> bool {
        matches!(self, Self::Bidirectional | Self::BidirectionalAStar)
    }

    /// Whether it sorts its frontier by a priority, so that [`Ties`](crate::Ties) matter.
    pub fn has_ties(self) -> bool {
        self.priority(0.0, 0.0).is_some() && self != Self::IdaStar
    }

    pub(crate) fn deepens(self) -> bool {
        matches!(self, Self::Iddfs | Self::IdaStar)
    }

    pub(crate) fn is_depth_first(self) -> bool {
        self == Self::Dfs || self.deepens()
    }

    /// Whether it goes forward to one solution of the lowest cost, or close to it.
    pub(crate) fn seeks_lowest_cost(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar | Self::WeightedAStar { .. } | Self::IdaStar)
    }

    /// The other names that [`FromStr`] reads, such as `dijkstra`.
    pub fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::BestFirst => &["greedy"],
            Self::UniformCost => &["dijkstra", "ucs"],
            Self::AStar => &["a*"],
            Self::IdaStar => &["ida*"],
            _ => &[],
        }
    }

    /// The value f by which this strategy judges a node, or `None` if it ignores costs.
    pub fn priority(self, g: f64, h: f64) -> Option<f64> {
        match self {
            Self::Dfs | Self::Bfs | Self::Iddfs | Self::Bidirectional => None,
            Self::BestFirst => Some(h),
            Self::UniformCost => Some(g),
            Self::AStar | Self::Beam { .. } | Self::IdaStar => Some(g + h),
            Self::BranchAndBound | Self::AnytimeBeam => Some(g + h),
            Self::BidirectionalAStar => Some(g + h.max(g)),
            Self::WeightedAStar { weight } => Some(g + weight * h),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        let known =
            Self::ALL.iter().find(|each| each.name() == name || each.aliases().contains(&name));
        known.copied().ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

/// A name that belongs to no [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownStrategy(String);

impl fmt::Display for UnknownStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
        write!(f, "unknown strategy {:?}; the strategies are {}", self.0, names.join(", "))
    }
}

impl std::error::Error for UnknownStrategy {}
