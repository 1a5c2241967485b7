//! Puzzles of a wanted difficulty. Random puzzles are tried until one fits; one that is too hard first
//! gets more givens, where the techniques that are allowed get stuck.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use rand::Rng;
use rand::seq::IndexedRandom;

use super::random::{self, Random};
use super::settings::Settings;
use crate::logic::{Level, Rater, Rating, Technique};
use crate::{Error, Solver, Sudoku};

/// Classic puzzles are tried this many at a time, to keep the vector lanes full.
const CLASSIC_BATCH: usize = 256;

/// What the hardest step of a puzzle must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub(super) ratings: RangeInclusive<Rating>,
    pub(super) technique: Option<Technique>,
}

impl Target {
    pub(super) const ANY: Self =
        Self { ratings: Rating::from_tenths(0)..=Rating::MAX, technique: None };

    /// A seed of its own, so that one seed does not give the same grids at every level.
    fn seed(&self, seed: u64) -> u64 {
        let name = self.technique.map_or("", Technique::name);
        let text = format!("{name} {} {}", self.ratings.start(), self.ratings.end());
        text.bytes().fold(seed, |seed, byte| random::for_puzzle(seed, byte.into()).next_u64())
    }

    /// The highest rating that a step may have.
    ///
    /// # Errors
    /// If no step can meet the target.
    fn highest(&self) -> Result<Rating, Error> {
        let techniques = self.technique.as_ref().map_or(Technique::ALL, std::slice::from_ref);
        let possible = |rating: &Rating| {
            self.ratings.contains(rating) && techniques.iter().any(|each| each.can_have(*rating))
        };
        (0..=u8::MAX).map(Rating::from_tenths).rfind(possible).ok_or_else(|| {
            let (least, most) = (self.ratings.start(), self.ratings.end());
            let ratings = match *most {
                Rating::MAX => format!("{least} or more"),
                most if most == *least => format!("{least}"),
                most => format!("from {least} to {most}"),
            };
            Error::CannotGenerate(match self.technique {
                _ if least > most => "the range of ratings is empty".into(),
                Some(technique) => {
                    format!("{technique} rates {}, and never {ratings}", technique.rating())
                }
                None => format!("none of the techniques rates {ratings}"),
            })
        })
    }
}

/// The search for puzzles that meet a target.
pub(super) struct Graded<'a> {
    pub(super) seed: u64,
    pub(super) settings: &'a Settings,
    pub(super) target: &'a Target,
    pub(super) size: usize,
    pub(super) is_classic: bool,
}

impl Graded<'_> {
    /// For each number, the first of its tries that fits. `make` gives a puzzle for each source of
    /// random numbers.
    pub(super) fn puzzles(
        &self,
        numbers: Range<u64>,
        make: impl Fn(Vec<Random>) -> Result<Vec<Sudoku>, Error>,
    ) -> Result<Vec<Sudoku>, Error> {
        // In a classic grid, direct pointing always finds the same digit first.
        if self.is_classic && self.target.technique == Some(Technique::DirectClaiming) {
            return Err(Error::CannotGenerate("no classic puzzle needs direct-claiming".into()));
        }
        let highest = self.target.highest()?;
        let (max_tries, seed) = (self.max_tries(highest), self.target.seed(self.seed));
        let mut found: Vec<Option<Sudoku>> = numbers.clone().map(|_| None).collect();
        // The numbers that still need a puzzle, each with its tries so far.
        let mut waiting: VecDeque<(u64, u64)> = numbers.clone().map(|number| (number, 0)).collect();
        let place = |number| (number - numbers.start) as usize;
        while let Some(&(_, tries)) = waiting.front() {
            if tries == max_tries {
                return Err(Error::CannotGenerate(format!(
                    "none of {tries} random puzzles had this difficulty"
                )));
            }
            let batch = self.next_batch(&mut waiting, max_tries);
            let puzzles = make(
                batch
                    .iter()
                    .map(|&(number, attempt)| random::for_attempt(seed, number, attempt))
                    .collect(),
            )?;
            for (&(number, attempt), puzzle) in batch.iter().zip(puzzles) {
                if found[place(number)].is_none() {
                    found[place(number)] =
                        self.fitted(puzzle, highest, random::for_attempt(!seed, number, attempt))?;
                }
            }
            waiting.retain(|&(number, _)| found[place(number)].is_none());
        }
        Ok(found.into_iter().flatten().collect())
    }

    /// How many puzzles to try for one that fits, which takes up to about half a minute. It is a count and not
    /// a time, so that a seed gives the same result on every machine.
    fn max_tries(&self, highest: Rating) -> u64 {
        match self.size {
            _ if self.is_classic && highest.level() < Level::Extreme => 200_000,
            _ if self.is_classic => 50_000,
            ..=6 => 20_000,
            7..=9 => 2_000,
            10..=16 => 200,
            _ => 20,
        }
    }

    /// The next tries, as numbers and attempts. The earliest numbers go first and double their tries each
    /// time, so that a target that is out of reach fails after the tries of about one puzzle.
    fn next_batch(&self, waiting: &mut VecDeque<(u64, u64)>, max_tries: u64) -> Vec<(u64, u64)> {
        let batch_size = if self.is_classic { CLASSIC_BATCH } else { 1 };
        let mut batch = Vec::new();
        for (number, tries) in waiting {
            let room = (batch_size - batch.len()) as u64;
            let end = max_tries.min(*tries + room.min(*tries + 1));
            batch.extend((*tries..end).map(|attempt| (*number, attempt)));
            *tries = end;
        }
        batch
    }

    /// Adds givens until no step rates above `highest`, and returns the puzzle if it then meets the
    /// target.
    fn fitted(
        &self,
        mut puzzle: Sudoku,
        highest: Rating,
        mut random: Random,
    ) -> Result<Option<Sudoku>, Error> {
        let limits = self.settings.limits(u64::MAX)?;
        let verdict = Solver::new().limits(limits.clone()).solve(&puzzle).verdict;
        let Some(solution) = verdict.solution() else { return Ok(None) };
        let rater = Rater::new(puzzle.rules());
        loop {
            let (difficulty, reached) =
                rater.rate(&puzzle, solution, highest, &limits).map_err(Error::Stopped)?;
            let empty = Vec::from_iter(
                (0..reached.digits().len()).filter(|&cell| reached.digits()[cell] == 0),
            );
            let Some(&cell) = empty.choose(&mut random) else {
                let Target { ratings, technique } = self.target;
                let has_technique = difficulty
                    .technique
                    .is_some_and(|hardest| technique.is_none_or(|wanted| wanted == hardest));
                return Ok(
                    (has_technique && ratings.contains(&difficulty.rating)).then_some(puzzle)
                );
            };
            let mut givens = puzzle.givens().copy();
            for cell in self.settings.symmetry.orbit(cell, givens.size()) {
                givens.set(cell.into(), solution.digits()[usize::from(cell)]);
            }
            puzzle = Sudoku::new(puzzle.rules().clone(), givens)?;
        }
    }
}
