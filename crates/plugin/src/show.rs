//! How a puzzle describes its solutions.

use trace::View;

use crate::grid::Grid;

/// How a solution is shown. A closure that names a state will do.
pub trait Show<S>: View<S> {
    /// The moves of a path, for the JSON key `path`. By default, its states' labels.
    fn moves(&self, path: &[S]) -> Vec<String> {
        path.iter().map(|state| self.label(state, None)).collect()
    }

    /// The moves on one line.
    fn summary(&self, path: &[S]) -> String {
        self.moves(path).join(" → ")
    }

    /// A drawing of the solution for the terminal, if there is more to see than the moves.
    fn draw(&self, path: &[S]) -> Option<String> {
        let _ = path;
        None
    }

    /// A lower bound on the longer side of a drawing, in characters. It saves making a drawing that is
    /// too large to be shown.
    fn drawing_size(&self) -> Option<usize> {
        None
    }

    /// For a [`GridPuzzle`](crate::GridPuzzle): the grid of a goal, which is shown in place of the
    /// path to it.
    fn goal_grid(&self, goal: &S) -> Option<Grid> {
        let _ = goal;
        None
    }
}

impl<S, F: Fn(&S) -> String> Show<S> for F {}

/// Which paths come with a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawings {
    /// None.
    #[default]
    None,
    /// Those whose drawing has up to about 100 lines and columns.
    Small,
    /// All that have one.
    All,
}

const MAX_LINES: usize = 101;
const MAX_COLUMNS: usize = 100;

impl Drawings {
    pub(crate) fn draw<S>(self, show: &(impl Show<S> + ?Sized), path: &[S]) -> Option<String> {
        let fits = |drawing: &String| {
            drawing.lines().count() <= MAX_LINES
                && drawing.lines().all(|line| line.chars().count() <= MAX_COLUMNS)
        };
        match self {
            Self::All => show.draw(path),
            Self::Small if show.drawing_size().is_none_or(|size| size <= MAX_LINES) => {
                show.draw(path).filter(fits)
            }
            _ => None,
        }
    }
}
