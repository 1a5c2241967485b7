//! The module `backtrek._core`. The package in `python/` gives it its public form.

#![cfg(feature = "extension")]

mod answers;
mod arrays;
mod callbacks;
mod choice;
mod command;
mod comparison;
mod errors;
mod generate;
mod inspect;
mod keyword;
mod options;
mod printed;
mod puzzle;
mod questions;
mod source;
mod stream;
mod sudoku;
mod text;
mod threads;
mod trace;

/// The native part of backtrek.
#[pyo3::pymodule(name = "_core")]
mod extension {
    #[pymodule_export]
    use crate::answers::{answer, solve_all};
    #[pymodule_export]
    use crate::arrays::{check_rows, count_rows, rate_rows, row_digits, solve_digits, solve_texts};
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::comparison::compare;
    #[pymodule_export]
    use crate::generate::generate;
    #[pymodule_export]
    use crate::inspect::{audit, events, explore, grade};
    #[pymodule_export]
    use crate::questions::{count, find, list_items, tree};
    #[pymodule_export]
    use crate::stream::Stream;
    #[pymodule_export]
    use crate::sudoku::{Steps, Sudoku, read_sudoku, read_sudokus};
    #[pymodule_export]
    use crate::text::is_puzzle;
    #[pymodule_export]
    use crate::trace::Recordings;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
