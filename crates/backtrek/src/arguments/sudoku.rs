//! The flags of `rate`, `hint`, `explain`, `candidates` and `print`, as clap declares them.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::flags::{IgnoredFlags, InputFlags, LimitFlags, OutputFlag, ThreadFlag};
use super::formats::{CountFormat, ExplainFormat, PlainFormat, PrintFormat};

#[derive(Args)]
pub(super) struct Rate {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// How to write the ratings [default: by the ending of --output, else text]
    #[arg(long)]
    pub(super) format: Option<CountFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) threads: ThreadFlag,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Args)]
pub(super) struct Hint {
    /// The original puzzle, as a file or as text, so that wrong entries can be found
    #[arg(long, value_name = "ORIGINAL")]
    pub(super) givens: Option<OsString>,
    /// Go on until a step fills a cell
    #[arg(long)]
    pub(super) to_digit: bool,
    #[command(flatten)]
    pub(super) steps: Explain,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// Only this puzzle of the input, from 1 [default: all; for html, the first]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) puzzle: Option<u64>,
    /// How to show the steps [default: by the ending of --output, else text]
    #[arg(long)]
    pub(super) format: Option<ExplainFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Args)]
pub(super) struct Candidates {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// How to show the digits [default: by the ending of --output, else text]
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
pub(super) struct Print {
    #[command(flatten)]
    pub(super) input: InputFlags,
    /// How many puzzles share a page, up to 30 [default: 4, or fewer large ones]
    #[arg(long, value_name = "N", value_parser = per_page)]
    pub(super) per_page: Option<NonZeroUsize>,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    pub(super) paper: Paper,
    /// Add pages with the solutions
    #[arg(long)]
    pub(super) solutions: bool,
    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// The kind of file [default: by the ending of --output]
    #[arg(long)]
    pub(super) format: Option<PrintFormat>,
    #[command(flatten)]
    pub(super) destination: OutputFlag,
    #[command(flatten)]
    pub(super) ignored: IgnoredFlags,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
}

/// With more than 30 on a page, the cells would be too small to write in.
fn per_page(text: &str) -> Result<NonZeroUsize, &'static str> {
    match text.parse::<NonZeroUsize>() {
        Ok(count) if count.get() <= 30 => Ok(count),
        _ => Err("a page holds from 1 to 30 puzzles"),
    }
}
