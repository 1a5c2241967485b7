//! Finding solutions in two stages: depth-first search, and clause learning if that stalls.

use std::cell::Cell;
use std::ops::ControlFlow;

use search::{Budget, Limits, NodeProblem, Problem, Search, Stats, Stop, Strategy};

use super::backtrack::Backtrack;
use super::clauses;
use crate::propagation::placed_digits;
use crate::vector::VectorNode;
use crate::{Grid, InstructionSet, Method, Sudoku, Tally};

/// Clause learning must be told every solution found so far, so it only takes over from this few.
const REMEMBERED: u64 = 64;

/// A search for one puzzle's solutions.
pub(crate) struct Hunt<'a> {
    pub(crate) sudoku: &'a Sudoku,
    /// For each cell, the digit to try first.
    pub(crate) hint: Option<&'a Grid>,
    pub(crate) limits: &'a Limits,
    pub(crate) instruction_set: InstructionSet,
}

/// Is given each solution, and breaks when it has enough.
type Taker<'f> = dyn FnMut(Grid) -> ControlFlow<()> + 'f;

/// Takes the solutions as they are found.
pub(super) struct Catch<'a, 'f> {
    limit: u64,
    found: u64,
    /// The first few solutions.
    pub(super) remembered: Vec<Grid>,
    taker: Option<&'a mut Taker<'f>>,
}

impl<'a, 'f> Catch<'a, 'f> {
    pub(super) fn new(limit: u64, taker: Option<&'a mut Taker<'f>>) -> Self {
        Self { limit, found: 0, remembered: Vec::new(), taker }
    }

    /// Takes a solution that is known to be the only one, and says whether more were wanted.
    fn take_only(&mut self, solution: Grid) -> bool {
        self.found = 1;
        self.taker.as_mut().is_none_or(|taker| taker(solution).is_continue()) && self.limit > 1
    }

    /// Takes a solution, which is only written out if it is wanted, and says whether to go on.
    pub(super) fn take(&mut self, solution: impl FnOnce() -> Grid) -> bool {
        self.found += 1;
        if self.found <= REMEMBERED || self.taker.is_some() {
            let solution = solution();
            self.remembered.extend((self.found <= REMEMBERED).then(|| solution.copy()));
            if self.taker.as_mut().is_some_and(|taker| taker(solution).is_break()) {
                return false;
            }
        }
        self.found < self.limit
    }
}

/// How a stage ended.
pub(super) enum End {
    Exhausted,
    Enough,
    Stalled,
    Stopped(Stop),
}

impl Hunt<'_> {
    /// Finds up to `limit` solutions, and gives each to `taker` until that breaks.
    pub(crate) fn run(&self, limit: u64, taker: Option<&mut Taker<'_>>) -> Tally {
        let (sudoku, rules) = (self.sudoku, self.sudoku.rules());
        let mut catch = Catch::new(limit, taker);
        let mut stats = Stats::default();
        // The time limit is for both stages together, so its clock starts here.
        let mut clock = Budget::new(self.limits.clone().nodes(u64::MAX));
        let _ = clock.check(0);

        let mut method = if rules.is_classic() {
            Method::Vector(self.instruction_set)
        } else {
            Method::Propagation
        };
        let mut end = if limit == 0 {
            End::Enough
        } else if rules.is_classic() {
            let root = VectorNode::new(sudoku, self.instruction_set);
            let problem = Patient::new(NodeProblem::default(), patience(sudoku));
            self.depth_first(problem, root, VectorNode::grid, &mut catch, &mut stats)
        } else {
            let is_empty = sudoku.givens().digits().iter().all(|&digit| digit == 0);
            let pattern = rules.boxes().filter(|_| is_empty && !rules.has_sums()).map(pattern);
            let root = rules.propagator().start(sudoku.all_candidates());
            let problem = Patient::new(
                Backtrack::new(rules, self.hint.or(pattern.as_ref())),
                patience(sudoku),
            );
            self.depth_first(problem, root, |cells| placed_digits(cells), &mut catch, &mut stats)
        };
        if let End::Stalled = end {
            method = Method::ClauseLearning;
            end = clauses::solve(sudoku, self.limits, clock, &mut catch, &mut stats);
        }
        let stopped = if let End::Stopped(why) = end { Some(why) } else { None };
        Tally {
            found: catch.found,
            complete: matches!(end, End::Exhausted),
            stopped,
            method,
            stats,
        }
    }

    fn depth_first<P: Problem>(
        &self,
        problem: Patient<P>,
        root: Option<P::State>,
        grid: impl Fn(&P::State) -> Grid,
        catch: &mut Catch<'_, '_>,
        stats: &mut Stats,
    ) -> End {
        let Some(root) = root else { return End::Exhausted };
        // Most everyday puzzles need no guess, and so no search.
        if problem.inner.is_goal(&root) {
            return if catch.take_only(grid(&root)) { End::Exhausted } else { End::Enough };
        }
        let mut search =
            Search::over(&problem, root).strategy(Strategy::Dfs).limits(self.limits.clone());
        let ending = search.goals().find_map(|goal| match goal {
            Ok((state, _)) if problem.inner.is_goal(&state) => {
                problem.left.set(if catch.found < REMEMBERED {
                    problem.patience
                } else {
                    u64::MAX
                });
                (!catch.take(|| grid(&state))).then_some(End::Enough)
            }
            Ok(_) => Some(End::Stalled),
            Err(search::Error::Stopped(why)) => Some(End::Stopped(why)),
            Err(error) => unreachable!("every move costs 1: {error}"),
        });
        *stats = search.stats();
        ending.unwrap_or(End::Exhausted)
    }
}

/// The nodes without a solution after which depth-first search gives way.
fn patience(sudoku: &Sudoku) -> u64 {
    let (rules, size) = (sudoku.rules(), sudoku.size());
    match (rules.is_classic(), rules.has_sums()) {
        // Pencil marks can make a puzzle that takes millions, and clause learning is no faster there.
        (true, _) if sudoku.has_marks() => 200_000_000,
        // The hardest known classic puzzles take some thousands. This must exceed a batch's patience.
        (true, _) => 100_000,
        // Clause learning soon wins on plain rules, but is poor at sums.
        (_, false) => 500 + size.pow(2) as u64,
        (_, true) if size <= 9 => 20_000_000,
        (_, true) => 200_000,
    }
}

/// A full grid with boxes of these rows and columns. Trying its digits first fills an empty grid
/// without a wrong guess, which search alone cannot do for large ones.
pub(crate) fn pattern((rows, columns): (usize, usize)) -> Grid {
    let size = rows * columns;
    Grid::from_fn(size, |index| {
        let (row, column) = (index / size, index % size);
        ((row % rows * columns + row / rows + column) % size) as u8 + 1
    })
}

/// A problem that, after so many expansions, calls everything a goal to get control back.
struct Patient<P> {
    inner: P,
    patience: u64,
    left: Cell<u64>,
}

impl<P> Patient<P> {
    fn new(inner: P, patience: u64) -> Self {
        Self { inner, patience, left: Cell::new(patience) }
    }
}

impl<P: Problem> Problem for Patient<P> {
    type State = P::State;
    type Cost = P::Cost;

    fn expand(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        self.left.set(self.left.get().saturating_sub(1));
        self.inner.expand(state, emit);
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.left.get() == 0 || self.inner.is_goal(state)
    }

    fn heap_bytes(&self, state: &P::State) -> usize {
        self.inner.heap_bytes(state)
    }

    fn is_tree(&self) -> bool {
        self.inner.is_tree()
    }
}
