//! New sudokus.

use std::ops::Range;

use plugin::{Error, Generator, GeneratorSettings, KindOption, Notation};
use sudoku::logic::Level;
use sudoku::text::Alphabet;
use sudoku::{Sudoku, Symmetry};

use super::wanted_difficulty::{NamedTechnique, Ratings, wanted_ratings};
use super::{options, write};

/// Classic puzzles are made this many at a time, to keep the vector lanes full.
const CLASSIC_BATCH: u64 = 1024;
/// Puzzles of a chosen level take longer. Smaller batches spread them over all threads.
const LEVEL_BATCH: u64 = 16;

pub(super) fn options() -> [KindOption; 9] {
    [
        KindOption::new("size", "N", "The number of cells along a side [default: 9]")
            .parsed_as::<usize>(),
        KindOption::new("symmetry", "SYMMETRY", "The pattern of the givens [default: none]")
            .one_of(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
            .implies("rotational"),
        KindOption::switch("diagonals", "Make both long diagonals houses"),
        KindOption::switch("jigsaw", "Use random irregular regions"),
        KindOption::switch("killer", "Add killer cages"),
        KindOption::new("difficulty", "LEVEL", "Only puzzles of this level")
            .one_of(Level::ALL.iter().map(|level| level.name())),
        KindOption::new(
            "rating",
            "RANGE",
            "Only puzzles with these ratings, such as 4.0-5.0, 3.2 or 8.0-",
        )
        .parsed_as::<Ratings>(),
        KindOption::new(
            "technique",
            "NAME",
            "Only puzzles whose hardest step is of this technique, such as x-wing",
        )
        .parsed_as::<NamedTechnique>(),
        options::simd(),
    ]
}

pub(super) struct SudokuGenerator {
    generator: sudoku::Generator,
    size: usize,
    is_jigsaw: bool,
    /// Whether there are rules that a line cannot hold.
    needs_document: bool,
    batch_size: u64,
}

impl SudokuGenerator {
    pub(super) fn new(settings: &GeneratorSettings) -> Result<Self, Error> {
        let options = &settings.options;
        let size = options.parsed("size").unwrap_or(9);
        let [diagonals, is_jigsaw, killer] =
            ["diagonals", "jigsaw", "killer"].map(|name| options.has(name));
        let mut generator = sudoku::Generator::new(settings.seed)
            .size(size)
            .diagonals(diagonals)
            .jigsaw(is_jigsaw)
            .killer(killer)
            .instruction_set(options::instruction_set(options))
            .cancel(&settings.cancel);
        if let Some(&symmetry) =
            Symmetry::ALL.iter().find(|each| options.get("symmetry") == Some(each.name()))
        {
            generator = generator.symmetry(symmetry);
        }
        if let Some(ratings) = wanted_ratings(options)? {
            generator = generator.ratings(ratings);
        }
        if let Some(NamedTechnique(technique)) = options.parsed("technique") {
            generator = generator.technique(technique);
        }
        let needs_document = diagonals || killer || (is_jigsaw && !(4..=9).contains(&size));
        let is_classic = size == 9 && !needs_document && !is_jigsaw;
        let batch_size = if !is_classic || options.has("rating") || options.has("technique") {
            1
        } else if options.has("difficulty") {
            LEVEL_BATCH
        } else {
            CLASSIC_BATCH
        };
        Ok(Self { generator, size, is_jigsaw, needs_document, batch_size })
    }
}

impl Generator for SudokuGenerator {
    fn puzzles(&self, numbers: Range<u64>, notation: Notation) -> Result<Vec<String>, Error> {
        if self.needs_document && notation == Notation::Line {
            return Err(Error::Refused(
                "a line cannot hold these rules, and without them it is another puzzle; use --format yaml or json"
                    .into(),
            ));
        }
        let puzzles = self.generator.puzzles(numbers.clone()).map_err(|error| match error {
            sudoku::Error::Stopped(_) => Error::Cancelled,
            sudoku::Error::NoBoxes(_) => Error::Refused(format!("{error}: add --jigsaw")),
            _ => Error::Refused(error.to_string()),
        })?;
        puzzles
            .iter()
            .zip(numbers)
            .map(|(puzzle, number)| written(puzzle, number, notation))
            .collect()
    }

    fn notation(&self) -> Notation {
        if self.needs_document || self.is_jigsaw || self.size == 1 {
            Notation::Yaml
        } else {
            Notation::Line
        }
    }

    fn batch_size(&self) -> u64 {
        self.batch_size
    }
}

fn written(puzzle: &Sudoku, number: u64, notation: Notation) -> Result<String, Error> {
    let text = match notation {
        Notation::Line => write::line(puzzle),
        Notation::Json => write::json(puzzle, number + 1),
        Notation::Drawing { colour } => {
            Some(sudoku::text::draw(puzzle, puzzle.givens(), &Alphabet::default(), colour))
        }
        _ => write::yaml(puzzle),
    };
    text.ok_or_else(|| Error::Refused("this format cannot hold the puzzle's rules".into()))
}
