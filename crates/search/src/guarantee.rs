//! What a strategy still promises under a course's conventions.

use crate::conventions::{Conventions, GoalTest, Visited};
use crate::problem::Problem;
use crate::strategy::Strategy;

/// The guarantee in a line. It is the strategy's own unless the conventions weaken it.
pub(crate) fn under(
    conventions: Conventions,
    strategy: Strategy,
    problem: &impl Problem,
) -> String {
    let case = Case {
        strategy,
        visited: conventions.visited_for(strategy, problem.is_tree()),
        goal_test: conventions.goal_test_for(strategy),
        depth_limit: conventions.depth_limit,
        is_tree: problem.is_tree(),
        is_acyclic: problem.is_acyclic(),
    };
    let (completeness, quality) = (case.completeness(), case.quality());
    let own = strategy.guarantee();
    match own.split_once("; ") {
        Some((own_completeness, own_quality)) => {
            let completeness = completeness.as_deref().unwrap_or(own_completeness);
            format!("{completeness}; {}", quality.as_deref().unwrap_or(own_quality))
        }
        // A beam promises nothing.
        None => own.to_owned(),
    }
}

struct Case {
    strategy: Strategy,
    visited: Visited,
    goal_test: GoalTest,
    depth_limit: Option<u32>,
    is_tree: bool,
    is_acyclic: bool,
}

// Each method gives `None` if that part of the strategy's own guarantee holds.
impl Case {
    fn completeness(&self) -> Option<String> {
        use Strategy::{AStar, BestFirst, BranchAndBound, Dfs, UniformCost, WeightedAStar};
        if let Some(limit) = self.depth_limit {
            return Some(if self.may_skip_the_fewest_moves() {
                format!("may miss a solution, even one within depth {limit}")
            } else {
                format!("complete to depth {limit} only")
            });
        }
        let may_cycle = self.visited == Visited::Off && !self.is_acyclic;
        match self.strategy {
            Dfs | BestFirst | BranchAndBound if may_cycle => {
                Some("may go round a cycle for ever".into())
            }
            UniformCost | AStar | WeightedAStar { .. } if may_cycle => {
                Some("may go round a cycle that costs nothing for ever".into())
            }
            Strategy::Iddfs | Strategy::IdaStar if self.never_reopens() => {
                Some("complete on finite spaces".into())
            }
            _ => None,
        }
    }

    fn quality(&self) -> Option<String> {
        use Strategy::{AStar, IdaStar, Iddfs, UniformCost, WeightedAStar};
        let lowest = match self.strategy {
            Iddfs | IdaStar if self.never_reopens() => {
                return Some(
                    "any solution, since a better path to an expanded state is dropped".into(),
                );
            }
            UniformCost | AStar | WeightedAStar { .. } if self.goal_test == GoalTest::Generated => {
                return Some("any solution, since the first goal to be generated is taken".into());
            }
            UniformCost | AStar | IdaStar => "the lowest cost",
            WeightedAStar { .. } => "within weight × the lowest cost",
            _ => return None,
        };
        let condition = match self.strategy {
            UniformCost => "",
            _ if self.never_reopens() => " if the heuristic is consistent",
            _ => " if the heuristic is admissible",
        };
        match self.depth_limit {
            Some(_) if self.may_skip_the_fewest_moves() => Some("any solution".into()),
            Some(_) => Some(format!("{lowest} within that depth{condition}")),
            None if self.never_reopens() => Some(format!("{lowest}{condition}")),
            None => None,
        }
    }

    fn never_reopens(&self) -> bool {
        self.visited == Visited::Expanded && !self.is_tree
    }

    /// Whether a path to a state can be skipped in favour of one with more moves.
    fn may_skip_the_fewest_moves(&self) -> bool {
        match (self.strategy, self.visited) {
            (Strategy::Bfs, _) | (Strategy::Iddfs, Visited::On) => false,
            (_, visited) => matches!(visited, Visited::On | Visited::Expanded) && !self.is_tree,
        }
    }
}
