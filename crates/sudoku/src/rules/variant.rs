//! The rules of modern variant sudoku, as data. `definitions` states what they mean.

use super::ray::Ray;
use crate::Cell;

/// A rule of modern variant sudoku, with its place on the grid. Digits may repeat in it, unless it says
/// otherwise. Cells are *adjacent* if they share an edge, and *n* is the size of the grid.
///
/// ```
/// use sudoku::{Cell, Grid, Rules, Solver, Sudoku, Variant};
///
/// let top_row = (0..4).map(|column| Cell::new(0, column)).collect();
/// let rules = Rules::new(4)?.with(Variant::Thermometer(top_row))?.with(Variant::AntiKnight)?;
/// let puzzle = Sudoku::new(rules, Grid::empty(4)?)?;
/// assert_eq!(puzzle.solve().solution().unwrap().to_string(), "1234432134122143");
/// assert_eq!(Solver::new().count(&puzzle, None).found, 1);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// No digit repeats from the top left corner to the bottom right.
    FallingDiagonal,
    /// No digit repeats from the bottom left corner to the top right.
    RisingDiagonal,
    /// Cells at the same place of their regions, in reading order, differ.
    DisjointGroups,
    /// No digit repeats in these cells.
    ExtraRegion(Vec<Cell>),
    /// Cells that are a knight's move apart differ.
    AntiKnight,
    /// Cells that are a king's move apart differ.
    AntiKing,
    /// Adjacent cells with no dot between them do not differ by 1. Add it after the dots.
    NonConsecutive,
    /// Adjacent cells with no dot between them differ neither by 1 nor by the number of any white
    /// dot. Add it after the dots.
    NegativeDifference,
    /// Adjacent cells with no dot between them are not in the ratio 2, nor in that of any black dot.
    /// Add it after the dots.
    NegativeRatio,
    /// Adjacent cells with no X or V between them add up to neither 10 nor 5. Add it after those.
    NegativeXv,

    /// The digit is odd.
    Odd(Cell),
    /// The digit is even.
    Even(Cell),
    /// Each of these cells is less than each adjacent cell that is not one of them.
    Minimum(Vec<Cell>),
    /// Each of these cells is greater than each adjacent cell that is not one of them.
    Maximum(Vec<Cell>),
    /// If this cell is in row *r* and holds *v*, then row *v* of its column holds *r*.
    RowIndexer(Cell),
    /// If this cell is in column *c* and holds *v*, then column *v* of its row holds *c*.
    ColumnIndexer(Cell),
    /// If this is cell *i* of its region, in reading order, and holds *v*, then cell *v* of that
    /// region holds *i*.
    BoxIndexer(Cell),
    /// A white dot: the digits differ by this number, which is usually 1.
    Difference([Cell; 2], u32),
    /// A black dot: one digit is this many times the other, usually 2.
    Ratio([Cell; 2], u32),
    /// The digits add up to 10.
    X([Cell; 2]),
    /// The digits add up to 5.
    V([Cell; 2]),
    /// Each of up to four digits occurs in the cells at least as often as it is listed.
    Quadruple([Cell; 4], Vec<u8>),
    /// The cells at the same place in the two lists are equal.
    Clones(Vec<Cell>, Vec<Cell>),
    /// The digits of the line add up to the bulb.
    Arrow {
        /// One cell, or several whose digits make a decimal number in reading order.
        bulb: Vec<Cell>,
        /// From the cell after the bulb to the tip.
        line: Vec<Cell>,
    },

    /// The digits along a diagonal have this sum.
    LittleKiller(Ray, u32),
    /// The digits between 1 and *n* in a row or a column have this sum.
    Sandwich(Ray, u32),
    /// The first *x* digits of a row or a column have this sum, where *x* is the first of them.
    XSum(Ray, u32),
    /// This many digits of a row or a column are greater than all before them.
    Skyscraper(Ray, u32),

    /// The digits rise from the first cell.
    Thermometer(Vec<Cell>),
    /// The digits never fall from the first cell.
    SlowThermometer(Vec<Cell>),
    /// The digits read the same from both ends.
    Palindrome(Vec<Cell>),
    /// The inner digits lie strictly between those of the two ends.
    Between(Vec<Cell>),
    /// The ends differ by at least *n* / 2, rounded down, and the inner digits lie outside their range.
    Lockout(Vec<Cell>),
    /// The digits are different, and consecutive in some order.
    Renban(Vec<Cell>),
    /// No two digits are equal or differ by 1.
    Nabner(Vec<Cell>),
    /// Neighbours on the line differ by at least this number, which is usually *n* / 2, rounded up.
    Whispers(Vec<Cell>, u32),
    /// Each unbroken stretch of the line within one region has the same sum.
    RegionSum(Vec<Cell>),
    /// Any three consecutive cells hold a low, a middle and a high digit. The lowest (*n* + 1) / 3
    /// digits, rounded down, are low, and as many are high.
    Entropic(Vec<Cell>),
    /// Any three consecutive cells have different remainders when divided by 3.
    Modular(Vec<Cell>),
    /// Each two cells that are equally far from the middle have the same sum. A middle cell, if
    /// there is one, holds that sum.
    Zipper(Vec<Cell>),
    /// The two ends have the same sum as the inner digits.
    DoubleArrow(Vec<Cell>),
}

impl Variant {
    /// What it is called, such as `thermometer`.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::FallingDiagonal | Self::RisingDiagonal => "diagonal",
            Self::DisjointGroups => "disjoint group",
            Self::ExtraRegion(_) => "extra region",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::NegativeDifference => "negative difference",
            Self::NegativeRatio => "negative ratio",
            Self::NegativeXv => "negative XV",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::RowIndexer(_) => "row indexer",
            Self::ColumnIndexer(_) => "column indexer",
            Self::BoxIndexer(_) => "box indexer",
            Self::Difference(..) => "white dot",
            Self::Ratio(..) => "black dot",
            Self::X(_) => "X clue",
            Self::V(_) => "V clue",
            Self::Quadruple(..) => "quadruple",
            Self::Clones(..) => "clone",
            Self::Arrow { .. } => "arrow",
            Self::LittleKiller(..) => "little killer",
            Self::Sandwich(..) => "sandwich",
            Self::XSum(..) => "X-sum",
            Self::Skyscraper(..) => "skyscraper",
            Self::Thermometer(_) => "thermometer",
            Self::SlowThermometer(_) => "slow thermometer",
            Self::Palindrome(_) => "palindrome",
            Self::Between(_) => "between line",
            Self::Lockout(_) => "lockout line",
            Self::Renban(_) => "renban line",
            Self::Nabner(_) => "nabner line",
            Self::Whispers(..) => "whispers line",
            Self::RegionSum(_) => "region sum line",
            Self::Entropic(_) => "entropic line",
            Self::Modular(_) => "modular line",
            Self::Zipper(_) => "zipper line",
            Self::DoubleArrow(_) => "double arrow",
        }
    }

    /// The cells that it names.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        use Variant::*;
        match self {
            FallingDiagonal | RisingDiagonal | DisjointGroups | AntiKnight | AntiKing
            | NonConsecutive | NegativeDifference | NegativeRatio | NegativeXv => Vec::new(),
            Odd(cell) | Even(cell) | RowIndexer(cell) | ColumnIndexer(cell) | BoxIndexer(cell) => {
                vec![*cell]
            }
            Difference(pair, _) | Ratio(pair, _) | X(pair) | V(pair) => pair.to_vec(),
            Quadruple(cells, _) => cells.to_vec(),
            Clones(first, second) | Arrow { bulb: first, line: second } => {
                [&first[..], second].concat()
            }
            LittleKiller(ray, _) | Sandwich(ray, _) | XSum(ray, _) | Skyscraper(ray, _) => {
                vec![ray.first]
            }
            ExtraRegion(cells)
            | Minimum(cells)
            | Maximum(cells)
            | Thermometer(cells)
            | SlowThermometer(cells)
            | Palindrome(cells)
            | Between(cells)
            | Lockout(cells)
            | Renban(cells)
            | Nabner(cells)
            | Whispers(cells, _)
            | RegionSum(cells)
            | Entropic(cells)
            | Modular(cells)
            | Zipper(cells)
            | DoubleArrow(cells) => cells.clone(),
        }
    }

    /// Whether it applies across the grid, as anti-knight does, and is not one mark on it.
    pub(super) fn is_global(&self) -> bool {
        use Variant::*;
        matches!(
            self,
            AntiKnight
                | AntiKing
                | NonConsecutive
                | NegativeDifference
                | NegativeRatio
                | NegativeXv
                | Minimum(_)
                | Maximum(_)
        )
    }
}
