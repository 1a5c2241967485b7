//! The commands and their flags.

mod flags;
mod values;

use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
pub(crate) use flags::{Destination, InputFlags, LimitFlags, SearchFlags, Threads};
use search::Strategy;
use sudoku::Symmetry;

use crate::plugin::Plugin;

/// Solves puzzles by state-space search, compares strategies, and shows how they work.
#[derive(Parser)]
#[command(name = "backtrek", version, max_term_width = 100)]
#[command(after_help = "Example:\n  backtrek solve puzzles/sudoku/easy.txt\n\n\
    Exit status: 0 done; 1 unsolvable or invalid; 2 an error; 3 stopped by a limit; 130 Ctrl-C.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve each puzzle
    #[command(after_help = "Examples:\n  backtrek solve puzzles/sudoku/easy.txt\n  \
        backtrek solve --strategy bfs --stats --kind tiles 867254301")]
    Solve(Solve),
    /// Say whether the filled cells break a rule, and name every clash
    #[command(after_help = "Example:\n  backtrek check puzzles/sudoku/clash.txt")]
    Check(Check),
    /// Count each puzzle's solutions
    #[command(after_help = "Example:\n  backtrek count --kind queens 8")]
    Count(Count),
    /// Run several strategies and print them side by side
    #[command(
        after_help = "Example:\n  backtrek compare --strategies bfs,best-first,astar puzzles/graphs/romania.yaml"
    )]
    Compare(Compare),
    /// Show a search step by step
    #[command(after_help = "Examples:\n  backtrek trace puzzles/graphs/romania.yaml\n  \
        backtrek trace --strategies bfs,astar --format html -o replay.html puzzles/graphs/romania.yaml")]
    Trace(Trace),
    /// Test a heuristic for admissibility and consistency
    #[command(
        after_help = "Example:\n  backtrek audit --kind tiles --heuristic manhattan 867254301"
    )]
    Audit(Audit),
    /// Make sudokus that have exactly one solution
    #[command(
        after_help = "Example:\n  backtrek generate --count 5 --seed 1 --symmetry rotational"
    )]
    Generate(Generate),
    /// List the kinds of puzzle, the strategies and the heuristics
    #[command(after_help = "Example:\n  backtrek list")]
    List(List),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  backtrek completions bash > backtrek.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The command line, with the kinds that are plugged in.
pub(crate) fn command(plugins: &[Plugin]) -> clap::Command {
    let kinds = PossibleValuesParser::new(plugins.iter().map(|plugin| plugin.kind.name));
    Cli::command().mut_subcommands(|command| {
        command.mut_args(|flag| {
            if flag.get_id() == "kind" { flag.value_parser(kinds.clone()) } else { flag }
        })
    })
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// How to search [default: the fastest exact method for the puzzle]
    #[arg(short, long, value_parser = values::strategy())]
    pub(crate) strategy: Option<Strategy>,
    /// A sudoku node's children [default with --strategy: first-empty]
    #[arg(long)]
    pub(crate) expand: Option<Expand>,
    /// Any one solution, without the proof that it is the only one
    #[arg(long, conflicts_with = "all")]
    pub(crate) first: bool,
    /// Every solution
    #[arg(long)]
    pub(crate) all: bool,
    /// Add statistics
    #[arg(long)]
    pub(crate) stats: bool,
    /// How to write the results [default: as the puzzle was written; drawn if alone on a terminal]
    #[arg(long)]
    pub(crate) format: Option<Format>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) threads: Threads,
    #[command(flatten)]
    pub(crate) search: SearchFlags,
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// How to write the results
    #[arg(long)]
    pub(crate) format: Option<Format>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct Count {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) limit: Option<u64>,
    /// How to search [default: the fastest exact method for the puzzle]
    #[arg(short, long, value_parser = values::strategy())]
    pub(crate) strategy: Option<Strategy>,
    /// A sudoku node's children [default with --strategy: first-empty]
    #[arg(long)]
    pub(crate) expand: Option<Expand>,
    /// Add statistics
    #[arg(long)]
    pub(crate) stats: bool,
    /// How to write the results
    #[arg(long)]
    pub(crate) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) threads: Threads,
    #[command(flatten)]
    pub(crate) search: SearchFlags,
}

#[derive(Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// The strategies to run [default: all that apply]
    #[arg(short, long, alias = "strategy", value_delimiter = ',', value_parser = values::strategy())]
    pub(crate) strategies: Vec<Strategy>,
    /// The sudoku nodes to run each with
    #[arg(long, value_delimiter = ',', default_value = "first-empty")]
    pub(crate) expand: Vec<Expand>,
    /// How to write the comparison
    #[arg(long, default_value = "table")]
    pub(crate) format: CompareFormat,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) unused: flags::Unused,
    #[command(flatten)]
    pub(crate) search: SearchFlags,
}

#[derive(Args)]
pub(crate) struct Trace {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// The strategy, or several to show side by side [default: dfs for sudoku and queens, else astar]
    #[arg(short, long = "strategy", visible_alias = "strategies", value_name = "STRATEGY", value_delimiter = ',', value_parser = values::strategy())]
    pub(crate) strategies: Vec<Strategy>,
    /// A sudoku node's children
    #[arg(long, default_value = "first-empty")]
    pub(crate) expand: Expand,
    /// Which puzzle of the input to trace, from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) puzzle: Option<u64>,
    /// Record at most this many steps [default: 1000 for table and dot, 20000 for json and html]
    #[arg(long, value_name = "N")]
    pub(crate) max_steps: Option<usize>,
    /// How to show the search
    #[arg(long, default_value = "table")]
    pub(crate) format: TraceFormat,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) unused: flags::Unused,
    #[command(flatten)]
    pub(crate) search: SearchFlags,
}

#[derive(Args)]
pub(crate) struct Audit {
    #[command(flatten)]
    pub(crate) input: InputFlags,
    /// The heuristic to test; `backtrek list` names them [default: the kind's usual one]
    #[arg(long)]
    pub(crate) heuristic: Option<String>,
    /// A sudoku node's children
    #[arg(long, default_value = "first-empty")]
    pub(crate) expand: Expand,
    /// How to write the verdicts
    #[arg(long)]
    pub(crate) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) unused: flags::Unused,
    #[command(flatten)]
    pub(crate) limits: LimitFlags,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// The number of cells along a side
    #[arg(long, value_name = "N", default_value_t = 9)]
    pub(crate) size: usize,
    /// The pattern of the givens
    #[arg(long, default_value = "none", default_missing_value = "rotational", num_args = 0..=1, value_parser = values::symmetry())]
    pub(crate) symmetry: Symmetry,
    /// Make both long diagonals houses
    #[arg(long)]
    pub(crate) diagonals: bool,
    /// Use random irregular regions
    #[arg(long)]
    pub(crate) jigsaw: bool,
    /// Add killer cages
    #[arg(long)]
    pub(crate) killer: bool,
    /// How to write the puzzles [default: line if that can hold the rules, else yaml]
    #[arg(long)]
    pub(crate) format: Option<GenerateFormat>,
    #[command(flatten)]
    pub(crate) destination: Destination,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct List {
    /// How to write the list
    #[arg(long)]
    pub(crate) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(crate) destination: Destination,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Expand {
    /// The first empty cell, with each valid digit
    #[default]
    FirstEmpty,
    /// The cell with the fewest valid digits, with each of them
    Fewest,
    /// Every forced move first, and then the most constrained choice
    Propagate,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// A drawn board
    Grid,
    /// A line for each puzzle
    Line,
    /// A JSON object on a line for each puzzle
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum PlainFormat {
    #[value(alias = "line")]
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum CompareFormat {
    Table,
    Json,
    Csv,
    Markdown,
    Html,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum TraceFormat {
    Table,
    Json,
    Dot,
    Html,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GenerateFormat {
    Line,
    Grid,
    Json,
    Yaml,
}

impl Expand {
    pub(crate) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}
