//! A recording as the table of a textbook.

use std::collections::BTreeSet;
use std::io::{self, Write};

use search::{Rank, Strategy};

use crate::recording::{Arrival, Ending, Exit, Recording};
use crate::text::{Number, printable};

/// How many nodes a list names before it only counts the rest.
const LISTED: usize = 8;
/// How many states of a solution are named.
const PATH_LISTED: usize = 100;
/// A longer cell pushes the rest of its line aside, rather than widen its column for every line.
const WIDEST: usize = 48;

const HEADINGS: [&str; 7] = ["step", "selected", "g", "h", "f", "children", "frontier"];
const IS_NUMERIC: [bool; 7] = [true, false, true, true, true, false, false];
const F: usize = 4;
const CHILDREN: usize = 5;

enum Line {
    Cells([String; 7]),
    /// A remark across all columns.
    Note(String),
}

/// The nodes that wait, in order: the forward half, then the backward half.
type Frontier = [BTreeSet<(Rank, usize)>; 2];

impl Recording {
    /// Writes a row a step: the node selected with its g, h and f, its children and what became of
    /// each, and the frontier afterwards, next node first. The outcome and the counts follow.
    ///
    /// A strategy that ignores costs has no column for f.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_table(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        writeln!(out, "{}: {}\n", self.heading(), self.strategy.guarantee())?;
        write_lines(&self.lines(), self.strategy.priority(0.0, 0.0).is_some(), out)?;
        writeln!(out)?;
        if let Some(notice) = self.cut_notice() {
            writeln!(out, "{notice}")?;
        }
        writeln!(out, "{}", self.verdict())?;
        if let Ending::Solved(solution) = &self.ending {
            let names = solution.labels.iter().map(|&label| printable(&self.strings[label]));
            writeln!(out, "{}", clipped(names, PATH_LISTED, " → "))?;
        }
        let search::Stats { expanded, generated, max_frontier, stored, .. } = self.stats;
        write!(out, "expanded {expanded}, generated {generated}, ")?;
        writeln!(out, "max frontier {max_frontier}, stored {stored}")
    }

    fn lines(&self) -> Vec<Line> {
        let mut changes = vec![Vec::new(); self.steps() + 2];
        for (index, node) in self.log.nodes.iter().enumerate() {
            changes[node.born].push(index);
            if let Some((time, _)) = node.exit {
                changes[time].push(index);
            }
        }
        let mut lines = vec![Line::Cells(HEADINGS.map(String::from))];
        let mut frontier = Frontier::default();
        for (time, changed) in changes[..=self.steps()].iter().enumerate() {
            // Each node is listed once as it joins and once as it leaves.
            for &index in changed {
                let node = &self.log.nodes[index];
                let half = &mut frontier[usize::from(node.backward)];
                if let Some(rank) = node.rank
                    && !half.remove(&(rank, index))
                {
                    half.insert((rank, index));
                }
            }
            let waiting = self.frontier_cell(&frontier);
            if time == 0 {
                lines.push(Line::Cells(["0", "", "", "", "", "", &waiting].map(String::from)));
            } else {
                lines.extend(self.note(time, changed).map(Line::Note));
                self.push_step(time, waiting, &mut lines);
            }
        }
        lines
    }

    /// What happens just before the selection at `time`: a new round, or a cut of the beam.
    fn note(&self, time: usize, changed: &[usize]) -> Option<String> {
        if let Some(bound) = self.log.steps[time - 1].new_bound {
            let measure = if self.strategy == Strategy::Iddfs { "depth" } else { "f" };
            return Some(format!("new round: {measure} ≤ {}", Number::rounded(bound)));
        }
        let is_dropped = |&&node: &&usize| self.log.nodes[node].exit == Some((time, Exit::Dropped));
        let dropped = Vec::from_iter(changed.iter().filter(is_dropped));
        let entries = dropped.iter().map(|&&node| self.entry(node));
        (!dropped.is_empty()).then(|| format!("the beam drops {}", clipped(entries, LISTED, ", ")))
    }

    fn push_step(&self, time: usize, frontier: String, lines: &mut Vec<Line>) {
        let step = &self.log.steps[time - 1];
        let node = &self.log.nodes[step.node];
        let remark = match &step.children {
            Some(_) => "(none)",
            None if self.log.goals.contains(&step.node) => "(goal)",
            None if time == self.steps() && !self.is_cut() && self.stopped().is_some() => {
                "(stopped)"
            }
            None => "(at the depth bound)",
        };
        let mut children = step.children.clone().unwrap_or_default().map(|node| self.child(node));
        let half = if node.backward { " (backward)" } else { "" };
        lines.push(Line::Cells([
            time.to_string(),
            printable(&self.strings[node.label]) + half,
            Number::rounded(node.g).to_string(),
            Number::rounded(node.h).to_string(),
            self.f(node).map(|f| f.to_string()).unwrap_or_default(),
            children.next().unwrap_or_else(|| remark.into()),
            frontier,
        ]));
        lines.extend(children.map(|child| {
            let mut cells = <[String; 7]>::default();
            cells[CHILDREN] = child;
            Line::Cells(cells)
        }));
    }

    fn child(&self, node: usize) -> String {
        let fate = match self.log.nodes[node].arrival {
            Arrival::Added => "added",
            Arrival::Improved => "improved",
            Arrival::Reopened => "improved, reopened",
            Arrival::Seen => "already seen",
            Arrival::BeyondBound => "beyond the bound",
        };
        let is_found = self.log.goals.contains(&node) && self.log.nodes[node].exit.is_none();
        let found = match self.log.goals.len() {
            1 if is_found => ", goal",
            2 if is_found && self.log.goals.iter().max() == Some(&node) => ", the halves meet",
            _ => "",
        };
        format!("{}: {fate}{found}", self.entry(node))
    }

    fn frontier_cell(&self, [forward, backward]: &Frontier) -> String {
        let list = |half: &BTreeSet<(Rank, usize)>| match half.is_empty() {
            true => "(empty)".into(),
            false => clipped(half.iter().map(|&(_, node)| self.entry(node)), LISTED, ", "),
        };
        match self.strategy {
            Strategy::Bidirectional => {
                format!("forward: {}; backward: {}", list(forward), list(backward))
            }
            _ => list(forward),
        }
    }

    /// A node's name, with its f if it has one.
    fn entry(&self, node: usize) -> String {
        let node = &self.log.nodes[node];
        let name = printable(&self.strings[node.label]);
        match self.f(node) {
            Some(f) => format!("{name} ({f})"),
            None => name,
        }
    }
}

fn clipped(items: impl ExactSizeIterator<Item = String>, most: usize, separator: &str) -> String {
    let rest = items.len().saturating_sub(most);
    let more = (rest > 0).then(|| format!("… {rest} more"));
    Vec::from_iter(items.take(most).chain(more)).join(separator)
}

fn write_lines(lines: &[Line], has_f: bool, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let mut widths = [0; 7];
    for line in lines {
        if let Line::Cells(cells) = line {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.chars().count().min(WIDEST).max(*width);
            }
        }
    }
    for line in lines {
        match line {
            Line::Note(note) => writeln!(out, "{:1$}  -- {note}", "", widths[0])?,
            Line::Cells(cells) => {
                let columns = (0..cells.len()).filter(|&column| has_f || column != F);
                let padded = columns.map(|column| match IS_NUMERIC[column] {
                    true => format!("{:>1$}  ", cells[column], widths[column]),
                    false => format!("{:<1$}  ", cells[column], widths[column]),
                });
                writeln!(out, "{}", padded.collect::<String>().trim_end())?;
            }
        }
    }
    Ok(())
}
