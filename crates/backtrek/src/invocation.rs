//! What the arguments ask for, as plain values.

use std::ffi::OsString;
use std::path::PathBuf;

use kinds::Booklet;
use plugin::{
    ComparisonFormat, ComparisonPlan, Notation, Options, Printer, Request, Settings, Trace,
};
use search::Strategy;

pub(crate) struct Invocation {
    pub(crate) command: Command,
    pub(crate) inputs: Inputs,
    /// The file to write, in place of standard output.
    pub(crate) output: Option<PathBuf>,
    /// The memory pool and the cancel flag are added to its limits when the run starts.
    pub(crate) settings: Settings,
    pub(crate) max_memory: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Inputs {
    /// Files, `-` for standard input, or puzzles themselves.
    pub(crate) names: Vec<OsString>,
    pub(crate) kind: Option<String>,
    /// The columns of a data set that hold the puzzles and the answers to grade.
    pub(crate) column: Option<String>,
    pub(crate) answers: Option<String>,
    /// Whether the other columns of a data set are kept, for CSV output.
    pub(crate) keeps_fields: bool,
    pub(crate) options: Options,
}

pub(crate) enum Command {
    /// `solve`, `check`, `count` or `rate`.
    Answer {
        request: Request,
        printer: Printer,
        /// Whether puzzles may be solved in batches, which give no statistics and check no limits.
        may_batch: bool,
    },
    SolveAll(Printer),
    Compare {
        plan: ComparisonPlan,
        format: ComparisonFormat,
    },
    Trace {
        trace: Trace,
        /// The index of the puzzle, if one was chosen.
        puzzle: Option<u64>,
    },
    Grade {
        order: String,
        puzzle: Option<u64>,
        printer: Printer,
    },
    Audit(Printer),
    Explore(Printer),
    /// `hint` or `explain`.
    Steps {
        steps: Steps,
        puzzle: Option<u64>,
        format: StepsFormat,
    },
    Candidates(Printer),
    Print {
        /// It has no puzzles yet.
        booklet: Booklet,
        /// `None` if neither `--format` nor the output's name tells it.
        format: Option<BookletFormat>,
    },
    Generate(Generation),
    List(Printer),
    /// The script to print.
    Completions(Vec<u8>),
}

/// Which steps of a sudoku's solution are wanted.
pub(crate) enum Steps {
    Hint {
        /// The input that holds the original puzzle.
        givens: Option<OsString>,
        /// Whether it goes on until a cell is filled, or ends after one step.
        to_digit: bool,
    },
    All,
}

#[derive(Clone, Copy)]
pub(crate) enum StepsFormat {
    /// Text or JSON, for any number of puzzles.
    Printed(Printer),
    /// An HTML page, for one puzzle.
    Page,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BookletFormat {
    Pdf,
    Svg,
}

pub(crate) struct Generation {
    pub(crate) kind: Option<String>,
    pub(crate) count: u64,
    pub(crate) seed: Option<u64>,
    pub(crate) options: Options,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) format: GenerationFormat,
    /// The file for a sheet's answer key.
    pub(crate) key: Option<PathBuf>,
}

/// How generated puzzles are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GenerationFormat {
    Default,
    Text(Notation),
    Sheet,
    /// The output's name ends in `.html`. A kind that has no exercises gets the default format.
    SheetIfPossible,
}
