//! Jump point search (Harabor and Grastien, 2011 and 2012): another `expand` for maps with diagonals.
//!
//! Of the many equally short paths across open ground, it follows only those that take their diagonal
//! steps first. Such a path turns only where a wall forces it to, so a move can jump to the next such cell.

use search::Problem;

use super::distance::Distance;
use super::map::{Map, STEPS};
use super::problem::Maze;
use super::stops::forced_turns;
use crate::Cell;

/// A [`Maze`] whose moves jump along a line. A* finds an equally short path in far fewer nodes.
///
/// ```
/// use classics::maze::{Maze, parse_map};
/// use classics::Cell;
/// use search::Search;
///
/// let map = parse_map("type octile\nheight 2\nwidth 4\nmap\n....\n....")?;
/// let maze = Maze::new(map.into(), Cell::new(0, 0), Cell::new(3, 1))?;
/// let jumps = maze.jump_points().unwrap();
/// let path = Search::over(&jumps, jumps.start()).run()?.into_solution().unwrap();
/// assert_eq!((path.steps(), maze.moves(&jumps.cells(path.states()))), (2, vec!["SE", "E", "E"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct JumpPoints<'a> {
    map: &'a Map,
    start: Cell,
    goal: Cell,
}

/// A cell, with the directions in which a path may go on from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JumpPoint {
    cell: Cell,
    /// A bit for each of [`STEPS`].
    directions: u8,
}

impl Maze {
    /// The maze for jump point search, if its map has diagonals and it has one goal.
    pub fn jump_points(&self) -> Option<JumpPoints<'_>> {
        let (map, start) = (&**self.map(), self.start());
        match *self.goals() {
            [goal] if map.has_diagonals() && map.thin_walls().is_none() => {
                Some(JumpPoints { map, start, goal })
            }
            _ => None,
        }
    }
}

impl JumpPoints<'_> {
    /// Where the way begins.
    pub fn start(&self) -> JumpPoint {
        JumpPoint { cell: self.start, directions: u8::MAX }
    }

    /// Every cell of a path, those that it jumps over included.
    pub fn cells(&self, path: &[JumpPoint]) -> Vec<Cell> {
        let mut cells = Vec::from_iter(path.first().map(|point| point.cell));
        for pair in path.windows(2) {
            let (mut cell, to) = (pair[0].cell, pair[1].cell);
            while cell != to {
                cell = cell.step((to.x().cmp(&cell.x()) as i16, to.y().cmp(&cell.y()) as i16));
                cells.push(cell);
            }
        }
        cells
    }

    /// The first cell in a straight direction that is the goal or has a forced turn.
    #[inline]
    fn jump_straight(&self, from: Cell, direction: usize) -> Option<JumpPoint> {
        if self.map.exits(from) >> direction & 1 == 0 {
            return None;
        }
        let cell = self.map.stops().next(from, direction);
        let is_between = |a: usize, b: usize, at: usize| a.min(b) <= at && at <= a.max(b);
        if is_between(from.x(), cell.x(), self.goal.x())
            && is_between(from.y(), cell.y(), self.goal.y())
        {
            return Some(JumpPoint { cell: self.goal, directions: 0 });
        }
        let behind = cell.step(STEPS[direction ^ 2]);
        let turns = forced_turns(self.map.exits(behind), self.map.exits(cell), direction);
        (turns != 0).then_some(JumpPoint { cell, directions: turns | 1 << direction })
    }

    /// The first cell in a diagonal direction that is the goal, or from which a straight jump finds a jump point.
    #[inline]
    fn jump_diagonally(&self, mut cell: Cell, direction: usize) -> Option<JumpPoint> {
        let sides = [direction % 4, (direction + 1) % 4];
        while self.map.exits(cell) >> direction & 1 == 1 {
            cell = cell.step(STEPS[direction]);
            if cell == self.goal {
                return Some(JumpPoint { cell, directions: 0 });
            }
            if sides.iter().any(|&side| self.jump_straight(cell, side).is_some()) {
                return Some(JumpPoint {
                    cell,
                    directions: 1 << direction | 1 << sides[0] | 1 << sides[1],
                });
            }
        }
        None
    }
}

impl Problem for JumpPoints<'_> {
    type State = JumpPoint;
    type Cost = Distance;

    #[inline]
    fn expand(&self, from: &JumpPoint, emit: &mut impl FnMut(JumpPoint, Distance)) {
        let mut directions = from.directions & self.map.exits(from.cell);
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            directions &= directions - 1;
            let jump = if direction < 4 { Self::jump_straight } else { Self::jump_diagonally };
            if let Some(to) = jump(self, from.cell, direction) {
                emit(to, Distance::octile(from.cell, to.cell));
            }
        }
    }

    #[inline]
    fn is_goal(&self, point: &JumpPoint) -> bool {
        point.cell == self.goal
    }

    #[inline]
    fn heuristic(&self, point: &JumpPoint) -> Distance {
        Distance::octile(point.cell, self.goal)
    }
}
