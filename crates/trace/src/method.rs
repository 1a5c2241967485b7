//! How a search was run, in words.

use search::{Children, Conventions, GoalTest, Strategy, Ties, Visited};
use serde_json::{Value, json};

/// A strategy with the conventions in force, and its guarantee under them.
#[derive(Clone, Debug)]
pub(crate) struct Method {
    pub(crate) strategy: Strategy,
    /// With the defaults filled in.
    pub(crate) conventions: Conventions,
    pub(crate) guarantee: String,
}

impl Method {
    /// The strategy's name, with its setting if it has one.
    pub(crate) fn heading(&self) -> String {
        match self.strategy {
            Strategy::WeightedAStar { weight } => format!("{}, weight {weight}", self.strategy),
            Strategy::Beam { width } => format!("{}, width {width}", self.strategy),
            strategy => strategy.to_string(),
        }
    }

    /// The conventions in a sentence.
    pub(crate) fn conventions_text(&self) -> String {
        let Self { strategy, conventions, .. } = *self;
        let mut parts = vec![match conventions.children {
            Children::Alphabetical => "children in alphabetical order",
            Children::Reversed => "children in reverse order",
            _ => "children in the order given",
        }];
        if strategy.has_ties() {
            parts.push(match conventions.ties {
                Ties::LowH if self.breaks_ties_by_h() => "ties to the lower h, then the oldest",
                Ties::Newest => "ties to the newest",
                Ties::Name => "ties by name",
                Ties::Path => "ties by the names along the path",
                _ => "ties to the oldest",
            });
        }
        if !strategy.is_bidirectional() {
            parts.push(match conventions.goal_test {
                Some(GoalTest::Generated) => "goal test when generated",
                _ => "goal test when selected",
            });
        }
        parts.push(match conventions.visited {
            Some(Visited::Off) => "no visited set",
            Some(Visited::Path) => "states on the path are skipped",
            Some(Visited::Expanded) => "expanded states are dropped",
            _ if self.keeps_better_paths() => "seen states are skipped unless the path is better",
            _ => "seen states are skipped",
        });
        let limit = conventions.depth_limit.map(|limit| format!("; depth limit {limit}"));
        format!("Conventions: {}{}.", parts.join("; "), limit.unwrap_or_default())
    }

    pub(crate) fn conventions_json(&self) -> Value {
        let Conventions { children, ties, goal_test, visited, depth_limit, .. } = self.conventions;
        json!({
            "children": children.name(),
            "ties": ties.name(),
            "goal_test": goal_test.map(GoalTest::name),
            "visited": visited.map(Visited::name),
            "depth_limit": depth_limit,
        })
    }

    /// Whether ties go to the lower h. Uniform-cost search ignores h, and in best-first search nodes
    /// that tie have the same h.
    pub(crate) fn breaks_ties_by_h(&self) -> bool {
        self.conventions.ties == Ties::LowH
            && !matches!(self.strategy, Strategy::UniformCost | Strategy::BestFirst)
    }

    /// Why a node leaves the frontier without being selected.
    pub(crate) fn why_dropped(&self) -> &'static str {
        match (self.strategy, self.conventions.visited == Some(Visited::Expanded)) {
            (Strategy::Beam { .. }, true) => "outside the beam, or already expanded",
            (Strategy::Beam { .. }, false) => "outside the beam",
            (_, true) => "already expanded",
            (Strategy::AnytimeBeam, _) => {
                "outside the beam, or no better than what was found since"
            }
            _ => "no better than what was found since",
        }
    }

    fn keeps_better_paths(&self) -> bool {
        use Strategy::{Beam, BestFirst, Bfs, Bidirectional, Dfs};
        !matches!(self.strategy, Dfs | Bfs | BestFirst | Beam { .. } | Bidirectional)
    }
}
