//! Flags that several commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use search::{Children, Conventions, GoalTest, Ties, Visited};

use super::values;
use crate::embed::{self, PuzzleLimits, SharedMemory};

#[derive(Args)]
pub(super) struct InputFlags {
    /// A file, `-` for standard input, or the puzzle itself
    #[arg(value_name = "INPUT", default_value = "-")]
    pub(super) inputs: Vec<OsString>,
    /// The kind of puzzle [default: the YAML `kind`, else by the file's ending or its content]
    #[arg(long, help_heading = "Input")]
    pub(super) kind: Option<String>,
    /// The CSV column or JSON key that holds each record's puzzle, by its name or its number
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub(super) column: Option<String>,
}

#[derive(Args)]
pub(super) struct OutputFlag {
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct ThreadFlag {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadFlag {
    pub(super) fn count(&self) -> usize {
        embed::thread_count(self.threads)
    }
}

/// Flags that change nothing for a command that runs one search at a time and always reports on it.
/// They are accepted so that a script can pass the same flags to every command.
#[derive(Args)]
pub(super) struct IgnoredFlags {
    #[arg(long, hide = true)]
    threads: Option<NonZeroUsize>,
    #[arg(long, hide = true)]
    stats: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct LimitFlags {
    /// Expand at most this many nodes for each puzzle
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
    /// Search for at most this long for each puzzle [default for compare, trace, hint, explain and print: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// The memory for all searches together, such as 500M or 4G [default: 4G, or half of all if less]
    #[arg(long, value_name = "SIZE", value_parser = SharedMemory::parse_size)]
    pub(super) max_memory: Option<u64>,
}

impl LimitFlags {
    pub(super) fn per_puzzle(&self) -> PuzzleLimits {
        PuzzleLimits { max_nodes: self.max_nodes, timeout: self.timeout }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchFlags {
    /// The heuristic; `backtrek list` names them, and compare takes several with commas [default: the kind's best]
    #[arg(long, alias = "heuristics")]
    pub(super) heuristic: Option<String>,
    /// How much the heuristic counts in weighted-astar [default: 2]
    #[arg(long, value_parser = values::weight)]
    pub(super) weight: Option<f64>,
    /// How many nodes beam keeps at each depth [default: 100]
    #[arg(long, value_name = "N")]
    pub(super) width: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) conventions: ConventionFlags,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Args)]
#[command(next_help_heading = "A course's conventions")]
pub(super) struct ConventionFlags {
    /// The order in which a node's children are tried: as the puzzle gives them, by name, or last first [default: emitted]
    #[arg(long, value_name = "ORDER", value_parser = values::one_of(Children::ALL, Children::name))]
    children: Option<Children>,
    /// Which of several nodes with the same priority goes first: the one with the lowest heuristic value, the oldest, the newest, or the first in alphabetical order of its name or of its path [default: low-h]
    #[arg(long, value_name = "RULE", value_parser = values::one_of(Ties::ALL, Ties::name))]
    ties: Option<Ties>,
    /// When to test whether a node is a goal [default: generated for bfs, else selected]
    #[arg(long, value_name = "WHEN", value_parser = values::one_of(GoalTest::ALL, GoalTest::name))]
    goal_test: Option<GoalTest>,
    /// Which repeated states are skipped: any reached before, none, those on the node's own path, or those already expanded [default: on, unless the puzzle never repeats a state]
    #[arg(long, value_name = "WHICH", value_parser = values::one_of(Visited::ALL, Visited::name))]
    visited: Option<Visited>,
    /// Search no deeper than this: nodes at this depth get the goal test, but are not expanded
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,
}

impl ConventionFlags {
    pub(super) fn resolved(&self) -> Conventions {
        let mut conventions = Conventions::default();
        conventions.children = self.children.unwrap_or_default();
        conventions.ties = self.ties.unwrap_or_default();
        conventions.goal_test = self.goal_test;
        conventions.visited = self.visited;
        conventions.depth_limit = self.depth_limit;
        conventions
    }
}
