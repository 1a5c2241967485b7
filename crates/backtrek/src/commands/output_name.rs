//! A note for an output file whose ending promises a format that it does not get.

use std::path::Path;

use plugin::{ComparisonFormat, Format, TraceFormat};

use crate::invocation::{Command, GenerationFormat, StepsFormat};

pub(super) fn note(path: &Path, command: &Command) -> Option<String> {
    let ending = path.extension()?.to_str()?.to_lowercase();
    let advice = match ending.as_str() {
        "pdf" if !matches!(command, Command::Print { .. }) => {
            "only `backtrek print` writes PDF, of the sudokus that it is given"
        }
        "csv" | "html" | "json" | "jsonl" | "png" | "svg" if has_default_format(command) => {
            "--format chooses another form, and this ending does not"
        }
        _ => return None,
    };
    Some(format!("the output is text; {advice}"))
}

fn has_default_format(command: &Command) -> bool {
    match command {
        Command::Answer { printer, .. }
        | Command::SolveAll(printer)
        | Command::Grade { printer, .. }
        | Command::Audit(printer)
        | Command::Explore(printer)
        | Command::Steps { format: StepsFormat::Printed(printer), .. }
        | Command::Candidates(printer)
        | Command::List(printer) => printer.format == Format::AsRead,
        Command::Compare { format, .. } => *format == ComparisonFormat::Table,
        Command::Trace { trace, .. } => trace.format == TraceFormat::Table,
        Command::Generate(generation) => generation.format == GenerationFormat::Default,
        Command::Steps { .. } | Command::Print { .. } | Command::Completions(_) => false,
    }
}
