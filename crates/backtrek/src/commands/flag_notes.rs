//! Notes on flags that may not do what the user expects. A note depends on the kind, so it is given
//! when the first puzzle of that kind is read.

use std::sync::{Mutex, PoisonError};

use plugin::{Item, Kind, Registry, Request, Settings};
use search::Strategy;

use crate::embed;
use crate::invocation::Command;

/// The notes that are still to be given, with the kind that each is for.
pub(super) struct FlagNotes(Mutex<Vec<(&'static str, String)>>);

impl FlagNotes {
    pub(super) fn new(command: &Command, settings: &Settings, registry: &Registry) -> Self {
        let mut settings = settings.clone();
        if let Command::Compare { plan, .. } = command {
            settings.node = plan.nodes.first().cloned();
        }
        let flags = embed::flag_names(&settings.options, registry);
        let mut notes = Vec::new();
        for kind in registry.kinds() {
            let unused = settings.unused(kind, &strategies(command, &settings, kind), &flags);
            notes.extend(unused.into_iter().map(|note| (kind.name, note)));
            // An anytime strategy cannot list goals, and its error says so.
            if kind.has_many_paths
                && !settings.strategy.unwrap_or(kind.strategy).is_anytime()
                && let Some(note) = goals_note(command, &settings)
            {
                notes.push((kind.name, note.to_owned()));
            }
        }
        Self(Mutex::new(notes))
    }

    /// The notes for this item's kind that have not been given yet.
    pub(super) fn notes(&self, item: &Item) -> Vec<String> {
        let kind = match item {
            Item::Entry(entry) if entry.puzzle.is_ok() => entry.kind,
            Item::Batch(batch) => batch.kind(),
            _ => return Vec::new(),
        };
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let due = waiting.iter().filter(|(of, _)| *of == kind);
        let due: Vec<_> = due.map(|(_, note)| note.clone()).collect();
        // Other kinds may have the same note, and it is given only once.
        waiting.retain(|(_, note)| !due.contains(note));
        due
    }
}

/// The note for a user who may expect paths, from a command that lists or counts goals.
fn goals_note(command: &Command, settings: &Settings) -> Option<&'static str> {
    match command {
        _ if settings.paths.is_some() || settings.counts_each_path() => None,
        Command::SolveAll(_) => Some(
            "--all lists the goals, with one path to each; for more paths, say --paths cheapest or --paths K",
        ),
        Command::Answer { request: Request::Count { .. }, .. } => {
            Some("this counts the goals that can be reached; to count paths, say --paths cheapest")
        }
        _ => None,
    }
}

/// The strategies that a command may run on puzzles of this kind.
fn strategies(command: &Command, settings: &Settings, kind: &Kind) -> Vec<Strategy> {
    match command {
        Command::Compare { plan, .. } if !plan.strategies.is_empty() => plan.strategies.clone(),
        Command::Trace { trace, .. } if !trace.strategies.is_empty() => trace.strategies.clone(),
        Command::Trace { .. } => vec![kind.strategy_to_trace()],
        Command::Grade { .. } => vec![settings.strategy.unwrap_or(kind.strategy_to_trace())],
        Command::Compare { .. } | Command::Audit(_) => Strategy::ALL.to_vec(),
        _ => vec![settings.strategy.unwrap_or(kind.strategy)],
    }
}
