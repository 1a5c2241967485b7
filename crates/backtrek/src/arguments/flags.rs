//! Flags that several commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use search::{Children, Conventions, GoalTest, Ties, Visited};

use super::values;
use crate::embed::SharedMemory;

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
pub(super) struct Destination {
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Threads {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// More than this only costs memory.
    const MOST: usize = 512;

    pub(super) fn count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(Self::MOST)
    }
}

/// Flags that change nothing for a command that runs one search at a time and always reports on it.
/// They are accepted so that a script can pass the same flags to every command.
#[derive(Args)]
pub(super) struct Unused {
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
    pub(super) max_nodes: Option<u64>,
    /// Search for at most this long for each puzzle [default for compare, trace, hint, explain and print: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(super) timeout: Option<Duration>,
    /// The memory for all searches together, such as 500M or 4G [default: 4G, or half of all if less]
    #[arg(long, value_name = "SIZE", value_parser = SharedMemory::parse_size)]
    pub(super) max_memory: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchFlags {
    /// The heuristic, or for compare several; `backtrek list` names them [default: the kind's best]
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
    /// The order in which a node's children are tried [default: emitted]
    #[arg(long, value_name = "ORDER", value_parser = values::one_of(Children::ALL, Children::name))]
    children: Option<Children>,
    /// Which of several nodes with the same priority goes first [default: low-h]
    #[arg(long, value_name = "RULE", value_parser = values::one_of(Ties::ALL, Ties::name))]
    ties: Option<Ties>,
    /// When a node gets its goal test [default: generated for bfs, else selected]
    #[arg(long, value_name = "WHEN", value_parser = values::one_of(GoalTest::ALL, GoalTest::name))]
    goal_test: Option<GoalTest>,
    /// Which repeated states are skipped: all seen, none, those on the path, or those expanded [default: what the puzzle asks for]
    #[arg(long, value_name = "WHICH", value_parser = values::one_of(Visited::ALL, Visited::name))]
    visited: Option<Visited>,
    /// Test the nodes at this depth, but do not expand them
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,
}

impl ConventionFlags {
    pub(super) fn resolved(&self) -> Conventions {
        let mut conventions = Conventions::default();
        conventions.children = self.children.unwrap_or_default();
        conventions.ties = self.ties.unwrap_or_default();
        (conventions.goal_test, conventions.visited) = (self.goal_test, self.visited);
        conventions.depth_limit = self.depth_limit;
        conventions
    }
}
