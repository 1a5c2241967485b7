//! `generate`: new sudokus.

use std::hash::{BuildHasher, RandomState};

use sudoku::text::Alphabet;
use sudoku::{Error, Generator, Sudoku};

use super::{instruction_set, pipeline};
use crate::cli::{self, GenerateFormat};
use crate::interrupt::INTERRUPT;
use crate::kinds::write_sudoku;
use crate::output::{Chunk, Output};
use crate::status::{Abort, Exit};

/// Classic puzzles are made this many at a time, to keep the vector lanes full.
const CLASSIC_BATCH: u64 = 1024;

pub(super) fn run(flags: &cli::Generate) -> Result<Exit, Abort> {
    let generator = &Generator::new(flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
        .size(flags.size)
        .symmetry(flags.symmetry)
        .diagonals(flags.diagonals)
        .jigsaw(flags.jigsaw)
        .killer(flags.killer)
        .instruction_set(instruction_set()?)
        .cancel(&INTERRUPT);
    let has_rules =
        flags.diagonals || flags.killer || (flags.jigsaw && !(4..=9).contains(&flags.size));
    if has_rules && flags.format == Some(GenerateFormat::Line) {
        return Err(Abort::Refused("a line cannot hold these rules, and without them it is another puzzle; use --format yaml or json".into()));
    }
    // The first puzzle shows whether the request can be met at all.
    let first = generator.puzzles(0..flags.count.min(1)).map_err(refusal)?;

    Output::during(&flags.destination, &[], Some(flags.count), |output| {
        let usual = match flags.count == 1 && output.is_terminal() {
            true => GenerateFormat::Grid,
            false if has_rules || flags.jigsaw || flags.size == 1 => GenerateFormat::Yaml,
            false => GenerateFormat::Line,
        };
        let (format, colour) = (flags.format.unwrap_or(usual), output.has_colour());
        let write = move |puzzles: Vec<Sudoku>, first: u64| {
            let text: String = puzzles
                .iter()
                .zip(first..)
                .map(|(puzzle, number)| written(puzzle, format, number, colour))
                .collect();
            Chunk {
                text: text.into(),
                puzzles: puzzles.len() as u64,
                progress: puzzles.len() as u64,
                ..Chunk::default()
            }
        };
        output.put(write(first, 0))?;
        let step = if flags.size == 9 && !has_rules && !flags.jigsaw { CLASSIC_BATCH } else { 1 };
        pipeline::run(flags.threads.count(), output, |submit| {
            (1..flags.count).step_by(step as usize).try_for_each(|first| {
                submit(Some(Box::new(move || {
                    match generator.puzzles(first..flags.count.min(first.saturating_add(step))) {
                        Ok(puzzles) => write(puzzles, first),
                        Err(Error::Stopped(_)) => {
                            Chunk { exit: Exit::Interrupted, ..Chunk::default() }
                        }
                        Err(error) => Chunk {
                            messages: vec![crate::output::Message::Error(error.to_string())],
                            exit: Exit::Error,
                            ..Chunk::default()
                        },
                    }
                })))
            })
        })
    })
}

fn refusal(error: Error) -> Abort {
    match error {
        Error::Stopped(_) => Abort::Interrupted,
        Error::NoBoxes(_) => Abort::Refused(format!("{error}: add --jigsaw")),
        _ => Abort::Refused(error.to_string()),
    }
}

/// The puzzle with this number, from 0.
fn written(puzzle: &Sudoku, format: GenerateFormat, number: u64, colour: bool) -> String {
    let between = |separator: &'static str| if number > 0 { separator } else { "" };
    match format {
        GenerateFormat::Line => write_sudoku::line(puzzle),
        GenerateFormat::Grid => {
            between("\n").to_owned()
                + &sudoku::text::draw(puzzle, puzzle.givens(), &Alphabet::default(), colour)
        }
        GenerateFormat::Json => write_sudoku::json(puzzle, number + 1),
        GenerateFormat::Yaml => between("---\n").to_owned() + &write_sudoku::yaml(puzzle),
    }
}
