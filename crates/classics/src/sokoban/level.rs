//! A level that has been checked and can be played.

use std::fmt;

use super::floor::STEPS;
use crate::{Cell, Fault, ParseError};

/// The most rows, and the most columns, that a level may have.
pub const MAX_SIDE: usize = 255;

/// The most squares that the player may be able to walk on.
pub const MAX_FLOOR: usize = 4096;

/// The most boxes that a level may have.
pub const MAX_BOXES: usize = 255;

/// A character of a level, with its place in the text.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) symbol: char,
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Mark {
    fn is_box(&self) -> bool {
        matches!(self.symbol, '$' | '*')
    }

    fn is_goal(&self) -> bool {
        matches!(self.symbol, '.' | '*' | '+')
    }

    pub(super) fn error(&self, fault: Fault) -> ParseError {
        fault.at(self.line, self.column)
    }
}

/// An enclosed level with one player and as many boxes as goals. Its lists are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: Option<String>,
    line: usize,
    width: usize,
    height: usize,
    walls: Vec<Cell>,
    floor: Vec<Cell>,
    goals: Vec<Cell>,
    boxes: Vec<Cell>,
    ornaments: Vec<Cell>,
    player: Cell,
    /// Boxes off goals and empty goals that are walled off, each with its symbol.
    stranded: Vec<(Cell, char)>,
    obstacle: Option<ParseError>,
    pub(super) note: Option<&'static str>,
}

impl Level {
    /// Checks the rows of a level that begins on `line`.
    pub(super) fn new(
        name: Option<String>,
        line: usize,
        rows: &[Vec<Mark>],
    ) -> Result<Self, ParseError> {
        let marks = || {
            (0..)
                .zip(rows)
                .flat_map(|(y, row)| (0..).zip(row).map(move |(x, m)| (Cell::new(x, y), m)))
        };
        let mut players = marks().filter(|(_, mark)| matches!(mark.symbol, '@' | '+'));
        let no_player = Fault::Expected { what: "a player", fix: "add `@`, or `+` on a goal" };
        let (player, &Mark { line: first_line, column, .. }) =
            players.next().ok_or(no_player.at(line, 1))?;
        if let Some((_, second)) = players.next() {
            return Err(second.error(Fault::Second { what: "player", line: first_line, column }));
        }

        let inside = enclosure(rows, player)?;
        let is_inside = |cell: Cell| inside[cell.y()][cell.x()];
        let boxes = marks().filter(|(_, mark)| mark.is_box()).count();
        let goals = marks().filter(|(_, mark)| mark.is_goal()).count();
        if boxes != goals {
            return Err(Fault::Unequal { boxes, goals }.at(line, 1));
        } else if boxes == 0 {
            let fix = "add a `$` and a `.` for its goal";
            return Err(Fault::Expected { what: "a box", fix }.at(line, 1));
        }
        let stranded = || marks().filter(|(at, m)| !is_inside(*at) && m.is_box() != m.is_goal());
        let obstacle = stranded().next().map(|(_, mark)| {
            mark.error(Fault::WalledOff(if mark.is_box() { "box" } else { "goal" }))
        });

        let cells = |wanted: &dyn Fn(bool, &Mark) -> bool| {
            marks().filter(|(at, mark)| wanted(is_inside(*at), mark)).map(|(at, _)| at).collect()
        };
        let level = Self {
            name,
            line,
            width: rows.iter().map(Vec::len).max().unwrap_or(0),
            height: rows.len(),
            walls: cells(&|_, mark| mark.symbol == '#'),
            floor: cells(&|inside, _| inside),
            goals: cells(&|inside, mark| inside && mark.is_goal()),
            boxes: cells(&|inside, mark| inside && mark.is_box()),
            ornaments: cells(&|inside, mark| !inside && mark.is_box() && mark.is_goal()),
            player,
            stranded: stranded().map(|(at, mark)| (at, mark.symbol)).collect(),
            obstacle,
            note: None,
        };
        if level.floor.len() > MAX_FLOOR {
            Err(Fault::TooLarge { what: "floor squares", limit: MAX_FLOOR }.at(line, 1))
        } else if level.boxes.len() > MAX_BOXES {
            Err(Fault::TooLarge { what: "boxes", limit: MAX_BOXES }.at(line, 1))
        } else {
            Ok(level)
        }
    }

    /// Its title, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What the reader chose, if the symbols were not the standard ones.
    pub fn note(&self) -> Option<&str> {
        self.note
    }

    /// The first loose box or empty goal that is walled off from the player. A level with one
    /// cannot be solved, and its floor may have more boxes than goals, or fewer.
    pub fn obstacle(&self) -> Option<&ParseError> {
        self.obstacle.as_ref()
    }

    /// The line of the text on which its first row stands, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The length of its longest row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The walls.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// The squares that the player could walk on if there were no boxes.
    pub fn floor(&self) -> &[Cell] {
        &self.floor
    }

    /// The goals on the floor.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Where the boxes on the floor begin.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// Boxes on goals that are walled off, and take no part in the game.
    pub fn ornaments(&self) -> &[Cell] {
        &self.ornaments
    }

    /// Where the player begins.
    pub fn player(&self) -> Cell {
        self.player
    }

    pub(super) fn draw(&self, boxes: &[Cell], player: Cell) -> String {
        let mut rows = vec![vec![' '; self.width]; self.height];
        let mut paint = |cells: &[Cell], plain, on_goal| {
            for cell in cells {
                let symbol = &mut rows[cell.y()][cell.x()];
                *symbol = if *symbol == '.' { on_goal } else { plain };
            }
        };
        paint(&self.walls, '#', '#');
        paint(&self.ornaments, '*', '*');
        self.stranded.iter().for_each(|&(cell, symbol)| paint(&[cell], symbol, symbol));
        paint(&self.goals, '.', '.');
        paint(boxes, '$', '*');
        paint(&[player], '@', '+');
        rows.iter().map(|row| format!("{}\n", String::from_iter(row).trim_end())).collect()
    }
}

/// In XSB text, without the title.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(&self.boxes, self.player))
    }
}

/// Marks the squares that no wall keeps from the player, or reports the nearest gap in the walls.
fn enclosure(rows: &[Vec<Mark>], player: Cell) -> Result<Vec<Vec<bool>>, ParseError> {
    let mut inside: Vec<_> = rows.iter().map(|row| vec![false; row.len()]).collect();
    inside[player.y()][player.x()] = true;
    let mut queue = std::collections::VecDeque::from([player]);
    while let Some(cell) = queue.pop_front() {
        for next in STEPS.map(|step| cell.step(step)) {
            let Some(mark) = rows.get(next.y()).and_then(|row| row.get(next.x())) else {
                return Err(rows[cell.y()][cell.x()].error(Fault::Unenclosed));
            };
            if mark.symbol != '#' && !std::mem::replace(&mut inside[next.y()][next.x()], true) {
                queue.push_back(next);
            }
        }
    }
    Ok(inside)
}
