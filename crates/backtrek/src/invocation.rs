//! What the arguments ask for, as plain values.

use std::ffi::OsString;
use std::path::PathBuf;

use kinds::Booklet;
use plugin::{ComparisonFormat, Lineup, Notation, Options, Printer, Request, Settings, Trace};
use search::Strategy;

pub(crate) struct Invocation {
    pub(crate) command: Command,
    pub(crate) inputs: Inputs,
    /// The file to write, in place of standard output.
    pub(crate) output: Option<PathBuf>,
    /// Its limits still lack the run's memory pool and cancel switch.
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
    pub(crate) keeps_fields: bool,
    pub(crate) options: Options,
}

pub(crate) enum Command {
    /// `solve`, `check`, `count` or `rate`.
    Answer {
        request: Request,
        printer: Printer,
        /// Whether puzzles may share a batch, which has no statistics or tight limits for each.
        may_batch: bool,
    },
    SolveAll(Printer),
    Compare {
        lineup: Lineup,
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
        /// Without one, it writes a page.
        printer: Option<Printer>,
    },
    Candidates(Printer),
    Print {
        /// It has no puzzles yet.
        booklet: Booklet,
        format: Option<Printed>,
    },
    Generate(Generation),
    List(Printer),
    /// With the script.
    Completions(Vec<u8>),
}

/// Which steps of a sudoku's solution are wanted.
pub(crate) enum Steps {
    /// The next, with the input that holds the puzzle as it was set.
    Hint {
        givens: Option<OsString>,
    },
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Printed {
    Pdf,
    Svg,
}

pub(crate) struct Generation {
    pub(crate) kind: Option<String>,
    pub(crate) count: u64,
    pub(crate) seed: Option<u64>,
    pub(crate) options: Options,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) format: Written,
    /// The file for a sheet's key.
    pub(crate) key: Option<PathBuf>,
}

/// How generated puzzles are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    ByDefault,
    As(Notation),
    OnSheet,
    /// The output file is named as a page.
    OnSheetIfPossible,
}
