//! One puzzle of a booklet, and what is printed with it.

use plugin::Settings;
use sudoku::logic::{Candidate, Difficulty, Explainer, Obstacle};
use sudoku::text::Alphabet;
use sudoku::{Grid, Verdict};
use trace::Ink;

use super::figure::Figure;
use crate::sudoku::cells::{cells, pencil_marks};
use crate::sudoku::puzzle::Sudoku;
use crate::sudoku::shapes::BoardShapes;
use crate::sudoku::{options, rule_text};

#[derive(Clone, Debug)]
pub(super) struct Item {
    puzzle: sudoku::Sudoku,
    alphabet: Alphabet,
    title: String,
    difficulty: Option<Difficulty>,
    solution: Option<Grid>,
    /// A note for the answer key. It is empty if the solution is unique.
    remark: &'static str,
}

impl Item {
    /// Solves and rates the puzzle. If it gets no level, the obstacle says why.
    pub(super) fn new(
        sudoku: &Sudoku,
        number: usize,
        name: Option<&str>,
        settings: &Settings,
    ) -> (Self, Option<Obstacle>) {
        let verdict = options::solver(settings).first_only(false).solve(&sudoku.puzzle).verdict;
        let explainer = Explainer::new().limits(settings.limits.clone());
        let rated = explainer.rate_solved(&sudoku.puzzle, verdict.clone());
        let remark = match verdict {
            Verdict::Unique(_) => "",
            Verdict::Multiple(_) => "This is one of several solutions.",
            Verdict::Unsolvable | Verdict::Invalid(_) => "There is no solution.",
            _ if verdict.solution().is_some() => "There may be other solutions.",
            _ => "No solution was found within the limits.",
        };
        let title = match name {
            Some(name) => format!("{number}. {name}"),
            None => format!("Puzzle {number}"),
        };
        let item = Self {
            difficulty: rated.as_ref().ok().copied(),
            remark,
            ..Self::unrated(sudoku, title, verdict.solution().cloned())
        };
        (item, rated.err())
    }

    /// An item that is neither solved nor rated here.
    pub(super) fn unrated(sudoku: &Sudoku, title: String, solution: Option<Grid>) -> Self {
        Self {
            puzzle: sudoku.puzzle.clone(),
            alphabet: sudoku.style.alphabet().clone(),
            title,
            difficulty: None,
            solution,
            remark: "",
        }
    }

    pub(super) fn size(&self) -> usize {
        self.puzzle.size()
    }

    pub(super) fn puzzle(&self) -> Figure {
        let board = BoardShapes::new(&self.puzzle, &self.alphabet);
        let marks = cells(self.size()).flat_map(|cell| {
            pencil_marks(&self.puzzle, cell)
                .into_iter()
                .flatten()
                .map(move |digit| Candidate { cell, digit })
        });
        let picture = board.picture().with(marks.map(|mark| board.candidate(mark, Ink::Pencil)));
        Figure {
            picture,
            title: self.title.clone(),
            difficulty: self.difficulty,
            notes: self.rules(),
        }
    }

    pub(super) fn answer(&self) -> Figure {
        let board = BoardShapes::new(&self.puzzle, &self.alphabet);
        let picture =
            board.picture().with(self.solution.iter().flat_map(|solution| board.entries(solution)));
        let notes = Vec::from_iter((!self.remark.is_empty()).then(|| self.remark.to_owned()));
        Figure { picture, title: self.title.clone(), difficulty: None, notes }
    }

    /// A sentence for each rule that a classic sudoku lacks.
    fn rules(&self) -> Vec<String> {
        let (size, mut sentences) = (self.size(), Vec::new());
        let symbols = Vec::from_iter((1..=size as u8).map(|digit| self.alphabet.symbol(digit)));
        if symbols.iter().zip(1..).any(|(symbol, digit): (_, u8)| *symbol != digit.to_string()) {
            sentences.push(format!("The symbols are {}.", symbols.join(" ")));
        }
        sentences.extend(rule_text::sentences(self.puzzle.rules()));
        if cells(size).any(|cell| pencil_marks(&self.puzzle, cell).is_some()) {
            sentences.push("A cell with small digits takes one of those.".into());
        }
        sentences
    }
}
