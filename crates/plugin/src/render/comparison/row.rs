//! One strategy's row in a comparison.

use std::time::Duration;

use display::{Number, bytes, grouped, seconds};
use search::{Stats, Stop};

use crate::render::facts::{Facts, Status};
use crate::response::Solution;
use crate::settings::Settings;

/// The headings of [`Row::measures`].
pub(super) const MEASURES: [&str; 5] =
    ["expanded", "generated", "largest frontier", "memory", "time"];

/// One strategy's run on one puzzle, or its runs on many added up.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) strategy: &'static str,
    pub(super) node: Option<String>,
    pub(super) heuristic: Option<String>,
    /// The heuristic, if it was chosen. The default may differ among puzzles.
    chosen_heuristic: Option<String>,
    pub(super) outcome: String,
    pub(super) cost: Option<f64>,
    pub(super) stats: Stats,
    pub(super) time: Duration,
    runs: u64,
    solved: u64,
}

impl Row {
    pub(super) fn new(settings: &Settings, facts: &Facts<'_>) -> Self {
        let outcome = match facts.status {
            Status::Stopped(Stop::NodeLimit) => "stopped: nodes",
            Status::Stopped(Stop::TimeLimit) => "stopped: time",
            Status::Stopped(Stop::MemoryLimit) => "stopped: memory",
            Status::Stopped(Stop::BeamEmpty) => "stopped: beam empty",
            Status::Stopped(Stop::DepthLimit) => "stopped: depth",
            status => status.word(),
        };
        Self {
            strategy: settings.strategy.map_or("default", |strategy| strategy.name()),
            node: settings.node.clone(),
            heuristic: facts.work().heuristic.clone(),
            chosen_heuristic: settings.heuristic.clone(),
            outcome: outcome.to_owned(),
            cost: facts.solution.and_then(Solution::cost),
            stats: facts.work().stats,
            time: facts.work().time,
            runs: 1,
            solved: u64::from(facts.status == Status::Solved),
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solved == self.runs
    }

    /// Adds this run to its strategy's row among the totals.
    pub(super) fn add_to(&self, totals: &mut Vec<Self>) {
        let is_same = |total: &Self| {
            (total.strategy, &total.node, &total.chosen_heuristic)
                == (self.strategy, &self.node, &self.chosen_heuristic)
        };
        let total = match totals.iter().position(is_same) {
            Some(place) => totals[place].add(self),
            None => {
                totals.push(Self { cost: self.solved_cost(), ..self.clone() });
                totals.last_mut().expect("a row was just added")
            }
        };
        total.outcome = format!("solved {} of {}", total.solved, total.runs);
    }

    /// A total of the solved runs leaves out the best cost so far of one that was stopped.
    fn solved_cost(&self) -> Option<f64> {
        if self.is_solved() { self.cost } else { None }
    }

    /// Sums the work, and keeps the largest sizes.
    fn add(&mut self, run: &Self) -> &mut Self {
        if let Some(cost) = run.solved_cost() {
            *self.cost.get_or_insert(0.0) += cost;
        }
        if self.heuristic != run.heuristic {
            self.heuristic = Some("several".into());
        }
        self.stats.expanded += run.stats.expanded;
        self.stats.generated += run.stats.generated;
        self.stats.max_frontier = self.stats.max_frontier.max(run.stats.max_frontier);
        self.stats.stored = self.stats.stored.max(run.stats.stored);
        self.stats.memory = self.stats.memory.max(run.stats.memory);
        self.time += run.time;
        self.runs += run.runs;
        self.solved += run.solved;
        self
    }

    /// The measures, each as a number for a bar and as text.
    pub(super) fn measures(&self) -> [(f64, String); 5] {
        let count = |count: u64| (count as f64, grouped(count));
        [
            count(self.stats.expanded),
            count(self.stats.generated),
            count(self.stats.max_frontier as u64),
            (self.stats.memory as f64, bytes(self.stats.memory)),
            (self.time.as_secs_f64(), seconds(self.time)),
        ]
    }

    /// The cost to four decimals, which keeps its column narrow.
    pub(super) fn cost_text(&self) -> String {
        let rounded =
            |cost: f64| if cost.fract() == 0.0 { cost } else { (cost * 1e4).round() / 1e4 };
        self.cost.map(|cost| Number(rounded(cost)).to_string()).unwrap_or_default()
    }
}

/// The header and a line for each row, without the columns that no row fills, and the number of
/// columns that hold words.
pub(super) fn cells(rows: &[Row], has_heuristic: bool) -> (Vec<Vec<String>>, usize) {
    let has_node = rows.iter().any(|row| row.node.is_some());
    let has_cost = rows.iter().any(|row| row.cost.is_some());
    let line = |words: [&str; 5], measures: [String; 5]| {
        let shown = words.into_iter().zip([true, has_node, has_heuristic, true, has_cost]);
        shown
            .filter(|&(_, is_shown)| is_shown)
            .map(|(word, _)| word.to_owned())
            .chain(measures)
            .collect()
    };
    let mut lines = vec![line(
        ["strategy", "expand", "heuristic", "outcome", "cost"],
        MEASURES.map(String::from),
    )];
    for row in rows {
        let [node, heuristic] =
            [&row.node, &row.heuristic].map(|name| name.as_deref().unwrap_or_default());
        let words = [row.strategy, node, heuristic, &row.outcome, &row.cost_text()];
        lines.push(line(words, row.measures().map(|(_, text)| text)));
    }
    (lines, 2 + usize::from(has_node) + usize::from(has_heuristic))
}
