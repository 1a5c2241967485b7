//! A map with a start and goals, as a search problem.

use std::sync::{Arc, OnceLock};

use search::{Cost, Problem};

use super::distance::Distance;
use super::distance_transform::DistanceTransform;
use super::draw::draw;
use super::heuristic::Heuristic;
use super::map::{Map, STEP_NAMES, STEPS};
use crate::{Cell, Fault};

/// With more goals than this, the heuristic is looked up in a table.
const FEW_GOALS: usize = 16;

/// The search for a way across a [`Map`]. Moves are tried in the order N, E, S, W, NE, SE, SW, NW.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(super) name: Option<String>,
    pub(super) note: Option<String>,
    map: Arc<Map>,
    start: Cell,
    goals: Vec<Cell>,
    heuristic: Heuristic,
    /// With many goals, the heuristic of every cell. It is built on first use.
    goal_distances: OnceLock<DistanceTransform>,
}

impl Maze {
    /// The way from `start` to `goal`. The heuristic is the best consistent one for the map:
    /// octile with diagonals, and Manhattan without.
    ///
    /// # Errors
    /// The start or the goal is outside the map or in a wall.
    pub fn new(map: Arc<Map>, start: Cell, goal: Cell) -> Result<Self, Fault> {
        check(&map, start, "start")?;
        check(&map, goal, "goal")?;
        Ok(Self::unchecked(map, start, vec![goal]))
    }

    /// `goals` are in reading order.
    pub(super) fn unchecked(map: Arc<Map>, start: Cell, goals: Vec<Cell>) -> Self {
        let heuristic = if map.has_diagonals() { Heuristic::Octile } else { Heuristic::Manhattan };
        Self {
            name: None,
            note: None,
            map,
            start,
            goals,
            heuristic,
            goal_distances: OnceLock::new(),
        }
    }

    /// Chooses the heuristic.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, goal_distances: OnceLock::new(), ..self }
    }

    /// The heuristic that is chosen.
    pub fn chosen_heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What the reader chose, if the text was not in the standard form.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The terrain.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// Where the way begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it may end, in reading order.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The cell as `(x, y)`, from 0.
    pub fn label(&self, state: &Cell) -> String {
        state.to_string()
    }

    /// The compass direction of each step of a path, up to the first that is no single step.
    pub fn moves(&self, path: &[Cell]) -> Vec<&'static str> {
        let direction =
            |pair: &[Cell]| STEPS.iter().position(|&step| pair[0].step(step) == pair[1]);
        path.windows(2).map_while(direction).map(|direction| STEP_NAMES[direction]).collect()
    }

    /// The whole map, with `S` for the start, `G` for the goals and `*` for the cells of `path`.
    /// Walls are `#`, trees `T`, water `~` and swamp `,`. Thin walls are drawn as `+---+`.
    pub fn draw(&self, path: &[Cell]) -> String {
        draw(&self.map, [(path, '*'), (&self.goals, 'G'), (&[self.start], 'S')])
    }

    /// The heuristic's distance between two cells.
    #[inline]
    fn open_distance(&self, from: Cell, to: Cell) -> Distance {
        match self.heuristic {
            Heuristic::Zero => Distance::ZERO,
            Heuristic::Manhattan => {
                Distance::of_steps(from.x().abs_diff(to.x()) + from.y().abs_diff(to.y()), 0)
            }
            Heuristic::Octile => Distance::octile(from, to),
        }
    }
}

/// Whether the start or the goal, as `role` says, can be at `cell`.
pub(super) fn check(map: &Map, cell: Cell, role: &'static str) -> Result<(), Fault> {
    let terrain = map.terrain(cell).ok_or(Fault::Outside(role))?;
    if terrain.is_passable() { Ok(()) } else { Err(Fault::InWall(role)) }
}

impl Problem for Maze {
    type State = Cell;
    type Cost = Distance;

    #[inline]
    fn expand(&self, &cell: &Cell, emit: &mut impl FnMut(Cell, Distance)) {
        let mut exits = self.map.exits(cell);
        while exits != 0 {
            let direction = exits.trailing_zeros() as usize;
            exits &= exits - 1;
            let length = if direction < 4 { Distance::STRAIGHT } else { Distance::DIAGONAL };
            emit(cell.step(STEPS[direction]), length);
        }
    }

    #[inline]
    fn is_goal(&self, cell: &Cell) -> bool {
        self.goals.binary_search(cell).is_ok()
    }

    #[inline]
    fn heuristic(&self, cell: &Cell) -> Distance {
        if self.goals.len() > FEW_GOALS
            && self.heuristic != Heuristic::Zero
            && self.map.terrain(*cell).is_some()
        {
            let build = || {
                DistanceTransform::new(&self.map, &self.goals, self.heuristic == Heuristic::Octile)
            };
            return self.goal_distances.get_or_init(build).distance(self.map.index(*cell));
        }
        let distances = self.goals.iter().map(|&goal| self.open_distance(*cell, goal));
        distances.min().unwrap_or(Distance::ZERO)
    }

    fn goal_states(&self) -> Option<Vec<Cell>> {
        Some(self.goals.clone())
    }

    #[inline]
    fn backward_heuristic(&self, start: &Cell, cell: &Cell) -> Distance {
        self.open_distance(*start, *cell)
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.map.width() * self.map.height())
    }

    #[inline]
    fn number(&self, cell: &Cell) -> usize {
        self.map.index(*cell)
    }
}
