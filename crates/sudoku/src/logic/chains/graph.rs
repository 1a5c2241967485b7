//! The candidates of a board, numbered, and the choices that link them.

use std::ops::Range;

use smallvec::SmallVec;

use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::Board;
use crate::logic::scan::Scan;
use crate::logic::step::{Candidate, Claim};

/// A candidate, by its number, that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node(u32);

impl Node {
    pub(super) fn on(candidate: usize) -> Self {
        Self(2 * candidate as u32)
    }

    pub(super) fn off(candidate: usize) -> Self {
        Self::on(candidate).opposite()
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) fn candidate(self) -> usize {
        self.index() / 2
    }

    /// Its place in a table of all nodes.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Only links within a house, so the chain keeps to one digit.
    X,
    /// Any weak link, but strong links only within a cell.
    Y,
    All,
}

/// Candidates are numbered by cell and then by digit. The choices of the cells come before those of
/// the houses.
pub(super) struct Graph<'a> {
    pub(super) board: &'a Board<'a>,
    candidates: Vec<Entry>,
    /// By cell and then by digit.
    numbers: Vec<u32>,
    /// The members of each choice in turn, and where each choice's begin.
    members: Vec<u32>,
    starts: Vec<u32>,
    /// The number of choices that are cells, and the house of each of the others.
    cell_choices: usize,
    houses: Vec<usize>,
}

struct Entry {
    cell: u16,
    digit: u8,
    is_true: bool,
    /// Its cell, and then its houses in the order of [`Geometry::memberships`](crate::logic::geometry::Geometry::memberships).
    choices: SmallVec<[u32; 4]>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(scan: &Scan<'a>) -> Self {
        let (board, geometry, size) = (scan.board, scan.board.geometry, scan.board.geometry.size);
        // Room for a typical grid, which has about two candidates for each cell.
        let cells = size * size;
        let mut graph = Self {
            board,
            candidates: Vec::with_capacity(3 * cells),
            numbers: vec![0; cells * size],
            members: Vec::with_capacity(12 * cells),
            starts: Vec::with_capacity(4 * cells),
            cell_choices: 0,
            houses: Vec::with_capacity(3 * cells),
        };
        for cell in geometry.all_cells().filter(|&cell| board.candidates(cell) != 0) {
            graph.starts.push(graph.members.len() as u32);
            for digit in digits::each(board.candidates(cell)) {
                let (number, is_true) =
                    (graph.candidates.len(), scan.solution.digits()[cell] == digit);
                graph.numbers[cell * size + usize::from(digit) - 1] = number as u32;
                graph.candidates.push(Entry {
                    cell: cell as u16,
                    digit,
                    is_true,
                    choices: SmallVec::new(),
                });
                graph.add_member(number);
            }
        }
        graph.cell_choices = graph.starts.len();
        for house in geometry.houses_in_cell_order() {
            for digit in digits::each(board.missing(house)) {
                graph.starts.push(graph.members.len() as u32);
                graph.houses.push(house);
                for cell in board.cells_for(house, digit) {
                    graph.add_member(graph.number(cell, digit));
                }
            }
        }
        graph.starts.push(graph.members.len() as u32);
        graph
    }

    /// Adds a candidate to the newest choice.
    #[inline]
    fn add_member(&mut self, candidate: usize) {
        self.members.push(candidate as u32);
        self.candidates[candidate].choices.push(self.starts.len() as u32 - 1);
    }

    pub(super) fn candidates(&self) -> Range<usize> {
        0..self.candidates.len()
    }

    #[inline]
    pub(super) fn number(&self, cell: usize, digit: u8) -> usize {
        self.numbers[cell * self.board.geometry.size + usize::from(digit) - 1] as usize
    }

    /// The numbers of those of `digits` that a cell has.
    pub(super) fn numbers(&self, (cell, digits): (usize, Digits)) -> impl Iterator<Item = usize> {
        bits::each(self.board.candidates(cell) & digits)
            .map(move |index| self.number(cell, index as u8 + 1))
    }

    #[inline]
    pub(super) fn cell(&self, candidate: usize) -> usize {
        self.candidates[candidate].cell.into()
    }

    #[inline]
    pub(super) fn digit(&self, candidate: usize) -> u8 {
        self.candidates[candidate].digit
    }

    /// A candidate as its cell and the set of its digit.
    pub(super) fn in_cell(&self, candidate: usize) -> (usize, Digits) {
        (self.cell(candidate), digits::only(self.digit(candidate)))
    }

    pub(super) fn claim(&self, node: Node) -> Claim {
        let (cell, digit) = (self.cell(node.candidate()), self.digit(node.candidate()));
        Claim {
            candidate: Candidate { cell: self.board.geometry.cell(cell), digit },
            is_on: node.is_on(),
        }
    }

    /// Whether a node holds in the solution.
    #[inline]
    pub(super) fn holds(&self, node: Node) -> bool {
        self.candidates[node.candidate()].is_true == node.is_on()
    }

    /// The nodes that a chain can refute: one for each candidate, in order.
    pub(super) fn false_nodes(&self) -> impl Iterator<Item = Node> {
        let false_node = |candidate| {
            if self.holds(Node::on(candidate)) { Node::off(candidate) } else { Node::on(candidate) }
        };
        self.candidates().map(false_node)
    }

    pub(super) fn choices(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    /// The choices that weak links may use.
    #[inline]
    pub(super) fn weak_choices(&self, links: Links) -> Range<usize> {
        if links == Links::X { self.cell_choices..self.choices().end } else { self.choices() }
    }

    /// The choices that strong links may use, if they have two members.
    #[inline]
    pub(super) fn strong_choices(&self, links: Links) -> Range<usize> {
        if links == Links::Y { 0..self.cell_choices } else { self.weak_choices(links) }
    }

    /// A choice's house, unless it is a cell.
    pub(super) fn house(&self, choice: usize) -> Option<usize> {
        choice.checked_sub(self.cell_choices).map(|index| self.houses[index])
    }

    #[inline]
    pub(super) fn members(&self, choice: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let (start, end) = (self.starts[choice] as usize, self.starts[choice + 1] as usize);
        self.members[start..end].iter().map(|&member| member as usize)
    }

    /// The two members of a choice, if it has no more.
    #[inline]
    pub(super) fn pair(&self, choice: usize) -> Option<[usize; 2]> {
        let mut members = self.members(choice);
        if members.len() == 2 { Some([members.next()?, members.next()?]) } else { None }
    }

    /// A candidate's cell, region, row and column, and then its further houses.
    #[inline]
    pub(super) fn choices_of(&self, candidate: usize) -> impl Iterator<Item = usize> + Clone {
        self.candidates[candidate].choices.iter().map(|&choice| choice as usize)
    }

    /// The candidates that are off if this one is on. One that shares two houses with it is listed
    /// twice.
    #[inline]
    pub(super) fn weak_links(&self, candidate: usize, links: Links) -> impl Iterator<Item = usize> {
        let choices = self.choices_of(candidate).skip(usize::from(links == Links::X));
        choices.flat_map(|choice| self.members(choice)).filter(move |&other| other != candidate)
    }

    /// The candidates that are on if this one is off, each with the choice that links them.
    #[inline]
    pub(super) fn strong_links(
        &self,
        candidate: usize,
        links: Links,
    ) -> impl Iterator<Item = (usize, usize)> {
        let allowed = self.strong_choices(links);
        self.choices_of(candidate).filter(move |choice| allowed.contains(choice)).filter_map(
            move |choice| {
                let [one, other] = self.pair(choice)?;
                Some((if one == candidate { other } else { one }, choice))
            },
        )
    }
}
