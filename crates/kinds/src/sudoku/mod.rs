//! Sudoku. It uses every optional part of [`Puzzle`].

mod batch;
mod booklet;
mod candidates;
mod cells;
mod conflict;
mod dataset;
mod fpuzzles;
mod gaps;
mod generator;
mod opensudoku;
mod options;
mod puzzle;
mod rating;
mod reader;
mod recognise;
mod rule_text;
mod shapes;
mod singles;
mod solver;
mod view;
mod walkthrough;
mod wanted_difficulty;
mod write;
mod yaml;

use plugin::{
    BatchSolver, Conflict, Document, Done, Error, Fit, Generator, GeneratorSettings, GridPuzzle,
    InputError, Kind, LineReader, Puzzle, Rating, Settings, Solver, Task, Text,
};
use search::{NodeProblem, Strategy};
use sudoku::{Fewest, FirstEmpty, Propagate, SudokuNode};
use view::SudokuView;

#[cfg(feature = "pdf")]
pub use self::booklet::Pdf;
pub use self::booklet::{Booklet, Paper};
pub use self::candidates::CandidateGrid;
pub use self::puzzle::Sudoku;
pub use self::walkthrough::Walkthrough;

const NODES: [(&str, &str); 3] = [
    ("first-empty", "the first empty cell, with each valid digit"),
    ("fewest", "the cell with the fewest valid digits, with each of them"),
    ("propagate", "every forced move first, and then the most constrained choice"),
];

impl Puzzle for Sudoku {
    fn kind() -> Kind {
        Kind::new("sudoku", "up to 64×64, with jigsaw regions, killer cages and variant rules")
            .strategy(Strategy::Dfs)
            .fills_grid()
            .nodes(NODES)
            .options(options::declared())
            .generator_options(generator::options())
    }

    fn search(&self, task: Task) -> Done {
        match task.node() {
            Some("fewest") => search_with::<Fewest>(self, task),
            Some("propagate") => search_with::<Propagate>(self, task),
            _ => search_with::<FirstEmpty>(self, task),
        }
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        fpuzzles::read(document).unwrap_or_else(|| yaml::read(document))
    }

    /// Only XML is read whole. Any other text goes to the line reader.
    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        opensudoku::read(text).into_iter().map(|game| game.map(Self::from)).collect()
    }

    fn recognises(start: &Text) -> Fit {
        recognise::fit(start)
    }

    fn recognises_field(field: &str) -> Fit {
        dataset::recognises_field(field)
    }

    fn line_reader(start: &Text) -> Option<Box<dyn LineReader<Self>>> {
        if opensudoku::is_xml(start) {
            return None;
        }
        Some(Box::new(reader::TextReader::new(start.options())))
    }

    fn name(&self) -> Option<String> {
        self.name.clone()
    }

    fn notes(&self) -> Vec<String> {
        self.note.map(String::from).into_iter().chain(gaps::note(self.puzzle.rules())).collect()
    }

    fn unread(&self) -> Vec<String> {
        self.unread.clone()
    }

    fn check(&self) -> Vec<Conflict> {
        conflict::described(&self.puzzle.conflicts(), self.style.alphabet())
    }

    fn check_answer(&self, answer: &str) -> Option<Vec<Conflict>> {
        let grid = match dataset::read_answer(&self.puzzle, &self.style, answer) {
            Ok(grid) => grid,
            Err(fault) => return Some(vec![fault]),
        };
        let filled = sudoku::Sudoku::new(self.puzzle.rules().clone(), grid).ok()?;
        Some(conflict::described(&filled.conflicts(), self.style.alphabet()))
    }

    fn as_grid(&self) -> Option<&dyn GridPuzzle> {
        Some(self)
    }

    fn solver(&self) -> Option<&dyn Solver> {
        Some(self)
    }

    fn batch_line(&self) -> Option<Vec<u8>> {
        // A batch could not report the parts of the input that were not read.
        if self.unread.is_empty() { self.puzzle.to_line().map(Vec::from) } else { None }
    }

    fn batch_solver(settings: &Settings) -> Option<Box<dyn BatchSolver>> {
        Some(Box::new(batch::ClassicBatch(options::solver(settings).batch())))
    }

    fn rate(&self, settings: &Settings) -> Result<Rating, Error> {
        Ok(rating::of(self, settings))
    }

    fn generator(settings: &GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        Ok(Box::new(generator::SudokuGenerator::new(settings)?))
    }
}

fn search_with<'a, N: SudokuNode<'a> + Send + Sync>(sudoku: &'a Sudoku, task: Task) -> Done {
    let root = N::new(&sudoku.puzzle);
    let view = SudokuView {
        puzzle: &sudoku.puzzle,
        style: &sudoku.style,
        root: root.grid(),
        propagates: task.node() == Some("propagate"),
    };
    task.search_shared(NodeProblem::default(), root, &view)
}
