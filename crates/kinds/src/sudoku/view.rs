//! A sudoku's nodes in a trace.

use plugin::Show;
use sudoku::text::{Alphabet, Style};
use sudoku::{Cell, Part, Sudoku, SudokuNode};
use trace::{Ink, Picture, Remark, Shape, View};

use super::puzzle::to_plugin;
use super::rule_text;
use super::shapes::BoardShapes;
use super::singles::{Single, Singles};
use crate::board::{caption, square};

/// A reason is given for this many of the digits that a move forces.
const EXPLAINED: usize = 2;

pub(super) struct SudokuView<'a> {
    pub(super) puzzle: &'a Sudoku,
    pub(super) style: &'a Style,
    /// The grid that the search starts from: the givens, and any digits that they force.
    pub(super) root: sudoku::Grid,
    /// Whether its nodes make every forced move.
    pub(super) propagates: bool,
}

impl super::Sudoku {
    /// The rules and the givens, with the other digits of `grid` in plainer type.
    // For the playground's sudoku board.
    #[doc(hidden)]
    pub fn picture(&self, grid: &sudoku::Grid) -> Picture {
        let (puzzle, alphabet) = (&self.puzzle, self.style.alphabet());
        backdrop(puzzle, alphabet).with(BoardShapes::new(puzzle, alphabet).entries(grid))
    }
}

impl<'a, N: SudokuNode<'a>> Show<N> for SudokuView<'_> {
    fn goal_grid(&self, goal: &N) -> Option<plugin::Grid> {
        Some(to_plugin(&goal.grid()))
    }
}

impl<'a, N: SudokuNode<'a>> View<N> for SudokuView<'_> {
    /// The last move and how many more digits it forced, as in `r2c3=7 +5` or `start +12`. If the
    /// move is not known, it is the whole grid.
    fn label(&self, state: &N, parent: Option<&N>) -> String {
        let (grid, alphabet) = (state.grid(), self.style.alphabet());
        let (name, forced) = if let Some(parent) = parent
            && let Some(cell) = parent.choice()
        {
            let digit = alphabet.symbol(grid.get(cell).unwrap_or(0));
            (format!("{cell}={digit}"), added_digits(&parent.grid(), &grid).saturating_sub(1))
        } else if grid == self.root {
            ("start".to_owned(), added_digits(self.puzzle.givens(), &grid))
        } else {
            return alphabet.line(&grid);
        };
        if forced == 0 { name } else { format!("{name} +{forced}") }
    }

    fn text(&self, state: &N) -> String {
        self.style.write(&state.grid())
    }

    fn picture(&self) -> Option<Picture> {
        Some(backdrop(self.puzzle, self.style.alphabet()))
    }

    fn shapes(&self, state: &N) -> Vec<Shape> {
        BoardShapes::new(self.puzzle, self.style.alphabet()).entries(&state.grid())
    }

    fn explain_move(&self, path: &[&N]) -> Option<Remark> {
        if !self.propagates {
            return None;
        }
        match path {
            [.., parent, state] => {
                self.explain_forced(&parent.grid(), parent.choice(), &state.grid())
            }
            _ => self.explain_forced(self.puzzle.givens(), None, &path.last()?.grid()),
        }
    }

    fn explain_dead_end(&self, state: &N) -> Option<Remark> {
        let (cell, text) = match state.choice() {
            Some(cell) if self.propagates => {
                (cell, format!("Each digit left for {cell} forces a clash"))
            }
            choice => {
                let cell =
                    choice.or_else(|| Singles::new(self.puzzle, &state.grid()).stuck_cell())?;
                (cell, format!("No digit fits in {cell}"))
            }
        };
        let marks = [
            square(cell.column, cell.row, 0.06, Ink::Mark),
            caption(cell.column, cell.row, 0.7, "×", Ink::Mark),
        ];
        Some(Remark::new(format!("{text}: a dead end."), marks))
    }

    fn note_if_stopped(&self) -> Option<String> {
        (!self.propagates).then(|| {
            "A solution may still exist, and --expand propagate needs far fewer steps.".into()
        })
    }
}

impl SudokuView<'_> {
    /// Says how many digits were forced between `before` and `after`, and why the first few were.
    /// `chosen` is the cell that was guessed, which the root lacks.
    fn explain_forced(
        &self,
        before: &sudoku::Grid,
        chosen: Option<Cell>,
        after: &sudoku::Grid,
    ) -> Option<Remark> {
        let forced = added_digits(before, after)
            .checked_sub(usize::from(chosen.is_some()))
            .filter(|&count| count > 0)?;
        let mut singles = Singles::new(self.puzzle, before);
        if let Some(cell) = chosen {
            singles.place(cell, after.get(cell)?);
        }
        let mut reasons = Vec::new();
        while reasons.len() < EXPLAINED
            && let Some((cell, digit, reason)) = singles.next_towards(after)
        {
            singles.place(cell, digit);
            let digit = self.style.alphabet().symbol(digit);
            reasons.push(match reason {
                Single::Naked => format!("only {digit} fits in {cell}"),
                Single::Hidden(house) => {
                    format!("{cell} is the only place for {digit} in {house}")
                }
            });
        }
        let has = |test: fn(Part<'_>) -> bool| self.puzzle.rules().parts().any(test);
        let reasons = match reasons.len() {
            0 if has(|part| matches!(part, Part::Clue(_))) => ", through the clues".into(),
            0 if has(|part| matches!(part, Part::Group(group) if group.sum().is_some())) => {
                ", through the cages' sums".into()
            }
            0 => ", through the candidates that are left".into(),
            given if given < forced => format!(": {}; and so on", reasons.join("; then ")),
            _ => format!(": {}", reasons.join("; then ")),
        };
        let cause = if chosen.is_some() { "That guess forces" } else { "The givens force" };
        let guess = chosen.map(|cell| square(cell.column, cell.row, 0.0, Ink::Mark));
        Some(Remark::new(format!("{cause} {}{reasons}.", display::counted(forced, "digit")), guess))
    }
}

/// The board, with the names of the rules that it does not show under it.
fn backdrop(puzzle: &Sudoku, alphabet: &Alphabet) -> Picture {
    let (board, side) = (BoardShapes::new(puzzle, alphabet), puzzle.size() as f64);
    let names = rule_text::undrawn(puzzle.rules()).join(", ");
    if names.is_empty() {
        return board.picture();
    }
    let margin = board.outer_margin();
    let size = (1.6 * side / names.len() as f64).min(0.3);
    let caption = Shape::text(side / 2.0, side + margin + 0.3, size, names, Ink::Pencil);
    board.picture().with([caption]).with_margin(margin + 0.5)
}

fn added_digits(before: &sudoku::Grid, after: &sudoku::Grid) -> usize {
    before.digits().iter().zip(after.digits()).filter(|(old, new)| old != new).count()
}
