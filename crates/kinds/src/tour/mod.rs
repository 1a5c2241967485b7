//! The travelling salesman, with or without time windows.

mod labels;
mod view;
mod yaml;

use classics::tour::{self, Heuristic, TourProblem};
use plugin::{Document, Done, Fit, InputError, Kind, Puzzle, Task, Text};
use view::TourView;

use crate::classic::heuristic;

/// A state has a bit for each place, in an array of 64-bit words. There are only two sizes of array,
/// for up to 256 places and for the largest tour, because each size compiles every strategy again.
const FEW_WORDS: usize = 4;
const MAX_WORDS: usize = tour::MAX_PLACES / 64;

/// A travelling salesman problem.
#[derive(Clone, Debug)]
pub struct Tour {
    tour: tour::Tour,
}

impl Tour {
    /// The tour itself.
    pub fn tour(&self) -> &tour::Tour {
        &self.tour
    }

    fn search_with<const WORDS: usize>(&self, mut problem: TourProblem<WORDS>, task: Task) -> Done {
        if let Some(heuristic) = heuristic(&task) {
            problem = problem.with_heuristic(heuristic);
        }
        let task = task.name_heuristic(problem.chosen_heuristic().name());
        task.search_shared(&problem, problem.start(), &TourView::new(&self.tour, &problem))
    }
}

impl Puzzle for Tour {
    fn kind() -> Kind {
        Kind::new("tour", "the travelling salesman, with or without time windows")
            .extensions(&["tsp", "atsp", "tw"])
            .has_many_paths()
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(tour::STRATEGY)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        Ok(Self { tour: yaml::read(document)? })
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        let read = if tour::is_tsplib(text.as_str()) {
            tour::parse_tsplib(text.as_str())
        } else {
            tour::parse_matrix(text.as_str())
        };
        let located = |error: tour::TourError| match error.offset() {
            Some(offset) => text.error_at(offset, error),
            None => InputError::new(error),
        };
        vec![read.map(|tour| Self { tour }).map_err(located)]
    }

    /// A matrix without windows could as well be a graph.
    fn recognises(start: &Text) -> Fit {
        let has_windows = |tour: tour::Tour| tour.places() > 2 && tour.windows().is_some();
        if tour::is_tsplib(start.as_str())
            || tour::parse_matrix(start.as_str()).is_ok_and(has_windows)
        {
            Fit::Yes
        } else {
            Fit::No
        }
    }

    fn name(&self) -> Option<String> {
        self.tour.name().map(str::to_owned)
    }

    fn search(&self, task: Task) -> Done {
        match self.tour.problem::<FEW_WORDS>() {
            Some(problem) => self.search_with(problem, task),
            None => {
                self.search_with(self.tour.problem::<MAX_WORDS>().expect("no tour is larger"), task)
            }
        }
    }
}
