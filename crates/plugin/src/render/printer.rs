//! The formats of `solve`, `check`, `count` and `rate`, and what they have in common.

use std::ops::ControlFlow;

use super::csv::CsvFormat;
use super::facts::{Facts, Status, Subject};
use super::json::JsonLine;
use super::printout::{Printout, Severity};
use super::text::{TextFormat, statistics};
use crate::error::Error;
use crate::read::Entry;
use crate::request::{Request, Response};
use crate::response::{Answer, Solution};
use crate::settings::Settings;
use crate::show::Drawings;

/// A way to write a puzzle's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// As text, in the shape that the puzzle was written in.
    #[default]
    AsRead,
    /// As a drawn board.
    Grid,
    /// As one line of text.
    Line,
    /// As a JSON object on one line.
    Json,
    /// As a CSV record: the input's columns, and then those for the response to this request.
    Csv(Request),
}

/// Turns responses into text.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Printer {
    /// The format.
    pub format: Format,
    /// Whether a result comes with the work that it took.
    pub stats: bool,
    /// Whether a drawing may use colour.
    pub colour: bool,
}

impl Printer {
    /// A printer of this format, without statistics or colour.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// The drawings that it shows, which [`Settings::drawings`] must ask for.
    pub fn drawings(self) -> Drawings {
        match self.format {
            Format::AsRead => Drawings::Small,
            Format::Grid => Drawings::All,
            _ => Drawings::None,
        }
    }

    /// One puzzle's result.
    pub fn print(self, entry: &Entry, result: &Result<Response, Error>) -> Printout {
        let mut printout = Printout::default();
        let facts = Facts::of(result);
        let unread = unread(entry, &facts);
        self.add_result(Subject::of(entry), &Facts { unread: &unread, ..facts }, &mut printout);
        printout.add_unread(entry, &unread);
        printout
    }

    /// Finds every solution of a puzzle and gives `sink` each as it is found, until it breaks. The
    /// return value says what ended the search, unless it just ran out of solutions.
    pub fn print_all(
        self,
        entry: &Entry,
        settings: &Settings,
        mut sink: impl FnMut(Printout) -> ControlFlow<()>,
    ) -> Printout {
        let (subject, mut follows) = (Subject::of(entry), entry.index > 1);
        let print_solution = |solution| {
            let (answer, mut printout) = (Answer::solved(solution, None), Printout::default());
            // CSV has the same columns in every row.
            let printer =
                Self { stats: self.stats && matches!(self.format, Format::Csv(_)), ..self };
            printer.add(subject, &Facts::of_answer(&answer), follows, &mut printout);
            follows = true;
            sink(printout)
        };
        let result = entry.get().and_then(|puzzle| puzzle.solve_all(settings, print_solution));
        let facts = result.as_ref().map_or_else(Facts::of_error, Facts::of_count);
        let mut end = Printout { puzzles: 1, ..Printout::default() };
        end.add_unread(entry, &unread(entry, &facts));
        if facts.status != Status::Solved {
            self.add(subject, &Facts { count: None, ..facts }, follows, &mut end);
        } else if self.stats && self.format == Format::Json {
            self.add(subject, &facts, follows, &mut end);
        } else if self.stats && matches!(self.format, Format::Csv(_)) {
            end.add_note(format!("{}: {}", subject.title(), statistics(&facts.work())));
        } else if self.stats {
            end.add_text(&format!("# {}\n", statistics(&facts.work())));
        }
        end
    }

    /// The error that takes the place of a response, without statistics.
    pub(super) fn print_error<P>(self, entry: &Entry<P>, error: &Error) -> Printout {
        let mut out = Printout::default();
        Self::new(self.format).add_result(
            Subject::without_grid(entry),
            &Facts::of_error(error),
            &mut out,
        );
        out
    }

    /// Adds the one result of a puzzle.
    pub(super) fn add_result(self, subject: Subject<'_>, facts: &Facts<'_>, out: &mut Printout) {
        self.add(subject, facts, subject.index > 1, out);
        out.puzzles += u64::from(out.severity != Severity::Cancelled);
    }

    /// Adds a result. If it takes several lines, it is set apart from any that it `follows`.
    fn add(self, subject: Subject<'_>, facts: &Facts<'_>, follows: bool, out: &mut Printout) {
        out.raise(facts.severity());
        // Ctrl-C is the natural way to stop an anytime search, so its best route is not thrown away.
        if out.severity == Severity::Cancelled
            && !matches!(facts.solution, Some(Solution::Route(_)))
        {
            return;
        }
        if let Some(error) = facts.error {
            out.add_error(&subject.title(), error);
        }
        let format = match self.format {
            Format::AsRead => TextFormat::AsRead,
            Format::Grid => TextFormat::Drawing { colour: self.colour },
            Format::Line => TextFormat::Line,
            Format::Json => {
                let mut line = JsonLine::about(subject, &mut out.text);
                line.add_facts(facts);
                if self.stats {
                    line.add_stats(&facts.work());
                }
                return line.add_fields(subject, facts).end();
            }
            Format::Csv(request) => return self.add_csv(request, subject, facts, out),
        };
        let mut text = format.text(subject, facts, out);
        if follows && text.trim_end().contains('\n') {
            out.text.push(b'\n');
        }
        if self.stats && !matches!(facts.error, Some(Error::Input(_))) {
            text.pop();
            text.push(if self.format == Format::Line { '\t' } else { '\n' });
            text += &format!("# {}\n", statistics(&facts.work()));
        }
        out.add_text(&text);
    }

    fn add_csv(
        self,
        request: Request,
        subject: Subject<'_>,
        facts: &Facts<'_>,
        out: &mut Printout,
    ) {
        // An input that cannot be read has no record, and its columns are unknown.
        if matches!(facts.error, Some(Error::Input(error)) if error.ends_input()) {
            return;
        }
        let format = CsvFormat { request, stats: self.stats };
        out.header.get_or_insert_with(|| format.header(subject.fields));
        format.write(subject, facts, &mut out.text);
        if subject.fields.is_some_and(|row| !row.other_members().is_empty()) {
            let title = subject.title();
            out.add_note(format!(
                "{title} has keys that the first records lack; --format json keeps them"
            ));
        }
    }
}

/// What the puzzle's reader left out, if the result shows that it may matter.
fn unread(entry: &Entry, facts: &Facts<'_>) -> Vec<String> {
    match &entry.puzzle {
        Ok(puzzle) if facts.lacks_unique_solution() => puzzle.unread(),
        _ => Vec::new(),
    }
}
