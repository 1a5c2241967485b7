//! A puzzle's rules, and how to add one.

use std::fmt::{self, Display};
use std::hash::Hash;
use std::sync::{Arc, LazyLock, OnceLock};

use super::clue::Clue;
use super::contents::{self, Class, Contents};
use super::group::Group;
use super::neighbours::Neighbours;
use super::regions::{self, usual_boxes};
use crate::Error;
use crate::grid::{check_size, side_of};
use crate::propagation::{LanePropagator, Model, Propagator};

/// A rule beyond rows, columns and regions. It is stated as [`Group`]s, as [`Clue`]s or as both, and then
/// every solver, node and check honours it.
///
/// ```
/// use sudoku::{Cell, Clue, Error, Grid, Rule, Rules, Solver, Sudoku};
///
/// /// Odd and even digits alternate along the line.
/// struct ParityLine(Vec<Cell>);
///
/// impl Rule for ParityLine {
///     fn clues(&self, rules: &Rules) -> Result<Vec<Clue>, Error> {
///         let mut clue = Clue::new("parity line", rules.size());
///         clue.pairs(self.0.array_windows().copied(), |a, b| a % 2 != b % 2);
///         Ok(vec![clue])
///     }
/// }
///
/// let top_row = (0..4).map(|column| Cell::new(0, column)).collect();
/// let puzzle = Sudoku::new(Rules::new(4)?.with(ParityLine(top_row))?, Grid::empty(4)?)?;
/// assert_eq!(Solver::new().count(&puzzle, None).found, 96);
/// # Ok::<(), Error>(())
/// ```
pub trait Rule {
    /// The groups that this rule adds to `rules`: cells in which no digit repeats.
    ///
    /// # Errors
    /// If the rule does not fit the board.
    fn groups(&self, rules: &Rules) -> Result<Vec<Group>, Error> {
        let _ = rules;
        Ok(Vec::new())
    }

    /// The clues that this rule adds to `rules`: any other conditions.
    ///
    /// # Errors
    /// If the rule does not fit the board.
    fn clues(&self, rules: &Rules) -> Result<Vec<Clue>, Error> {
        let _ = rules;
        Ok(Vec::new())
    }
}

/// What makes a full grid a solution. Clones are cheap, and share the tables that solvers derive.
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

struct Shared {
    contents: Contents,
    neighbours: OnceLock<Neighbours>,
    propagator: OnceLock<Propagator>,
    lane_propagator: OnceLock<Option<LanePropagator>>,
}

/// One of the [`parts`](Rules::parts) of some rules. It is exhaustive on purpose: code that writes or
/// draws the rules must handle both cases, and so cannot overlook the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// Cells in which no digit repeats.
    Group(&'a Group),
    /// Any other condition.
    Clue(&'a Clue),
}

impl Rules {
    /// What [`regions`](Self::regions) has for a cell that is in no region.
    pub const NO_REGION: u8 = contents::NO_REGION;

    /// The rules of the usual 9×9 puzzle.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::from_boxes(3, 3));
        CLASSIC.clone()
    }

    /// Rows, columns, and boxes that are as near square as the size allows and wider than tall.
    ///
    /// # Errors
    /// If the size is prime, or not from 1 to 64.
    pub fn new(size: usize) -> Result<Self, Error> {
        let (rows, columns) = usual_boxes(check_size(size)?).ok_or(Error::NoBoxes(size))?;
        Self::with_boxes(rows, columns)
    }

    /// Rows, columns, and boxes of this many rows and columns.
    ///
    /// # Errors
    /// If a box would not have from 1 to 64 cells.
    pub fn with_boxes(rows: usize, columns: usize) -> Result<Self, Error> {
        check_size(rows.saturating_mul(columns))?;
        Ok(if (rows, columns) == (3, 3) {
            Self::classic()
        } else {
            Self::from_boxes(rows, columns)
        })
    }

    /// Rows, columns, and irregular regions: a label for each cell, in reading order.
    ///
    /// A label on exactly as many cells as the size is one region. A label on more is split into
    /// its connected pieces, as on a coloured map.
    ///
    /// # Errors
    /// If the labels do not make a square, or a region has the wrong number of cells.
    pub fn with_regions<L: Eq + Hash + Display>(labels: &[L]) -> Result<Self, Error> {
        let size = side_of(labels.len())?;
        Ok(Self::from_map(size, regions::from_labels(labels, size)?))
    }

    /// Rows, columns, and regions that need not cover the grid: for each cell a label, or `None`. Each label is
    /// one region, which may have fewer cells than the size.
    ///
    /// # Errors
    /// If the labels do not make a square, a region has too many cells, or there are over 255 regions.
    pub fn with_partial_regions<L: Eq + Hash + Display>(
        labels: &[Option<L>],
    ) -> Result<Self, Error> {
        let size = side_of(labels.len())?;
        Ok(Self::from_map(size, regions::from_optional_labels(labels, size)?))
    }

    /// These rules and one more.
    ///
    /// # Errors
    /// If the rule does not fit the board.
    pub fn with(self, rule: impl Rule) -> Result<Self, Error> {
        let (groups, clues) = (rule.groups(&self)?, rule.clues(&self)?);
        let mut contents = match Arc::try_unwrap(self.0) {
            Ok(shared) => shared.contents,
            Err(shared) => shared.contents.clone(),
        };
        let size = contents.size;
        for group in groups {
            contents.add_group(group).check(size)?;
        }
        for clue in clues {
            contents.add_clue(clue)?;
        }
        Ok(Self::of(contents))
    }

    fn of(contents: Contents) -> Self {
        let (neighbours, propagator, lane_propagator) = Default::default();
        Self(Arc::new(Shared { contents, neighbours, propagator, lane_propagator }))
    }

    fn from_boxes(rows: usize, columns: usize) -> Self {
        Self::of(Contents::new(
            rows * columns,
            Some((rows, columns)),
            regions::boxes(rows, columns),
        ))
    }

    fn from_map(size: usize, regions: Vec<u8>) -> Self {
        let mut shapes = (2..=size / 2).map(|rows| (rows, size / rows));
        match shapes.find(|&(rows, columns)| regions == regions::boxes(rows, columns)) {
            Some((3, 3)) => Self::classic(),
            boxes => Self::of(Contents::new(size, boxes, regions)),
        }
    }

    /// The number of cells along a side, which is also the number of digits.
    pub fn size(&self) -> usize {
        self.0.contents.size
    }

    /// The rows and columns of a box, unless the regions are irregular.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.0.contents.boxes
    }

    /// The box or region of each cell, in reading order. They are numbered from 0 by their first cells.
    pub fn regions(&self) -> &[u8] {
        &self.0.contents.regions
    }

    /// The rows, the columns, the regions, and then the groups of further rules. There may be clues as
    /// well: see [`parts`](Self::parts).
    pub fn groups(&self) -> &[Group] {
        &self.0.contents.groups
    }

    /// All that the rules say: the [`groups`](Self::groups), and then the clues.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> + Clone {
        self.groups().iter().map(Part::Group).chain(self.clues().iter().map(Part::Clue))
    }

    /// Whether these are the rules of the usual 9×9 puzzle and no others.
    pub fn is_classic(&self) -> bool {
        self.class() == Class::Classic
    }

    pub(crate) fn class(&self) -> Class {
        self.0.contents.class()
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.0.contents.clues
    }

    pub(crate) fn without_clues(&self) -> Self {
        Self::of(self.0.contents.without_clues())
    }

    /// The boxes or regions.
    pub(crate) fn region_groups(&self) -> &[Group] {
        &self.groups()[2 * self.size()..][..self.0.contents.region_count]
    }

    /// The groups beyond rows, columns and regions.
    pub(crate) fn further_groups(&self) -> &[Group] {
        &self.groups()[2 * self.size() + self.0.contents.region_count..]
    }

    #[inline]
    pub(crate) fn neighbours(&self) -> &Neighbours {
        self.0.neighbours.get_or_init(|| Neighbours::new(self.size(), self.groups(), self.clues()))
    }

    pub(crate) fn propagator(&self) -> &Propagator {
        self.0.propagator.get_or_init(|| Propagator::new(&self.model()))
    }

    /// The propagator for 32 boards at once, unless the rules are too large for it.
    pub(crate) fn lane_propagator(&self) -> Option<&LanePropagator> {
        self.0.lane_propagator.get_or_init(|| LanePropagator::new(&self.model())).as_ref()
    }

    fn model(&self) -> Model<'_> {
        let size = self.size();
        let (mut houses, mut cages, mut constraints) = (Vec::new(), Vec::new(), Vec::new());
        for part in self.parts() {
            match part {
                Part::Group(group) => {
                    let cells = || group.indices(size).map(|cell| cell as u16);
                    if group.is_house(size) {
                        houses.push(cells().collect());
                    }
                    if let Some(sum) = group.sum() {
                        cages.push((cells().collect(), sum));
                    }
                }
                Part::Clue(clue) => constraints.extend(clue.constraints()),
            }
        }
        let whole_regions = self.region_groups().iter().filter(|each| each.is_house(size)).count();
        Model { size, houses, whole_regions, cages, constraints, peers: &self.neighbours().peers }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.contents == other.0.contents
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("regions", &self.regions())
            .field("further_groups", &self.further_groups())
            .field(
                "clues",
                &Vec::from_iter(self.clues().iter().map(|clue| (clue.name(), clue.cells()))),
            )
            .finish()
    }
}
