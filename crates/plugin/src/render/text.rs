//! One puzzle's result as text.

use std::io::Write;

use display::{Number, bytes, escape, seconds};

use super::facts::{Facts, Status, Subject};
use super::printout::Printout;
use crate::grid::{Grid, GridStyle};
use crate::rating::Difficulty;
use crate::response::{Route, Solution, Work};

/// What follows a one-line solution that is not the only one.
pub(super) const MULTIPLE: &str = "\tmultiple\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextFormat {
    AsRead,
    Line,
    Drawing { colour: bool },
}

impl TextFormat {
    /// The result, with a line end after it. What has no room in it is added to `out` as notes.
    pub(super) fn text(
        self,
        subject: Subject<'_>,
        facts: &Facts<'_>,
        out: &mut Printout,
    ) -> String {
        let add_reasons = |out: &mut Printout| {
            out.add_note(format!("{}: {}", subject.title(), facts.reasons()));
        };
        if let Status::Stopped(_) = facts.status {
            add_reasons(out);
        }
        if let Some(rating) = facts.rating {
            return rating.map_or_else(|| verdict(facts), difficulty);
        }
        if let Some((count, complete)) = facts.count {
            let mut text = Vec::new();
            write_count(count, complete, &mut text);
            return String::from_utf8_lossy(&text).into_owned();
        }
        match (facts.solution, subject.grid) {
            (Some(Solution::Grid(grid)), _) if facts.status == Status::Solved => {
                self.solution(subject, grid, facts.unique == Some(false), out)
            }
            (Some(Solution::Route(route)), _) if facts.status == Status::Solved => {
                self.route(subject, route)
            }
            (Some(Solution::Route(route)), _) => {
                let mark = if self == Self::Line {
                    "\tstopped\n"
                } else {
                    "\nstopped, so this may not be the best\n"
                };
                self.route(subject, route).trim_end_matches('\n').to_owned() + mark
            }
            (_, Some(puzzle)) if matches!(self, Self::Drawing { .. }) => {
                self.grid(subject, &puzzle.givens()) + &verdict(facts)
            }
            _ if self == Self::Line || (self.is_line(subject) && facts.check.is_none()) => {
                if facts.status == Status::Invalid {
                    add_reasons(out);
                }
                format!("{}\n", facts.status.word())
            }
            _ => verdict(facts),
        }
    }

    /// Whether the result takes one line, so that it lines up with the input.
    fn is_line(self, subject: Subject<'_>) -> bool {
        match self {
            Self::AsRead => subject.grid.is_some_and(|puzzle| puzzle.is_one_line()),
            Self::Line => true,
            Self::Drawing { .. } => false,
        }
    }

    fn solution(
        self,
        subject: Subject<'_>,
        grid: &Grid,
        has_others: bool,
        out: &mut Printout,
    ) -> String {
        let text = self.grid(subject, grid);
        if !has_others {
            text
        } else if self.is_line(subject) {
            text.trim_end().to_owned() + MULTIPLE
        } else if self == Self::AsRead {
            out.add_note(format!(
                "{} has multiple solutions; this is one of them",
                subject.title()
            ));
            text
        } else {
            text + "one of multiple solutions\n"
        }
    }

    fn grid(self, subject: Subject<'_>, grid: &Grid) -> String {
        let style = match self {
            Self::AsRead => GridStyle::AsRead,
            Self::Line => GridStyle::Line,
            Self::Drawing { colour } => GridStyle::Drawing { colour },
        };
        let text = match subject.grid {
            Some(puzzle) => puzzle.write(grid, style),
            None => grid.plain_text(style),
        };
        if let Self::Drawing { .. } = self { heading(subject) + &text } else { text }
    }

    fn route(self, subject: Subject<'_>, route: &Route) -> String {
        let (cost, summary) = (Number(route.cost), escape::terminal(&route.summary));
        if self == Self::Line {
            return format!("{cost}\t{summary}\n");
        }
        let mut text = heading(subject);
        if let Some(drawing) = &route.drawing {
            text.extend(drawing.lines().map(|line| escape::terminal(line) + "\n"));
        }
        let colon = if summary.is_empty() { "" } else { ": " };
        text + &format!("cost {cost}{colon}{summary}\n")
    }
}

pub(super) fn write_count(count: u128, complete: bool, text: &mut Vec<u8>) {
    if !complete {
        text.extend_from_slice(b"at least ");
    }
    writeln!(text, "{count}").expect("writing to memory cannot fail");
}

/// The rating, the level and the technique, with tabs between them.
fn difficulty(Difficulty { value, is_exact, level, technique, .. }: &Difficulty) -> String {
    let (bound, tab) =
        (if *is_exact { "" } else { "at least " }, if technique.is_some() { "\t" } else { "" });
    format!("{bound}{value:.1}\t{level}{tab}{}\n", technique.unwrap_or_default())
}

fn heading(subject: Subject<'_>) -> String {
    if subject.name.is_some() { subject.title() + "\n" } else { String::new() }
}

/// The status word, with the reasons that no note gives.
fn verdict(facts: &Facts<'_>) -> String {
    let (word, reasons) = (facts.status.word(), facts.reasons());
    if !matches!(facts.status, Status::Stopped(_)) && !reasons.is_empty() {
        format!("{word}: {}\n", escape::terminal(&reasons))
    } else {
        format!("{word}\n")
    }
}

pub(super) fn statistics(work: &Work) -> String {
    let method = match (&work.method, work.simd) {
        (Some(method), Some(simd)) => format!("{method} ({simd}): "),
        (Some(method), None) => format!("{method}: "),
        (None, _) => String::new(),
    };
    let stats = work.stats;
    format!(
        "{method}expanded {}, generated {}, largest frontier {}, stored {}, memory {}, time {}",
        stats.expanded,
        stats.generated,
        stats.max_frontier,
        stats.stored,
        bytes(stats.memory),
        seconds(work.time),
    )
}
