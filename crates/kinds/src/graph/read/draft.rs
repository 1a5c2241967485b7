//! A graph while it is being read. The reader of each format fills one in.

use classics::graph::{Builder, Graph, GraphError, NodeIndex, Place};

use super::error::{ReadError, Result, check_cancel};
use super::flags::Flags;

/// The distance between the nodes that the input gives no position.
const SPACING: f64 = 1.2;

/// The name of the start or of a goal.
pub(super) struct Endpoint {
    pub(super) name: String,
    /// `None` if it comes from a flag.
    pub(super) offset: Option<usize>,
}

/// A graph that has been read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) graph: Graph,
    /// What the reader assumed, for the user.
    pub(crate) note: Option<String>,
    /// Where each node is drawn, if the input says so.
    pub(crate) positions: Option<Vec<[f64; 2]>>,
}

pub(super) struct Draft<'a> {
    pub(super) flags: Flags<'a>,
    pub(super) builder: Builder,
    is_directed: bool,
    /// What the reader assumed. They are joined into one note.
    notes: Vec<String>,
    /// The start and the goals that the input gives.
    pub(super) start: Option<Endpoint>,
    pub(super) goals: Option<Vec<Endpoint>>,
    /// The offset, the node and the value of each heuristic estimate.
    estimates: Vec<(usize, String, f64)>,
    pub(super) positions: Vec<(NodeIndex, [f64; 2])>,
    /// The help for an unknown node, if a "did you mean" would be of no use.
    pub(super) node_help: Option<String>,
    /// Whether some cost came from a column or an attribute.
    has_named_cost: bool,
}

impl<'a> Draft<'a> {
    pub(super) fn new(flags: Flags<'a>) -> Self {
        Self {
            flags,
            builder: Graph::builder(),
            is_directed: false,
            notes: Vec::new(),
            start: None,
            goals: None,
            estimates: Vec::new(),
            positions: Vec::new(),
            node_help: None,
            has_named_cost: false,
        }
    }

    /// Uses the direction that the input states, unless a flag or an earlier call has set one.
    pub(super) fn state_direction(&mut self, is_directed: bool) {
        self.is_directed = *self.flags.is_directed.get_or_insert(is_directed);
    }

    /// The same for the format's default direction, which gets a note.
    pub(super) fn assume_direction(&mut self, is_directed: bool) {
        if self.flags.is_directed.is_none() {
            self.note(if is_directed {
                "edges are read as one-way (--undirected makes them two-way)"
            } else {
                "edges are read as two-way (--directed makes them one-way)"
            });
        }
        self.state_direction(is_directed);
    }

    pub(super) fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Uses the graph from the DOT or the DIMACS parser, with its direction.
    pub(super) fn set_builder(&mut self, builder: Builder) {
        self.state_direction(builder.is_directed());
        self.builder = builder;
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Records that a cost came from this column or attribute. The first gets a note, unless it is
    /// the obvious one.
    pub(super) fn use_cost_column(&mut self, name: &str) {
        let is_obvious = self.flags.cost.is_some()
            || ["cost", "weight"].iter().any(|usual| usual.eq_ignore_ascii_case(name));
        if !self.has_named_cost && !is_obvious {
            self.note(format!("the costs are from {name:?}"));
        }
        self.has_named_cost = true;
    }

    /// Adds an edge, whose cost stands at `offset`.
    pub(super) fn add_edge(
        &mut self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<()> {
        let cost = self.checked_cost(offset, from, to, cost)?;
        self.builder.add_edge(from, to, cost);
        Ok(())
    }

    /// The cost of an edge, which is 1 by default. It fails if the cost is out of range, or if
    /// reading was cancelled.
    pub(super) fn checked_cost(
        &self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<f64> {
        check_cancel(self.flags.cancel)?;
        let cost = cost.unwrap_or(1.0);
        if !(cost.is_finite() && cost >= 0.0) {
            let message = format!("the edge from {from:?} to {to:?} costs {cost}");
            return Err(ReadError::new(offset, message).help("use a finite number, 0 or more"));
        }
        Ok(cost)
    }

    /// Adds an edge that leads both ways even if the others do not.
    pub(super) fn add_two_way_edge(
        &mut self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<()> {
        self.add_edge(offset, from, to, cost)?;
        if self.is_directed && from != to { self.add_edge(offset, to, from, cost) } else { Ok(()) }
    }

    pub(super) fn add_estimate(&mut self, offset: usize, node: &str, value: f64) {
        self.estimates.push((offset, node.to_owned(), value));
    }

    pub(super) fn finish(mut self) -> Result<Reading> {
        if let (Some(name), false) = (self.flags.cost, self.has_named_cost) {
            return Err(ReadError::new(None, format!("--cost names {name:?}, which no edge has")));
        }
        let start = self
            .flags
            .start
            .map(|name| Endpoint { name: name.into(), offset: None })
            .or(self.start.take());
        let goals =
            self.flags.goal.map(|names| self.split_goals(None, names)).or(self.goals.take());
        let (start, goals) = match (start, goals) {
            (Some(start), Some(goals)) => (start, goals),
            (None, None) => return Err(self.missing("start and no goal", "--start and --goal")),
            (None, _) => return Err(self.missing("start", "--start")),
            (_, None) => return Err(self.missing("goal", "--goal")),
        };
        let mut builder = self.builder.directed(self.is_directed);
        for (_, node, value) in &self.estimates {
            builder = builder.estimate(node, *value);
        }
        let graph =
            builder.build(&start.name, goals.iter().map(|goal| &goal.name)).map_err(|error| {
                let offset = match error.place() {
                    Place::Start => start.offset,
                    Place::Goal(index) => goals.get(index).and_then(|goal| goal.offset),
                    Place::Estimate(index) => self.estimates.get(index).map(|estimate| estimate.0),
                    _ => None,
                };
                let help = match (&error, self.node_help) {
                    (GraphError::UnknownNode { .. }, Some(help)) => help,
                    _ => error.fix(),
                };
                ReadError::new(offset, &error).help(help)
            })?;
        let note = (!self.notes.is_empty()).then(|| self.notes.join("; "));
        let positions = all_positions(&self.positions, graph.network().node_count());
        Ok(Reading { graph, note, positions })
    }

    /// The goals in `names`: a single node if one has that name, or else a list with commas.
    pub(super) fn split_goals(&self, offset: Option<usize>, names: &str) -> Vec<Endpoint> {
        let endpoint = |name: &str| Endpoint { name: name.into(), offset };
        if self.builder.node(names).is_some() || names.starts_with('(') {
            return vec![endpoint(names)];
        }
        names.split(',').map(str::trim).map(endpoint).collect()
    }

    fn missing(&self, what: &str, flags: &str) -> ReadError {
        let nodes = self.builder.network().node_weights().take(5).map(|name| format!("{name:?}"));
        let examples = || format!("its first nodes are {}", nodes.collect::<Vec<_>>().join(", "));
        let help = self.node_help.clone().unwrap_or_else(examples);
        ReadError::new(None, format!("this graph has no {what}: say {flags}")).help(help)
    }
}

/// A position for each node, or `None` if the input gives none. Those that it leaves out are put in
/// a row below the others.
fn all_positions(given: &[(NodeIndex, [f64; 2])], nodes: usize) -> Option<Vec<[f64; 2]>> {
    let mut x = given.iter().map(|(_, [x, _])| *x).reduce(f64::min)? - SPACING;
    let y = given.iter().map(|(_, [_, y])| *y).reduce(f64::max)? + SPACING;
    let mut positions = vec![None; nodes];
    for &(node, position) in given {
        positions[node.index()] = Some(position);
    }
    let mut next_in_row = || {
        x += SPACING;
        [x, y]
    };
    Some(positions.into_iter().map(|position| position.unwrap_or_else(&mut next_in_row)).collect())
}
