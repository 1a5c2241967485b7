//! Standard error: errors, notes and the progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use display::{escape, grouped};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use plugin::{InputError, Message, ProgressSink};

use super::search_line::SearchLine;

/// After this many errors, and this many notes, the rest are only counted.
const SHOWN: u64 = 20;
/// Work that is done sooner than this gets no progress bar.
const LONG_WORK: Duration = Duration::from_millis(700);

/// Writes a message. If even standard error fails, there is nobody left to tell.
fn show(group: Group<'_>) {
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().term_width(200).render(&[group]));
}

pub(crate) fn report_failure(reason: &str) {
    show(Group::with_title(Level::ERROR.primary_title(escape::terminal(reason))));
}

pub(crate) fn report_note(note: &str) {
    show(Group::with_title(Level::NOTE.primary_title(escape::terminal(note))));
}

fn report_input(error: &InputError) {
    let excerpt = error.place().map(|place| {
        Snippet::source(&place.excerpt)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(place.span.clone()))
    });
    let help = error.fix().map(|fix| Level::HELP.message(escape::terminal(fix)));
    show(Level::ERROR.primary_title(error.to_string()).elements(excerpt).elements(help));
}

pub(super) struct Console {
    errors: u64,
    notes: u64,
    started: Instant,
    puzzles: u64,
    total: Option<u64>,
    may_show_progress: bool,
    bars: MultiProgress,
    bar: Option<ProgressBar>,
    search_line: Option<Arc<SearchLine>>,
}

impl Console {
    /// If the results go to the terminal too, a progress bar is shown only when the total is known.
    pub(super) fn new(total: Option<u64>, results_on_terminal: bool) -> Self {
        let may_show_progress =
            io::stderr().is_terminal() && (total.is_some() || !results_on_terminal);
        let bars = MultiProgress::new();
        let search_line =
            io::stderr().is_terminal().then(|| Arc::new(SearchLine::new(&bars, LONG_WORK)));
        Self {
            errors: 0,
            notes: 0,
            started: Instant::now(),
            puzzles: 0,
            total,
            may_show_progress,
            bars,
            bar: None,
            search_line,
        }
    }

    pub(super) fn report(&mut self, message: &Message) {
        let count = if let Message::Note(_) = message { &mut self.notes } else { &mut self.errors };
        *count += 1;
        if *count <= SHOWN {
            self.without_bar(|| match message {
                Message::Input(error) => report_input(error),
                Message::Error(reason) => report_failure(reason),
                Message::Note(note) => report_note(note),
            });
        }
    }

    /// Takes the progress bar off the screen while `write` runs.
    pub(super) fn without_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bars.suspend(write)
    }

    pub(super) fn search_progress(&self) -> Option<ProgressSink> {
        let line = self.search_line.clone()?;
        Some(ProgressSink::new(move |progress| line.show(progress)))
    }

    /// Takes the line about a search off the screen, since its result has come.
    pub(super) fn end_search(&self) {
        if let Some(line) = &self.search_line {
            line.hide();
        }
    }

    pub(super) fn count_puzzles(&mut self, puzzles: u64) {
        self.puzzles += puzzles;
    }

    /// Shows that this much of the total is done.
    pub(super) fn show_progress(&mut self, done: u64) {
        if !self.may_show_progress || self.started.elapsed() < LONG_WORK {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = if self.total.is_some() {
                "{wide_bar} {percent}%  {msg}, {eta} left"
            } else {
                "{spinner} {msg}"
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = self.total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            let bar = bar.with_style(style).with_position(done);
            bar.reset_eta();
            self.bars.add(bar)
        });
        let rate = self.puzzles as f64 / self.started.elapsed().as_secs_f64();
        let rate = if rate < 100.0 { format!("{rate:.1}") } else { grouped(rate as u64) };
        bar.set_message(format!("{} puzzles, {rate} a second", grouped(self.puzzles)));
        bar.set_position(done);
    }

    pub(super) fn hide_progress(&mut self) {
        self.may_show_progress = false;
        self.end_search();
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    pub(super) fn close(mut self) {
        self.hide_progress();
        if self.notes > SHOWN {
            report_note(&format!(
                "{} more notes were not shown; --format json gives everything",
                self.notes - SHOWN
            ));
        }
        if self.errors > SHOWN {
            report_failure(&format!(
                "{} errors in all, of which the first {SHOWN} are shown",
                self.errors
            ));
        }
    }
}
