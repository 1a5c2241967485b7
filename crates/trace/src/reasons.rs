//! Why one node is selected and another is not. Grading and the page's script both fill in these
//! sentences, in which `{g}`, `{h}`, `{f}`, `{depth}`, `{added}` and `{half}` stand for a node's values.

use search::{Strategy, Ties};
use serde::Serialize;

use crate::method::Method;

#[derive(Serialize)]
pub(crate) struct Reasons {
    /// Why a node is taken.
    pub(crate) taken: String,
    /// Used in place of `taken` if the next node has the same priority. The [`wins`](Criterion::wins)
    /// of the criterion that breaks the tie is appended to it.
    pub(crate) tied: String,
    /// Two nodes are ordered by the first of these in which they differ.
    pub(crate) criteria: Vec<Criterion>,
}

#[derive(Serialize)]
pub(crate) struct Criterion {
    pub(crate) key: Key,
    /// The words for the node that comes first. Only a criterion that breaks ties has them.
    pub(crate) wins: Option<&'static str>,
    /// The words for the node that comes later.
    pub(crate) loses: String,
}

/// A value of a node. Each has the name of a column of the page's data.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Key {
    F,
    H,
    Depth,
    Label,
    Backward,
    GeneratedAt,
    /// Any two nodes differ in this.
    Node,
}

impl Criterion {
    fn new(key: Key, loses: impl Into<String>) -> Self {
        Self { key, wins: None, loses: loses.into() }
    }

    fn tie(key: Key, wins: &'static str, rule: &str) -> Self {
        Self {
            key,
            wins: Some(wins),
            loses: format!("it ties for the lowest, but ties go to {rule}"),
        }
    }
}

impl Reasons {
    pub(crate) fn of(method: &Method) -> Self {
        let lower_on_stack = || {
            Criterion::new(
                Key::GeneratedAt,
                "it was added at step {added}, and newer nodes lie above it on the stack",
            )
        };
        let later_in_queue = || {
            Criterion::new(
                Key::GeneratedAt,
                "it was added at step {added}, and older nodes wait before it in the queue",
            )
        };
        let sibling =
            || Criterion::new(Key::Node, "it comes after another child of the same parent");
        let in_order =
            |taken: &str, criteria| Self { taken: taken.into(), tied: String::new(), criteria };
        match method.strategy {
            Strategy::Dfs | Strategy::Iddfs => in_order(
                "it is on top of the stack, at depth {depth}",
                vec![lower_on_stack(), sibling()],
            ),
            Strategy::IdaStar => in_order(
                "it is on top of the stack, and f = {g} + {h} = {f} is within the bound",
                vec![lower_on_stack(), sibling()],
            ),
            Strategy::BranchAndBound => in_order(
                "it is on top of the stack, and with f = {g} + {h} = {f} it could still give the best solution",
                vec![
                    lower_on_stack(),
                    Criterion::new(Key::F, "a sibling has a lower f than its {f}"),
                    sibling(),
                ],
            ),
            Strategy::Bfs => in_order(
                "it has waited longest in the queue, at depth {depth}",
                vec![later_in_queue(), sibling()],
            ),
            Strategy::Bidirectional => {
                let half = Criterion::new(
                    Key::Backward,
                    "it is in the {half} half, and it is the other half's turn",
                );
                in_order(
                    "it has waited longest in the {half} queue",
                    vec![half, later_in_queue(), sibling()],
                )
            }
            _ => Self::by_priority(method),
        }
    }

    fn by_priority(method: &Method) -> Self {
        let mut criteria = Vec::new();
        let (priority, among) = match method.strategy {
            Strategy::BestFirst => ("its estimate h = {h}".into(), ""),
            Strategy::UniformCost => ("its cost so far, g = {g},".into(), ""),
            Strategy::WeightedAStar { weight } => {
                (format!("its f = {{g}} + {weight} × {{h}} = {{f}}"), "")
            }
            Strategy::BidirectionalAStar => {
                ("its f = max({g} + {h}, 2 × {g}) = {f}".into(), " in either half")
            }
            Strategy::Beam { .. } | Strategy::AnytimeBeam => {
                criteria.push(Criterion::new(
                    Key::Depth,
                    "it is at depth {depth}, and the depth before is not finished",
                ));
                ("its f = {g} + {h} = {f}".into(), " left at depth {depth}")
            }
            _ => ("its f = g + h = {g} + {h} = {f}".into(), ""),
        };
        criteria.push(Criterion::new(Key::F, format!("{priority} is not the lowest{among}")));
        if method.breaks_ties_by_h() {
            criteria.push(Criterion::tie(Key::H, "its h is lower", "the lower h"));
        }
        if method.strategy.is_bidirectional() {
            criteria.push(Criterion::tie(
                Key::Backward,
                "it is in the {half} half",
                "the other half",
            ));
        }
        if method.conventions.ties == Ties::Name {
            criteria.push(Criterion::tie(
                Key::Label,
                "its name comes first",
                "the name that comes first",
            ));
        }
        criteria.push(match method.conventions.ties {
            Ties::Newest => Criterion::tie(Key::Node, "it is the newest", "the newest node"),
            Ties::Path => Criterion::tie(
                Key::Node,
                "its path comes first by name",
                "the path whose names come first",
            ),
            _ => Criterion::tie(
                Key::Node,
                "it has waited longest",
                "the node that has waited longest",
            ),
        });
        Self {
            taken: format!("{priority} is the lowest{among}"),
            tied: format!("{priority} ties for the lowest{among}"),
            criteria,
        }
    }
}
