//! A kind from outside, with every optional part, through the public API alone.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use plugin::search::{Strategy, from_fn};
use plugin::{
    Answer, BatchSolver, BatchVerdict, Conflict, Document, Done, Error, Fit, Format, Generator,
    Grid, GridPuzzle, Input, InputError, Item, Kind, KindOption, LineReader, Notation, Options,
    Printer, Puzzle, Registry, Request, Settings, Severity, Show, Solution, Solver, Task, Text,
    Verdict,
};

/// Three cells, in which the digits 1, 2 and 3 must each stand once. `~1.3` is one.
#[derive(Debug, PartialEq, serde::Deserialize)]
struct Trio {
    cells: [u8; 3],
}

impl Trio {
    fn completed(mut cells: [u8; 3]) -> [u8; 3] {
        while let Some(blank) = cells.iter().position(|&cell| cell == 0) {
            cells[blank] = (1..=3).find(|digit| !cells.contains(digit)).unwrap();
        }
        cells
    }

    fn parse(line: &[u8], blank: u8) -> Option<Self> {
        let cells: [u8; 3] = line.strip_prefix(b"~")?.try_into().ok()?;
        let is_cell = |&cell: &u8| cell == blank || (b'1'..=b'3').contains(&cell);
        let digit = |cell| if cell == blank { 0 } else { cell - b'0' };
        cells.iter().all(is_cell).then(|| Self { cells: cells.map(digit) })
    }
}

fn line(cells: &[u8]) -> String {
    let symbols: String =
        cells.iter().map(|&cell| ['.', '1', '2', '3'][usize::from(cell)]).collect();
    format!("~{symbols}")
}

impl Puzzle for Trio {
    fn kind() -> Kind {
        Kind::new("trio", "1, 2 and 3 in a row")
            .options([KindOption::new("blank", "CHAR", "The blank").one_of([".", "_"])])
            .generator_options([KindOption::switch("full", "Leave no blank")])
    }

    fn search(&self, task: Task) -> Done {
        let children = |cells: &[u8; 3]| {
            let (cells, blank) = (*cells, cells.iter().position(|&cell| cell == 0));
            (1..=3).filter(move |digit| !cells.contains(digit)).filter_map(move |digit| {
                let mut child = cells;
                child[blank?] = digit;
                Some((child, 1))
            })
        };
        task.search(from_fn(children, |cells| !cells.contains(&0)), self.cells, self)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        document.parse()
    }

    fn recognises(start: &Text) -> Fit {
        if start.as_str().starts_with('~') { Fit::Yes } else { Fit::No }
    }

    fn line_reader(start: &Text) -> Option<Box<dyn LineReader<Self>>> {
        Some(Box::new(TrioReader {
            blank: start.options().get("blank").unwrap_or(".").as_bytes()[0],
        }))
    }

    fn check(&self) -> Vec<Conflict> {
        let is_repeated =
            |&digit: &u8| self.cells.iter().filter(|&&cell| cell == digit).count() > 1;
        (1..=3).filter(is_repeated).map(|digit| Conflict::new(format!("{digit} twice"))).collect()
    }

    fn as_grid(&self) -> Option<&dyn GridPuzzle> {
        Some(self)
    }

    fn solver(&self) -> Option<&dyn Solver> {
        Some(self)
    }

    fn batch_line(&self) -> Option<Vec<u8>> {
        Some(line(&self.cells).into())
    }

    fn batch_solver(_: &Settings) -> Option<Box<dyn BatchSolver>> {
        Some(Box::new(TrioBatch))
    }

    fn generator(settings: &plugin::GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        Ok(Box::new(TrioGenerator { seed: settings.seed, is_full: settings.options.has("full") }))
    }
}

impl plugin::trace::View<[u8; 3]> for Trio {
    fn label(&self, cells: &[u8; 3], _: Option<&[u8; 3]>) -> String {
        line(cells)
    }
}

impl Show<[u8; 3]> for Trio {
    fn goal_grid(&self, goal: &[u8; 3]) -> Option<Grid> {
        Some(Grid::new(3, goal))
    }
}

impl GridPuzzle for Trio {
    fn givens(&self) -> Grid {
        Grid::new(3, &self.cells)
    }

    fn write(&self, grid: &Grid, _: plugin::GridStyle) -> String {
        line(grid.cells()) + "\n"
    }

    fn is_one_line(&self) -> bool {
        true
    }
}

impl Solver for Trio {
    fn solve(&self, _: &Settings) -> Answer {
        if !self.check().is_empty() {
            return Answer::unsolved(Verdict::Unsolvable(None));
        }
        let is_unique = self.cells.iter().filter(|&&cell| cell == 0).count() < 2;
        Answer::solved(Solution::Grid(Grid::new(3, &Self::completed(self.cells))), Some(is_unique))
    }
}

struct TrioReader {
    blank: u8,
}

impl LineReader<Trio> for TrioReader {
    fn read_line(&mut self, number: usize, line: &str) -> Vec<Result<Trio, InputError>> {
        let error = || InputError::new("this is no trio").at(number, 1..2, line);
        vec![Trio::parse(line.as_bytes(), self.blank).ok_or_else(error)]
    }

    fn skim<'a>(&mut self, line: &'a [u8]) -> Option<&'a [u8]> {
        (self.blank == b'.' && Trio::parse(line, b'.').is_some()).then_some(line)
    }
}

/// Solves only the lines with one blank and no conflict.
struct TrioBatch;

impl BatchSolver for TrioBatch {
    fn solve(&mut self, lines: &mut [u8]) -> Vec<BatchVerdict> {
        let solve = |text: &mut [u8]| {
            let trio = Trio::parse(&text[..4], b'.').unwrap();
            if !trio.check().is_empty() || trio.cells.iter().filter(|&&cell| cell == 0).count() != 1
            {
                return BatchVerdict::Skipped;
            }
            text[..4].copy_from_slice(line(&Trio::completed(trio.cells)).as_bytes());
            BatchVerdict::Solved { unique: Some(true) }
        };
        lines.chunks_mut(5).map(solve).collect()
    }

    fn solution(&self, line: &[u8]) -> Solution {
        Solution::Grid(Trio::parse(line, b'.').unwrap().givens())
    }
}

struct TrioGenerator {
    seed: u64,
    is_full: bool,
}

impl Generator for TrioGenerator {
    fn puzzles(&self, numbers: Range<u64>, _: Notation) -> Result<Vec<String>, Error> {
        let puzzle = |number| {
            let cells = [((self.seed + number) % 3 + 1) as u8, 0, 0];
            line(&if self.is_full { Trio::completed(cells) } else { cells }) + "\n"
        };
        Ok(numbers.map(puzzle).collect())
    }
}

/// The default kind, so that a trio has to be recognised.
struct Other;

impl Puzzle for Other {
    fn kind() -> Kind {
        Kind::new("other", "")
    }

    fn search(&self, task: Task) -> Done {
        task.search(from_fn(|_: &u8| [(0, 1)], |_| true), 0, &u8::to_string)
    }
}

fn registry() -> Registry {
    Registry::new::<Other>().with::<Trio>()
}

/// The text, and the number of batches.
fn printed(text: &str, request: Request, format: Format, may_batch: bool) -> (String, usize) {
    let (registry, settings, printer) = (registry(), Settings::default(), Printer::new(format));
    let respond = |entry: &plugin::Entry| entry.get()?.respond(request, &settings);
    let (mut out, mut batches) = (Vec::new(), 0);
    for item in registry.read(Input::new("test", text.as_bytes())).items(if may_batch {
        usize::MAX
    } else {
        1
    }) {
        let printout = match item {
            Item::Entry(entry) => printer.print(&entry, &respond(&entry)),
            Item::Batch(batch) => {
                batches += 1;
                let mut solver = registry.batch_solver(batch.kind(), &settings);
                printer.print_batch(batch, request, &mut *solver, respond)
            }
            _ => continue,
        };
        out.extend(printout.text);
    }
    (String::from_utf8(out).unwrap(), batches)
}

#[test]
fn a_reader_can_be_tested_alone() {
    let read = |text: &'static str, options| {
        let input = Input::new("test", text.as_bytes()).options(options);
        plugin::read::<Trio>(input)
            .map(|entry| entry.puzzle.map_err(|error| error.to_string()))
            .collect::<Vec<_>>()
    };
    let trio = || Ok(Trio { cells: [1, 0, 3] });
    assert_eq!(
        read("~1.3\r\n~14.", Options::new()),
        [trio(), Err("test:2:1: this is no trio".into())]
    );
    assert_eq!(read("~1_3", Options::new().with("blank", "_")), [trio()]);
    assert_eq!(read("cells: [1, 0, 3]", Options::new()), [trio()]);
    for (name, value, cause) in
        [("blank", "x", "expected one of: ., _"), ("blanc", "_", "unknown option `blanc`")]
    {
        let error = read("~1.3", Options::new().with(name, value)).remove(0).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_kinds_own_solver_is_used_unless_a_strategy_is_chosen() {
    let entry = registry().read(Input::new("test", "~2..".as_bytes())).next().unwrap();
    let (puzzle, mut settings) = (entry.get().unwrap(), Settings::default());
    let solution = Some(Solution::Grid(Grid::new(3, &[2, 1, 3])));
    let own = puzzle.solve(&settings).unwrap();
    assert_eq!((entry.kind, &own.solution, own.unique), ("trio", &solution, Some(false)));
    assert_eq!(puzzle.count(None, &settings).unwrap().found, 2);

    settings.strategy = Some(Strategy::Dfs);
    let searched = puzzle.solve(&settings).unwrap();
    assert_eq!(
        (searched.solution, searched.unique, searched.work.stats.expanded),
        (solution, None, 2)
    );
}

#[test]
fn batches_give_what_single_puzzles_give() {
    let text = "~1.3\n~.21\n~11.\n~3..\noops\n~12.\n~.13\n";
    let expected = "~123\n~321\ninvalid\n~312\tmultiple\nerror\n~123\n~213\n";
    assert_eq!(printed(text, Request::Solve, Format::AsRead, true), (expected.to_owned(), 2));
    for request in [Request::Solve, Request::Check, Request::Count { limit: None }] {
        for format in [Format::AsRead, Format::Line, Format::Grid, Format::Json] {
            assert_eq!(
                printed(text, request, format, true).0,
                printed(text, request, format, false).0
            );
        }
    }
}

#[test]
fn a_conflict_makes_a_puzzle_invalid() {
    let entry = registry()
        .read(Input::new("test", "{kind: trio, cells: [1, 1, 0]}".as_bytes()))
        .next()
        .unwrap();
    let response = entry.get().unwrap().respond(Request::Solve, &Settings::default());
    let printout = Printer::new(Format::Json).print(&entry, &response);
    let expected =
        r#"{"index":1,"kind":"trio","status":"invalid","conflicts":[{"message":"1 twice"}]}"#;
    assert_eq!(String::from_utf8(printout.text).unwrap().trim_end(), expected);
    assert_eq!(printout.severity, Severity::Negative);
}

#[test]
fn a_generator_gets_its_own_options_only() {
    let generator = |kind, option| {
        let mut settings = plugin::GeneratorSettings::default();
        (settings.seed, settings.options) = (1, Options::new().with(option, ""));
        registry().generator(kind, &settings)
    };
    assert_eq!(
        generator("trio", "full").unwrap().puzzles(0..2, Notation::Line).unwrap(),
        ["~213\n", "~312\n"]
    );
    assert!(
        generator("other", "full").err().unwrap().to_string().contains("--full does not apply")
    );
}

/// Gives one part for each read, and a wait for each empty part.
struct Live(Vec<&'static str>);

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.pop() {
            Some("") => Err(ErrorKind::TimedOut.into()),
            part => part.unwrap_or_default().as_bytes().read(buffer),
        }
    }
}

#[test]
fn a_live_source_gives_its_puzzles_before_it_waits() {
    let source = Live(vec![".3\n", "", "", "~1.3\n~12.\n~2"]);
    let items =
        registry().read(Input::new("pipe", source)).items(usize::MAX).map(|item| match item {
            Item::Batch(batch) => batch.into_entries().len().to_string(),
            Item::Entry(entry) => format!("#{}", entry.index),
            _ => "wait".to_owned(),
        });
    assert_eq!(items.collect::<Vec<_>>(), ["2", "wait", "#3"]);
}
