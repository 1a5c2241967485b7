//! A graph while it is being read: what every format fills in.

use classics::graph::{Builder, Graph, GraphError, NodeIndex, Place};

use super::fault::{Fault, Result};
use super::flags::Flags;
use super::positions;

/// A node's name, and its place unless it comes from a flag.
type Mention = (Option<usize>, String);

/// A graph that has been read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) graph: Graph,
    /// What the reader chose.
    pub(crate) note: Option<String>,
    /// Where each node is drawn, if the input says so.
    pub(crate) positions: Option<Vec<[f64; 2]>>,
}

pub(super) struct Draft<'a> {
    pub(super) flags: Flags<'a>,
    pub(super) builder: Builder,
    is_directed: bool,
    /// What the reader chose. Together they make the one note.
    remarks: Vec<String>,
    /// The ends that the file gives.
    pub(super) start: Option<Mention>,
    pub(super) goals: Option<Vec<Mention>>,
    estimates: Vec<(usize, String, f64)>,
    pub(super) positions: Vec<(NodeIndex, [f64; 2])>,
    /// What to say about an unknown node, in place of a similar name.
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
            remarks: Vec::new(),
            start: None,
            goals: None,
            estimates: Vec::new(),
            positions: Vec::new(),
            node_help: None,
            has_named_cost: false,
        }
    }

    /// Takes the direction that the file states, unless one is given already.
    pub(super) fn state_direction(&mut self, is_directed: bool) {
        self.is_directed = *self.flags.is_directed.get_or_insert(is_directed);
    }

    /// Takes the direction that is usual for the format, and says so, unless one is given already.
    pub(super) fn assume_direction(&mut self, is_directed: bool) {
        if self.flags.is_directed.is_none() {
            self.remark(match is_directed {
                true => "edges are read as one-way (--undirected makes them two-way)",
                false => "edges are read as two-way (--directed makes them one-way)",
            });
        }
        self.state_direction(is_directed);
    }

    pub(super) fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Takes the graph of a parser that knows its direction and its attributes itself.
    pub(super) fn adopt(&mut self, builder: Builder) {
        self.state_direction(builder.is_directed());
        self.builder = builder;
    }

    pub(super) fn remark(&mut self, remark: impl Into<String>) {
        self.remarks.push(remark.into());
    }

    /// Says which column or attribute holds the costs.
    pub(super) fn name_cost(&mut self, name: &str) {
        let is_obvious = self.flags.cost.is_some()
            || ["cost", "weight"].iter().any(|usual| usual.eq_ignore_ascii_case(name));
        if !std::mem::replace(&mut self.has_named_cost, true) && !is_obvious {
            self.remark(format!("the costs are from {name:?}"));
        }
    }

    /// Adds an edge, whose cost stands at `offset`.
    pub(super) fn edge(
        &mut self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<()> {
        let cost = self.checked(offset, from, to, cost)?;
        self.builder.add_edge(from, to, cost);
        Ok(())
    }

    /// The cost that an edge gets, if it may be added.
    pub(super) fn checked(
        &self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<f64> {
        self.flags.check_cancel()?;
        let cost = cost.unwrap_or(1.0);
        if !(cost.is_finite() && cost >= 0.0) {
            let message = format!("the edge from {from:?} to {to:?} costs {cost}");
            return Err(Fault::new(offset, message).help("use a finite number, 0 or more"));
        }
        Ok(cost)
    }

    /// Adds an edge that leads both ways even if the others do not.
    pub(super) fn two_way_edge(
        &mut self,
        offset: usize,
        from: &str,
        to: &str,
        cost: Option<f64>,
    ) -> Result<()> {
        self.edge(offset, from, to, cost)?;
        if self.is_directed && from != to { self.edge(offset, to, from, cost) } else { Ok(()) }
    }

    pub(super) fn estimate(&mut self, offset: usize, node: &str, value: f64) {
        self.estimates.push((offset, node.to_owned(), value));
    }

    pub(super) fn finish(mut self) -> Result<Reading> {
        if let (Some(name), false) = (self.flags.cost, self.has_named_cost) {
            return Err(Fault::new(None, format!("--cost names {name:?}, which no edge has")));
        }
        let start = self.flags.start.map(|name| (None, name.to_owned())).or(self.start.take());
        let goals = self.flags.goal.map(|names| self.listed(None, names)).or(self.goals.take());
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
        let graph = builder.build(&start.1, goals.iter().map(|goal| &goal.1)).map_err(|error| {
            let offset = match error.place() {
                Place::Start => start.0,
                Place::Goal(place) => goals.get(place).and_then(|goal| goal.0),
                Place::Estimate(place) => self.estimates.get(place).map(|estimate| estimate.0),
                _ => None,
            };
            let help = self.node_help.filter(|_| matches!(error, GraphError::UnknownNode { .. }));
            Fault::new(offset, &error).help(help.unwrap_or_else(|| error.fix()))
        })?;
        let note = (!self.remarks.is_empty()).then(|| self.remarks.join("; "));
        let positions = positions::completed(&self.positions, graph.network().node_count());
        Ok(Reading { graph, note, positions })
    }

    /// One node, or else several with commas between them.
    pub(super) fn listed(&self, offset: Option<usize>, names: &str) -> Vec<Mention> {
        if self.builder.node(names).is_some() || names.starts_with('(') {
            return vec![(offset, names.to_owned())];
        }
        names.split(',').map(|name| (offset, name.trim().to_owned())).collect()
    }

    fn missing(&self, what: &str, flags: &str) -> Fault {
        let nodes = self.builder.network().node_weights().take(5).map(|name| format!("{name:?}"));
        let examples = || format!("its first nodes are {}", nodes.collect::<Vec<_>>().join(", "));
        let help = self.node_help.clone().unwrap_or_else(examples);
        Fault::new(None, format!("this graph has no {what}: say {flags}")).help(help)
    }
}
