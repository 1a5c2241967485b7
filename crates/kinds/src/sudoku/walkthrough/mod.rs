//! Hints and explanations, as text, JSON and a page.

mod json;
mod page;
mod text;

use std::io::{self, Write};

use plugin::{Error, Printable, Settings, Severity};
use search::Stop;
use serde_json::{Map, Value};
use sudoku::GroupKind;
use sudoku::logic::{Explainer, Explanation, Obstacle};
use sudoku::text::Alphabet;

use super::puzzle::Sudoku;

/// A sudoku's hint or its whole solution, ready to be shown. [`Printable`] gives its text and its JSON.
///
/// ```
/// use plugin::{Input, Printable, Settings};
///
/// let text = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4";
/// let entry = plugin::read::<kinds::Sudoku>(Input::new("small", text.as_bytes())).next().unwrap();
/// let hint = entry.get()?.hint(None, &Settings::default())?;
/// assert!(hint.text(false).starts_with("Hidden single"));
/// # Ok::<(), plugin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    explanation: Explanation,
    alphabet: Alphabet,
    is_hint: bool,
    unread: Vec<String>,
}

impl Sudoku {
    /// The easiest next step from this grid, or what is wrong with it. With the `original` puzzle, it
    /// names every wrong entry.
    ///
    /// # Errors
    /// If the original has another size, or each has rules of its own.
    pub fn hint(&self, original: Option<&Self>, settings: &Settings) -> Result<Walkthrough, Error> {
        self.hint_by(&self.explainer(settings), original)
    }

    /// As [`hint`](Self::hint), with every step up to the first that fills a cell.
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    pub fn hint_to_digit(
        &self,
        original: Option<&Self>,
        settings: &Settings,
    ) -> Result<Walkthrough, Error> {
        self.hint_by(&self.explainer(settings).to_digit(), original)
    }

    /// Every step to the solution.
    pub fn explain(&self, settings: &Settings) -> Walkthrough {
        self.walkthrough(self.explainer(settings).explain(&self.puzzle), false)
    }

    fn hint_by(
        &self,
        explainer: &Explainer,
        original: Option<&Self>,
    ) -> Result<Walkthrough, Error> {
        let explanation = match original {
            None => explainer.hint(&self.puzzle),
            Some(original) if original.puzzle.size() != self.puzzle.size() => {
                let (size, given) = (self.puzzle.size(), original.puzzle.size());
                return Err(Error::Refused(format!(
                    "the grid is {size}×{size}, but the givens are {given}×{given}"
                )));
            }
            Some(original) => explainer
                .hint_with_givens(&self.puzzle, &original.puzzle)
                .map_err(|error| Error::Refused(error.to_string()))?,
        };
        Ok(self.walkthrough(explanation, true))
    }

    fn walkthrough(&self, explanation: Explanation, is_hint: bool) -> Walkthrough {
        let unread = match explanation.obstacle {
            Some(Obstacle::Multiple | Obstacle::Unsolvable { .. }) => self.unread.clone(),
            _ => Vec::new(),
        };
        Walkthrough { explanation, alphabet: self.style.alphabet().clone(), is_hint, unread }
    }

    fn explainer(&self, settings: &Settings) -> Explainer {
        Explainer::new().limits(settings.limits.clone()).alphabet(self.style.alphabet().clone())
    }
}

impl Walkthrough {
    /// The steps, and what stopped them.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Writes a page that shows each step on the board, and works offline.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_page(&self, title: &str, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        self.slides().write_page(title, out)
    }

    /// A slide for each step, as that page has them.
    // For the playground, which embeds the slides in its own page.
    #[doc(hidden)]
    pub fn slides(&self) -> trace::Slideshow {
        page::slides(self)
    }

    /// Its `status` in JSON, and its severity.
    fn status(&self) -> (&'static str, Severity) {
        let Explanation { steps, is_solved, obstacle, .. } = &self.explanation;
        match obstacle {
            _ if self.is_hint && (*is_solved || !steps.is_empty()) => ("valid", Severity::Success),
            _ if *is_solved => ("solved", Severity::Success),
            Some(Obstacle::Unsolvable { conflicts, .. }) if !conflicts.is_empty() => {
                ("invalid", Severity::Negative)
            }
            Some(Obstacle::Mistakes { .. }) => ("invalid", Severity::Negative),
            Some(Obstacle::Unsolvable { .. } | Obstacle::UnsolvableGivens) => {
                ("unsolvable", Severity::Negative)
            }
            Some(Obstacle::Multiple) => ("multiple", Severity::Negative),
            Some(Obstacle::Stopped(Stop::Cancelled)) => ("stopped", Severity::Cancelled),
            _ => ("stopped", Severity::Stopped),
        }
    }

    /// The outcome, in whole sentences. It is empty for a hint that has a step and no obstacle.
    fn summary(&self) -> String {
        let Explanation { steps, is_solved, obstacle, .. } = &self.explanation;
        let count = display::counted(steps.len(), "step");
        // `rev` makes the first of equally hard steps win.
        let hardest =
            if self.is_hint { None } else { steps.iter().rev().max_by_key(|step| step.rating) };
        let outcome = match (hardest, obstacle) {
            (Some(step), None) => {
                let (rating, level) = (step.rating, step.rating.level());
                format!(
                    "Solved in {count}. Rating: {rating}, {level}. Hardest step: {}.",
                    step.technique.title()
                )
            }
            (Some(_), Some(_)) if *is_solved => format!("Solved in {count}. "),
            (Some(_), Some(_)) => format!("Not solved after {count}. "),
            (None, None) if steps.is_empty() => "The grid is full, and breaks no rule.".into(),
            (None, _) => String::new(),
        };
        outcome + &self.warning().unwrap_or_default()
    }

    /// The obstacle as a sentence. Its message begins with "the", or with a cell such as r1c2, which
    /// stays in lower case.
    fn warning(&self) -> Option<String> {
        let clause = self.explanation.obstacle.as_ref()?.message(&self.alphabet);
        Some(
            clause
                .strip_prefix("the ")
                .map_or_else(|| format!("{clause}."), |rest| format!("The {rest}.")),
        )
    }

    /// How the steps name cells and houses, in whole sentences.
    fn notation(&self) -> String {
        let mut text = "r2c3 means row 2, column 3.".to_owned();
        let groups = self.explanation.start.rules().groups();
        for same in groups.chunk_by(|one, other| one.kind() == other.kind()) {
            let starts = Vec::from_iter(
                same.iter().filter_map(|house| Some(house.cells().iter().min()?.to_string())),
            );
            text += &match same[0].kind() {
                GroupKind::Box => " Boxes are numbered in reading order.".into(),
                GroupKind::Region => {
                    format!(" In order, the regions begin at {}.", starts.join(", "))
                }
                GroupKind::Diagonal => {
                    format!(" In order, the diagonals begin at {}.", starts.join(", "))
                }
                GroupKind::ExtraRegion => {
                    format!(" In order, the extra regions begin at {}.", starts.join(", "))
                }
                GroupKind::Disjoint => {
                    " Disjoint group 1 is the first cell of every region, and so on.".into()
                }
                GroupKind::Window => " Windows are numbered in reading order.".into(),
                _ => String::new(),
            };
        }
        text
    }
}

impl Printable for Walkthrough {
    fn severity(&self) -> Severity {
        self.status().1
    }

    fn text(&self, colour: bool) -> String {
        text::of(self, colour)
    }

    fn json(&self) -> Map<String, Value> {
        json::of(self)
    }

    fn unread(&self) -> &[String] {
        &self.unread
    }
}
