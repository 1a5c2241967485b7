//! Graphs in every format that is read.

mod estimates;
mod faults;
mod forms;
mod positions;
mod round_trip;

use plugin::{Input, Options};

/// A graph that was read, as text to compare.
#[derive(Debug)]
struct Read {
    /// Each step that a search could take, as `from>to:cost`, sorted.
    arcs: String,
    note: String,
    graph: classics::graph::Graph,
}

/// Flags such as `start=A goal=C directed`. An underscore stands for a space.
fn options(flags: &str) -> Options {
    flags.split_whitespace().fold(Options::new(), |options, flag| {
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        options.with(name, value.replace('_', " "))
    })
}

/// The only graph of a text, or its error and the fix.
fn read(text: &str, flags: &str) -> Result<Read, String> {
    let input = Input::new("input", text.as_bytes()).options(options(flags));
    let mut entries: Vec<_> = plugin::read::<kinds::Graph>(input).collect();
    let entry = entries.swap_remove(0);
    let puzzle =
        entry.puzzle.map_err(|error| format!("{error}; {}", error.fix().unwrap_or_default()))?;
    if !entries.is_empty() {
        return Err("more than one graph".into());
    }
    let graph = puzzle.graph().clone();
    let mut arcs = Vec::new();
    for node in graph.network().node_indices() {
        search::Problem::expand(&graph, &node, &mut |child, cost| {
            arcs.push(format!("{}>{}:{cost}", graph.label(&node), graph.label(&child)));
        });
    }
    arcs.sort();
    Ok(Read { arcs: arcs.join(" "), note: entry.notes.concat(), graph })
}

/// Checks that each text has these arcs, and reports all that do not.
#[track_caller]
fn assert_arcs(flags: &str, arcs: &str, texts: &[&str]) {
    let wrong = texts.iter().filter_map(|text| {
        let found = read(text, flags).map(|read| read.arcs);
        (found.as_deref() != Ok(arcs)).then(|| format!("{text:?} gave {found:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "expected {arcs}\n{}", wrong.join("\n"));
}
