//! The values of `--format`, as clap declares them.

use std::path::Path;

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// A drawn board
    Grid,
    /// A line for each puzzle
    Line,
    /// A JSON object on a line for each puzzle
    Json,
    /// The input's columns, and then the results
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum CountFormat {
    #[value(alias = "line")]
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum PlainFormat {
    #[value(alias = "line")]
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum CompareFormat {
    Table,
    Json,
    Csv,
    Markdown,
    Html,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum TraceFormat {
    Table,
    Json,
    Dot,
    Html,
    Markdown,
    Latex,
    Svg,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum GenerateFormat {
    Line,
    Grid,
    Json,
    Yaml,
    /// A printable page of exercises, with their answer key
    #[value(alias = "html")]
    Sheet,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ExplainFormat {
    Text,
    Json,
    /// A page that shows each step on the board
    Html,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum PrintFormat {
    Pdf,
    Svg,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Figure {
    Puzzle,
    Tree,
}

/// The format that an output file's ending implies, if the command has such a format.
pub(super) fn by_ending<F: ValueEnum>(output: Option<&Path>) -> Option<F> {
    F::from_str(implied_format(output?)?, false).ok()
}

/// As [`by_ending`], but `.json` and `.csv` imply nothing. `compare` and `trace` have always written a
/// table to such a file, and `generate` its usual format.
pub(super) fn by_document_ending<F: ValueEnum>(output: Option<&Path>) -> Option<F> {
    match implied_format(output?)? {
        "json" | "csv" => None,
        name => F::from_str(name, false).ok(),
    }
}

fn implied_format(output: &Path) -> Option<&'static str> {
    match &*output.extension()?.to_str()?.to_lowercase() {
        "csv" => Some("csv"),
        "dot" => Some("dot"),
        "html" => Some("html"),
        "json" | "jsonl" => Some("json"),
        "md" => Some("markdown"),
        "pdf" => Some("pdf"),
        "svg" => Some("svg"),
        "tex" => Some("latex"),
        _ => None,
    }
}
