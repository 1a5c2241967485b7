//! The verdicts of an audit, as text and as JSON.

use display::{escape, grouped};
use search::{Stop, Verdict};

use super::facts::Subject;
use super::json::JsonLine;
use super::printer::{Format, Printer};
use super::printout::{Printout, Severity};
use crate::audit::{Audit, Counterexample};
use crate::error::Error;
use crate::read::Entry;
use crate::response::advice;

/// The name of the property that `expand_backward` agrees with `expand`. Text shows it only if it fails.
const BACKWARD: &str = "backward";

impl Printer {
    /// One puzzle's audit.
    pub fn print_audit(self, entry: &Entry, result: &Result<Audit, Error>) -> Printout {
        let (subject, mut out) = (Subject::of(entry), Printout::default());
        let audit = match result {
            Ok(audit) if audit.stopped == Some(Stop::Cancelled) => return Printout::cancelled(),
            Ok(audit) => audit,
            Err(error) => return self.print_error(entry, error),
        };
        let message = audit.stopped.map(|why| advice(None, why));
        if self.format == Format::Json {
            let mut line = JsonLine::about(subject, &mut out.text);
            add_verdicts(audit, &mut line);
            line.add_some("status", audit.stopped.map(|_| "stopped"))
                .add_some("message", message.as_ref())
                .end();
        } else {
            let gap = if entry.index > 1 { "\n" } else { "" };
            out.add_text(&format!("{gap}{}\n{}", subject.title(), verdicts(audit)));
        }
        if properties(audit).any(|(_, verdict)| matches!(verdict, Verdict::Fails(_))) {
            out.raise(Severity::Negative);
        } else if audit.is_zero_at_start {
            out.add_note(format!(
                "{}: h is 0 at the start; if the puzzle has no heuristic, h is 0 everywhere, and passes for that reason",
                subject.title()
            ));
        }
        if let Some(message) = message {
            out.add_note(format!("{}: {message}", subject.title()));
            out.raise(Severity::Stopped);
        }
        Printout { puzzles: 1, ..out }
    }
}

fn properties(audit: &Audit) -> impl Iterator<Item = (&str, &Verdict<Counterexample>)> {
    let backward = audit.backward.as_ref().map(|verdict| (BACKWARD, verdict));
    [("admissible", &audit.admissible), ("consistent", &audit.consistent)]
        .into_iter()
        .chain(backward)
}

fn verdicts(audit: &Audit) -> String {
    let states = grouped(audit.states as u64);
    let line = |(property, verdict): (&str, &Verdict<Counterexample>)| match verdict {
        Verdict::Fails(fault) => {
            let [message, place] =
                [&fault.message, &fault.place].map(|text| escape::terminal(text));
            format!("{property}: no: {message}\n  {place}\n")
        }
        _ if property == BACKWARD => String::new(),
        Verdict::Holds => format!("{property}: yes, in all {states} reachable states\n"),
        Verdict::Unproved => {
            format!(
                "{property}: unknown: no fault in the first {states} states, so nothing was proved\n"
            )
        }
    };
    properties(audit).map(line).collect()
}

fn add_verdicts(audit: &Audit, line: &mut JsonLine<'_>) {
    for (property, verdict) in properties(audit) {
        match verdict {
            Verdict::Holds => line.add(property, true),
            Verdict::Fails(fault) => {
                line.add(property, false).add(&format!("{property}_counterexample"), &fault.details)
            }
            Verdict::Unproved => line.add(property, ()),
        };
    }
    line.add("states", audit.states);
}
