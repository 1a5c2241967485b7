//! How to search.

use std::str::FromStr;
use std::time::Duration;

use search::{Budget, Conventions, Limits, Strategy, Ties, Visited};

use crate::conventions::changed_flags;
use crate::kind::Kind;
use crate::options::Options;
use crate::progress::ProgressSink;
use crate::show::Drawings;

/// How a request is to be carried out. The default is each kind's fastest exact method, with no
/// limits.
///
/// ```
/// let mut settings = plugin::Settings::default();
/// settings.strategy = Some(search::Strategy::Bfs);
/// settings.limits = search::Limits::new().nodes(1000);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The strategy, in place of the kind's own.
    pub strategy: Option<Strategy>,
    /// How much the heuristic counts, if the strategy is weighted A*.
    pub weight: Option<f64>,
    /// How many nodes are kept at each depth, if the strategy is beam search.
    pub width: Option<usize>,
    /// One of the kind's [`heuristics`](crate::Kind::heuristics).
    pub heuristic: Option<String>,
    /// One of the kind's [`nodes`](crate::Kind::nodes).
    pub node: Option<String>,
    /// A course's conventions, and whether to keep a visited set.
    pub conventions: Conventions,
    /// The paths to list or count, in place of one for each goal.
    pub paths: Option<Paths>,
    /// What an anytime strategy or an exploration reports its progress to.
    pub progress: Option<ProgressSink>,
    /// The limits for each puzzle, and the flag that cancels the run.
    pub limits: Limits,
    /// How many threads one puzzle may use. 0 means 1.
    pub threads: usize,
    /// Whether a kind's own solver may skip the search for a second solution.
    pub first_only: bool,
    /// Which paths come with their [`drawing`](crate::Route::drawing).
    pub drawings: Drawings,
    /// The kinds' own options.
    pub options: Options,
}

/// Which paths to list or count. A path ends at the first goal that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paths {
    /// Every path of the lowest cost.
    Cheapest,
    /// This many of the paths that repeat no state, cheapest first.
    Best(u64),
}

impl FromStr for Paths {
    type Err = &'static str;

    /// Reads `cheapest`, or a number of paths.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(count @ 1..) => Ok(Self::Best(count)),
            _ if text == "cheapest" => Ok(Self::Cheapest),
            _ => Err("expected `cheapest`, or a number of paths, 1 or more"),
        }
    }
}

impl Settings {
    /// The time for a request that might never finish, if the user gives no limit.
    #[doc(hidden)]
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// Whether the method is left to the kind, so that its own solver may be used.
    pub fn is_default_method(&self) -> bool {
        self.strategy.is_none()
            && self.heuristic.is_none()
            && self.node.is_none()
            && self.conventions == Conventions::default()
            && self.paths.is_none()
    }

    /// A note for each setting that changes nothing when puzzles of this `kind` are searched with
    /// these `strategies`. `flags` names the options that the user gave.
    #[doc(hidden)]
    pub fn unused(&self, kind: &Kind, strategies: &[Strategy], flags: &[&str]) -> Vec<String> {
        let lacks = |test: fn(Strategy) -> bool| !strategies.iter().copied().any(test);
        let mut notes = Vec::new();
        let mut note = |flag: &str, reason: &str| {
            notes.push(format!("--{flag} has no effect: {reason}"));
        };
        if self.weight.is_some() && lacks(|each| matches!(each, Strategy::WeightedAStar { .. })) {
            note("weight", "it is for --strategy weighted-astar");
        }
        if self.width.is_some() && lacks(|each| matches!(each, Strategy::Beam { .. })) {
            note("width", "it is for --strategy beam");
        }
        if self.heuristic.is_some() && !kind.heuristics.is_empty() && lacks(Strategy::is_informed) {
            note("heuristic", "it is for an informed strategy, such as astar");
        }
        if self.paths.is_some() {
            for (flag, _) in changed_flags(Conventions::default(), self.conventions) {
                note(flag, "--paths has algorithms of its own");
            }
        } else if self.conventions.ties != Ties::default() && lacks(Strategy::has_ties) {
            note("ties", "it is for a strategy with priorities, such as astar; see --children");
        }
        let other_kinds = format!("it is not for {} puzzles", kind.name);
        if self.node.is_some() && kind.nodes.is_empty() {
            note("expand", &other_kinds);
        }
        for flag in flags {
            if kind.options.iter().all(|option| option.name != *flag) {
                note(flag, &other_kinds);
            }
        }
        notes
    }

    pub(crate) fn has_node_limit(&self) -> bool {
        Budget::new(self.limits.clone()).nodes_left(0) < u64::MAX
    }

    /// Whether each path to a goal counts as a solution, and not each goal.
    #[doc(hidden)]
    pub fn counts_each_path(&self) -> bool {
        matches!(self.conventions.visited, Some(Visited::Off | Visited::Path))
    }

    /// `strategy` with the weight or the width that is set here.
    #[doc(hidden)]
    pub fn tuned(&self, strategy: Strategy) -> Strategy {
        match (strategy, self.weight, self.width) {
            (Strategy::WeightedAStar { .. }, Some(weight), _) => Strategy::WeightedAStar { weight },
            (Strategy::Beam { .. }, _, Some(width)) => Strategy::Beam { width },
            _ => strategy,
        }
    }
}
