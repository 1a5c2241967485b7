//! What can be wrong with the description of a graph.

/// The part of a graph's description that is at fault. Indices count from 0, in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The start.
    Start,
    /// A goal, or 0 if there is none.
    Goal(usize),
    /// An edge.
    Edge(usize),
    /// An entry of the heuristic table.
    Estimate(usize),
}

/// Why a description makes no graph.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// A name that no edge has.
    #[error("{} {name:?} is on no edge", match place {
        Place::Start => "the start",
        Place::Goal(_) => "the goal",
        _ => "the heuristic's node",
    })]
    UnknownNode {
        /// Where the name stands.
        place: Place,
        /// The name.
        name: String,
        /// The most similar name of a node, if one is close.
        nearest: Option<String>,
    },
    /// An empty list of goals.
    #[error("there is no goal")]
    NoGoal,
    /// A cost that is negative, infinite or NaN.
    #[error("the edge from {from:?} to {to:?} costs {cost}")]
    Cost {
        /// The edge's index.
        edge: usize,
        /// The name of its first node.
        from: String,
        /// The name of its second node.
        to: String,
        /// Its cost.
        cost: f64,
    },
    /// An estimate that is negative, infinite or NaN.
    #[error("the heuristic of {name:?} is {value}")]
    Estimate {
        /// The entry's index.
        entry: usize,
        /// The node's name.
        name: String,
        /// The estimate.
        value: f64,
    },
    /// A second estimate for one node.
    #[error("the heuristic of {name:?} is given twice")]
    RepeatedEstimate {
        /// The second entry's index.
        entry: usize,
        /// The node's name.
        name: String,
    },
}

impl GraphError {
    /// The part that is at fault.
    pub fn place(&self) -> Place {
        match *self {
            Self::UnknownNode { place, .. } => place,
            Self::NoGoal => Place::Goal(0),
            Self::Cost { edge, .. } => Place::Edge(edge),
            Self::Estimate { entry, .. } | Self::RepeatedEstimate { entry, .. } => {
                Place::Estimate(entry)
            }
        }
    }

    /// The likely fix.
    pub fn fix(&self) -> String {
        match self {
            Self::UnknownNode { nearest: Some(name), .. } => format!("did you mean {name:?}?"),
            Self::UnknownNode { .. } => "use a name that one of the edges has".into(),
            Self::NoGoal => "name at least one node as the goal".into(),
            Self::Cost { .. } | Self::Estimate { .. } => "use a finite number, 0 or more".into(),
            Self::RepeatedEstimate { .. } => "remove one of the two".into(),
        }
    }
}

/// Whether a number may be a cost or an estimate.
pub(super) fn is_cost(number: f64) -> bool {
    number.is_finite() && number >= 0.0
}
