//! Exercises as a page to print, with their key.

use display::escape;
use search::{Verdict, Visited};
use trace::{Figure, Markup, Recording};

use super::html_page;
use crate::any::AnyPuzzle;
use crate::audit::{Audit, Counterexample};
use crate::error::Error;
use crate::generator::Exercise;
use crate::settings::Settings;

const STYLE: &str = include_str!("page.css");
/// Nobody works through more steps than this by hand.
const MAX_STEPS: usize = 200;

/// A printable sheet of exercises, and its key. Both are web pages that need nothing else.
pub struct Sheet {
    exercise: Exercise,
    settings: Settings,
    questions: String,
    answers: String,
    count: usize,
}

impl Sheet {
    /// An empty sheet, whose key names the generator's `seed`. Its searches follow the conventions and
    /// the limits of `settings`.
    pub fn new(exercise: Exercise, seed: u64, settings: &Settings) -> Self {
        let settings =
            Settings { heuristic: exercise.heuristic.map(String::from), ..settings.clone() };
        let answers = format!(
            "<p><small>To mark answers with <code>backtrek grade</code>, get these puzzles as a file: repeat the \
             command with <code>--seed {seed} -o puzzles.yaml</code>, and without <code>--key</code> or <code>--format</code>.</small></p>\n"
        );
        Self { exercise, settings, questions: String::new(), answers, count: 0 }
    }

    /// Adds an exercise, and its solution to the key.
    ///
    /// # Errors
    /// If a strategy does not apply, or takes more than 200 steps.
    pub fn add(&mut self, puzzle: &AnyPuzzle) -> Result<(), Error> {
        let recordings = self.exercise.strategies.iter().map(|&strategy| {
            let limits = self.settings.limits.clone().nodes(MAX_STEPS as u64 + 1);
            let settings = Settings { strategy: Some(strategy), limits, ..self.settings.clone() };
            match puzzle.record(MAX_STEPS, &settings)? {
                recording if recording.is_cut() => Err(Error::Refused(format!(
                    "{strategy} takes over {MAX_STEPS} steps, too many to work by hand; \
                     choose smaller puzzles or other --strategies"
                ))),
                recording => Ok(recording),
            }
        });
        let recordings = recordings.collect::<Result<Vec<_>, _>>()?;
        self.count += 1;
        let mut picture = Vec::new();
        trace::write_svg(
            &recordings[..recordings.len().min(1)],
            Figure::Exercise,
            None,
            &mut picture,
        )?;
        let heading = format!(
            "<section>\n<h2>Exercise {}</h2>\n{}",
            self.count,
            String::from_utf8_lossy(&picture)
        );
        self.questions += &format!("{heading}{}</section>\n", self.question(&recordings));
        let mut tables = Vec::new();
        trace::write_tables(&recordings, Markup::Html, Some(usize::MAX), &mut tables)?;
        let audit = if self.exercise.has_audit {
            audit_answer(&puzzle.audit(&self.settings)?)
        } else {
            String::new()
        };
        let orders: String = recordings.iter().map(short_answer).collect();
        let tables = String::from_utf8_lossy(&tables);
        self.answers += &format!("{heading}<ol>\n{orders}{audit}</ol>\n{tables}</section>\n");
        Ok(())
    }

    /// The page for the students. If it is to be printed `with_key`, that follows on new pages.
    pub fn page(&self, with_key: bool) -> String {
        let key = if with_key {
            format!("<h1 class=\"key\">Key</h1>\n{}", self.answers)
        } else {
            String::new()
        };
        let name = "<p class=\"blank\">Name</p>\n";
        format!(
            "{}{name}{}{key}{}",
            html_page::beginning("Search exercises", STYLE),
            self.questions,
            html_page::END
        )
    }

    /// The key alone.
    pub fn key(&self) -> String {
        format!(
            "{}{}{}",
            html_page::beginning("Search exercises: key", STYLE),
            self.answers,
            html_page::END
        )
    }

    fn question(&self, recordings: &[Recording]) -> String {
        let dropped = if self.settings.conventions.visited == Some(Visited::Expanded) {
            " Leave out a node that is dropped because its state was already expanded."
        } else {
            ""
        };
        let mut text = format!(
            "<p>{} For each strategy, list the nodes in the order in which they are selected, ending \
             with the goal.{dropped} Then give the path that is found, and its cost.</p>\n<ol>\n",
            escape::html(&self.exercise.instructions)
        );
        for recording in recordings {
            let [strategy, conventions] = recording.method_text();
            text += &format!(
                "<li><b>{strategy}</b> <small>{conventions}</small>\n\
                 <p class=\"blank\">Order</p><p class=\"blank\">Path and cost</p></li>\n"
            );
        }
        if self.exercise.has_audit {
            text += "<li>Is h admissible? Is it consistent? If not, say where it fails.<p class=\"blank\"></p></li>\n";
        }
        text + "</ol>\n"
    }
}

fn short_answer(recording: &Recording) -> String {
    let ([strategy, _], order) = (recording.method_text(), recording.selection_order().join(", "));
    format!("<li><b>{strategy}</b> selects {}.</li>\n", escape::html(&order))
}

fn audit_answer(audit: &Audit) -> String {
    let sentence = |property: &str, verdict: &Verdict<Counterexample>| match verdict {
        Verdict::Holds => format!("h is {property}."),
        Verdict::Fails(fault) => format!("h is not {property}: {}.", escape::html(&fault.message)),
        Verdict::Unproved => format!("A limit left it open whether h is {property}."),
    };
    let [admissible, consistent] =
        [sentence("admissible", &audit.admissible), sentence("consistent", &audit.consistent)];
    format!("<li>{admissible} {consistent}</li>\n")
}
