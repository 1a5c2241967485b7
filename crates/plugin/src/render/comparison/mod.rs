//! Strategies side by side, as a table, JSON, CSV, Markdown or a web page.

mod axis;
mod html;
mod row;

use display::{Align, Number, Table, escape};
use row::Row;

use super::facts::{Facts, Subject};
use super::html_page;
use super::json::JsonLine;
use super::printout::{Printout, Severity};
use crate::comparison_plan::ComparisonPlan;
use crate::error::Error;
use crate::read::Entry;
use crate::response::Answer;
use crate::settings::Settings;

const CSV_HEADER: &str =
    "index,name,strategy,expand,outcome,cost,expanded,generated,max_frontier,stored,memory,seconds";

/// A way to write a comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ComparisonFormat {
    /// A table for each puzzle.
    #[default]
    Table,
    /// A JSON object for each run.
    Json,
    /// A row for each run.
    Csv,
    /// A Markdown table for each puzzle.
    Markdown,
    /// A page with a bar chart for each measure.
    Html,
}

/// Writes runs side by side: a section for each puzzle, and the totals if there are several. Each
/// method returns the text that it completes. [`ComparisonPlan::runs`] gives the settings to run with.
pub struct Comparison {
    format: ComparisonFormat,
    /// Whether several heuristics are compared, and so have a column.
    has_heuristics: bool,
    /// The runs on the current puzzle.
    rows: Vec<Row>,
    totals: Vec<Row>,
    puzzles: u64,
}

impl Comparison {
    /// A comparison, and the text that it begins with.
    pub fn begin(format: ComparisonFormat, plan: &ComparisonPlan) -> (Self, Printout) {
        let has_heuristics = plan.heuristics.len() > 1;
        let start = match format {
            ComparisonFormat::Csv if has_heuristics => format!("{CSV_HEADER},heuristic\n"),
            ComparisonFormat::Csv => format!("{CSV_HEADER}\n"),
            ComparisonFormat::Html => {
                html_page::beginning("Strategies compared", include_str!("page.css"))
            }
            _ => String::new(),
        };
        (
            Self { format, has_heuristics, rows: Vec::new(), totals: Vec::new(), puzzles: 0 },
            Printout::of_text(start),
        )
    }

    /// Adds a run on the current puzzle. Only an error counts against the severity, since a
    /// strategy that fails is a result of the comparison.
    pub fn add_run(
        &mut self,
        entry: &Entry,
        settings: &Settings,
        result: &Result<Answer, Error>,
    ) -> Printout {
        let facts = result.as_ref().map_or_else(Facts::of_error, Facts::of_answer);
        if facts.severity() == Severity::Cancelled {
            return Printout::cancelled();
        }
        let (row, mut out) = (Row::new(settings, &facts), Printout::default());
        if self.format == ComparisonFormat::Json {
            let mut line = JsonLine::about(Subject::of(entry), &mut out.text);
            line.add("strategy", row.strategy).add_some("expand", row.node.as_ref());
            line.add_some("heuristic", row.heuristic.as_ref());
            line.add_facts(&facts).add_stats(&facts.work()).end();
        }
        if let Err(error) = result {
            out.add_error(&entry.title(), error);
        }
        if entry.puzzle.is_ok() {
            row.add_to(&mut self.totals);
            self.rows.push(row);
        }
        out
    }

    /// Ends the current puzzle.
    pub fn end_puzzle(&mut self, entry: &Entry) -> Printout {
        let (rows, mut out) = (std::mem::take(&mut self.rows), Printout::default());
        if !rows.is_empty() {
            self.puzzles += 1;
            out.add_text(&self.section(Some(entry), &entry.title(), &rows));
        }
        Printout { puzzles: 1, ..out }
    }

    /// Ends the comparison.
    pub fn end(self) -> Printout {
        let mut out = Printout::default();
        if self.puzzles > 1 {
            out.add_text(&self.section(
                None,
                &format!("total over {} puzzles", self.puzzles),
                &self.totals,
            ));
        }
        if self.format == ComparisonFormat::Html {
            out.add_text(html_page::END);
        }
        out
    }

    /// The rows for one puzzle or, without an entry, the totals.
    fn section(&self, entry: Option<&Entry>, title: &str, rows: &[Row]) -> String {
        let gap = if entry.is_some_and(|entry| entry.index == 1) { "" } else { "\n" };
        match self.format {
            ComparisonFormat::Table => {
                format!("{gap}{title}\n{}", table(rows, self.has_heuristics).text())
            }
            ComparisonFormat::Markdown => {
                format!(
                    "{gap}### {}\n\n{}",
                    escape::markdown(title),
                    table(rows, self.has_heuristics).markdown()
                )
            }
            ComparisonFormat::Csv => csv(entry, rows, self.has_heuristics),
            ComparisonFormat::Html => html::section(title, rows),
            // JSON is written a run at a time, with more in it than a row holds.
            ComparisonFormat::Json => String::new(),
        }
    }
}

fn table(rows: &[Row], has_heuristics: bool) -> Table {
    let (cells, words) = row::cells(rows, has_heuristics);
    let numbers = cells[0].len() - words;
    let mut table = Table::new([vec![Align::Left; words], vec![Align::Right; numbers]].concat());
    for line in cells {
        table.row(line);
    }
    table
}

fn csv(entry: Option<&Entry>, rows: &[Row], has_heuristics: bool) -> String {
    let name =
        escape::spreadsheet(entry.and_then(|entry| entry.name.as_deref()).unwrap_or_default());
    let index = entry.map_or("total".to_owned(), |entry| entry.index.to_string());
    let mut csv =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for Row { strategy, node, heuristic, outcome, cost, stats, time, .. } in rows {
        let words =
            (&index, &name, strategy, node, outcome, cost.map(|cost| Number(cost).to_string()));
        let sizes = (stats.max_frontier, stats.stored, stats.memory);
        let last_column = Vec::from_iter(has_heuristics.then_some(heuristic));
        csv.serialize((
            words,
            stats.expanded,
            stats.generated,
            sizes,
            time.as_secs_f64(),
            last_column,
        ))
        .expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned()
}
