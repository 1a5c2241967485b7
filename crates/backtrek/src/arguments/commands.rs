//! The commands and their flags, as clap declares them.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand};
use plugin::Paths;
use search::Strategy;

use super::flags::{
    ConventionFlags, IgnoredFlags, InputFlags, LimitFlags, OutputFlag, SearchFlags, ThreadFlag,
};
use super::formats::{
    CompareFormat, CountFormat, Figure, Format, GenerateFormat, PlainFormat, TraceFormat,
};
use super::{sudoku, values};

/// Solves puzzles by state-space search, compares strategies, and shows how they work.
#[derive(Parser)]
#[command(name = "backtrek", version, max_term_width = 100)]
#[command(after_help = "Example:\n  backtrek solve puzzles/sudoku/easy.txt\n\n\
    Exit status: 0 done; 1 unsolvable or invalid; 2 an error; 3 stopped by a limit; 130 Ctrl-C.")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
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
    /// Check the order in which a student selected nodes, and explain the first mistake
    #[command(
        after_help = "Example:\n  backtrek grade puzzles/graphs/detour.yaml -s uniform-cost --order S,C,A,B,E,F,D,G"
    )]
    Grade(Grade),
    /// Test a heuristic for admissibility and consistency
    #[command(
        after_help = "Example:\n  backtrek audit --kind tiles --heuristic manhattan 867254301"
    )]
    Audit(Audit),
    /// Count the states at each distance from the start
    #[command(after_help = "Example:\n  backtrek explore puzzles/tiles/eight.yaml")]
    Explore(Explore),
    /// Rate each sudoku on Sudoku Explainer's scale, with its level and its hardest technique
    #[command(after_help = "Example:\n  backtrek rate puzzles/sudoku/twenty.txt")]
    Rate(sudoku::Rate),
    /// Give the easiest next step in a sudoku, or name the mistake
    #[command(after_help = "Examples:\n  backtrek hint puzzles/sudoku/easy.txt\n  \
        backtrek hint puzzles/sudoku/attempt.txt --givens puzzles/sudoku/easy.txt")]
    Hint(sudoku::Hint),
    /// Solve a sudoku as a person would, step by step
    #[command(after_help = "Examples:\n  backtrek explain puzzles/sudoku/medium.txt\n  \
        backtrek explain puzzles/sudoku/hard.txt -o steps.html")]
    Explain(sudoku::Explain),
    /// Show the digits that each cell of a sudoku has in at least one solution
    #[command(after_help = "Example:\n  backtrek candidates puzzles/sudoku/draft.yaml")]
    Candidates(sudoku::Candidates),
    /// Lay out sudokus for printing, as PDF or SVG
    #[command(
        after_help = "Example:\n  backtrek print puzzles/sudoku/twenty.txt --per-page 6 --solutions -o twenty.pdf"
    )]
    Print(sudoku::Print),
    /// Make new puzzles: sudokus with exactly one solution, or exercises for a course
    #[command(
        after_help = "Examples:\n  backtrek generate --count 5 --seed 1 --symmetry rotational\n  \
        backtrek generate --count 5 --difficulty hard\n  \
        backtrek generate --kind graph --count 2 --seed 1 -o sheet.html"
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

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// How to search [default: the fastest exact method for the puzzle]
    #[arg(short, long, value_parser = values::strategy())]
    pub(super) strategy: Option<Strategy>,
    /// How a node makes its children [default for sudoku with --strategy: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// Any one solution, without the proof that it is the only one
    #[arg(long, conflicts_with = "all")]
    pub(super) first: bool,
    /// Every solution: one path for each goal
    #[arg(long)]
    pub(super) all: bool,
    /// List every path of the lowest cost, or the K cheapest paths that repeat no state
    #[arg(long, value_name = "cheapest|K", value_parser = Paths::from_str, conflicts_with_all = ["first", "depth_limit"])]
    pub(super) paths: Option<Paths>,
    /// Add statistics
    #[arg(long)]
    pub(super) stats: bool,
    /// How to write the results [default: as the puzzle was written; drawn if alone on a terminal]
    #[arg(long)]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// Check the answers in this column of a data set: each must be a full solution of its puzzle
    #[arg(long, value_name = "NAME")]
    pub(super) answers: Option<String>,
    /// How to write the results
    #[arg(long)]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
}

#[derive(Args)]
pub(super) struct Count {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) limit: Option<u64>,
    /// Count paths instead of goals: all of the lowest cost, or up to K that repeat no state
    #[arg(long, value_name = "cheapest|K", value_parser = Paths::from_str, conflicts_with = "depth_limit")]
    pub(super) paths: Option<Paths>,
    /// How to search [default: the fastest exact method for the puzzle]
    #[arg(short, long, value_parser = values::strategy())]
    pub(super) strategy: Option<Strategy>,
    /// How a node makes its children [default for sudoku with --strategy: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// Add statistics
    #[arg(long)]
    pub(super) stats: bool,
    /// How to write the results
    #[arg(long)]
    pub(super) format: Option<CountFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Args)]
pub(super) struct Compare {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// The strategies to run [default: all that apply]
    #[arg(short, long, alias = "strategy", value_delimiter = ',', value_parser = values::strategy())]
    pub(super) strategies: Vec<Strategy>,
    /// How a node makes its children; with several, each strategy runs with each [default for sudoku: first-empty]
    #[arg(long, value_delimiter = ',')]
    pub(super) expand: Vec<String>,
    /// How to write the comparison [default: by the ending of --output, else table]
    #[arg(long)]
    pub(super) format: Option<CompareFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Args)]
pub(super) struct Trace {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// The strategy, or several to show side by side [default: dfs for sudoku and queens, else astar]
    #[arg(short, long = "strategy", visible_alias = "strategies", value_name = "STRATEGY", value_delimiter = ',', value_parser = values::strategy())]
    pub(super) strategies: Vec<Strategy>,
    /// How a node makes its children [default for sudoku: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// Which puzzle of the input to trace, from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) puzzle: Option<u64>,
    /// Record at most this many steps [default: 20000 for json and html, else 1000]
    #[arg(long, value_name = "N")]
    pub(super) max_steps: Option<usize>,
    /// How to show the search [default: by the ending of --output, else table]
    #[arg(long)]
    pub(super) format: Option<TraceFormat>,
    /// How many nodes of the frontier each row of a table lists [default: 8]
    #[arg(long, value_name = "all|N", value_parser = values::count_or_all)]
    pub(super) frontier: Option<usize>,
    /// What an SVG image shows [default: puzzle]
    #[arg(long)]
    pub(super) figure: Option<Figure>,
    /// The step that an SVG image shows, from 0 [default: the result]
    #[arg(long, value_name = "N")]
    pub(super) step: Option<usize>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Args)]
pub(super) struct Grade {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// The nodes in the order in which they were selected; include the goal, and leave out any that were dropped as repeats
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    pub(super) order: String,
    /// The strategy [default: dfs for sudoku and queens, else astar]
    #[arg(short, long, value_parser = values::strategy())]
    pub(super) strategy: Option<Strategy>,
    /// How a node makes its children [default for sudoku: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// Which puzzle of the input the order is for, from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) puzzle: Option<u64>,
    /// How to write the grade [default: by the ending of --output, else text]
    #[arg(long)]
    pub(super) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Args)]
pub(super) struct Audit {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// The heuristic to test; `backtrek list` names them [default: the kind's usual one]
    #[arg(long)]
    pub(super) heuristic: Option<String>,
    /// How a node makes its children [default for sudoku: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// How to write the verdicts
    #[arg(long)]
    pub(super) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Args)]
pub(super) struct Explore {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// How a node makes its children [default for sudoku: first-empty]
    #[arg(long)]
    pub(super) expand: Option<String>,
    /// Add statistics
    #[arg(long)]
    pub(super) stats: bool,
    /// How to write the counts [default: by the ending of --output, else text]
    #[arg(long)]
    pub(super) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Args)]
pub(super) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub(super) count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// The kind of puzzle [default: sudoku]
    #[arg(long)]
    pub(super) kind: Option<String>,
    /// How to write the puzzles [default: sheet for exercises if --output ends in .html; else line if that can hold the rules, else yaml]
    #[arg(long)]
    pub(super) format: Option<GenerateFormat>,
    /// The strategies that an exercise asks about; a graph is chosen so that their answers differ [default: depends on the kind]
    #[arg(short, long, alias = "strategy", value_delimiter = ',', value_parser = values::strategy())]
    pub(super) strategies: Vec<Strategy>,
    /// Write a sheet of exercises, and put the answer key in this file [default: on the sheet's last pages]
    #[arg(long, value_name = "FILE")]
    pub(super) key: Option<PathBuf>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
    #[command(flatten)]
    pub(super) conventions: ConventionFlags,
}

#[derive(Args)]
pub(super) struct List {
    /// How to write the list
    #[arg(long)]
    pub(super) format: Option<PlainFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
}
