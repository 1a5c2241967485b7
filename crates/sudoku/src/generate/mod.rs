//! Making puzzles: fill a grid at random, then take givens away for as long as it stays unique.

mod cages;
mod classic;
mod dig;
mod fill;
mod jigsaw;
mod symmetry;

use std::ops::Range;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use search::{Cancel, Limits, Stop};
pub use symmetry::Symmetry;

use crate::grid::check_size;
use crate::{Diagonals, Error, InstructionSet, Rules, Sudoku};

type Random = ChaCha8Rng;

/// Makes puzzles that have exactly one solution.
///
/// A seed stands for an endless numbered series of puzzles, the same on any CPU and however it is
/// divided between calls or threads.
///
/// Up to 9×9, a puzzle without cages is minimal: no given can be removed, or with a symmetry no set
/// of matching givens. Other puzzles keep the givens whose removal would be slow to prove safe.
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
    symmetry: Symmetry,
    diagonals: bool,
    jigsaw: bool,
    killer: bool,
    instruction_set: InstructionSet,
    cancel: Cancel,
}

impl Generator {
    /// A generator of classic puzzles.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: 9,
            symmetry: Symmetry::None,
            diagonals: false,
            jigsaw: false,
            killer: false,
            instruction_set: InstructionSet::detect(),
            cancel: Cancel::new(),
        }
    }

    /// Sets the size. A prime size needs [`jigsaw`](Generator::jigsaw).
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Sets the pattern of the givens.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes both long diagonals houses.
    pub fn diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// Gives each puzzle random irregular regions.
    pub fn jigsaw(self, jigsaw: bool) -> Self {
        Self { jigsaw, ..self }
    }

    /// Covers each puzzle with random cages, and keeps only the givens that it still needs.
    pub fn killer(self, killer: bool) -> Self {
        Self { killer, ..self }
    }

    /// Uses no faster instruction set than this.
    pub fn instruction_set(self, cap: InstructionSet) -> Self {
        Self { instruction_set: cap.or_slower(), ..self }
    }

    /// Gives up when `cancel` is triggered.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The puzzles with these numbers. Classic ones come fastest some hundreds at a time.
    ///
    /// # Errors
    /// If no puzzle of the kind asked for exists or could be found, or on cancellation.
    pub fn puzzles(&self, numbers: Range<u64>) -> Result<Vec<Sudoku>, Error> {
        let size = check_size(self.size)?;
        // A jigsaw of prime size starts from its rows as regions.
        let mut rules = Rules::new(size)
            .or_else(|error| if self.jigsaw { Rules::with_boxes(1, size) } else { Err(error) })?;
        if self.diagonals {
            rules = rules.with(Diagonals)?;
        }
        let randoms = numbers.map(|number| {
            let mut random = Random::seed_from_u64(self.seed);
            random.set_stream(number);
            random
        });
        if rules.is_classic() && !self.jigsaw && !self.killer {
            return classic::puzzles(self, randoms);
        }
        randoms.map(|mut random| self.puzzle(&rules, &mut random)).collect()
    }

    fn puzzle(&self, rules: &Rules, random: &mut Random) -> Result<Sudoku, Error> {
        let (mut rules, mut solution) = (rules.clone(), fill::solution(self, rules, random)?);
        if self.jigsaw {
            (rules, solution) = jigsaw::reshape(self, rules, solution, random)?;
        }
        let solution = fill::relabelled(&solution, random);
        if self.killer {
            rules = cages::cover(&solution, random).into_iter().try_fold(rules, Rules::with)?;
        }
        dig::puzzle(self, rules, &solution, random)
    }

    /// Limits in nodes and not in time, so that the result does not depend on the machine.
    fn effort(&self, nodes: u64) -> Result<Limits, Error> {
        match self.cancel.is_cancelled() {
            true => Err(Error::Stopped(Stop::Cancelled)),
            false => Ok(Limits::new().nodes(nodes).cancel(&self.cancel)),
        }
    }
}
