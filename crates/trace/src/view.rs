//! How a puzzle names and draws its states.

use crate::shape::{Picture, Shape};

/// Names and draws the states `S` of one puzzle. Only the name is required, and a closure from a
/// state to its name is a view.
///
/// ```
/// use trace::{Ink, Picture, Shape, View};
///
/// /// A walk along a corridor of ten squares.
/// struct Corridor;
///
/// impl View<u8> for Corridor {
///     fn label(&self, square: &u8, _parent: Option<&u8>) -> String {
///         format!("square {square}")
///     }
///
///     fn picture(&self) -> Option<Picture> {
///         Some(Picture::new(10.0, 1.0, [Shape::rect(0.0, 0.0, 10.0, 1.0, Ink::Border)]))
///     }
///
///     fn place(&self, &square: &u8) -> Option<Shape> {
///         Some(Shape::rect(square.into(), 0.0, 1.0, 1.0, Ink::Spot))
///     }
/// }
/// ```
pub trait View<S> {
    /// A short name on one line, for tables, the frontier and the tree.
    ///
    /// With the `parent`, a large state can be named by the move that made it. In the backward half
    /// of a bidirectional search, the parent is the state nearer to the goal.
    fn label(&self, state: &S, parent: Option<&S>) -> String;

    /// The whole state, on any number of lines. The page shows it if there is no picture.
    fn text(&self, state: &S) -> String {
        self.label(state, None)
    }

    /// The part of the drawing that never changes.
    fn picture(&self) -> Option<Picture> {
        None
    }

    /// What `state` puts on the picture. The page highlights the shapes that its parent lacks.
    fn shapes(&self, state: &S) -> Vec<Shape> {
        let _ = state;
        Vec::new()
    }

    /// The rectangle or circle that is `state` on the picture, in a maze or a graph. The page paints
    /// it as visited, waiting or selected, whatever its ink, and draws paths through its centre.
    ///
    /// A square is taken for a cell of a maze. Any other rectangle is a node of a graph and has
    /// round ends, which suits a long name better than a circle does.
    fn place(&self, state: &S) -> Option<Shape> {
        let _ = state;
        None
    }

    /// A remark on the move to the last state of `path`. Before that state come its grandparent and its
    /// parent, if it has them. In the backward half of a bidirectional search, `path` has only the one state.
    fn explain_move(&self, path: &[&S]) -> Option<Remark> {
        let _ = path;
        None
    }

    /// Why `state` has no children.
    fn explain_dead_end(&self, state: &S) -> Option<Remark> {
        let _ = state;
        None
    }

    /// The word for a move, in the singular and the plural.
    fn move_names(&self) -> [&'static str; 2] {
        ["move", "moves"]
    }

    /// Why the puzzle has no solution, if that is known without a search.
    fn why_unsolvable(&self) -> Option<String> {
        None
    }

    /// What to tell the reader if the search gives up, in place of "A solution may still exist."
    fn note_if_stopped(&self) -> Option<String> {
        None
    }
}

/// The view's note on a search that gave up, if it has one.
pub(crate) fn note_on_stop<S>(view: &(impl View<S> + ?Sized)) -> Option<String> {
    match view.why_unsolvable() {
        Some(reason) => Some(format!("But there is no solution: {reason}.")),
        None => view.note_if_stopped(),
    }
}

/// Words and shapes that are shown for one step only.
#[derive(Clone, Debug)]
pub struct Remark {
    pub(crate) text: String,
    pub(crate) marks: Vec<Shape>,
}

impl Remark {
    /// `text` is whole sentences, or empty. [`Ink::Mark`](crate::Ink::Mark) suits most of the `marks`.
    pub fn new(text: impl Into<String>, marks: impl IntoIterator<Item = Shape>) -> Self {
        Self { text: text.into(), marks: Vec::from_iter(marks) }
    }
}

impl<S, F: Fn(&S) -> String> View<S> for F {
    fn label(&self, state: &S, _: Option<&S>) -> String {
        self(state)
    }
}
