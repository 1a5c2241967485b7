//! Flags that several commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use search::{Limits, Strategy};
use sudoku::text::{Alphabet, Form};

use super::{Expand, values};
use crate::interrupt::INTERRUPT;
use crate::memory::Memory;
use crate::task::Plan;

#[derive(Args)]
pub(crate) struct InputFlags {
    /// A file, `-` for standard input, or the puzzle itself
    #[arg(value_name = "INPUT", default_value = "-")]
    pub(crate) inputs: Vec<OsString>,
    /// The kind of puzzle [default: the YAML `kind`, else by the file's ending, else sudoku]
    #[arg(long, help_heading = "Input")]
    pub(crate) kind: Option<String>,
    /// A sudoku's symbols in order, such as 0-F, A-P, 0-24 or WORDPLAYS
    #[arg(long, help_heading = "Input")]
    pub(crate) alphabet: Option<Alphabet>,
    /// What a line of sudoku cells is, where that cannot be told
    #[arg(long, value_name = "FORM", value_parser = values::form(), help_heading = "Input")]
    pub(crate) from: Option<Form>,
}

#[derive(Args)]
pub(crate) struct Destination {
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Threads {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// More than this only costs memory.
    const MOST: usize = 512;

    pub(crate) fn count(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(Self::MOST)
    }
}

/// Flags that change nothing for a command that runs one search at a time and always reports on it.
/// They are accepted so that a script can pass the same flags to every command.
#[derive(Args)]
pub(crate) struct Unused {
    #[arg(long, hide = true)]
    threads: Option<NonZeroUsize>,
    #[arg(long, hide = true)]
    stats: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitFlags {
    /// Expand at most this many nodes for each puzzle
    #[arg(long, value_name = "N")]
    pub(crate) max_nodes: Option<u64>,
    /// Search for at most this long for each puzzle [default for compare and trace: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) timeout: Option<Duration>,
    /// The memory for all searches together, such as 500M or 4G [default: 4G, or half of all if less]
    #[arg(long, value_name = "SIZE", value_parser = values::size)]
    pub(crate) max_memory: Option<u64>,
}

impl LimitFlags {
    /// Many strategies would never finish, so a command that only shows them sets a time limit.
    pub(crate) fn default_to_ten_seconds(&mut self) {
        if self.max_nodes.is_none() {
            self.timeout.get_or_insert(Duration::from_secs(10));
        }
    }

    pub(crate) fn limits(&self, memory: &Memory) -> Limits {
        let mut limits = Limits::new().cancel(&INTERRUPT).memory_pool(&memory.pool);
        if let Some(nodes) = self.max_nodes {
            limits = limits.nodes(nodes);
        }
        match self.timeout {
            Some(time) => limits.time(time),
            None => limits,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(crate) struct SearchFlags {
    /// The heuristic; `backtrek list` names them [default: the kind's best]
    #[arg(long)]
    pub(crate) heuristic: Option<String>,
    /// Whether to keep a visited set [default: what the puzzle asks for]
    #[arg(long, value_name = "on|off", value_parser = values::switch(), hide_possible_values = true)]
    pub(crate) visited: Option<bool>,
    /// How much the heuristic counts in weighted-astar
    #[arg(long, default_value_t = 2.0, value_parser = values::weight)]
    weight: f64,
    /// How many nodes beam keeps at each depth
    #[arg(long, value_name = "N", default_value = "100")]
    width: NonZeroUsize,
    #[command(flatten)]
    pub(crate) limits: LimitFlags,
}

impl SearchFlags {
    pub(crate) fn plan(&self, strategy: Strategy, expand: Expand, memory: &Memory) -> Plan {
        let strategy = match strategy {
            Strategy::WeightedAStar { .. } => Strategy::WeightedAStar { weight: self.weight },
            Strategy::Beam { .. } => Strategy::Beam { width: self.width.get() },
            other => other,
        };
        let (heuristic, visited) = (self.heuristic.clone(), self.visited);
        Plan { strategy, heuristic, expand, visited, limits: self.limits.limits(memory) }
    }
}
