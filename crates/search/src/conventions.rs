//! The choices in which textbooks differ, and which decide the order of a search's steps.

use crate::strategy::Strategy;

/// The details of a search on which courses differ. The default is the fastest; any other choice runs
/// in a plain loop, on one thread, and without [dominance](crate::Problem::dominates).
///
/// ```
/// use search::{Children, Conventions, Search, Strategy, Visited, from_fn_mut};
///
/// let edges = [('S', 'B'), ('S', 'A'), ('A', 'B'), ('B', 'G')];
/// let next = |&here: &char| edges.into_iter().filter(move |edge| edge.0 == here).map(|edge| edge.1);
///
/// let mut recursive = Conventions::default();
/// recursive.children = Children::Alphabetical;
/// recursive.visited = Some(Visited::Expanded);
///
/// let search = Search::over(from_fn_mut(next, |&here| here == 'G'), 'S').strategy(Strategy::Dfs);
/// let report = search.conventions(recursive).labels(|state, _| state.to_string()).run()?;
/// assert_eq!(report.solution().unwrap().states(), ['S', 'A', 'B', 'G']);
/// # Ok::<(), search::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// The order in which a node's children are tried.
    pub children: Children,
    /// Which of several nodes with the same priority goes first.
    pub ties: Ties,
    /// When a node gets its goal test. By default, BFS tests it when it is generated, and the other
    /// strategies when it is selected.
    pub goal_test: Option<GoalTest>,
    /// Which repeated states are skipped. For the default, see [`Search::visited`](crate::Search::visited).
    pub visited: Option<Visited>,
    /// Nodes at this depth are tested but not expanded. A search that has met one never ends as
    /// exhausted, but with [`Stop::DepthLimit`](crate::Stop::DepthLimit).
    pub depth_limit: Option<u32>,
}

/// The order in which a node's children are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Children {
    /// As `expand` emits them.
    #[default]
    Emitted,
    /// By their [labels](crate::Search::labels).
    Alphabetical,
    /// The last emitted first, as when a program pushes them on a stack one by one.
    Reversed,
}

/// Which of several nodes with the same priority goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the lowest h, and then the oldest. Uniform-cost search ignores h.
    #[default]
    LowH,
    /// The one that joined the frontier first.
    Oldest,
    /// The one that joined the frontier last.
    Newest,
    /// The one whose [label](crate::Search::labels) comes first, and then the oldest.
    Name,
    /// The one whose path comes first, comparing the labels from the start one by one.
    Path,
}

/// When a node gets its goal test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalTest {
    /// When it joins the frontier.
    Generated,
    /// When it leaves the frontier.
    Selected,
}

/// Which repeated states are skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visited {
    /// A child whose state was reached before. The strategies that seek the lowest cost keep it if its
    /// path is cheaper, and so may reopen a state.
    On,
    /// None.
    Off,
    /// A child whose state is on its own path.
    Path,
    /// Every child joins the frontier. A node whose state was already expanded is dropped when it comes
    /// up, so nothing is reopened. DFS then runs as the recursive one does.
    Expanded,
}

/// Gives an enum the list of its values and their names.
macro_rules! named {
    ($enum:ident: $($variant:ident = $name:literal),*) => {
        impl $enum {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}
named!(Children: Emitted = "emitted", Alphabetical = "alphabetical", Reversed = "reversed");
named!(Ties: LowH = "low-h", Oldest = "oldest", Newest = "newest", Name = "name", Path = "path");
named!(GoalTest: Generated = "generated", Selected = "selected");
named!(Visited: On = "on", Off = "off", Path = "path", Expanded = "expanded");

impl From<bool> for Visited {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

impl Conventions {
    /// Whether `strategy` can follow them. The bidirectional strategies follow only
    /// [`children`](Self::children), and the anytime strategies only the defaults. Both accept
    /// [`Visited::On`] and [`Visited::Off`].
    pub fn suit(self, strategy: Strategy) -> bool {
        if strategy.is_bidirectional() {
            Self { children: Children::Emitted, ..self }.are_default_for(strategy)
        } else {
            !strategy.is_anytime() || self.are_default_for(strategy)
        }
    }

    /// Whether the fast engine of `strategy` follows them.
    pub(crate) fn are_default_for(self, strategy: Strategy) -> bool {
        self.children == Children::Emitted
            && (self.ties == Ties::LowH || !strategy.has_ties())
            && self.goal_test.is_none_or(|test| test == GoalTest::default_for(strategy))
            && matches!(self.visited, None | Some(Visited::On | Visited::Off))
            && self.depth_limit.is_none()
    }

    pub(crate) fn need_labels(self, strategy: Strategy) -> bool {
        self.children == Children::Alphabetical
            || (matches!(self.ties, Ties::Name | Ties::Path) && strategy.has_ties())
    }

    pub(crate) fn goal_test_for(self, strategy: Strategy) -> GoalTest {
        self.goal_test.unwrap_or(GoalTest::default_for(strategy))
    }

    /// The repeated states that `strategy` skips, with the default filled in.
    pub(crate) fn visited_for(self, strategy: Strategy, is_tree: bool) -> Visited {
        match self.visited {
            _ if strategy.is_bidirectional() => Visited::On,
            None | Some(Visited::Off) if is_tree => Visited::Off,
            None | Some(Visited::Off) if strategy.deepens() => Visited::Path,
            chosen => chosen.unwrap_or(Visited::On),
        }
    }
}

impl GoalTest {
    fn default_for(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Bfs | Strategy::Bidirectional => Self::Generated,
            _ => Self::Selected,
        }
    }
}
