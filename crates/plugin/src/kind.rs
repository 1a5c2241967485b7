//! What a kind of puzzle says about itself.

use search::Strategy;

use crate::options::KindOption;

/// The name and the defaults of a kind of puzzle.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Kind {
    /// Its name, for `--kind` and the YAML key `kind`.
    pub name: &'static str,
    /// A line about it.
    pub about: &'static str,
    /// The file endings that imply it, without the dot.
    pub extensions: &'static [&'static str],
    /// The names that `--heuristic` may take, each with a line about it.
    pub heuristics: Vec<(&'static str, &'static str)>,
    /// The names that `--expand` may take, each with a line about it. The first is the default.
    pub nodes: Vec<(&'static str, &'static str)>,
    /// The strategy to solve with when none is asked for.
    pub strategy: Strategy,
    /// Whether its solutions are filled grids, and not paths.
    pub fills_grid: bool,
    /// Whether many paths lead to each goal, so that counting goals is easily taken for counting paths.
    pub has_many_paths: bool,
    /// Its options for reading and solving.
    pub options: Vec<KindOption>,
    /// Its options for generating.
    pub generator_options: Vec<KindOption>,
}

impl Kind {
    /// A kind with this `name`, for `--kind` and the YAML key `kind`, and a line about it for `list`.
    pub fn new(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            extensions: &[],
            heuristics: Vec::new(),
            nodes: Vec::new(),
            strategy: Strategy::AStar,
            fills_grid: false,
            has_many_paths: false,
            options: Vec::new(),
            generator_options: Vec::new(),
        }
    }

    /// Sets the file endings, without the dot, that imply this kind.
    pub fn extensions(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    /// Sets the names that `--heuristic` may take, each with a line about it.
    pub fn heuristics(
        self,
        heuristics: impl IntoIterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        Self { heuristics: heuristics.into_iter().collect(), ..self }
    }

    /// Sets the names that `--expand` may take, for a kind with several ways to make a node's
    /// children. The first is the default, and [`Task::node`](crate::Task::node) gives the choice.
    pub fn nodes(self, nodes: impl IntoIterator<Item = (&'static str, &'static str)>) -> Self {
        Self { nodes: nodes.into_iter().collect(), ..self }
    }

    /// Sets the strategy to solve with when none is asked for. It is A* unless this is called.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// The strategy to trace when none is asked for: DFS if the kind solves by DFS, and otherwise A*.
    #[doc(hidden)]
    pub fn strategy_to_trace(&self) -> Strategy {
        if self.strategy == Strategy::Dfs { Strategy::Dfs } else { Strategy::AStar }
    }

    /// Says that its solutions are filled grids, which decides the columns of CSV results.
    pub fn fills_grid(self) -> Self {
        Self { fills_grid: true, ..self }
    }

    /// Says that many paths lead to each goal. Whoever counts or lists its goals is then told how to
    /// ask for paths.
    pub fn has_many_paths(self) -> Self {
        Self { has_many_paths: true, ..self }
    }

    /// Sets the kind's own options for every command that reads puzzles.
    pub fn options(self, options: impl IntoIterator<Item = KindOption>) -> Self {
        Self { options: options.into_iter().collect(), ..self }
    }

    /// Sets the options of the kind's [`Generator`](crate::Generator).
    pub fn generator_options(self, options: impl IntoIterator<Item = KindOption>) -> Self {
        Self { generator_options: options.into_iter().collect(), ..self }
    }
}

/// How well a text fits a kind's format. The kind that fits best reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is something else.
    No,
    /// It looks like this kind, but is damaged, or lacks something such as a start.
    Partly,
    /// It holds a puzzle of this kind.
    Yes,
}
