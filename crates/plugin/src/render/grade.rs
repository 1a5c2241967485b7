//! A grade, as text and as JSON.

use display::{counted, escape};
use search::Stop;

use super::facts::Subject;
use super::json::JsonLine;
use super::printer::{Format, Printer};
use super::printout::{Printout, Severity};
use crate::error::Error;
use crate::grade::Grade;
use crate::read::Entry;
use crate::response::advice;

impl Printer {
    /// The grade of an order of nodes for one puzzle.
    pub fn print_grade(self, entry: &Entry, result: &Result<Grade, Error>) -> Printout {
        let (subject, mut out) = (Subject::of(entry), Printout::default());
        let grade = match result {
            Ok(grade) if grade.stopped == Some(Stop::Cancelled) => return Printout::cancelled(),
            Ok(grade) => grade,
            Err(error) => return self.print_error(entry, error),
        };
        let elsewhere = grade
            .right_with
            .as_ref()
            .map(|flags| format!(" The order would be right with {flags}."));
        let (severity, verdict, message) = match (&grade.wrong, grade.stopped) {
            (_, Some(why)) => (Severity::Stopped, "not graded".into(), advice(None, why)),
            (Some(wrong), _) => {
                let message = wrong.message.clone() + &elsewhere.unwrap_or_default();
                (Severity::Negative, format!("wrong at step {}", wrong.step), message)
            }
            (None, None) => (
                Severity::Success,
                "correct".into(),
                counted(grade.nodes, "node") + " in the right order",
            ),
        };
        if self.format == Format::Json {
            let mut line = JsonLine::about(subject, &mut out.text);
            if grade.stopped.is_some() {
                line.add("correct", ()).add("status", "stopped").add("message", message);
            } else if let Some(wrong) = &grade.wrong {
                line.add("correct", false).add("step", wrong.step).add("expected", &wrong.expected);
                line.add("message", message).add_some("right_with", grade.right_with.as_ref());
            } else {
                line.add("correct", true);
            }
            line.end();
        } else {
            out.add_text(&format!("{verdict}: {}\n", escape::terminal(&message)));
        }
        Printout { puzzles: 1, severity, ..out }
    }
}
