//! Steps as text, with their cells marked on a drawn board.

use sudoku::logic::{Candidates, Explanation, Step};
use sudoku::{Cell, text};

use super::Walkthrough;
use crate::sudoku::shapes::{cells, pencil_marks};

const BOLD: &str = "\x1b[1m";
const RED: &str = "\x1b[1;31m";
const GREEN: &str = "\x1b[1;32m";
const CYAN: &str = "\x1b[36m";
const FAINT: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";

pub(super) fn of(walkthrough: &Walkthrough, colour: bool) -> String {
    let Explanation { start, steps, obstacle, .. } = &walkthrough.explanation;
    let has_marks = cells(start.size()).any(|cell| pencil_marks(start, cell).is_some());
    let mut board = Board { walkthrough, candidates: Candidates::new(start), colour };
    let heading = |step: &Step| format!("{} ({}).", step.technique.title(), step.rating);
    let mut parts = Vec::new();
    match &steps[..] {
        [] => {
            let mistakes = obstacle.as_ref().map(|obstacle| obstacle.cells()).unwrap_or_default();
            let marks = Marks { results: mistakes, ..Marks::default() };
            return format!("{}\n\n{}", walkthrough.summary(), board.draw(&marks, has_marks));
        }
        [step] if walkthrough.is_hint => {
            parts.push(format!("{} {step}\n", heading(step)));
            let shows_candidates = has_marks || needs_candidates(step);
            parts.push(
                board.draw(&Marks::of(step), shows_candidates)
                    + &legend(walkthrough, shows_candidates),
            );
        }
        _ => {
            parts.push(board.draw(&Marks::default(), has_marks) + &legend(walkthrough, true));
            let mut lines = String::new();
            for (number, step) in (1..).zip(steps) {
                lines +=
                    &format!("{number}. {} {}\n", heading(step), step.text.replace('\n', "\n    "));
                if needs_candidates(step) {
                    parts.push(std::mem::take(&mut lines) + &board.draw(&Marks::of(step), true));
                }
                board.candidates.apply(step);
            }
            parts.push(lines);
            parts.push(board.draw(&Marks::default(), true));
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
struct Marks<'a> {
    step: Option<&'a Step>,
    results: Vec<Cell>,
    reasons: Vec<Cell>,
}

impl<'a> Marks<'a> {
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
    fn draw(&self, marks: &Marks<'_>, shows_candidates: bool) -> String {
        let start = &self.walkthrough.explanation.start;
        let contents = Vec::from_iter(
            cells(start.size()).map(|cell| self.contents(cell, marks, shows_candidates)),
        );
        let length = |parts: &[(String, &str)]| {
            parts.iter().map(|(text, _)| display::width(text)).sum::<usize>()
        };
        let width = contents.iter().map(|parts| length(parts)).max().unwrap_or(1);
        text::draw_cells(start, width, |cell| {
            let parts = &contents[cell.row * start.size() + cell.column];
            let (open, close) = match (marks.results.contains(&cell), marks.reasons.contains(&cell))
            {
                (true, _) => ('[', ']'),
                (false, true) => ('(', ')'),
                (false, false) => (' ', ' '),
            };
            let text: String = parts
                .iter()
                .map(
                    |(text, style)| {
                        if self.colour { format!("{style}{text}{RESET}") } else { text.clone() }
                    },
                )
                .collect();
            let spare = width - length(parts);
            format!("{}{open}{text}{close}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
        })
    }

    /// What stands in a cell, as texts with their styles.
    fn contents(
        &self,
        cell: Cell,
        marks: &Marks<'_>,
        shows_candidates: bool,
    ) -> Vec<(String, &'static str)> {
        let (start, alphabet) = (&self.walkthrough.explanation.start, &self.walkthrough.alphabet);
        let placed =
            marks.step.iter().flat_map(|step| &step.placements).find(|placed| placed.cell == cell);
        match (self.candidates.grid().get(cell), placed) {
            (Some(digit), _) if marks.results.contains(&cell) => {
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
            marks
                .step
                .iter()
                .flat_map(|step| &step.eliminations)
                .any(|each| (each.cell, each.digit) == (cell, digit))
        };
        let has_long_symbols = alphabet.symbol(start.size() as u8).chars().count() > 1;
        let mut parts = Vec::new();
        for digit in self.candidates.of(cell) {
            let comma = if has_long_symbols && !parts.is_empty() { "," } else { "" };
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
