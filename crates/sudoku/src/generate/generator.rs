//! The generator's options, and the order of its steps.

use std::ops::{Range, RangeInclusive};

use search::Cancel;

use super::graded::{Graded, Target};
use super::random::{self, Random};
use super::settings::Settings;
use super::symmetry::Symmetry;
use super::{cages, classic, fill, jigsaw, reduce};
use crate::grid::check_size;
use crate::logic::{Rating, Technique};
use crate::{Diagonals, Error, InstructionSet, Rules, Sudoku};

/// Makes puzzles that have exactly one solution.
///
/// A seed stands for an endless numbered series of puzzles, the same on any CPU and however it is
/// divided between calls or threads.
///
/// Up to 9×9, a puzzle without cages is minimal: no given can be removed, or with a symmetry no set
/// of matching givens. Other puzzles keep the givens whose removal would be slow to prove safe. A
/// puzzle that was made for a difficulty may have more.
///
/// ```
/// use sudoku::{Generator, Symmetry, Verdict};
///
/// for puzzle in Generator::new(2026).symmetry(Symmetry::Rotational).puzzles(0..3)? {
///     assert!(matches!(puzzle.solve(), Verdict::Unique(_)));
/// }
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    size: usize,
    jigsaw: bool,
    killer: bool,
    target: Option<Target>,
    settings: Settings,
}

impl Generator {
    /// A generator of classic puzzles.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: 9,
            jigsaw: false,
            killer: false,
            target: None,
            settings: Settings {
                symmetry: Symmetry::None,
                diagonals: false,
                instruction_set: InstructionSet::detect(),
                cancel: Cancel::new(),
            },
        }
    }

    /// Sets the size. A prime size needs [`jigsaw`](Generator::jigsaw).
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Sets the pattern of the givens.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { settings: Settings { symmetry, ..self.settings }, ..self }
    }

    /// Makes both long diagonals houses.
    pub fn diagonals(self, diagonals: bool) -> Self {
        Self { settings: Settings { diagonals, ..self.settings }, ..self }
    }

    /// Gives each puzzle random irregular regions.
    pub fn jigsaw(self, jigsaw: bool) -> Self {
        Self { jigsaw, ..self }
    }

    /// Covers each puzzle with random cages, and keeps only the givens that it still needs.
    pub fn killer(self, killer: bool) -> Self {
        Self { killer, ..self }
    }

    /// Makes only puzzles with these ratings, such as those of a [`Level`](crate::logic::Level).
    ///
    /// ```
    /// use sudoku::Generator;
    /// use sudoku::logic::{Explainer, Level};
    ///
    /// for puzzle in Generator::new(1).ratings(Level::Hard.ratings()).puzzles(0..3)? {
    ///     assert_eq!(Explainer::new().rate(&puzzle)?.rating.level(), Level::Hard);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { target: Some(Target { ratings, ..self.target.unwrap_or(Target::ANY) }), ..self }
    }

    /// Makes only puzzles whose hardest step is of this technique.
    pub fn technique(self, technique: Technique) -> Self {
        let target = Target { technique: Some(technique), ..self.target.unwrap_or(Target::ANY) };
        Self { target: Some(target), ..self }
    }

    /// Uses no faster instruction set than this.
    pub fn instruction_set(self, cap: InstructionSet) -> Self {
        Self { settings: Settings { instruction_set: cap.or_slower(), ..self.settings }, ..self }
    }

    /// Gives up when `cancel` is triggered.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { settings: Settings { cancel: cancel.clone(), ..self.settings }, ..self }
    }

    /// The puzzles with these numbers. Classic ones are made fastest when hundreds are asked for at once.
    ///
    /// # Errors
    /// If no puzzle of the kind asked for exists or could be found, or on cancellation.
    pub fn puzzles(&self, numbers: Range<u64>) -> Result<Vec<Sudoku>, Error> {
        let size = check_size(self.size)?;
        // A prime size has no boxes, so its rows are the first regions.
        let mut rules = match Rules::new(size) {
            Err(_) if self.jigsaw => Rules::with_boxes(1, size)?,
            rules => rules?,
        };
        if self.settings.diagonals {
            rules = rules.with(Diagonals)?;
        }
        let is_classic = rules.is_classic() && !self.jigsaw && !self.killer;
        let make = |randoms: &mut dyn Iterator<Item = Random>| {
            if is_classic {
                classic::puzzles(&self.settings, randoms)
            } else {
                randoms.map(|mut random| self.puzzle(&rules, &mut random)).collect()
            }
        };
        let Some(target) = &self.target else {
            return make(&mut numbers.map(|number| random::for_puzzle(self.seed, number)));
        };
        if self.killer {
            return Err(Error::CannotGenerate(
                "a killer has no rating, as the techniques do not use cages".into(),
            ));
        }
        let graded = Graded { seed: self.seed, settings: &self.settings, target, size, is_classic };
        graded.puzzles(numbers, |randoms| make(&mut randoms.into_iter()))
    }

    fn puzzle(&self, rules: &Rules, random: &mut Random) -> Result<Sudoku, Error> {
        let (mut rules, solution) = if self.jigsaw {
            jigsaw::solved(&self.settings, rules, random)?
        } else {
            (rules.clone(), fill::solution(&self.settings, rules, random)?)
        };
        let solution = fill::relabelled(&solution, random);
        if self.killer {
            rules = cages::cover(&solution, random).into_iter().try_fold(rules, Rules::with)?;
        }
        reduce::puzzle(&self.settings, rules, &solution, random)
    }
}
