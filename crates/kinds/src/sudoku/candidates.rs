//! For a setter: the candidates that occur in some solution, and two solutions that differ.

use plugin::{Printable, Settings, Severity};
use search::Stop;
use serde_json::{Map, Value};
use sudoku::text::draw_cells;
use sudoku::{Cell, Conflict, Grid, TrueCandidates};

use super::cells::{candidate_separator, cells, centred};
use super::puzzle::Sudoku;
use super::{conflict, options};

/// The digits that each cell of a sudoku holds in some solution. [`Printable`] gives its text and its JSON.
///
/// ```
/// use plugin::{Input, Printable, Settings};
///
/// let entry = plugin::read::<kinds::Sudoku>(Input::new("small", "..343412..434321".as_bytes())).next().unwrap();
/// let candidates = entry.get()?.candidates(&Settings::default());
/// assert_eq!(candidates.json()["candidates"][0][0], serde_json::json!([1, 2]));
/// # Ok::<(), plugin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CandidateGrid {
    sudoku: Sudoku,
    found: TrueCandidates,
    conflicts: Vec<Conflict>,
}

impl Sudoku {
    /// Finds the candidates that occur in some solution.
    pub fn candidates(&self, settings: &Settings) -> CandidateGrid {
        let found = options::solver(settings).true_candidates(&self.puzzle);
        let conflicts =
            if found.solutions.is_empty() { self.puzzle.conflicts() } else { Vec::new() };
        CandidateGrid { sudoku: self.clone(), found, conflicts }
    }
}

impl CandidateGrid {
    fn status(&self) -> &'static str {
        match self.found.stopped {
            _ if !self.conflicts.is_empty() => "invalid",
            Some(_) => "stopped",
            None if self.found.solutions.is_empty() => "unsolvable",
            None => "solved",
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        cells(self.sudoku.puzzle.size())
    }

    /// The cells in which the two solutions differ.
    fn differences(&self) -> Vec<Cell> {
        let [first, second] = &self.found.solutions[..] else { return Vec::new() };
        self.cells().filter(|&cell| first.get(cell) != second.get(cell)).collect()
    }

    fn summary(&self) -> String {
        let alphabet = self.sudoku.style.alphabet();
        let clashes = self.conflicts.iter().map(|each| each.message(alphabet));
        let open = self.cells().filter(|&cell| self.found.digits(cell).len() > 1).count();
        match (self.found.stopped, self.found.solutions.len()) {
            _ if !self.conflicts.is_empty() => {
                format!("There is no solution: {}.", Vec::from_iter(clashes).join("; "))
            }
            (Some(why), _) => format!("Not finished: {why}. The digits after a ? are undecided."),
            (None, 0) => "There is no solution.".into(),
            (None, 1) => "There is one solution.".into(),
            (None, _) => format!(
                "There are several solutions, which leave {} open. Each cell lists the digits that it holds in some solution.",
                display::counted(open, "cell"),
            ),
        }
    }

    /// The board with these contents, and brackets around the `marked` cells.
    fn draw(&self, contents: impl Fn(Cell) -> String, marked: &[Cell]) -> String {
        let width = self.cells().map(|cell| display::width(&contents(cell))).max().unwrap_or(1);
        let drawing = draw_cells(&self.sudoku.puzzle, width, |cell| {
            let text = contents(cell);
            let brackets = if marked.contains(&cell) { ['[', ']'] } else { [' '; 2] };
            centred(&text, brackets, width - display::width(&text))
        });
        // A list of the clues follows the board's last corner. It is dropped, as there are up to
        // three boards.
        drawing.split_inclusive("┛\n").take(1).collect()
    }

    fn symbols(&self, digits: &[u8]) -> String {
        let alphabet = self.sudoku.style.alphabet();
        let symbols = Vec::from_iter(digits.iter().map(|&digit| alphabet.symbol(digit)));
        symbols.join(candidate_separator(alphabet, self.sudoku.puzzle.size()))
    }

    /// A list for each cell, in rows.
    fn rows(&self, digits: impl Fn(Cell) -> Vec<u8>) -> Value {
        Vec::from_iter(self.cells().map(digits)).chunks(self.sudoku.puzzle.size()).collect()
    }
}

impl Printable for CandidateGrid {
    fn severity(&self) -> Severity {
        match self.found.stopped {
            Some(Stop::Cancelled) => Severity::Cancelled,
            Some(_) if self.conflicts.is_empty() => Severity::Stopped,
            _ if self.found.solutions.is_empty() => Severity::Negative,
            _ => Severity::Success,
        }
    }

    fn text(&self, _: bool) -> String {
        let mut text = self.summary() + "\n";
        if self.severity() == Severity::Negative {
            return text;
        }
        let candidates = |cell| match &self.found.undecided(cell)[..] {
            [] => self.symbols(&self.found.digits(cell)),
            undecided => {
                format!("{}?{}", self.symbols(&self.found.digits(cell)), self.symbols(undecided))
            }
        };
        text += &format!("\n{}", self.draw(candidates, &[]));
        let differences = self.differences();
        if !differences.is_empty() {
            text += &format!(
                "\nThese two solutions differ in the {} in [ ].\n",
                display::counted(differences.len(), "cell")
            );
            for solution in &self.found.solutions {
                let digit = |cell| self.symbols(solution.get(cell).as_slice());
                text += &format!("\n{}", self.draw(digit, &differences));
            }
        }
        text
    }

    fn json(&self) -> Map<String, Value> {
        let (TrueCandidates { solutions, stopped, .. }, mut object) = (&self.found, Map::new());
        object.insert("status".into(), self.status().into());
        if !self.conflicts.is_empty() {
            let conflicts = conflict::to_json(&self.conflicts, self.sudoku.style.alphabet());
            object.insert("conflicts".into(), conflicts);
        }
        if !solutions.is_empty() && (stopped.is_none() || solutions.len() > 1) {
            object.insert("unique".into(), (solutions.len() == 1).into());
        }
        object.insert("candidates".into(), self.rows(|cell| self.found.digits(cell)));
        object.insert(
            "solutions".into(),
            solutions.iter().map(|grid: &Grid| Value::from_iter(grid.rows())).collect(),
        );
        object
            .insert("differences".into(), self.differences().iter().map(Cell::to_string).collect());
        if let Some(why) = stopped {
            object.insert("undecided".into(), self.rows(|cell| self.found.undecided(cell)));
            object.insert("message".into(), why.to_string().into());
        }
        object
    }

    fn unread(&self) -> &[String] {
        let has_none = matches!(self.status(), "invalid" | "unsolvable");
        if has_none || self.found.solutions.len() > 1 { &self.sudoku.unread } else { &[] }
    }
}
