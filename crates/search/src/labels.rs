//! The names by which some conventions sort states.

use crate::event::{Event, Observer};

/// An observer together with the labels of states. [`Search::labels`](crate::Search::labels) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Labelled<O, F> {
    /// The search's own observer.
    pub observer: O,
    pub(crate) label: F,
}

impl<S, C, O: Observer<S, C>, F: Fn(&S, Option<&S>) -> String> Observer<S, C> for Labelled<O, F> {
    const ACTIVE: bool = O::ACTIVE;

    fn observe(&mut self, event: Event<'_, S, C>) {
        self.observer.observe(event);
    }

    fn wants_nodes(&self) -> bool {
        self.observer.wants_nodes()
    }

    fn state_label(&self, state: &S, parent: Option<&S>) -> Option<String> {
        Some((self.label)(state, parent))
    }
}

/// A text that sorts as its label does in alphabetical order. Case decides only between labels that are
/// otherwise equal, and digits are letters like any other. Keys that are joined sort as lists of labels.
///
/// ```
/// let mut labels = ["n2", "G", "n10", "c", "g"];
/// labels.sort_by_key(|label| search::label_key(label));
/// assert_eq!(labels, ["c", "G", "g", "n10", "n2"]);
/// ```
#[doc(hidden)] // Only traces need it, to list a frontier in the same order.
pub fn label_key(label: &str) -> String {
    format!("{}\0{label}\0", label.to_lowercase())
}
