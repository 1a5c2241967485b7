//! Steps as text, with their cells marked on a drawn board.

use sudoku::logic::{Candidates, Explanation, Step};
use sudoku::{Cell, text};

use super::Walkthrough;
use crate::sudoku::cells::{candidate_separator, cells, centred, pencil_marks};

const BOLD: &str = "\x1b[1m";
const RED: &str = "\x1b[1;31m";
const GREEN: &str = "\x1b[1;32m";
const CYAN: &str = "\x1b[36m";
const FAINT: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";

pub(super) fn of(walkthrough: &Walkthrough, colour: bool) -> String {
    let Explanation { start, steps, obstacle, .. } = &walkthrough.explanation;
    let has_pencil_marks = cells(start.size()).any(|cell| pencil_marks(start, cell).is_some());
    let mut board = Board { walkthrough, candidates: Candidates::new(start), colour };
    let heading = |step: &Step| format!("{} ({}).", step.technique.title(), step.rating);
    let mut parts = Vec::new();
    match &steps[..] {
        [] => {
            let mistakes = obstacle.as_ref().map(|obstacle| obstacle.cells()).unwrap_or_default();
            let highlights = Highlights { results: mistakes, ..Highlights::default() };
            return format!(
                "{}\n\n{}",
                walkthrough.summary(),
                board.draw(&highlights, has_pencil_marks)
            );
        }
        [step] if walkthrough.is_hint => {
            parts.push(format!("{} {step}\n", heading(step)));
            let shows_candidates = has_pencil_marks || needs_candidates(step);
            parts.push(
                board.draw(&Highlights::of(step), shows_candidates)
                    + &legend(walkthrough, shows_candidates),
            );
            if step.placements.is_empty() && !has_pencil_marks {
                parts.push("This step fills no cell. --to-digit goes on until one does.\n".into());
            }
        }
        _ => {
            parts.push(
                board.draw(&Highlights::default(), has_pencil_marks) + &legend(walkthrough, true),
            );
            let mut lines = String::new();
            for (number, step) in (1..).zip(steps) {
                lines +=
                    &format!("{number}. {} {}\n", heading(step), step.text.replace('\n', "\n    "));
                if needs_candidates(step) {
                    parts.push(
                        std::mem::take(&mut lines) + &board.draw(&Highlights::of(step), true),
                    );
                }
                board.candidates.apply(step);
            }
            parts.push(lines);
            parts.push(board.draw(&Highlights::default(), true));
        }
    }
    parts.push(walkthrough.summary() + "\n");
    parts.retain(|part| !part.trim().is_empty());
    parts.join("\n")
}

/// The easiest steps can be seen without pencil marks.
fn needs_candidates(step: &Step) -> bool {
    !step.eliminations.is_empty() || !step.chains.is_empty()
}

fn legend(walkthrough: &Walkthrough, shows_candidates: bool) -> String {
    let candidates = if shows_candidates {
        " An empty cell lists its candidates, with a ? if it has only one."
    } else {
        ""
    };
    format!("[ ] marks a result, and ( ) its reason.{candidates}\n{}\n", walkthrough.notation())
}

/// The cells that stand out.
#[derive(Default)]
struct Highlights<'a> {
    step: Option<&'a Step>,
    results: Vec<Cell>,
    reasons: Vec<Cell>,
}

impl<'a> Highlights<'a> {
    fn of(step: &'a Step) -> Self {
        let links = step.chains.iter().flat_map(|chain| &chain.links);
        let in_chains = links.flat_map(|link| [link.from.candidate.cell, link.to.candidate.cell]);
        Self {
            step: Some(step),
            results: step
                .placements
                .iter()
                .chain(&step.eliminations)
                .map(|candidate| candidate.cell)
                .collect(),
            reasons: step.pattern.iter().map(|candidate| candidate.cell).chain(in_chains).collect(),
        }
    }
}

struct Board<'a> {
    walkthrough: &'a Walkthrough,
    candidates: Candidates,
    colour: bool,
}

impl Board<'_> {
    fn draw(&self, highlights: &Highlights<'_>, shows_candidates: bool) -> String {
        let start = &self.walkthrough.explanation.start;
        let contents = Vec::from_iter(
            cells(start.size()).map(|cell| self.contents(cell, highlights, shows_candidates)),
        );
        let length = |parts: &[(String, &str)]| {
            parts.iter().map(|(text, _)| display::width(text)).sum::<usize>()
        };
        let width = contents.iter().map(|parts| length(parts)).max().unwrap_or(1);
        text::draw_cells(start, width, |cell| {
            let parts = &contents[cell.row * start.size() + cell.column];
            let brackets = if highlights.results.contains(&cell) {
                ['[', ']']
            } else if highlights.reasons.contains(&cell) {
                ['(', ')']
            } else {
                [' '; 2]
            };
            let styled = |(text, style): &(String, &str)| {
                if self.colour { format!("{style}{text}{RESET}") } else { text.clone() }
            };
            centred(&String::from_iter(parts.iter().map(styled)), brackets, width - length(parts))
        })
    }

    /// What stands in a cell, as texts with their styles.
    fn contents(
        &self,
        cell: Cell,
        highlights: &Highlights<'_>,
        shows_candidates: bool,
    ) -> Vec<(String, &'static str)> {
        let (start, alphabet) = (&self.walkthrough.explanation.start, &self.walkthrough.alphabet);
        let placed = highlights
            .step
            .iter()
            .flat_map(|step| &step.placements)
            .find(|placed| placed.cell == cell);
        match (self.candidates.grid().get(cell), placed) {
            (Some(digit), _) if highlights.results.contains(&cell) => {
                return vec![(alphabet.symbol(digit), RED)];
            }
            (Some(digit), _) => {
                return vec![(
                    alphabet.symbol(digit),
                    if start.givens().get(cell).is_some() { BOLD } else { CYAN },
                )];
            }
            (None, Some(placed)) => return vec![(alphabet.symbol(placed.digit), GREEN)],
            (None, None) if !shows_candidates => return vec![(".".into(), FAINT)],
            (None, None) => {}
        }
        let is_removed = |digit| {
            highlights
                .step
                .iter()
                .flat_map(|step| &step.eliminations)
                .any(|each| (each.cell, each.digit) == (cell, digit))
        };
        let separator = candidate_separator(alphabet, start.size());
        let mut parts = Vec::new();
        for digit in self.candidates.of(cell) {
            let comma = if parts.is_empty() { "" } else { separator };
            parts.push((
                format!("{comma}{}", alphabet.symbol(digit)),
                if is_removed(digit) { RED } else { FAINT },
            ));
        }
        // A single candidate would otherwise look like a filled cell.
        if parts.len() <= 1 {
            parts.push(("?".into(), FAINT));
        }
        parts
    }
}
