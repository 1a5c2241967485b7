//! A recording's explored tree, for Graphviz.

use std::io::{self, Write};

use display::{Number, escape};
use petgraph::dot::{Config, Dot};
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};

use crate::recording::{Exit, Recording, move_cost};

const ON_SOLUTION: &str = r##"penwidth = 3 color = "#b3400a" "##;

/// A graph whose weights are DOT attributes.
type Tree = DiGraph<String, String>;

/// Writes the trees of `recordings` as one graph in the DOT language, each in a box of its own if there
/// are several. See [`Recording::write_dot`].
///
/// # Errors
/// Those of `out`.
pub fn write_dot(recordings: &[Recording], out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let (mut tree, mut clusters) = (Tree::new(), String::new());
    for (number, recording) in recordings.iter().enumerate() {
        let first = tree.node_count();
        recording.add_to(&mut tree);
        let members: String = (first..tree.node_count()).map(|node| format!("{node} ")).collect();
        clusters +=
            &format!("    subgraph cluster_{number} {{ {}{members}}}\n", recording.caption());
    }
    let (caption, clusters) = match recordings {
        [only] => (only.caption(), ""),
        _ => (String::new(), &*clusters),
    };
    writeln!(out, "digraph search {{")?;
    writeln!(out, "    graph [ {caption}labelloc = t ordering = out ]")?;
    writeln!(out, "    node [ shape = box style = rounded ]")?;
    let config = [Config::GraphContentOnly, Config::NodeNoLabel, Config::EdgeNoLabel];
    let edge = |_, edge: EdgeReference<'_, String>| edge.weight().clone();
    let node = |_, (_, attributes): (NodeIndex, &String)| attributes.clone();
    writeln!(out, "{}{clusters}}}", Dot::with_attr_getters(&tree, &config, &edge, &node))
}

impl Recording {
    /// Writes the tree of the nodes that joined the frontier, in the DOT language.
    ///
    /// Expanded nodes are numbered in order, and the others are dashed. The solution has heavy
    /// lines and its goal a double border. Each round of iterative deepening is a tree of its own.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_dot(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        write_dot(std::slice::from_ref(self), out)
    }

    fn caption(&self) -> String {
        let lines = [self.method.heading(), self.method.conventions_text(), self.verdict()];
        label(lines.into_iter().chain(self.cut_notice()))
    }

    /// Adds its nodes and edges to `tree`.
    fn add_to(&self, tree: &mut Tree) {
        let (nodes, numbers, solution) =
            (&self.log.nodes, self.expansion_numbers(), self.solution_nodes());
        let mut in_tree = vec![NodeIndex::end(); nodes.len()];
        for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.has_joined()) {
            let mark = if solution.contains(&index) { ON_SOLUTION } else { "" };
            in_tree[index] =
                tree.add_node(self.attributes(index, numbers.get(&index).copied()) + mark);
            if let Some(parent) = node.parent {
                let cost = Number(move_cost(nodes[parent].g, node.g));
                let direction = if node.backward { "dir = back " } else { "" };
                let attributes = label([format!(" {cost}")]) + direction + mark;
                tree.add_edge(in_tree[parent], in_tree[index], attributes);
            }
        }
        if let [forward, backward] = self.log.goals[..] {
            let attributes = label([" meet".into()]) + "dir = none style = dotted " + ON_SOLUTION;
            tree.add_edge(in_tree[forward], in_tree[backward], attributes + "constraint = false ");
        }
    }

    fn attributes(&self, index: usize, number: Option<usize>) -> String {
        let node = &self.log.nodes[index];
        let number = number.map(|number| format!("{number}. "));
        let name = number.clone().unwrap_or_default() + &self.strings[node.label];
        let remark = match node.exit {
            Some((_, Exit::Replaced)) => Some("replaced".into()),
            Some((_, Exit::Dropped)) => Some("dropped".into()),
            _ => None,
        };
        let style = match number {
            _ if self.log.goals.contains(&index) => "peripheries = 2 ",
            Some(_) => "",
            None => r#"style = "rounded,dashed" "#,
        };
        label([name, self.costs_text(node)].into_iter().chain(remark)) + style
    }
}

/// A `label` attribute that shows `lines` as they are. petgraph's own escaping is not used, because
/// it lets entities such as `&lt;` through.
fn label(lines: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = lines.into_iter().map(|line| escape::dot(&line)).collect();
    format!("label = \"{}\" ", lines.join(r"\n"))
}
