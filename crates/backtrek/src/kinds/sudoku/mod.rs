//! Sudoku, for the general strategies. Its own fast methods are chosen in `commands::answer`.

mod picture;
pub(crate) mod write;
mod yaml;

use search::{NodeProblem, Strategy};
use sudoku::text::{Parsed, Reader, Style};
use sudoku::{Fewest, FirstEmpty, Propagate, SudokuNode};

use crate::cli::Expand;
use crate::finding::{Finding, Solution};
use crate::plugin::AnyPuzzle;
use crate::{Document, Done, InputError, Kind, Puzzle, Task};

pub(crate) struct Sudoku {
    pub(crate) puzzle: sudoku::Sudoku,
    pub(crate) style: Style,
    name: Option<String>,
}

impl Sudoku {
    pub(crate) fn boxed(parsed: Parsed) -> Box<dyn AnyPuzzle> {
        Box::new(Self { puzzle: parsed.sudoku, style: parsed.style, name: parsed.name })
    }

    /// A line that is known to be a plain classic puzzle.
    pub(crate) fn from_line(line: &[u8]) -> Box<dyn AnyPuzzle> {
        let read = Reader::new().read_all(&String::from_utf8_lossy(line)).pop();
        Self::boxed(read.and_then(Result::ok).expect("a plain line is a puzzle"))
    }

    /// Whether it was written as a line of cells, beside which a word can stand.
    pub(crate) fn came_as_line(&self) -> bool {
        self.style.is_line()
    }

    /// The finding that its givens clash, if they do.
    pub(crate) fn clash(&self) -> Option<Finding> {
        Some(self.puzzle.conflicts())
            .filter(|conflicts| !conflicts.is_empty())
            .map(Finding::invalid)
    }

    fn search_with<'a, N: SudokuNode<'a>>(&'a self, task: Task) -> Done {
        task.run(NodeProblem::default(), N::new(&self.puzzle), self, &|path| {
            Solution::Grid(path.end().grid())
        })
    }
}

impl Puzzle for Sudoku {
    fn kind() -> Kind {
        Kind::new("sudoku", "up to 64×64, with jigsaw regions, diagonals, windows and killer cages")
            .strategy(Strategy::Dfs)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let (puzzle, style) = yaml::read(document)?;
        Ok(Self { puzzle, style, name: None })
    }

    fn name(&self) -> Option<String> {
        self.name.clone()
    }

    fn search(&self, mut task: Task) -> Done {
        if let Some(invalid) = self.clash() {
            task = task.hopeless(invalid);
        }
        match task.plan.expand {
            Expand::FirstEmpty => self.search_with::<FirstEmpty>(task),
            Expand::Fewest => self.search_with::<Fewest>(task),
            Expand::Propagate => self.search_with::<Propagate>(task),
        }
    }
}
