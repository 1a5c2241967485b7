//! Recording a search, to show it or to grade against it.

use std::io::Write;

use search::{Problem, Search, Stats, Strategy, Visited};
use trace::{Picture, Recording, Remark, Shape, StreamError, View};

use super::run::Run;
use crate::error::Error;
use crate::grade::Grade;
use crate::response::Verdict;
use crate::show::Show;

/// How far a search that may never end runs on after its recording. It is enough for all 181,440 states
/// of an unsolvable 8-puzzle.
const NODES_AFTER_RECORDING: u64 = 200_000;

impl<'a, P: Problem> Run<'a, P> {
    pub(super) fn record(
        &self,
        steps: usize,
        known: Option<Verdict>,
    ) -> Result<Recording, search::Error> {
        let view = TracedView::new(self.show, known);
        Recording::of(self.search_to_trace(steps, &view), self.strategy, &view, steps)
    }

    pub(super) fn stream(
        &self,
        steps: usize,
        known: Option<Verdict>,
        out: &mut dyn Write,
    ) -> Result<Stats, Error> {
        let (view, strategy) = (TracedView::new(self.show, known), self.strategy);
        let search = self.search_to_trace(steps, &view);
        trace::stream_json(search, strategy, &view, steps, out).map_err(|error| match error {
            StreamError::Search(error) => Error::Search { strategy, error },
            StreamError::Io(error) => Error::Io(error),
            other => Error::Refused(other.to_string()),
        })
    }

    pub(super) fn grade(&self, order: &[&str]) -> Result<Grade, search::Error> {
        let view = TracedView { is_drawn: false, ..TracedView::new(self.show, None) };
        let steps = order.len() + 1;
        let record = |conventions| {
            let limits = self.settings.limits.clone().nodes(steps as u64);
            let search = self.unlabelled_search().conventions(conventions).limits(limits);
            Recording::of(search, self.strategy, &view, steps)
        };
        Grade::of(order, self.strategy, self.settings.conventions, &record)
    }

    fn search_to_trace(&self, steps: usize, view: &TracedView<'_, P::State>) -> Search<&'a P> {
        use Strategy::{Beam, BestFirst, BranchAndBound, Dfs};
        let (search, limits) = (self.unlabelled_search(), &self.settings.limits);
        let conventions = search.get_conventions();
        let may_cycle = matches!(self.strategy, Dfs | BestFirst | Beam { .. } | BranchAndBound)
            && conventions.visited == Some(Visited::Off)
            && conventions.depth_limit.is_none()
            && !self.problem.is_acyclic();
        if (may_cycle || view.why_unsolvable.is_some()) && !self.settings.has_node_limit() {
            return search
                .limits(limits.clone().nodes(NODES_AFTER_RECORDING.saturating_add(steps as u64)));
        }
        search
    }
}

/// A puzzle's view, with what the task knows about the puzzle.
struct TracedView<'a, S> {
    show: &'a dyn Show<S>,
    why_unsolvable: Option<String>,
    /// Grading needs only the labels.
    is_drawn: bool,
}

impl<'a, S> TracedView<'a, S> {
    fn new(show: &'a dyn Show<S>, known: Option<Verdict>) -> Self {
        let why_unsolvable = match known {
            Some(Verdict::Unsolvable(reason)) => reason,
            Some(Verdict::Invalid(conflicts)) => {
                conflicts.first().map(|first| format!("the givens clash, with {}", first.message))
            }
            _ => show.why_unsolvable(),
        };
        Self { show, why_unsolvable, is_drawn: true }
    }

    fn drawn(&self) -> Option<&dyn Show<S>> {
        self.is_drawn.then_some(self.show)
    }
}

impl<S> View<S> for TracedView<'_, S> {
    fn label(&self, state: &S, parent: Option<&S>) -> String {
        self.show.label(state, parent)
    }

    fn text(&self, state: &S) -> String {
        self.drawn().map(|show| show.text(state)).unwrap_or_default()
    }

    fn picture(&self) -> Option<Picture> {
        self.drawn()?.picture()
    }

    fn shapes(&self, state: &S) -> Vec<Shape> {
        self.show.shapes(state)
    }

    fn place(&self, state: &S) -> Option<Shape> {
        self.drawn()?.place(state)
    }

    fn explain_move(&self, path: &[&S]) -> Option<Remark> {
        self.drawn()?.explain_move(path)
    }

    fn explain_dead_end(&self, state: &S) -> Option<Remark> {
        self.drawn()?.explain_dead_end(state)
    }

    fn move_names(&self) -> [&'static str; 2] {
        self.show.move_names()
    }

    fn why_unsolvable(&self) -> Option<String> {
        self.why_unsolvable.clone()
    }

    fn note_if_stopped(&self) -> Option<String> {
        self.show.note_if_stopped()
    }
}
