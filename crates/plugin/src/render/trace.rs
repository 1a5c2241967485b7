//! One puzzle's search, step by step.

use std::io::{self, Write};

use search::Strategy;
use trace::{Figure, Markup, Recording};

use crate::any::AnyPuzzle;
use crate::error::Error;
use crate::read::Entry;
use crate::settings::Settings;

/// A way to show a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceFormat {
    /// A row for each step.
    #[default]
    Table,
    /// A JSON object for each event.
    Json,
    /// The search tree, for Graphviz.
    Dot,
    /// A page that replays it.
    Html,
    /// The table in Markdown.
    Markdown,
    /// The table as a LaTeX document.
    Latex,
    /// An image of one step.
    Svg,
}

/// Which searches of a puzzle to show, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// The format.
    pub format: TraceFormat,
    /// The strategies. With none, it is DFS if the kind solves by DFS, and otherwise A*.
    pub strategies: Vec<Strategy>,
    /// The most steps to show of each: by default 20,000 in JSON or a page, and otherwise 1,000.
    pub steps: Option<usize>,
    /// How many nodes of the frontier a table names: by default 8.
    pub listed: Option<usize>,
    /// What an image shows.
    pub figure: Figure,
    /// The step that an image shows, in place of the result.
    pub step: Option<usize>,
}

impl Trace {
    /// Searches the puzzle with each strategy, and writes the searches to `out`.
    ///
    /// # Errors
    /// If the puzzle was unreadable, a strategy does not apply, or `out` fails.
    pub fn write(
        &self,
        entry: &Entry,
        settings: &Settings,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let puzzle = entry.get()?;
        if self.format != TraceFormat::Json {
            let title = entry.name.as_deref().unwrap_or(entry.kind);
            return Ok(self.show(title, &self.record(puzzle, settings)?, out)?);
        }
        for settings in self.runs(settings) {
            puzzle.stream(self.most_steps(), &settings, out)?;
        }
        Ok(())
    }

    /// Searches the puzzle with each strategy, for [`show`](Trace::show).
    ///
    /// # Errors
    /// If a strategy does not apply.
    pub fn record(&self, puzzle: &AnyPuzzle, settings: &Settings) -> Result<Vec<Recording>, Error> {
        self.runs(settings).iter().map(|run| puzzle.record(self.most_steps(), run)).collect()
    }

    /// Writes searches that were recorded. A page gets the `title`.
    ///
    /// # Errors
    /// Those of `out`, or if the format is JSON, which is only written during a search.
    pub fn show(
        &self,
        title: &str,
        recordings: &[Recording],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self.format {
            TraceFormat::Json => {
                Err(io::Error::other("a recording has no events to write as JSON"))
            }
            TraceFormat::Html => trace::write_page(title, recordings, out),
            TraceFormat::Dot => trace::write_dot(recordings, out),
            TraceFormat::Svg => trace::write_svg(recordings, self.figure, self.step, out),
            TraceFormat::Table => trace::write_tables(recordings, Markup::Text, self.listed, out),
            TraceFormat::Markdown => {
                trace::write_tables(recordings, Markup::Markdown, self.listed, out)
            }
            TraceFormat::Latex => trace::write_tables(recordings, Markup::Latex, self.listed, out),
        }
    }

    fn most_steps(&self) -> usize {
        let is_long = matches!(self.format, TraceFormat::Json | TraceFormat::Html);
        self.steps.unwrap_or(if is_long { 20_000 } else { 1000 }).max(self.step.unwrap_or(0))
    }

    /// The settings for each search.
    fn runs(&self, settings: &Settings) -> Vec<Settings> {
        if self.strategies.is_empty() {
            return vec![settings.clone()];
        }
        let with = |&strategy| Settings { strategy: Some(strategy), ..settings.clone() };
        self.strategies.iter().map(with).collect()
    }
}
