//! Drawing walls, and moving the start and the goals.

use classics::Cell;
use classics::maze::{Maze, Terrain};
use serde::{Deserialize, Serialize};
use trace::{Ink, Shape};

use super::yaml;
use crate::fault::Fault;
use crate::work::Work;

/// The cells of a larger map are too small to hit, and each edit would take too long.
/// `page/index.html` has the same limit on its fields.
const LONGEST_SIDE: usize = 200;

/// A column and a row, from 0.
type Point = [usize; 2];

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Edit {
    Paint {
        cells: Vec<Point>,
        is_wall: bool,
    },
    /// Moves the start or the goal that is at `from`, unless `to` is taken or is a wall.
    Move {
        from: Point,
        to: Point,
    },
    Resize {
        width: usize,
        height: usize,
    },
    Clear,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outline {
    /// Whether each cell is a wall or floor, and moves go in four directions. Only such a maze can be written.
    is_plain: bool,
    walls: Vec<Vec<bool>>,
    /// The start, and then the goals.
    ends: Vec<Point>,
}

pub(super) fn outline(work: &Work) -> Result<Option<Outline>, Fault> {
    let maze = work.typed::<kinds::Maze>()?;
    let map = maze.maze().map();
    Ok((map.width().max(map.height()) <= LONGEST_SIDE).then(|| Outline::of(maze.maze())))
}

pub(super) fn apply(work: &Work, edit: &Edit) -> Result<Work, Fault> {
    let mut maze = Outline::of(work.typed::<kinds::Maze>()?.maze());
    match *edit {
        Edit::Move { from, to } => maze.move_end(from, to),
        _ if !maze.is_plain => return Err(Fault::new("this maze's walls are changed in its text")),
        Edit::Paint { ref cells, is_wall } => maze.paint(cells, is_wall),
        Edit::Resize { width, height } => maze.resize(width, height)?,
        Edit::Clear => maze.walls.iter_mut().for_each(|row| row.fill(false)),
    }
    if maze.is_plain {
        return yaml::document(work, &maze.yaml_keys());
    }
    // The text stays as it is, and flags move the ends. There is no flag for one of several goals.
    let mut work = work.clone();
    let flags = if maze.ends.len() == 2 { &["start", "goal"][..] } else { &["start"] };
    for (&flag, [x, y]) in flags.iter().zip(maze.ends) {
        work.flags.insert(flag.into(), format!("r{}c{}", y + 1, x + 1));
    }
    Ok(work)
}

pub(super) fn places(work: &Work, labels: &[&str]) -> Result<Vec<Shape>, Fault> {
    let read = work.typed::<kinds::Maze>()?;
    let (maze, map) = (read.maze(), read.maze().map());
    let row = |y| (0..map.width() as u16).map(move |x| Cell::new(x, y));
    let cells = (0..map.height() as u16).flat_map(row);
    let named = cells.filter(|cell| labels.contains(&maze.label(cell).as_str()));
    let square = |cell: Cell| Shape::rect(cell.x() as f64, cell.y() as f64, 1.0, 1.0, Ink::Mark);
    Ok(named.map(square).collect())
}

impl Outline {
    fn of(maze: &Maze) -> Self {
        let map = maze.map();
        let is_block = |terrain: &Terrain| matches!(terrain, Terrain::Floor | Terrain::Wall);
        let is_plain = !map.has_diagonals()
            && map.thin_walls().is_none()
            && map.rows().flatten().all(is_block)
            && !maze.goals().contains(&maze.start());
        let walls = map.rows().map(|row| row.iter().map(|cell| !cell.is_passable()).collect());
        let ends = [maze.start()].into_iter().chain(maze.goals().iter().copied());
        let ends = ends.map(|cell| [cell.x(), cell.y()]).collect();
        Self { is_plain, walls: walls.collect(), ends }
    }

    fn wall(&mut self, [x, y]: Point) -> Option<&mut bool> {
        self.walls.get_mut(y)?.get_mut(x)
    }

    fn paint(&mut self, cells: &[Point], is_wall: bool) {
        for &cell in cells {
            if !self.ends.contains(&cell)
                && let Some(wall) = self.wall(cell)
            {
                *wall = is_wall;
            }
        }
    }

    fn move_end(&mut self, from: Point, to: Point) {
        let is_free = !self.ends.contains(&to) && self.wall(to).is_some_and(|is_wall| !*is_wall);
        if is_free && let Some(end) = self.ends.iter_mut().find(|end| **end == from) {
            *end = to;
        }
    }

    /// A start or a goal that falls outside moves to the nearest cell that holds no other.
    fn resize(&mut self, width: usize, height: usize) -> Result<(), Fault> {
        if ![width, height].iter().all(|side| (2..=LONGEST_SIDE).contains(side)) {
            return Err(Fault::new(format!("a side must have from 2 to {LONGEST_SIDE} cells")));
        }
        self.walls.resize(height, Vec::new());
        self.walls.iter_mut().for_each(|row| row.resize(width, false));
        for nth in 0..self.ends.len() {
            let [x, y] = self.ends[nth];
            if x < width && y < height {
                continue;
            }
            let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
            let free = cells.filter(|cell| !self.ends.contains(cell));
            let nearest = free.min_by_key(|cell| cell[0].abs_diff(x) + cell[1].abs_diff(y));
            let [x, y] = nearest.ok_or_else(|| Fault::new("that has no room for all the goals"))?;
            (self.ends[nth], self.walls[y][x]) = ([x, y], false);
        }
        Ok(())
    }

    fn yaml_keys(&self) -> String {
        let symbol = |is_wall: &bool| if *is_wall { '#' } else { '.' };
        let mut rows =
            Vec::from_iter(self.walls.iter().map(|row| Vec::from_iter(row.iter().map(symbol))));
        for (nth, &[x, y]) in self.ends.iter().enumerate() {
            rows[y][x] = if nth == 0 { 'S' } else { 'G' };
        }
        let lines = rows.into_iter().map(|row| format!("  {}\n", String::from_iter(row)));
        format!("grid: |\n{}", String::from_iter(lines))
    }
}
