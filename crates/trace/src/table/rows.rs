//! The cells of a recording's table, as plain text that is not yet escaped.

use std::collections::BTreeSet;

use display::Number;
use search::{Strategy, Visited};

use crate::recording::{Exit, Recording};

pub(super) enum Row {
    Step(Cells),
    /// What happens between two steps.
    Note(String),
}

#[derive(Default)]
pub(super) struct Cells {
    /// The step, the node selected, and its g, h and perhaps f.
    pub(super) selection: Vec<String>,
    pub(super) children: Vec<String>,
    pub(super) frontier: String,
}

impl Cells {
    /// One escaped text for each column, with `separator` between the children.
    pub(super) fn escaped(&self, escape: fn(&str) -> String, separator: &str) -> Vec<String> {
        let children = Vec::from_iter(self.children.iter().map(|child| escape(child)));
        let selection = self.selection.iter().map(|cell| escape(cell));
        selection.chain([children.join(separator), escape(&self.frontier)]).collect()
    }
}

/// The forward half and the backward half of the frontier, as positions in the recording's `order`.
type Frontier = [BTreeSet<usize>; 2];

impl Recording {
    pub(super) fn headings(&self) -> Vec<&'static str> {
        let has_f = self.method.strategy.priority(0.0, 0.0).is_some();
        let mut headings = vec!["step", "selected", "g", "h", "f", "children", "frontier"];
        headings.retain(|&heading| heading != "f" || has_f);
        headings
    }

    /// The rows. A list names `listed` nodes, and only counts the rest.
    pub(super) fn rows(&self, listed: usize) -> Vec<Row> {
        // For each step, the positions of the nodes that join or leave the frontier at it.
        let mut changes = vec![Vec::new(); self.steps() + 2];
        for (position, &node) in self.order.iter().enumerate() {
            let node = &self.log.nodes[node];
            changes[node.generated_at].push(position);
            if let Some((time, _)) = node.exit {
                changes[time].push(position);
            }
        }
        let (mut rows, mut frontier) = (Vec::new(), Frontier::default());
        for (time, changed) in changes[..=self.steps()].iter().enumerate() {
            // Each node is listed once as it joins and once as it leaves.
            for &position in changed {
                let half =
                    &mut frontier[usize::from(self.log.nodes[self.order[position]].backward)];
                if !half.remove(&position) {
                    half.insert(position);
                }
            }
            let frontier = self.frontier_cell(&frontier, listed);
            if time == 0 {
                let mut selection = vec![String::new(); self.headings().len() - 2];
                selection[0] = "0".into();
                rows.push(Row::Step(Cells { selection, frontier, ..Cells::default() }));
            } else {
                rows.extend(self.notes(time, changed, listed));
                rows.push(Row::Step(self.step_cells(time, frontier)));
            }
        }
        // The last nodes may be dropped with no selection after them.
        if !self.is_cut() {
            rows.extend(self.notes(self.steps() + 1, &changes[self.steps() + 1], listed));
        }
        rows
    }

    /// What happens just before the selection at `time`: nodes are dropped, or a new round begins.
    fn notes(&self, time: usize, changed: &[usize], listed: usize) -> Vec<Row> {
        let (mut notes, strategy) = (Vec::new(), self.method.strategy);
        let mut dropped = Vec::from_iter(changed.iter().map(|&position| self.order[position]));
        dropped.retain(|&node| self.log.nodes[node].exit == Some((time, Exit::Dropped)));
        dropped.sort_unstable();
        dropped.dedup();
        if !dropped.is_empty() {
            let those = clipped(dropped.iter().map(|&node| self.node_text(node)), listed, ", ");
            notes.push(match strategy {
                _ if self.method.conventions.visited == Some(Visited::Expanded) => {
                    format!("drop {those}: {}", self.method.why_dropped())
                }
                Strategy::Beam { .. } | Strategy::AnytimeBeam => format!("the beam drops {those}"),
                _ => format!("pruned: {those}"),
            });
        }
        if let Some(bound) = self.step_at(time).and_then(|step| step.new_bound).map(Number) {
            notes.push(match strategy {
                Strategy::AnytimeBeam => format!("new pass: width {bound}"),
                Strategy::Iddfs => format!("new round: depth ≤ {bound}"),
                _ => format!("new round: f ≤ {bound}"),
            });
        }
        notes.into_iter().map(Row::Note).collect()
    }

    fn step_cells(&self, time: usize, frontier: String) -> Cells {
        let step = &self.log.steps[time - 1];
        let node = &self.log.nodes[step.node];
        let mut children = Vec::from_iter(
            step.children.clone().unwrap_or_default().map(|node| self.child_text(node)),
        );
        if children.is_empty() {
            children.push(self.why_childless(time).into());
        }
        let half = if node.backward { " (backward)" } else { "" };
        let mut selection = vec![time.to_string(), format!("{}{half}", self.label(step.node))];
        selection.extend(
            [Number(node.g), Number(node.h)].into_iter().chain(self.f(node)).map(|n| n.to_string()),
        );
        Cells { selection, children, frontier }
    }

    fn why_childless(&self, time: usize) -> &'static str {
        let step = &self.log.steps[time - 1];
        let is_at_depth = |depth: u32| self.depth(step.node) == depth as usize;
        match &step.children {
            None if step.is_improvement => "(the best solution so far)",
            Some(_) => "(none)",
            None if self.log.goals.contains(&step.node) => "(goal)",
            None if self.method.conventions.depth_limit.is_some_and(is_at_depth) => {
                "(at the depth limit)"
            }
            None if time == self.steps() && !self.is_cut() && self.stopped().is_some() => {
                "(stopped)"
            }
            None => "(at the depth bound)",
        }
    }

    fn child_text(&self, node: usize) -> String {
        let is_found = self.log.goals.contains(&node) && self.log.nodes[node].exit.is_none();
        let found = match self.log.goals.len() {
            1 if is_found => ", goal",
            2 if is_found && self.log.goals.iter().max() == Some(&node) => ", the halves meet",
            _ => "",
        };
        format!("{}: {}{found}", self.node_text(node), self.arrival_text(node))
    }

    fn frontier_cell(&self, [forward, backward]: &Frontier, listed: usize) -> String {
        let list = |half: &BTreeSet<usize>| {
            if half.is_empty() {
                return "(empty)".into();
            }
            clipped(half.iter().map(|&position| self.node_text(self.order[position])), listed, ", ")
        };
        if self.method.strategy.is_bidirectional() {
            format!("forward: {}; backward: {}", list(forward), list(backward))
        } else {
            list(forward)
        }
    }

    /// A node's name, with its f if it has one.
    fn node_text(&self, node: usize) -> String {
        match self.f(&self.log.nodes[node]) {
            Some(f) => format!("{} ({f})", self.label(node)),
            None => self.label(node).to_owned(),
        }
    }
}

/// The first `most` items, and a count of the rest.
pub(super) fn clipped(
    items: impl ExactSizeIterator<Item = String>,
    most: usize,
    separator: &str,
) -> String {
    let rest = items.len().saturating_sub(most);
    let more = (rest > 0).then(|| format!("… {rest} more"));
    Vec::from_iter(items.take(most).chain(more)).join(separator)
}
