//! What a text holds, and what can be done with its chosen puzzle.

use plugin::{AnyPuzzle, Entry};
use serde::Serialize;

use crate::edit::{self, Outline};
use crate::fault::Fault;
use crate::work::{REGISTRY, Work};

/// Counting more puzzles would delay every edit of a large data set. `page/panes/text.js` quotes this.
const MAX_COUNTED: u64 = 1000;
const MAX_FAULTS: usize = 5;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Overview {
    /// The number of puzzles, unless there are too many to count.
    count: Option<u64>,
    notes: Vec<String>,
    /// The chosen puzzle's fault comes first.
    faults: Vec<Fault>,
    /// The kind that the chosen puzzle was read as, even if that failed.
    kind: &'static str,
    puzzle: Option<Summary>,
}

#[derive(Serialize)]
struct Summary {
    name: Option<String>,
    /// The strategy to replay unless the user chooses.
    strategy: &'static str,
    heuristics: Vec<(&'static str, &'static str)>,
    nodes: Vec<(&'static str, &'static str)>,
    outline: Option<Outline>,
}

pub(crate) fn of_script(entry: &Entry) -> Result<Overview, Fault> {
    let puzzle = Some(summary(entry, entry.get()?, None));
    Ok(Overview { count: Some(1), kind: entry.kind, puzzle, ..Overview::default() })
}

pub(crate) fn of_text(work: &Work) -> Result<Overview, Fault> {
    let (mut overview, chosen) = (Overview::default(), work.index()?);
    for entry in REGISTRY.read(work.input()?) {
        if entry.index > MAX_COUNTED.max(chosen) {
            overview.count = None;
            break;
        }
        overview.count = Some(entry.index);
        overview.notes.extend_from_slice(&entry.notes);
        if entry.index <= chosen {
            overview.kind = entry.kind;
        }
        match &entry.puzzle {
            Ok(puzzle) if entry.index == chosen => {
                overview.puzzle = Some(summary(&entry, puzzle, edit::outline(entry.kind, work)?));
            }
            Err(error) if entry.index == chosen => overview.faults.insert(0, error.into()),
            Err(error) if overview.faults.len() < MAX_FAULTS => overview.faults.push(error.into()),
            _ => {}
        }
    }
    if overview.count.is_some_and(|count| count < chosen) {
        overview.faults.push(Fault::no_puzzle(chosen));
    }
    Ok(overview)
}

fn summary(entry: &Entry, puzzle: &AnyPuzzle, outline: Option<Outline>) -> Summary {
    let kind = puzzle.kind();
    Summary {
        name: entry.name.clone(),
        strategy: kind.strategy_to_trace().name(),
        heuristics: kind.heuristics,
        nodes: kind.nodes,
        outline,
    }
}
