//! The terrain, and the moves that it allows.

use std::fmt;
use std::sync::OnceLock;

use super::stops::Stops;
use crate::Cell;

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 8192;

/// The directions, in the order in which they are tried. North is up.
pub(super) const STEPS: [(i16, i16); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
pub(super) const STEP_NAMES: [&str; 8] = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

/// The bits of the straight directions among a cell's exits.
const NORTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
const WEST: u8 = 8;

/// What covers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Open ground.
    Floor,
    /// Crossed like floor.
    Swamp,
    /// Can be crossed, but neither entered from land nor left for it.
    Water,
    /// Blocks like a wall.
    Tree,
    /// Cannot be entered.
    Wall,
}

impl Terrain {
    /// Whether one can stand here.
    pub fn is_passable(self) -> bool {
        !matches!(self, Self::Tree | Self::Wall)
    }

    fn joins(self, other: Self) -> bool {
        self.is_passable() && other.is_passable() && (self == Self::Water) == (other == Self::Water)
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Swamp => ',',
            Self::Water => '~',
            Self::Tree => 'T',
            Self::Wall => '#',
        }
    }
}

/// A rectangle of terrain, which any number of mazes can share.
#[derive(Clone)]
pub struct Map {
    width: usize,
    has_diagonals: bool,
    terrain: Vec<Terrain>,
    /// For each cell, a bit for each of [`STEPS`] that can be taken from it.
    exits: Vec<u8>,
    thin_walls: Option<Vec<(Cell, Cell)>>,
    /// Built for the first jump point search.
    stops: OnceLock<Stops>,
}

impl Map {
    pub(super) fn new(width: usize, terrain: Vec<Terrain>, has_diagonals: bool) -> Self {
        let mut map = Self {
            width,
            has_diagonals,
            terrain,
            exits: Vec::new(),
            thin_walls: None,
            stops: OnceLock::new(),
        };
        let height = map.height() as u16;
        let cells = (0..height).flat_map(|y| (0..width as u16).map(move |x| Cell::new(x, y)));
        map.exits =
            cells.zip(&map.terrain).map(|(cell, &here)| map.find_exits(cell, here)).collect();
        map
    }

    /// Puts a wall between each cell and its neighbour to the right or below.
    pub(super) fn with_thin_walls(mut self, walls: Vec<(Cell, Cell)>) -> Self {
        for &(first, second) in &walls {
            let (there, back) = if first.y() == second.y() { (EAST, WEST) } else { (SOUTH, NORTH) };
            let (first, second) = (self.index(first), self.index(second));
            self.exits[first] &= !there;
            self.exits[second] &= !back;
        }
        Self { thin_walls: Some(walls), ..self }
    }

    /// For a map whose walls run between its cells, the neighbours that they separate: a cell, and the
    /// one to its right or below it.
    pub fn thin_walls(&self) -> Option<&[(Cell, Cell)]> {
        self.thin_walls.as_deref()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.terrain.len() / self.width
    }

    /// Whether moves go in eight directions, and not four. A diagonal never cuts a corner.
    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// What covers `cell`, unless it is outside the map.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        if cell.x() >= self.width {
            return None;
        }
        self.terrain.get(self.index(cell)).copied()
    }

    /// The terrain, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Terrain]> {
        self.terrain.chunks(self.width)
    }

    #[inline]
    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.y() * self.width + cell.x()
    }

    #[inline]
    pub(super) fn exits(&self, cell: Cell) -> u8 {
        self.exits[self.index(cell)]
    }

    pub(super) fn stops(&self) -> &Stops {
        self.stops.get_or_init(|| Stops::new(self.width, &self.exits))
    }

    fn find_exits(&self, cell: Cell, here: Terrain) -> u8 {
        let is_open = |step| self.terrain(cell.step(step)).is_some_and(|there| here.joins(there));
        let open = (0..8).fold(0u8, |open, bit| open | u8::from(is_open(STEPS[bit])) << bit);
        let straight = open & 0b1111;
        // Diagonal k lies between the straight directions k and k + 1.
        let corners = straight & (straight >> 1 | straight << 3);
        if self.has_diagonals { straight | open & corners << 4 } else { straight }
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.has_diagonals, &self.terrain, &self.thin_walls)
            == (other.width, other.has_diagonals, &other.terrain, &other.thin_walls)
    }
}

impl Eq for Map {}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_struct("Map");
        map.field("width", &self.width).field("height", &self.height()).finish_non_exhaustive()
    }
}
