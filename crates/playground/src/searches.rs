//! Replays, comparisons and audits.

use std::time::Duration;

use display::grouped;
use plugin::{Comparison, ComparisonFormat, ComparisonPlan, Entry, Settings, Trace, TraceFormat};
use search::{Stop, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

use crate::edit;
use crate::fault::Fault;
use crate::settings::{self, SEARCH_SECONDS};
use crate::work::Work;

/// A comparison runs a dozen searches, of which some never end.
const COMPARED_SECONDS: f64 = 1.0;
/// A preview follows an edit at once. If it runs out of time, the page asks for the whole search.
const PREVIEW_TIME: Duration = Duration::from_millis(30);

/// The data for the player, as JSON.
pub(crate) fn replay(entry: &Entry, work: &Work, is_preview: bool) -> Result<String, Fault> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Reply<D> {
        data: D,
        is_whole: bool,
        notes: Vec<String>,
    }
    let (trace, mut settings) = trace(work)?;
    if is_preview {
        settings.limits = settings.limits.time(PREVIEW_TIME);
    }
    let recordings = trace.record(entry.get()?, &settings)?;
    let is_late = recordings.iter().any(|recording| recording.stopped() == Some(Stop::TimeLimit));
    let kind = entry.get()?.kind();
    let strategies = match &trace.strategies[..] {
        [] => &[kind.strategy_to_trace()],
        chosen => chosen,
    };
    let notes = settings.unused(&kind, strategies, &Vec::from_iter(settings.options.names()));
    let data = trace::embed::replay(&recordings);
    Ok(serde_json::to_string(&Reply { data, is_whole: !(is_preview && is_late), notes })?)
}

/// The page that the command's `trace` writes.
pub(crate) fn replay_page(entry: &Entry, work: &Work) -> Result<String, Fault> {
    let (trace, settings) = trace(work)?;
    let mut page = Vec::new();
    trace.write(entry, &settings, &mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

fn trace(work: &Work) -> Result<(Trace, Settings), Fault> {
    let mut trace = Trace::default();
    (trace.format, trace.strategies) = (TraceFormat::Html, settings::strategies(work)?);
    Ok((trace, settings::of(work, SEARCH_SECONDS)?))
}

/// The page that the command's `compare` writes.
pub(crate) fn compare(entry: &Entry, work: &Work) -> Result<String, Fault> {
    let (puzzle, settings) = (entry.get()?, settings::of(work, COMPARED_SECONDS)?);
    let mut plan = ComparisonPlan::default();
    plan.nodes.extend(settings.node.clone());
    let (mut comparison, mut page) = Comparison::begin(ComparisonFormat::Html, &plan);
    for run in plan.runs(puzzle, &settings) {
        comparison.add_run(entry, &run, &Ok(puzzle.solve(&run)?));
    }
    page.text.extend(comparison.end_puzzle(entry).text);
    page.text.extend(comparison.end().text);
    Ok(String::from_utf8_lossy(&page.text).into_owned())
}

/// The verdicts in words, and shapes that mark the first counterexample on the puzzle's picture.
pub(crate) fn audit(entry: &Entry, work: &Work) -> Result<Value, Fault> {
    let audit = entry.get()?.audit(&settings::of(work, SEARCH_SECONDS)?)?;
    let states = grouped(audit.states as u64);
    let (mut lines, mut marks) = (Vec::new(), Vec::new());
    for (property, verdict) in
        [("admissible", &audit.admissible), ("consistent", &audit.consistent)]
    {
        match verdict {
            Verdict::Holds => {
                lines.push(format!("It is {property} in all {states} reachable states"))
            }
            Verdict::Unproved => lines.push(format!(
                "It is {property} in the first {states} states, which proves nothing"
            )),
            Verdict::Fails(counterexample) => {
                lines.push(format!("It is not {property}: {}", counterexample.message));
                if marks.is_empty() {
                    let labels = ["state", "child"].map(|key| counterexample.details[key].as_str());
                    let labels = Vec::from_iter(labels.into_iter().flatten());
                    marks = edit::places(entry.kind, work, &labels)?;
                    // With nothing to mark, the way to the state is given in words.
                    if marks.is_empty() {
                        lines.push(counterexample.place.clone());
                    }
                }
            }
        }
    }
    lines.extend(audit.stopped.map(|why| why.to_string()));
    let is_good = audit.admissible == Verdict::Holds && audit.consistent == Verdict::Holds;
    let marks = Vec::from_iter(marks.iter().map(trace::embed::shape));
    Ok(json!({"lines": lines, "isGood": is_good, "marks": marks}))
}
