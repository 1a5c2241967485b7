//! A puzzle: rules, givens and, sometimes, pencil marks.

use crate::constraint::Condition;
use crate::digits::{self, Digits};
use crate::grid::ascii_symbol;
use crate::{Cell, Clue, Conflict, Error, Grid, Rules};

/// A puzzle: givens under some [`Rules`]. It can be parsed from text in any of the forms that
/// [`text::Reader`](crate::text::Reader) knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    rules: Rules,
    givens: Grid,
    /// For each cell, the digits that its pencil marks allow, if any cell has some.
    marks: Option<Box<[Digits]>>,
}

impl Sudoku {
    /// These givens under these rules. The givens may clash: see [`conflicts`](Sudoku::conflicts).
    ///
    /// # Errors
    /// If the two differ in size.
    pub fn new(rules: Rules, givens: Grid) -> Result<Self, Error> {
        if givens.size() != rules.size() {
            return Err(Error::SizeMismatch { grid: givens.size(), rules: rules.size() });
        }
        Ok(Self { rules, givens, marks: None })
    }

    /// The same givens and pencil marks under other rules.
    ///
    /// # Errors
    /// If those are for another size.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        Ok(Self { marks: self.marks, ..Self::new(rules, self.givens)? })
    }

    /// Limits a cell to some digits, as pencil marks do.
    ///
    /// # Errors
    /// If the cell or a digit is out of range.
    pub fn with_candidates(mut self, cell: Cell, allowed: &[u8]) -> Result<Self, Error> {
        let size = self.size();
        if !cell.is_within(size) {
            return Err(Error::Outside { cell, size });
        }
        if let Some(&digit) = allowed.iter().find(|&&digit| !(1..=size).contains(&digit.into())) {
            return Err(Error::Digit { cell, digit, size });
        }
        let marks = self.marks.get_or_insert_with(|| vec![digits::up_to(size); size * size].into());
        marks[cell.index(size)] &= allowed.iter().fold(0, |set, &digit| set | digits::only(digit));
        Ok(self)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that are given.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The number of cells along a side, which is also the number of digits.
    pub fn size(&self) -> usize {
        self.rules.size()
    }

    /// Whether a cell's given and its pencil marks allow this digit. No rule is looked at.
    pub fn allows(&self, cell: Cell, digit: u8) -> bool {
        let size = self.size();
        cell.is_within(size)
            && (1..=size).contains(&digit.into())
            && self.candidates(cell.index(size)) & digits::only(digit) != 0
    }

    /// Every way in which the givens break a rule. Nothing is searched, so a puzzle without
    /// conflicts may still have no solution.
    pub fn conflicts(&self) -> Vec<Conflict> {
        crate::conflict::find_all(&self.rules, &self.givens)
    }

    /// The puzzle as a line for a [`Batch`](crate::Batch), if it is classic and has no pencil marks.
    pub fn to_line(&self) -> Option<[u8; 81]> {
        if !self.rules.is_classic() || self.marks.is_some() {
            return None;
        }
        let mut line: [u8; 81] = self.givens.digits().try_into().ok()?;
        for cell in &mut line {
            *cell = ascii_symbol(*cell);
        }
        Some(line)
    }

    /// The classic puzzle in which `1` to `9` are givens and any other byte is a blank.
    pub(crate) fn from_line(line: &[u8; 81]) -> Self {
        let mut digits = *line;
        for cell in &mut digits {
            *cell = if matches!(*cell, b'1'..=b'9') { *cell - b'0' } else { 0 };
        }
        Self { rules: Rules::classic(), givens: Grid::classic(digits), marks: None }
    }

    /// The same rules with other givens, and for each blank the digits that its pencil marks allow.
    pub(crate) fn with_contents(&self, givens: Grid, marks: impl Fn(usize) -> Digits) -> Self {
        let all = digits::up_to(self.size());
        let of_cell = |(index, &given): (usize, &u8)| if given == 0 { marks(index) } else { all };
        let marks: Box<[Digits]> = givens.digits().iter().enumerate().map(of_cell).collect();
        let has_marks = marks.iter().any(|&allowed| allowed != all);
        Self { rules: self.rules.clone(), givens, marks: has_marks.then_some(marks) }
    }

    /// The same puzzle with pencil marks in place of its clues, if it has clues and each limits
    /// just one cell. The faster solvers can then take it.
    pub(crate) fn with_clues_as_marks(&self) -> Option<Self> {
        if self.rules.clues().is_empty() {
            return None;
        }
        let mut marks = self.all_candidates();
        for constraint in self.rules.clues().iter().flat_map(Clue::constraints) {
            let Condition::OneOf(allowed) = constraint.condition else { return None };
            marks[usize::from(constraint.cells[0])] &= allowed;
        }
        Some(Self {
            rules: self.rules.without_clues(),
            givens: self.givens.clone(),
            marks: Some(marks),
        })
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The digits that a cell's given and its pencil marks allow.
    #[inline]
    pub(crate) fn candidates(&self, index: usize) -> Digits {
        let marked = self.marks.as_ref().map_or(digits::up_to(self.size()), |marks| marks[index]);
        match self.givens.digits()[index] {
            0 => marked,
            given => marked & digits::only(given),
        }
    }

    pub(crate) fn all_candidates(&self) -> Box<[Digits]> {
        (0..self.size().pow(2)).map(|index| self.candidates(index)).collect()
    }
}
