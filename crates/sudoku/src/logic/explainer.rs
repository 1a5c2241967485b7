//! Ratings, hints and whole explanations.

use search::Limits;

use super::difficulty::{Difficulty, Rater};
use super::geometry::Geometry;
use super::mistakes;
use super::obstacle::Obstacle;
use super::rating::Rating;
use super::step::Step;
use super::stepper::Stepper;
use super::technique::Technique;
use super::words::Words;
use super::work_budget::WorkBudget;
use crate::text::Alphabet;
use crate::{Error, Grid, Part, Solver, Sudoku, Verdict};

/// Solves puzzles by the techniques that people use. See the [module](super) for an example.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Explainer {
    limits: Limits,
    alphabet: Alphabet,
    hint_extent: Extent,
}

/// Where the steps end.
#[derive(Clone, Copy, Debug, Default)]
enum Extent {
    #[default]
    OneStep,
    NextDigit,
    Solution,
}

impl Extent {
    fn is_reached(self, steps: &[Step]) -> bool {
        match self {
            Self::OneStep => !steps.is_empty(),
            Self::NextDigit => steps.last().is_some_and(|step| !step.placements.is_empty()),
            Self::Solution => false,
        }
    }
}

/// Some steps towards a solution, or the reason that there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The grid that the steps start from.
    pub start: Sudoku,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether they leave no cell empty.
    pub is_solved: bool,
    /// What is wrong with the grid, or what stopped the steps. With [`Obstacle::Multiple`],
    /// [`Obstacle::UnusedRules`] or [`Obstacle::Unchecked`] there may be steps as well, and those
    /// hold in every solution.
    pub obstacle: Option<Obstacle>,
}

impl Explanation {
    fn blocked(start: Sudoku, obstacle: Obstacle) -> Self {
        Self { start, steps: Vec::new(), is_solved: false, obstacle: Some(obstacle) }
    }
}

impl Explainer {
    /// An explainer with no limits, which writes digits as numbers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the limits for each puzzle. They apply to finding its solution, and again to its steps.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets how a step's text writes the digits.
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Makes a hint go on until a step fills a cell. It is for a player who keeps no pencil marks,
    /// and so would get the same elimination again.
    pub fn to_digit(self) -> Self {
        Self { hint_extent: Extent::NextDigit, ..self }
    }

    /// How hard a puzzle is.
    ///
    /// # Errors
    /// If it does not have exactly one solution, if it has a rule that the techniques cannot use, or if a
    /// limit is reached.
    pub fn rate(&self, sudoku: &Sudoku) -> Result<Difficulty, Obstacle> {
        self.rate_solved(sudoku, self.solver().solve(sudoku).verdict)
    }

    /// Like [`rate`](Self::rate), for a caller that already has the solver's verdict.
    #[doc(hidden)]
    pub fn rate_solved(&self, sudoku: &Sudoku, verdict: Verdict) -> Result<Difficulty, Obstacle> {
        let (solution, is_unique) = solution_of(verdict)?;
        if let Some(obstacle) = caveat(sudoku, is_unique) {
            return Err(obstacle);
        }
        let rated = Rater::new(sudoku.rules()).rate(sudoku, &solution, Rating::MAX, &self.limits);
        rated.map(|(difficulty, _)| difficulty).map_err(Obstacle::Stopped)
    }

    /// Every step to the solution.
    pub fn explain(&self, sudoku: &Sudoku) -> Explanation {
        self.steps(sudoku.clone(), None, Extent::Solution)
    }

    /// The easiest next step from a player's grid, whose entries count as givens. If that grid cannot be
    /// finished, the obstacle names the cells that may be to blame.
    pub fn hint(&self, position: &Sudoku) -> Explanation {
        self.steps(position.clone(), None, self.hint_extent)
    }

    /// Like [`hint`](Self::hint), but it first names the entries and pencil marks that disagree
    /// with the `original` puzzle's solution. If only one of the two has rules beyond the usual
    /// boxes, those apply to both.
    ///
    /// # Errors
    /// If the two differ in size, or each has such rules of its own.
    pub fn hint_with_givens(
        &self,
        position: &Sudoku,
        original: &Sudoku,
    ) -> Result<Explanation, Error> {
        let rules = mistakes::common_rules(position, original)?;
        let (position, original) =
            (position.clone().with_rules(rules.clone())?, &original.clone().with_rules(rules)?);
        let obstacle = match self.solve(original) {
            Ok((solution, true)) => mistakes::against(&position, &solution),
            Err(Obstacle::Unsolvable { .. }) => Some(Obstacle::UnsolvableGivens),
            // Without one known solution, only a changed given is certainly a mistake.
            _ => mistakes::against(&position, original.givens()),
        };
        let start = mistakes::combined(&position, original);
        Ok(match obstacle {
            None => self.steps(start, Some(original), self.hint_extent),
            Some(obstacle) => Explanation::blocked(start, obstacle),
        })
    }

    fn steps(&self, start: Sudoku, original: Option<&Sudoku>, extent: Extent) -> Explanation {
        let (solution, most, mut obstacle) = match self.solve(&start) {
            // A full grid needs no technique, so it does not matter which rules they can use.
            Ok((solution, _)) if solution == *start.givens() => (solution, Rating::MAX, None),
            Ok((solution, is_unique)) => (solution, Rating::MAX, caveat(&start, is_unique)),
            // No solution is known. The techniques up to the XYZ-wing never read it, so the givens
            // can be passed in its place.
            Err(Obstacle::Stopped(why)) => (
                start.givens().clone(),
                Technique::XyzWing.rating(),
                Some(Obstacle::Unchecked(why)),
            ),
            Err(mut obstacle) => {
                if let Obstacle::Unsolvable { suspects, .. } = &mut obstacle {
                    let budget = &WorkBudget::new(&self.limits);
                    *suspects = mistakes::suspects(&start, original, &self.solver(), budget);
                }
                return Explanation::blocked(start, obstacle);
            }
        };
        let geometry = &*Geometry::of(start.rules());
        let words = Words { geometry, alphabet: &self.alphabet };
        let mut stepper =
            Stepper::new(&start, geometry, &solution, obstacle.is_none(), &self.limits);
        let mut steps = Vec::new();
        while !extent.is_reached(&steps) && !stepper.board.is_full() {
            match stepper.next(most, Some(words)) {
                Ok(Some(deduction)) => {
                    steps.push(deduction.to_step(&stepper.board, words));
                    deduction.apply(&mut stepper.board);
                }
                Ok(None) => {
                    obstacle.get_or_insert(Obstacle::TooHard);
                    break;
                }
                Err(why) => {
                    obstacle = Some(Obstacle::Stopped(why));
                    break;
                }
            }
        }
        Explanation { is_solved: stepper.board.is_full(), start, steps, obstacle }
    }

    /// A solution, and whether it is the only one.
    fn solve(&self, sudoku: &Sudoku) -> Result<(Grid, bool), Obstacle> {
        solution_of(self.solver().solve(sudoku).verdict)
    }

    fn solver(&self) -> Solver {
        Solver::new().limits(self.limits.clone())
    }
}

fn solution_of(verdict: Verdict) -> Result<(Grid, bool), Obstacle> {
    match verdict {
        Verdict::Unique(solution) => Ok((solution, true)),
        Verdict::Multiple(solution) | Verdict::Solved(solution) => Ok((solution, false)),
        Verdict::Unsolvable => Err(Obstacle::Unsolvable { conflicts: Vec::new(), suspects: None }),
        Verdict::Invalid(conflicts) => Err(Obstacle::Unsolvable { conflicts, suspects: None }),
        Verdict::Stopped { why, .. } => Err(Obstacle::Stopped(why)),
    }
}

/// Why the techniques may not finish a puzzle that has a solution, however easy it is.
fn caveat(sudoku: &Sudoku, is_unique: bool) -> Option<Obstacle> {
    if !is_unique {
        return Some(Obstacle::Multiple);
    }
    let unused = unused_rules(sudoku);
    (!unused.is_empty()).then_some(Obstacle::UnusedRules(unused))
}

/// What the rules that are not just houses are called, such as `cage`.
fn unused_rules(sudoku: &Sudoku) -> Vec<&'static str> {
    let mut names = Vec::new();
    for part in sudoku.rules().parts() {
        let name = match part {
            Part::Group(group) if group.sum().is_none() && group.is_house(sudoku.size()) => {
                continue;
            }
            Part::Group(group) => group.kind().name(),
            Part::Clue(clue) => clue.name(),
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
