//! A [`Puzzle`] as a trait object.

use crate::error::Error;
use crate::grid::GridPuzzle;
use crate::kind::Kind;
use crate::puzzle::Puzzle;
use crate::rating::Rating;
use crate::response::Conflict;
use crate::settings::Settings;
use crate::solver::Solver;
use crate::task::{Done, Task};

/// The part of [`Puzzle`] that can be called without knowing the type.
pub(crate) trait Erased: Send + Sync {
    fn kind(&self) -> Kind;
    fn name_and_notes(&self) -> (Option<String>, Vec<String>);
    fn unread(&self) -> Vec<String>;
    fn search(&self, task: Task) -> Done;
    fn check(&self) -> Vec<Conflict>;
    fn check_answer(&self, answer: &str) -> Option<Vec<Conflict>>;
    fn as_grid(&self) -> Option<&dyn GridPuzzle>;
    fn solver(&self) -> Option<&dyn Solver>;
    fn batch_line(&self) -> Option<Vec<u8>>;
    fn rate(&self, settings: &Settings) -> Result<Rating, Error>;
}

impl<P: Puzzle> Erased for P {
    fn kind(&self) -> Kind {
        <P as Puzzle>::kind()
    }

    fn name_and_notes(&self) -> (Option<String>, Vec<String>) {
        (self.name(), self.notes())
    }

    fn unread(&self) -> Vec<String> {
        Puzzle::unread(self)
    }

    fn search(&self, task: Task) -> Done {
        Puzzle::search(self, task)
    }

    fn check(&self) -> Vec<Conflict> {
        Puzzle::check(self)
    }

    fn check_answer(&self, answer: &str) -> Option<Vec<Conflict>> {
        Puzzle::check_answer(self, answer)
    }

    fn as_grid(&self) -> Option<&dyn GridPuzzle> {
        Puzzle::as_grid(self)
    }

    fn solver(&self) -> Option<&dyn Solver> {
        Puzzle::solver(self)
    }

    fn batch_line(&self) -> Option<Vec<u8>> {
        Puzzle::batch_line(self)
    }

    fn rate(&self, settings: &Settings) -> Result<Rating, Error> {
        Puzzle::rate(self, settings)
    }
}
