//! A board drawn for the terminal.

use super::alphabet::Alphabet;
use super::legend;
use crate::{Cell, Grid, GroupKind, Part, Sudoku};

/// The box-drawing character where these walls meet. Only the heaviest of them are shown.
fn joint(up: Wall, down: Wall, left: Wall, right: Wall) -> char {
    let heaviest = up.max(down).max(left).max(right);
    let shape = [up, down, left, right]
        .iter()
        .fold(0, |shape, &wall| shape * 2 + usize::from(wall == heaviest));
    let shapes = match heaviest {
        Wall::None => return ' ',
        Wall::Cage => " ╶╴─╷┌┐┬╵└┘┴│├┤┼",
        Wall::Region => " ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋",
    };
    shapes.chars().nth(shape).unwrap_or(' ')
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    None,
    Cage,
    Region,
}

/// Draws `grid` on the board of `sudoku`: heavy lines around regions, dashed where a cage crosses;
/// light lines around cages, with the sum at the top left; `\` and `/` on diagonals and `:` in
/// windows. Other rules are listed below it. Givens are bold if `colour` is on, and otherwise the
/// digits that are not given have a `'` after them.
pub fn draw(sudoku: &Sudoku, grid: &Grid, alphabet: &Alphabet, colour: bool) -> String {
    let width = alphabet.width(sudoku.size());
    draw_board(
        sudoku,
        width,
        |_| String::new(),
        |cell| {
            let digit = grid.get(cell);
            let symbol = alphabet.symbol(digit.unwrap_or(0));
            match (sudoku.givens().get(cell).is_some(), colour) {
                (true, true) => format!(" \x1b[1m{symbol:>width$}\x1b[0m "),
                (false, true) if digit.is_some() => format!(" \x1b[36m{symbol:>width$}\x1b[0m "),
                (false, false) if digit.is_some() => format!(" {symbol:>width$}'"),
                _ => format!(" {symbol:>width$} "),
            }
        },
    )
}

/// Draws the same board with the names of its rows and columns, and the caller's text in each cell.
/// That text must be `width + 2` columns wide. If it begins with a space, the mark of a diagonal or a
/// window replaces that.
// Only the sudoku plug-in needs this, for hints and candidates.
#[doc(hidden)]
pub fn draw_cells(sudoku: &Sudoku, width: usize, contents: impl Fn(Cell) -> String) -> String {
    let names =
        (1..=sudoku.size()).map(|column| format!(" {:^1$}", format!("c{column}"), width + 2));
    let margin = |row: Option<usize>| {
        format!("{:<4}", row.map(|row| format!("r{}", row + 1)).unwrap_or_default())
    };
    let heading = margin(None) + &names.collect::<String>();
    format!("{}\n{}", heading.trim_end(), draw_board(sudoku, width, margin, contents))
}

/// `margin` gives what stands before a row, or before a line between rows.
fn draw_board(
    sudoku: &Sudoku,
    width: usize,
    margin: impl Fn(Option<usize>) -> String,
    contents: impl Fn(Cell) -> String,
) -> String {
    let canvas = Canvas::new(sudoku, width);
    let size = sudoku.size();
    let mut text = String::new();
    for row in 0..=size {
        if (0..size).any(|column| canvas.above(row, column) != Wall::None) {
            text += &margin(None);
            text += canvas.line_above(row).trim_end();
            text.push('\n');
        }
        if row < size {
            text += &margin(Some(row));
            for column in 0..=size {
                let wall = canvas.left_of(row, column);
                let is_crossed = wall == Wall::Region
                    && column > 0
                    && canvas.share_cage(Cell::new(row, column - 1), Cell::new(row, column));
                text.push(if is_crossed {
                    '╏'
                } else {
                    joint(wall, wall, Wall::None, Wall::None)
                });
                if column < size {
                    let (cell, mark) =
                        (contents(Cell::new(row, column)), canvas.marks[row * size + column]);
                    text += &cell
                        .strip_prefix(' ')
                        .map_or_else(|| cell.clone(), |rest| format!("{mark}{rest}"));
                }
            }
            text.push('\n');
        }
    }
    text + &canvas.legend
}

struct Canvas<'a> {
    sudoku: &'a Sudoku,
    /// The columns within a cell.
    width: usize,
    /// For each cell: the cage drawn around it, the sum written above it, and the mark before it.
    cages: Vec<Option<usize>>,
    sums: Vec<Option<u32>>,
    marks: Vec<char>,
    /// A line for each rule that is not drawn.
    legend: String,
}

impl<'a> Canvas<'a> {
    fn new(sudoku: &'a Sudoku, width: usize) -> Self {
        let (size, cells) = (sudoku.size(), sudoku.size().pow(2));
        let (cages, sums, marks) = (vec![None; cells], vec![None; cells], vec![' '; cells]);
        let mut canvas =
            Self { sudoku, width: width + 2, cages, sums, marks, legend: String::new() };
        let usual_groups = 2 * size + sudoku.rules().region_groups().len();
        canvas.legend += &legend::of_regions(sudoku.rules());
        for (number, part) in sudoku.rules().parts().enumerate() {
            let group = match part {
                Part::Group(group) => group,
                Part::Clue(clue) => {
                    canvas.legend += &legend::of_clue(clue, size);
                    continue;
                }
            };
            let mut cells = group.indices(size);
            match group.kind() {
                _ if number < usual_groups => {}
                GroupKind::Diagonal => {
                    let slant = if group.cells()[0].column == 0 { '\\' } else { '/' };
                    for cell in cells {
                        canvas.marks[cell] = match (canvas.marks[cell], slant) {
                            ('\\', '/') | ('/', '\\') | ('×', _) => '×',
                            _ => slant,
                        };
                    }
                }
                GroupKind::Window => cells.for_each(|cell| {
                    if canvas.marks[cell] == ' ' {
                        canvas.marks[cell] = ':';
                    }
                }),
                GroupKind::Cage if cells.all(|cell| canvas.cages[cell].is_none()) => {
                    group.indices(size).for_each(|cell| canvas.cages[cell] = Some(number));
                    canvas.sums[group.indices(size).min().unwrap_or_default()] = group.sum();
                }
                _ => canvas.legend += &legend::of_group(group),
            }
        }
        canvas
    }

    fn between(&self, one: Option<Cell>, other: Cell) -> Wall {
        let size = self.sudoku.size();
        let regions = self.sudoku.rules().regions();
        match (one.and_then(|cell| cell.checked_index(size)), other.checked_index(size)) {
            (None, None) => Wall::None,
            (Some(one), Some(other)) if regions[one] == regions[other] => {
                if self.cages[one] == self.cages[other] { Wall::None } else { Wall::Cage }
            }
            _ => Wall::Region,
        }
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between(row.checked_sub(1).map(|row| Cell::new(row, column)), Cell::new(row, column))
    }

    fn left_of(&self, row: usize, column: usize) -> Wall {
        self.between(
            column.checked_sub(1).map(|column| Cell::new(row, column)),
            Cell::new(row, column),
        )
    }

    fn line_above(&self, row: usize) -> String {
        let size = self.sudoku.size();
        let mut text = String::new();
        for column in 0..=size {
            let up = row.checked_sub(1).map_or(Wall::None, |row| self.left_of(row, column));
            let left = column.checked_sub(1).map_or(Wall::None, |column| self.above(row, column));
            let right = self.above(row, column);
            text.push(joint(up, self.left_of(row, column), left, right));
            if column < size {
                let sum = match self.sums.get(row * size + column) {
                    Some(Some(sum)) => sum.to_string(),
                    _ => String::new(),
                };
                text += &sum;
                let is_crossed = right == Wall::Region
                    && row > 0
                    && self.share_cage(Cell::new(row - 1, column), Cell::new(row, column));
                let stroke =
                    if is_crossed { '╍' } else { joint(Wall::None, Wall::None, right, right) };
                text.extend(std::iter::repeat_n(stroke, self.width.saturating_sub(sum.len())));
            }
        }
        text
    }

    fn share_cage(&self, one: Cell, other: Cell) -> bool {
        let size = self.sudoku.size();
        let cage = |cell: Cell| self.cages[cell.checked_index(size)?];
        cage(one).is_some() && cage(one) == cage(other)
    }
}
