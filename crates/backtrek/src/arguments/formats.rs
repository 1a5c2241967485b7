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
    /// A printable page of exercises, with its key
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
    let name = match &*output?.extension()?.to_str()?.to_lowercase() {
        "html" => "html",
        "pdf" => "pdf",
        "svg" => "svg",
        "tex" => "latex",
        "md" => "markdown",
        "dot" => "dot",
        _ => return None,
    };
    F::from_str(name, false).ok()
}

/// The same, or else `json` or `csv` by those endings. The commands of the first release ignore them.
pub(super) fn by_any_ending<F: ValueEnum>(output: Option<&Path>) -> Option<F> {
    by_ending(output).or_else(|| match &*output?.extension()?.to_str()?.to_lowercase() {
        "json" | "jsonl" => F::from_str("json", false).ok(),
        "csv" => F::from_str("csv", false).ok(),
        _ => None,
    })
}
