//! Several strategies on each puzzle, written in every format from the same runs.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use plugin::{
    Answer, Comparison, ComparisonFormat, ComparisonPlan, Entry, Error, Kind, Printout, Settings,
};
use pyo3::prelude::*;
use search::Strategy;

use crate::callbacks::{Callbacks, PlugIn};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::source::Source;
use crate::{errors, threads};

const FORMATS: [(&str, ComparisonFormat); 5] = [
    ("json", ComparisonFormat::Json),
    ("table", ComparisonFormat::Table),
    ("html", ComparisonFormat::Html),
    ("markdown", ComparisonFormat::Markdown),
    ("csv", ComparisonFormat::Csv),
];

/// Compares strategies, and gives the text of each format. For a user's own puzzle, `alternatives` has the
/// same puzzle once for each name in `heuristics`.
#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    puzzle: Puzzle,
    nodes: Vec<String>,
    heuristics: Vec<String>,
    alternatives: Vec<Puzzle>,
    options: Options,
) -> PyResult<HashMap<&'static str, String>> {
    let options = options.with_default_timeout();
    let mut plan = ComparisonPlan::default();
    plan.strategies = options.strategies.clone();
    plan.nodes = nodes;
    plan.heuristics = heuristics;
    let (mut writers, mut notes) = (Writers::begin(&plan), Vec::new());
    match &puzzle {
        Puzzle::Own(callbacks, _) => {
            let alternatives = alternatives.iter().filter_map(Puzzle::callbacks);
            let by_name = plan.heuristics.iter().zip(alternatives).collect();
            compare_own(callbacks, &by_name, &plan, &options, &mut writers)?;
            notes = unused(&<PlugIn as plugin::Puzzle>::kind(), &options);
        }
        Puzzle::BuiltIn(source) => threads::interruptible(py, &options.cancel, || {
            compare_built_in(source, &plan, &options, &mut writers, &mut notes)
                .map_err(errors::of_request)
        })?,
    }
    errors::warn(py, notes)?;
    Ok(writers.end())
}

fn compare_own(
    callbacks: &Arc<Callbacks>,
    by_heuristic: &HashMap<&String, &Arc<Callbacks>>,
    plan: &ComparisonPlan,
    options: &Options,
    writers: &mut Writers,
) -> PyResult<()> {
    let entry = PlugIn::entry(callbacks, None);
    let runs = plan.runs(entry.get().map_err(errors::of_request)?, &options.settings);
    callbacks.check()?;
    for run in runs {
        // The kind `python` declares no heuristics, so the user's names for them are resolved here.
        let mut settings = run.clone();
        let name = settings.heuristic.take();
        let callbacks = name.as_ref().map_or(callbacks, |name| by_heuristic[name]);
        let answer = PlugIn::entry(callbacks, None).get().and_then(|own| own.solve(&settings));
        callbacks.check()?;
        let mut answer = answer.map_err(errors::of_request)?;
        if run.strategy.is_some_and(Strategy::is_informed) {
            answer.work.heuristic = name;
        }
        writers.add_run(&entry, &run, &Ok(answer));
    }
    writers.end_puzzle(&entry);
    Ok(())
}

fn compare_built_in(
    source: &Source,
    plan: &ComparisonPlan,
    options: &Options,
    writers: &mut Writers,
    notes: &mut Vec<String>,
) -> Result<(), Error> {
    let mut kinds = BTreeMap::new();
    for entry in source.entries(options, notes)? {
        let puzzle = entry.get()?;
        kinds.entry(entry.kind).or_insert_with(|| puzzle.kind());
        for run in plan.runs(puzzle, &options.settings) {
            writers.add_run(&entry, &run, &Ok(puzzle.solve(&run)?));
        }
        writers.end_puzzle(&entry);
    }
    notes.extend(kinds.values().flat_map(|kind| unused(kind, options)));
    Ok(())
}

/// A note for each keyword that changes nothing in any run.
fn unused(kind: &Kind, options: &Options) -> Vec<String> {
    let strategies =
        if options.strategies.is_empty() { Strategy::ALL } else { &options.strategies };
    options.unused(kind, strategies)
}

/// A comparison in each of the [`FORMATS`], with its text so far.
struct Writers([(Comparison, Printout); FORMATS.len()]);

impl Writers {
    fn begin(plan: &ComparisonPlan) -> Self {
        Self(FORMATS.map(|(_, format)| Comparison::begin(format, plan)))
    }

    fn add_run(&mut self, entry: &Entry, settings: &Settings, answer: &Result<Answer, Error>) {
        for (comparison, out) in &mut self.0 {
            out.text.extend(comparison.add_run(entry, settings, answer).text);
        }
    }

    fn end_puzzle(&mut self, entry: &Entry) {
        for (comparison, out) in &mut self.0 {
            out.text.extend(comparison.end_puzzle(entry).text);
        }
    }

    fn end(self) -> HashMap<&'static str, String> {
        let texts = self.0.map(|(comparison, mut out)| {
            out.text.extend(comparison.end().text);
            String::from_utf8_lossy(&out.text).into_owned()
        });
        FORMATS.iter().map(|&(name, _)| name).zip(texts).collect()
    }
}
