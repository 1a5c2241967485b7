//! The layers of a state space, as a chart and as JSON.

use display::{Align, Table, counted, grouped};
use search::Stop;

use super::facts::Subject;
use super::json::JsonLine;
use super::printer::{Format, Printer};
use super::printout::{Printout, Severity};
use super::text::statistics;
use crate::error::Error;
use crate::read::Entry;
use crate::response::{Exploration, advice};

/// The columns of the longest bar.
const BAR_WIDTH: f64 = 40.0;

impl Printer {
    /// One puzzle's layers. Those before a limit or Ctrl-C are exact, and so are printed too.
    pub fn print_exploration(self, entry: &Entry, result: &Result<Exploration, Error>) -> Printout {
        let (subject, mut out) = (Subject::of(entry), Printout::default());
        let Exploration { layers, stopped, work } = match result {
            Ok(exploration) => exploration,
            Err(error) => return self.print_error(entry, error),
        };
        let (states, message) = (layers.iter().sum::<u64>(), stopped.map(|why| advice(None, why)));
        if self.format == Format::Json {
            let mut line = JsonLine::about(subject, &mut out.text);
            line.add("layers", layers).add("states", states).add("complete", stopped.is_none());
            line.add_some("status", stopped.map(|_| "stopped"))
                .add_some("message", message.as_ref());
            if self.stats {
                line.add_stats(work);
            }
            line.end();
        } else {
            let gap = if entry.index > 1 { "\n" } else { "" };
            let states =
                format!("{} {}", grouped(states), if states == 1 { "state" } else { "states" });
            let moves = counted(layers.len().saturating_sub(1), "move");
            let total = match stopped {
                None => format!("{states} in all, within {moves} of the start"),
                Some(_) => {
                    format!("{states} within {moves} of the start, and there may be more beyond")
                }
            };
            out.add_text(&format!("{gap}{}\n{}{total}\n", subject.title(), chart(layers)));
            if self.stats {
                out.add_text(&format!("# {}\n", statistics(work)));
            }
        }
        if let Some(message) = message {
            out.add_note(format!("{}: {message}", subject.title()));
            out.raise(if *stopped == Some(Stop::Cancelled) {
                Severity::Cancelled
            } else {
                Severity::Stopped
            });
        }
        Printout { puzzles: 1, ..out }
    }
}

fn chart(layers: &[u64]) -> String {
    let widest = layers.iter().copied().max().unwrap_or(1) as f64;
    let mut table = Table::new([Align::Right, Align::Right, Align::Left]);
    table.row(["distance", "states"]);
    for (distance, &width) in layers.iter().enumerate() {
        let bar = "█".repeat((width as f64 / widest * BAR_WIDTH).round() as usize);
        table.row([distance.to_string(), grouped(width), bar]);
    }
    table.text()
}
