//! The commands, a file each.

mod answer;
mod audit;
mod compare;
mod generate;
mod list;
mod pipeline;
mod solve;
mod trace;

use sudoku::InstructionSet;

use crate::cli::{self, Command, InputFlags};
use crate::input::{self, Entry, Item};
use crate::output::{Chunk, Message, Output};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit};

pub(crate) fn run(command: Command, plugins: &[Plugin]) -> Result<Exit, Abort> {
    match command {
        Command::Solve(flags) => solve::solve(&flags, plugins),
        Command::Check(flags) => solve::check(&flags, plugins),
        Command::Count(flags) => solve::count(&flags, plugins),
        Command::Compare(flags) => compare::run(flags, plugins),
        Command::Trace(flags) => trace::run(flags, plugins),
        Command::Audit(flags) => audit::run(&flags, plugins),
        Command::Generate(flags) => generate::run(&flags),
        Command::List(flags) => list::run(&flags, plugins),
        Command::Completions { shell } => {
            Output::during(&cli::Destination { output: None }, &[], None, |output| {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut cli::command(plugins), "backtrek", &mut script);
                output.put_text(script)
            })
        }
    }
}

/// The fastest instruction set that the CPU has and `BACKTREK_SIMD` allows.
fn instruction_set() -> Result<InstructionSet, Abort> {
    let Some(cap) = std::env::var_os("BACKTREK_SIMD").filter(|cap| !cap.is_empty()) else {
        return Ok(InstructionSet::detect());
    };
    let named = InstructionSet::ALL.iter().find(|set| cap.eq_ignore_ascii_case(set.name()));
    named.map(|set| set.or_slower()).ok_or_else(|| {
        let names: Vec<_> = InstructionSet::ALL.iter().map(|set| set.name()).collect();
        Abort::Refused(format!(
            "BACKTREK_SIMD is {cap:?}, but must be one of: {}",
            names.join(", ")
        ))
    })
}

/// Gives `each` the puzzles one at a time, on this thread.
fn for_each_entry(
    flags: &InputFlags,
    plugins: &[Plugin],
    output: &mut Output,
    mut each: impl FnMut(&Entry<'_>, &mut Output) -> Result<(), Abort>,
) -> Result<(), Abort> {
    input::read(flags, plugins, false, &mut |item| {
        match item {
            Item::Entry(entry) => each(&entry, output)?,
            Item::Unreadable => output.is_incomplete = true,
            Item::Wait { .. } | Item::Lines(_) => {}
        }
        Ok(output.flush()?)
    })
}

/// The chunk that reports why nothing could be done with a puzzle.
fn failure(entry: &Entry<'_>, reason: Option<&str>) -> Chunk {
    let message = match &entry.puzzle {
        Err(error) => Message::Input(error.clone()),
        Ok(_) => Message::Error(format!("{}: {}", entry.title(), reason.unwrap_or_default())),
    };
    Chunk { messages: vec![message], exit: Exit::Error, ..Chunk::default() }
}
