//! Finds a maze's start and goals.

use super::blocks::Block;
use super::grid::{Ends, Grid};
use super::legend::Role;
use crate::{Cell, Fault, ParseError};

const NO_START: Fault = Fault::Expected {
    what: "a start in this maze",
    fix: "mark one cell with `S`, or say --start r1c1, or name its symbol with --legend",
};
const NO_GOAL: Fault = Fault::Expected {
    what: "a goal in this maze",
    fix: "mark a cell with `G`, or say --goal r5c9, or name its symbol with --legend",
};
const AMBIGUOUS_NUMBERS: Fault = Fault::Expected {
    what: "a marked start and goal, since these numbers can be read in several ways",
    fix: "say where they are, as in --start r1c1 --goal r5c9",
};

/// The start or the goal.
struct End {
    name: &'static str,
    /// In reading order. It is empty until the end is found.
    cells: Vec<Cell>,
    if_missing: Fault,
}

pub(super) struct Found {
    pub(super) start: Cell,
    /// In reading order.
    pub(super) goals: Vec<Cell>,
    /// Whether an end is a gap in the outer wall.
    pub(super) uses_opening: bool,
    pub(super) notes: Vec<String>,
}

/// The gaps in the outer wall, if each is one cell wide and not in a corner.
pub(super) fn openings(grid: &Grid, roles: &[Role]) -> Vec<Cell> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let gaps: Vec<_> =
        grid.border().filter(|&at| roles[grid.symbol_at(at)] == Role::Floor).collect();
    let is_wall = |cell| grid.contains(cell) && roles[grid.symbol_at(cell)] == Role::Wall;
    let has_wall_on_both_sides = |gap: &Cell| {
        let steps =
            if gap.y() == 0 || gap.y() == bottom { [(-1, 0), (1, 0)] } else { [(0, -1), (0, 1)] };
        steps.iter().all(|&step| is_wall(gap.step(step)))
    };
    if right.min(bottom) >= 2 && gaps.iter().all(has_wall_on_both_sides) {
        gaps
    } else {
        Vec::new()
    }
}

/// Takes each end from the first that has it: `given`, the symbols, the labels, the openings.
pub(super) fn find(
    block: &Block,
    grid: &Grid,
    roles: &[Role],
    given: Ends,
    openings: &[Cell],
) -> Result<Found, ParseError> {
    if given.start.is_none() {
        check_one_start(grid, roles)?;
    }
    let cells = |given, role| match given {
        Some(cell) => vec![cell],
        None => grid.cells_of(|symbol| roles[symbol] == role).collect(),
    };
    let mut ends = [
        End { name: "start", cells: cells(given.start, Role::Start), if_missing: NO_START },
        End { name: "goal", cells: cells(given.goal, Role::Goal), if_missing: NO_GOAL },
    ];
    if let Some(line) = block.coordinates
        && ends.iter().any(|end| end.cells.is_empty())
    {
        return Err(AMBIGUOUS_NUMBERS.at(line, 1));
    }

    let mut notes = Vec::new();
    for (end, label) in ends.iter_mut().zip([block.labels.start, block.labels.goal]) {
        if end.cells.is_empty()
            && let Some(cell) = label
        {
            notes.push(format!("the {} is {}, by row and column from 0", end.name, cell.name()));
            end.cells.push(cell);
        }
    }
    let uses_opening = take_openings(&mut ends, openings, &mut notes);
    for end in &ends {
        end.check(grid, roles).map_err(|fault| fault.at(block.rows.all()[0].line, 1))?;
    }
    let [start, goal] = ends;
    Ok(Found { start: start.cells[0], goals: goal.cells, uses_opening, notes })
}

/// Gives each missing end an opening, if there is exactly one unused opening for each. Returns
/// whether it did.
fn take_openings(ends: &mut [End; 2], openings: &[Cell], notes: &mut Vec<String>) -> bool {
    let is_unused = |gap: &&Cell| ends.iter().all(|end| end.cells.binary_search(gap).is_err());
    let unused: Vec<_> = openings.iter().filter(is_unused).copied().collect();
    let missing: Vec<_> = ends.iter_mut().filter(|end| end.cells.is_empty()).collect();
    if unused.is_empty() || unused.len() != missing.len() {
        return false;
    }
    for (end, gap) in missing.into_iter().zip(unused) {
        notes.push(format!("the {} is the opening at {}", end.name, gap.name()));
        end.cells.push(gap);
    }
    true
}

impl End {
    fn check(&self, grid: &Grid, roles: &[Role]) -> Result<(), Fault> {
        let what = self.name;
        match self.cells.first() {
            None => Err(self.if_missing.clone()),
            Some(&cell) if !grid.contains(cell) => Err(Fault::EndOutside { what, cell }),
            Some(&cell) if roles[grid.symbol_at(cell)] == Role::Wall => {
                Err(Fault::EndInWall { what, cell })
            }
            Some(_) => Ok(()),
        }
    }
}

fn check_one_start(grid: &Grid, roles: &[Role]) -> Result<(), ParseError> {
    let starts = grid.symbols().iter().zip(roles).filter(|(_, role)| **role == Role::Start);
    let mut locations: Vec<_> = starts.flat_map(|(symbol, _)| symbol.locations.clone()).collect();
    locations.sort_unstable();
    match locations[..] {
        [(line, column), second, ..] => {
            Err(Fault::Second { what: "start", line, column }.at(second.0, second.1))
        }
        _ => Ok(()),
    }
}
