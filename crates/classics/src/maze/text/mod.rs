//! Mazes as people type them and programs print them.
//!
//! `blocks` finds the rows of each maze, `drawing` or `cells` cuts them into a grid of symbols,
//! `roles` says what each symbol is, and `ends` places the start and the goals.

mod blocks;
mod cells;
mod drawing;
mod ends;
mod grid;
mod legend;
mod line;
mod list;
mod roles;
mod span;
mod symbols;

use std::sync::Arc;

use blocks::Block;
use drawing::Drawing;
use grid::{Ends, Grid};
use legend::Role;
pub use legend::{Legend, LegendError};

use super::map::{Map, Terrain};
use super::problem::Maze;
use crate::text::at_least_one;
use crate::{Cell, Fault, ParseError};

/// Reads each maze of a text. Moves go in four directions and cost 1.
///
/// In the standard form each character is a cell: `#`, `+`, `-` and `|` are walls, a space and `.`
/// floor, `S` the start, and `G` and `E` goals. An empty line separates mazes. A line that begins
/// with `;` is a comment, and the last one above a maze is its name.
///
/// Other common symbols are read too, as are matrices, lists and `+---+` drawings.
/// [`Maze::note`] then says what was chosen, and a [`Reader`] can choose otherwise.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Maze, ParseError>> {
    Reader::new().read(text)
}

/// Whether a text has rows of a few symbols with walls among them, even if it lacks a start or is
/// cut short. Only its first blocks of rows are looked at.
#[doc(hidden)] // A guess for `backtrek-kinds`, which may change.
pub fn resembles(text: &str) -> bool {
    let is_maze = |block: Block| match drawing::read(&block.rows) {
        Some(_) => true,
        None => cells::read(&block.rows).is_ok_and(|grid| symbols::resembles_maze(&grid)),
    };
    blocks::split(text, &Legend::default()).into_iter().take(3).flatten().any(is_maze)
}

/// Reads mazes as [`parse`] does, with choices that override what the text says.
///
/// ```
/// use classics::Cell;
/// use classics::maze::Reader;
///
/// let reader = Reader::new().legend("wall=0,goal=9".parse()?).start(Cell::new(0, 0));
/// let maze = reader.read("[[1, 1, 0], [0, 1, 9]]").next().unwrap()?;
/// assert_eq!(maze.draw(&[]), "S #\n# G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    legend: Legend,
    ends: Ends,
}

impl Reader {
    /// A reader that overrides nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what some of the symbols are.
    pub fn legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    /// Starts each maze at this cell.
    pub fn start(mut self, cell: Cell) -> Self {
        self.ends.start = Some(cell);
        self
    }

    /// Makes this cell the only goal of each maze.
    pub fn goal(mut self, cell: Cell) -> Self {
        self.ends.goal = Some(cell);
        self
    }

    /// Reads each maze of a text.
    pub fn read(self, text: &str) -> impl Iterator<Item = Result<Maze, ParseError>> {
        let blocks = blocks::split(text, &self.legend);
        let mazes = blocks.into_iter().map(move |block| self.read_block(&block?));
        at_least_one(mazes, Err(Fault::Expected { what: "a maze", fix: roles::HELP }.at(1, 1)))
    }

    fn read_block(&self, block: &Block) -> Result<Maze, ParseError> {
        let (grid, thin_walls) = match drawing::read(&block.rows) {
            Some(Drawing { grid, walls }) => (grid, Some(walls)),
            None => (cells::read(&block.rows)?, None),
        };
        grid.check_rows()?;
        block.check_size(&grid)?;
        let known = self.ends.or(block.labels);
        let roles = roles::assign(&grid, &self.legend, known, thin_walls.is_some())?;

        let terrain = |role| if role == Role::Wall { Terrain::Wall } else { Terrain::Floor };
        let terrain = grid.cells().iter().map(|&symbol| terrain(roles[usize::from(symbol)]));
        let mut map = Map::new(grid.width(), terrain.collect(), false);
        let openings = match thin_walls {
            Some(walls) => {
                map = map.with_thin_walls(walls.inner);
                walls.openings
            }
            None => ends::openings(&grid, &roles),
        };
        let found = ends::find(block, &grid, &roles, self.ends, &openings)?;
        if !found.uses_opening {
            check_short_rows(&grid, &roles)?;
        }

        let mut notes: Vec<_> = grid.notes().into_iter().map(String::from).collect();
        notes.extend(roles::note(&grid, &roles, &self.legend));
        notes.extend(found.notes);
        let mut maze = Maze::unchecked(Arc::new(map), found.start, found.goals);
        maze.name = block.name.map(str::to_owned);
        maze.note = (!notes.is_empty()).then(|| notes.join("; "));
        Ok(maze)
    }
}

/// Editors drop the spaces at a line's end, so a short row may end in floor. It is an error if the
/// floor is written as dots, or if the outer wall has no other gap: then a character was more likely lost.
fn check_short_rows(grid: &Grid, roles: &[Role]) -> Result<(), ParseError> {
    let Some(error) = grid.ragged() else { return Ok(()) };
    let is_gap = |cell| grid.is_written(cell) && roles[grid.symbol_at(cell)] == Role::Floor;
    let has_dotted_floor = grid.find(".").is_some_and(|dot| roles[dot] == Role::Floor);
    if grid.border().any(is_gap) && !has_dotted_floor { Ok(()) } else { Err(error.clone()) }
}
