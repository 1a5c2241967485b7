//! Sliding tiles as a search problem.

use std::fmt;

use search::Problem;

use super::board::Board;
use super::conflicts::LinearConflicts;
use super::geometry::Geometry;
use super::heuristic::Heuristic;
use super::numbering::Numbering;
use super::pattern::{Database, Tables};
use super::puzzle::Puzzle;
use super::word::{PairTable, SMALL_CELLS, Word};

/// A problem with the smallest state that its board fits in.
#[derive(Clone, Debug)]
pub enum AnyTiles {
    /// Up to 16 cells.
    Small(Tiles<u64>),
    /// More than 16 cells.
    Wide(Tiles<u128>),
}

/// A [`Puzzle`] ready to be searched. The blank tries up, down, left and right, in that order.
#[derive(Clone)]
pub struct Tiles<W> {
    geometry: Geometry,
    start: W,
    goal: W,
    /// The number on the tile in each slot.
    numbers: Vec<u8>,
    /// The cells next to each cell, and how many those are.
    neighbours: Box<[([u8; 4], u8); 32]>,
    estimate: Estimate<W>,
    /// The most that one tile adds to the backward heuristic: 1 if it counts misplaced tiles.
    most_for_tile: usize,
    numbering: Option<Numbering>,
}

#[derive(Clone)]
enum Estimate<W> {
    Zero,
    Sum(PairTable<u8>),
    Conflicts(PairTable<u8>, Box<LinearConflicts>),
    /// With a table that reflects a state, if the board has a mirror symmetry. The reflection is
    /// equally far from the goal, so the higher of the two estimates is admissible.
    Pattern(Database, Option<PairTable<W>>),
}

impl Puzzle {
    /// The problem to search. [`Heuristic::Pattern`] takes its databases from `tables`, which
    /// builds them the first time.
    pub fn problem(&self, heuristic: Heuristic, tables: &Tables) -> AnyTiles {
        if self.board().tiles.len() <= SMALL_CELLS {
            AnyTiles::Small(Tiles::new(self, heuristic, tables))
        } else {
            AnyTiles::Wide(Tiles::new(self, heuristic, tables))
        }
    }
}

impl<W: Word> Tiles<W> {
    fn new(puzzle: &Puzzle, heuristic: Heuristic, tables: &Tables) -> Self {
        let goal = puzzle.goal();
        let geometry = Geometry::of(goal);
        let homes = geometry.homes();
        let numbers: Vec<u8> = homes.iter().map(|&home| goal.tiles[home]).collect();
        let pack = |board: &Board| {
            let fields = (0..).zip(&numbers).map(|(slot, &n)| W::field(slot, board.cell_of(n)));
            fields.fold(W::default(), |word, field| word ^ field)
        };
        let mut neighbours = Box::new([([0; 4], 0); 32]);
        for (cell, (list, count)) in neighbours.iter_mut().enumerate().take(geometry.cells()) {
            for neighbour in geometry.neighbours(cell) {
                list[usize::from(*count)] = neighbour as u8;
                *count += 1;
            }
        }
        let distances_up_to = |most: usize| {
            let distance = |slot, cell| match slot {
                0 => 0,
                _ => geometry.distance(homes[slot], cell).min(most) as u8,
            };
            PairTable::new::<W>(geometry.cells(), distance, |a, b| a + b)
        };
        let reflection = |image: Vec<usize>| {
            let slot_at = |home| homes.iter().position(|&other| other == home).unwrap_or_default();
            let field = |slot: usize, cell| W::field(slot_at(image[homes[slot]]), image[cell]);
            PairTable::new::<W>(geometry.cells(), field, |a, b| a ^ b)
        };
        let estimate = match heuristic {
            Heuristic::Zero => Estimate::Zero,
            Heuristic::Misplaced => Estimate::Sum(distances_up_to(1)),
            Heuristic::Manhattan => Estimate::Sum(distances_up_to(usize::MAX)),
            Heuristic::LinearConflict => Estimate::Conflicts(
                distances_up_to(usize::MAX),
                Box::new(LinearConflicts::new(geometry)),
            ),
            Heuristic::Pattern => {
                Estimate::Pattern(tables.get::<W>(geometry), geometry.mirror().map(reflection))
            }
        };
        Self {
            geometry,
            start: pack(puzzle.board()),
            goal: pack(goal),
            numbers,
            neighbours,
            estimate,
            numbering: None,
            most_for_tile: match heuristic {
                Heuristic::Zero => 0,
                Heuristic::Misplaced => 1,
                _ => usize::MAX,
            },
        }
    }

    /// Numbers the states that can be reached from the start, if the board has up to 12 cells. That
    /// suits a search that visits most of them, such as [`explore`](search::Search::explore).
    #[must_use]
    pub fn numbered(self) -> Self {
        Self { numbering: Numbering::new(self.geometry, self.start), ..self }
    }

    /// The state in which the puzzle begins.
    pub fn start(&self) -> W {
        self.start
    }

    /// Unpacks a state of this problem.
    pub fn board(&self, state: &W) -> Board {
        let mut tiles = vec![0; self.numbers.len()];
        for (slot, &number) in self.numbers.iter().enumerate() {
            tiles[state.fields(slot, 1)] = number;
        }
        Board { width: self.geometry.width, tiles }
    }

    /// The rows on one line, such as `1 2 3/4 _ 5`.
    pub fn label(&self, state: &W) -> String {
        self.board(state).label()
    }

    /// The board, a row a line.
    pub fn draw(&self, state: &W) -> String {
        self.board(state).to_string()
    }

    /// The way that the *blank* goes at each step of a path: `U`, `D`, `L` or `R`.
    pub fn moves(&self, path: &[W]) -> Vec<&'static str> {
        let name = |pair: &[W]| {
            let (from, to) = (pair[0].fields(0, 1), pair[1].fields(0, 1));
            match (from.abs_diff(to) == self.geometry.width, to < from) {
                (true, true) => "U",
                (true, false) => "D",
                (false, true) => "L",
                (false, false) => "R",
            }
        };
        path.windows(2).map(name).collect()
    }
}

impl<W: Word> Problem for Tiles<W> {
    type State = W;
    type Cost = u32;

    #[inline(always)]
    fn expand(&self, state: &W, emit: &mut impl FnMut(W, u32)) {
        let (cells, count) = &self.neighbours[state.fields(0, 1)];
        for &cell in cells.iter().take(usize::from(*count)) {
            emit(state.slide(cell.into()), 1);
        }
    }

    #[inline]
    fn is_goal(&self, state: &W) -> bool {
        *state == self.goal
    }

    #[inline(always)]
    fn heuristic(&self, &state: &W) -> u32 {
        let sum = |table: &PairTable<u8>| table.terms(state).map(u32::from).sum::<u32>();
        match &self.estimate {
            Estimate::Zero => 0,
            Estimate::Sum(table) => sum(table),
            Estimate::Conflicts(table, conflicts) => sum(table) + 2 * conflicts.detours(state),
            Estimate::Pattern(database, None) => database.look_up(state),
            Estimate::Pattern(database, Some(mirror)) => {
                let image = mirror.terms(state).fold(W::default(), |word, part| word ^ part);
                database.look_up(state).max(database.look_up(image))
            }
        }
    }

    fn goal_states(&self) -> Option<Vec<W>> {
        Some(vec![self.goal])
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn state_count(&self) -> Option<usize> {
        self.numbering.map(Numbering::count)
    }

    #[inline]
    fn number(&self, &state: &W) -> usize {
        self.numbering.map_or(usize::MAX, |numbering| numbering.number(state))
    }

    #[inline]
    fn numbered_state(&self, number: usize) -> Option<W> {
        self.numbering.map(|numbering| numbering.state(number))
    }

    /// The tables are for the goal alone, so the stronger heuristics fall back on Manhattan distance.
    fn backward_heuristic(&self, start: &W, state: &W) -> u32 {
        let distance = |slot| self.geometry.distance(start.fields(slot, 1), state.fields(slot, 1));
        (1..self.numbers.len()).map(|slot| distance(slot).min(self.most_for_tile) as u32).sum()
    }
}

impl<W: Word> fmt::Debug for Tiles<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles = f.debug_struct("Tiles");
        tiles.field("start", &self.label(&self.start)).field("goal", &self.label(&self.goal));
        tiles.finish_non_exhaustive()
    }
}
