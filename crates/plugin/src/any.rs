//! A puzzle of any kind, and the requests that it answers.

use std::fmt;
use std::io::Write;
use std::ops::ControlFlow;

use search::Stats;
use trace::{Picture, Recording};
use web_time::Instant;

use crate::audit::Audit;
use crate::erased::Erased;
use crate::error::Error;
use crate::grade::Grade;
use crate::grid::GridPuzzle;
use crate::input::{fold, normalise};
use crate::kind::Kind;
use crate::puzzle::Puzzle;
use crate::rating::Rating;
use crate::request::{Request, Response};
use crate::response::{Answer, Check, Count, Exploration, Solution, Verdict};
use crate::settings::Settings;
use crate::solver::Solver;
use crate::task::{Action, Output, Task};
use crate::typed_order::{handwritten_names, names};

/// A puzzle of any kind. [`Registry::read`](crate::Registry::read) gives these, and `From` makes
/// one of a typed puzzle. Each method is a request, and returns the response.
pub struct AnyPuzzle(Box<dyn Erased>);

impl<P: Puzzle> From<P> for AnyPuzzle {
    fn from(puzzle: P) -> Self {
        Self(Box::new(puzzle))
    }
}

/// Only [`Task::search`] makes a `Done`, and it gives each action its own kind of output.
const MISMATCH: &str = "`Puzzle::search` returned the `Done` of another task";

impl AnyPuzzle {
    /// The puzzle's kind.
    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    /// The puzzle as a grid to fill, if it is one.
    pub fn as_grid(&self) -> Option<&dyn GridPuzzle> {
        self.0.as_grid()
    }

    pub(crate) fn name_and_notes(&self) -> (Option<String>, Vec<String>) {
        self.0.name_and_notes()
    }

    pub(crate) fn unread(&self) -> Vec<String> {
        self.0.unread()
    }

    pub(crate) fn batch_line(&self) -> Option<Vec<u8>> {
        self.0.batch_line()
    }

    /// Solves, counts, checks or rates, for a caller that treats them alike.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn respond(&self, request: Request, settings: &Settings) -> Result<Response, Error> {
        match request {
            Request::Solve => self.solve(settings).map(Response::Answer),
            Request::Count { limit } => self.count(limit, settings).map(Response::Count),
            Request::Check => Ok(Response::Check(self.check())),
            Request::Rate => self.rate(settings).map(Response::Rating),
        }
    }

    /// Finds how hard the puzzle is for a person.
    ///
    /// # Errors
    /// If the kind has no scale.
    pub fn rate(&self, settings: &Settings) -> Result<Rating, Error> {
        self.0.rate(settings)
    }

    /// Checks the givens against the rules, without any search.
    pub fn check(&self) -> Check {
        Check { conflicts: self.0.check(), givens: self.as_grid().map(GridPuzzle::givens) }
    }

    /// Checks that `answer` is a full solution.
    ///
    /// # Errors
    /// If the kind cannot tell.
    pub fn check_answer(&self, answer: &str) -> Result<Check, Error> {
        let Some(conflicts) = self.0.check_answer(&fold(&normalise(answer))) else {
            let kind = self.kind().name;
            return Err(Error::Refused(format!("answers to {kind} puzzles cannot be checked")));
        };
        Ok(Check { conflicts, givens: self.as_grid().map(GridPuzzle::givens) })
    }

    /// Finds a solution.
    ///
    /// # Errors
    /// If the settings name something that the kind lacks, or a strategy that does not apply.
    pub fn solve(&self, settings: &Settings) -> Result<Answer, Error> {
        if let Some(solver) = self.own_solver(settings) {
            let started = Instant::now();
            let mut answer = solver.solve(settings);
            answer.work.time = started.elapsed();
            if answer.solution.is_none() {
                answer.verdict = self.invalid().unwrap_or(answer.verdict);
            }
            return Ok(answer);
        }
        match self.search(Action::Solve, settings)? {
            Output::Answer(answer) => Ok(answer),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// Gives `sink` each solution as it is found, until it breaks.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn solve_all(
        &self,
        settings: &Settings,
        mut sink: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Count, Error> {
        match self.own_count(settings, |solver| solver.solve_all(settings, &mut sink)) {
            Some(count) => Ok(count),
            None => self.search_count(Action::SolveAll(&mut sink), settings),
        }
    }

    /// Counts the solutions, up to `limit` if there is one.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn count(&self, limit: Option<u64>, settings: &Settings) -> Result<Count, Error> {
        match self.own_count(settings, |solver| solver.count(limit, settings)) {
            Some(count) => Ok(count),
            None => self.search_count(Action::Count { limit }, settings),
        }
    }

    /// Records the first `steps` steps of a search. Without a strategy in `settings`, it is DFS
    /// if the kind solves by DFS, and otherwise A*.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn record(&self, steps: usize, settings: &Settings) -> Result<Recording, Error> {
        match self.search(Action::Record { steps }, settings)? {
            Output::Recording(recording) => Ok(*recording),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// As [`record`](AnyPuzzle::record), but writes each event to `out` as JSON when it happens.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve), and those of `out`.
    pub fn stream(
        &self,
        steps: usize,
        settings: &Settings,
        out: &mut dyn Write,
    ) -> Result<Stats, Error> {
        match self.search(Action::Stream { steps, out }, settings)? {
            Output::Streamed(stats) => Ok(stats),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// Compares `order`, the nodes that a student selected, with the search. Their names stand between
    /// commas, arrows, dashes or spaces, or between semicolons if they contain those. Without a strategy in
    /// `settings`, it is the one that [`record`](AnyPuzzle::record) takes.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn grade(&self, order: &str, settings: &Settings) -> Result<Grade, Error> {
        let order = normalise(order);
        let (literal, handwritten) = (names(&order), handwritten_names(&order));
        let grade = self.grade_labels(&literal, settings)?;
        let Some(mistake) = grade.wrong.as_ref().filter(|_| handwritten != literal) else {
            return Ok(grade);
        };
        // The reading that follows the search for longer is the one that was meant.
        let other = self.grade_labels(&handwritten, settings)?;
        let is_better = other.wrong.as_ref().is_none_or(|wrong| wrong.step > mistake.step);
        Ok(if is_better { other } else { grade })
    }

    /// As [`grade`](AnyPuzzle::grade), with the label of each node apart.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    #[doc(hidden)]
    pub fn grade_labels(&self, order: &[&str], settings: &Settings) -> Result<Grade, Error> {
        match self.search(Action::Grade { order }, settings)? {
            Output::Grade(grade) => Ok(grade),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// Tests the heuristic on every reachable state.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn audit(&self, settings: &Settings) -> Result<Audit, Error> {
        match self.search(Action::Audit, settings)? {
            Output::Audit(audit) => Ok(*audit),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// Counts the states at each distance from the start.
    ///
    /// # Errors
    /// As for [`solve`](AnyPuzzle::solve).
    pub fn explore(&self, settings: &Settings) -> Result<Exploration, Error> {
        match self.search(Action::Explore, settings)? {
            Output::Exploration(exploration) => Ok(exploration),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    /// The puzzle before any move, if its kind draws it.
    #[doc(hidden)]
    pub fn picture(&self) -> Option<Picture> {
        match self.search(Action::Draw, &Settings::default()) {
            Ok(Output::Picture(picture)) => picture,
            _ => None,
        }
    }

    pub(crate) fn applies(&self, settings: &Settings) -> bool {
        matches!(self.search(Action::Applies, settings), Ok(Output::Applies(true)))
    }

    /// The verdict that the givens break a rule, if they do.
    pub(crate) fn invalid(&self) -> Option<Verdict> {
        let conflicts = self.0.check();
        (!conflicts.is_empty()).then_some(Verdict::Invalid(conflicts))
    }

    fn own_solver(&self, settings: &Settings) -> Option<&dyn Solver> {
        if settings.is_default_method() { self.0.solver() } else { None }
    }

    fn own_count(
        &self,
        settings: &Settings,
        count: impl FnOnce(&dyn Solver) -> Option<Count>,
    ) -> Option<Count> {
        let started = Instant::now();
        let mut count = count(self.own_solver(settings)?)?;
        count.work.time = started.elapsed();
        if count.found == 0
            && let Some(invalid) = self.invalid()
        {
            (count.verdict, count.complete) = (invalid, true);
        }
        Some(count)
    }

    fn search_count<'a>(&self, action: Action<'a>, settings: &'a Settings) -> Result<Count, Error> {
        let kind = self.kind();
        if settings.strategy.is_none() && action.strategy(&kind, settings).is_anytime() {
            return Err(Error::Refused(format!(
                "a {} is solved by finding its best solution; for more, say --paths cheapest or --paths K",
                kind.name
            )));
        }
        match self.search(action, settings)? {
            Output::Count(count) => Ok(count),
            _ => unreachable!("{MISMATCH}"),
        }
    }

    fn search<'a>(&self, action: Action<'a>, settings: &'a Settings) -> Result<Output, Error> {
        let kind = self.kind();
        check_name(&kind, "heuristic", settings.heuristic.as_deref(), &kind.heuristics)?;
        if !kind.nodes.is_empty() {
            check_name(&kind, "node", settings.node.as_deref(), &kind.nodes)?;
        }
        settings.options.check(&kind.options).map_err(Error::Refused)?;
        let strategy = action.strategy(&kind, settings);
        self.0.search(Task::new(action, settings, strategy, self.invalid())).0
    }
}

/// Checks that the heuristic or the node that was `chosen` is among the kind's `known` ones.
fn check_name(
    kind: &Kind,
    what: &str,
    chosen: Option<&str>,
    known: &[(&str, &str)],
) -> Result<(), Error> {
    let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
    let Some(wrong) = chosen.filter(|chosen| !names.contains(chosen)) else { return Ok(()) };
    let help = if names.is_empty() {
        "it has just one".into()
    } else {
        display::suggestion(wrong, &names)
    };
    Err(Error::Refused(format!("{} has no {what} `{wrong}`; {help}", kind.name)))
}

impl fmt::Debug for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyPuzzle").field("kind", &self.kind().name).finish_non_exhaustive()
    }
}
