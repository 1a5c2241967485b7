//! Strategies side by side, as a table, CSV, Markdown or a web page.

mod html;

use std::time::Duration;

pub(crate) use html::{PAGE_END, page_start};
use search::{Stats, Stop};

use super::{json, table};
use crate::cli::CompareFormat;
use crate::finding::{Finding, Solution};
use crate::input::printable;
use crate::status::Status;

/// One strategy's run on one puzzle, or its runs on many added up.
#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) strategy: &'static str,
    /// The sudoku node, where there is one.
    pub(crate) expand: Option<String>,
    outcome: String,
    cost: Option<f64>,
    stats: Stats,
    time: Duration,
    runs: u64,
    solved: u64,
}

impl Row {
    pub(crate) fn new(strategy: &'static str, expand: Option<String>, finding: &Finding) -> Self {
        let outcome = match finding.stop {
            Some(Stop::NodeLimit) => "stopped: nodes",
            Some(Stop::TimeLimit) => "stopped: time",
            Some(Stop::MemoryLimit) => "stopped: memory",
            Some(Stop::BeamEmpty) => "stopped: beam empty",
            _ => finding.status.word(),
        };
        let cost = if let Some(Solution::Path { cost, .. }) = finding.solution {
            Some(cost)
        } else {
            None
        };
        let (stats, time, solved) = (
            finding.effort.stats,
            finding.effort.time,
            u64::from(finding.status == Status::Solved),
        );
        Self { strategy, expand, outcome: outcome.to_owned(), cost, stats, time, runs: 1, solved }
    }

    /// Adds this run to its strategy's row among the totals: sums of work, and the largest sizes.
    pub(crate) fn add_to(&self, totals: &mut Vec<Self>) {
        let total = match totals
            .iter()
            .position(|total| (total.strategy, &total.expand) == (self.strategy, &self.expand))
        {
            Some(place) => {
                let total = &mut totals[place];
                total.cost = total.cost.into_iter().chain(self.cost).reduce(|sum, cost| sum + cost);
                total.stats.expanded += self.stats.expanded;
                total.stats.generated += self.stats.generated;
                total.stats.max_frontier = total.stats.max_frontier.max(self.stats.max_frontier);
                total.stats.stored = total.stats.stored.max(self.stats.stored);
                total.stats.memory = total.stats.memory.max(self.stats.memory);
                (total.time, total.runs, total.solved) =
                    (total.time + self.time, total.runs + 1, total.solved + self.solved);
                place
            }
            None => {
                totals.push(self.clone());
                totals.len() - 1
            }
        };
        totals[total].outcome =
            format!("solved {} of {}", totals[total].solved, totals[total].runs);
    }

    /// The measures, each as a number for a bar and as text.
    fn measures(&self) -> [(f64, String); 5] {
        let count = |count: u64| (count as f64, table::count(count));
        [
            count(self.stats.expanded),
            count(self.stats.generated),
            count(self.stats.max_frontier as u64),
            (self.stats.memory as f64, table::bytes(self.stats.memory)),
            (self.time.as_secs_f64(), table::seconds(self.time)),
        ]
    }

    fn cost_text(&self) -> String {
        self.cost
            .map(|cost| json::number((cost * 1e4).round() / 1e4).to_string())
            .unwrap_or_default()
    }
}

const MEASURES: [&str; 5] = ["expanded", "generated", "largest frontier", "memory", "time"];
pub(crate) const CSV_HEADER: &str = "index,name,strategy,expand,outcome,cost,expanded,generated,max_frontier,stored,memory,seconds\n";

/// The rows for one puzzle or, without an index, the totals.
pub(crate) struct Section<'a> {
    pub(crate) index: Option<u64>,
    pub(crate) name: Option<&'a str>,
    pub(crate) title: &'a str,
    pub(crate) rows: &'a [Row],
}

impl Section<'_> {
    pub(crate) fn render(&self, format: CompareFormat) -> String {
        let gap = if self.index == Some(1) { "" } else { "\n" };
        let (cells, left) = self.cells();
        match format {
            CompareFormat::Table => format!("{gap}{}\n{}", self.title, table::plain(&cells, left)),
            CompareFormat::Markdown => {
                format!("{gap}### {}\n\n{}", markdown_text(self.title), markdown(&cells, left))
            }
            CompareFormat::Csv => self.csv(),
            CompareFormat::Html => html::section(self.title, &cells, self.rows),
            // JSON is written a run at a time, with more in it than a row holds.
            CompareFormat::Json => String::new(),
        }
    }

    /// The header and the rows, without the columns that no row fills, and how many hold words.
    fn cells(&self) -> (Vec<Vec<String>>, usize) {
        let has_expand = self.rows.iter().any(|row| row.expand.is_some());
        let has_cost = self.rows.iter().any(|row| row.cost.is_some());
        let line = |[strategy, expand, outcome, cost]: [String; 4], measures: [String; 5]| {
            let words = [
                Some(strategy),
                has_expand.then_some(expand),
                Some(outcome),
                has_cost.then_some(cost),
            ];
            words.into_iter().flatten().chain(measures).collect::<Vec<_>>()
        };
        let header = line(
            ["strategy", "expand", "outcome", "cost"].map(String::from),
            MEASURES.map(String::from),
        );
        let rows = self.rows.iter().map(|row| {
            let words = [
                row.strategy.to_owned(),
                row.expand.clone().unwrap_or_default(),
                row.outcome.clone(),
                row.cost_text(),
            ];
            line(words, row.measures().map(|(_, text)| text))
        });
        (std::iter::once(header).chain(rows).collect(), 2 + usize::from(has_expand))
    }

    fn csv(&self) -> String {
        // A spreadsheet would run a name that begins like a formula.
        let name = printable(self.name.unwrap_or_default());
        let name = if name.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{name}")
        } else {
            name
        };
        let index = self.index.map_or("total".to_owned(), |index| index.to_string());
        let mut csv = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::new());
        for Row { strategy, expand, outcome, cost, stats, time, .. } in self.rows {
            let cost = cost.map(|cost| json::number(cost).to_string());
            let sizes = (stats.max_frontier, stats.stored, stats.memory);
            let record = (
                &index,
                &name,
                strategy,
                expand,
                outcome,
                cost,
                stats.expanded,
                stats.generated,
                sizes,
                time.as_secs_f64(),
            );
            csv.serialize(record).expect("writing to memory cannot fail");
        }
        String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned()
    }
}

fn markdown(cells: &[Vec<String>], left: usize) -> String {
    let mut rows = table::aligned(cells, left);
    let rule = |(column, cell): (usize, &String)| {
        "-".repeat(cell.len() - 1) + if column < left { "-" } else { ":" }
    };
    rows.insert(1, rows[0].iter().enumerate().map(rule).collect());
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}

fn markdown_text(text: &str) -> String {
    text.chars()
        .flat_map(|c| "\\`*_[]<>|#&!~".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}
