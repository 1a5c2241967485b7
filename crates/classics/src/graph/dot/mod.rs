//! Graphviz's DOT language, as <https://graphviz.org/doc/info/lang.html> defines it.

mod attributes;
mod edges;
mod lexer;

use std::collections::{BTreeMap, HashSet};

use attributes::{Attribute, EdgeAttributes};
use edges::{Edge, Edges};
use lexer::{Lexer, Token};
use petgraph::graph::NodeIndex;
use search::Cancel;

use super::builder::Builder;
use super::syntax_error::{SyntaxError, parse_cost};

const MAX_DEPTH: usize = 64;
/// `{a b} -> {c d}` multiplies edges, so a short text could ask for any number. A text may have
/// this many, or else one for each of its bytes.
const MAX_EDGES: usize = 1 << 20;

/// Whether a text begins as a DOT graph does.
#[doc(hidden)] // A guess for `backtrek-kinds`, which may change.
pub fn is_dot(text: &str) -> bool {
    Lexer::new(text).is_ok_and(|mut lexer| header(&mut lexer).is_ok() && lexer.is("{"))
}

/// Reads a DOT graph.
///
/// An edge's cost is its attribute `cost_name` or, without that, the first that it has of `cost`,
/// `weight`, `distance`, `dist`, `length`, a `label` or `xlabel` that is a number, and `len`. Otherwise
/// it is 1. A node's `h` is its estimate, and its `label` is a second name by which it may be the start
/// or a goal.
///
/// ```
/// use classics::graph::parse_dot;
///
/// let roads = parse_dot("digraph { a -> {b c} [weight=2] }", None, &search::Cancel::new())?;
/// assert_eq!(roads.build("a", ["c"])?.network().edge_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first fault of syntax, at a cost that is not a finite number from 0 up, or once `cancel`
/// is triggered.
pub fn parse_dot(
    text: &str,
    cost_name: Option<&str>,
    cancel: &Cancel,
) -> Result<Builder, SyntaxError> {
    let mut lexer = Lexer::new(text)?;
    let edges = header(&mut lexer)?;
    let mut parser = Parser {
        lexer,
        cost_name,
        cancel,
        builder: Builder::default(),
        edges,
        estimates: BTreeMap::new(),
        edges_left: MAX_EDGES.max(text.len()),
    };
    parser.block(EdgeAttributes::default(), 0)?;
    parser.lexer.eat(";")?;
    if parser.lexer.token != Token::End {
        return Err(parser.lexer.expected("nothing after the graph"));
    }
    if let Some(name) = cost_name
        && !parser.edges.have_costs()
    {
        return Err(SyntaxError::new(0, format!("no edge has the attribute `{name}`")));
    }
    Ok(parser.finish())
}

/// Reads what comes before the first brace, and gives an empty list of edges for that type of graph.
fn header(lexer: &mut Lexer<'_>) -> Result<Edges, SyntaxError> {
    let (is_strict, is_digraph) = (lexer.eat("strict")?, lexer.eat("digraph")?);
    if !is_digraph {
        lexer.expect("graph")?;
    }
    lexer.skip_id()?;
    Ok(Edges::new(is_strict, is_digraph))
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    cost_name: Option<&'a str>,
    cancel: &'a Cancel,
    builder: Builder,
    edges: Edges,
    estimates: BTreeMap<NodeIndex, f64>,
    /// How many more edges the text may have.
    edges_left: usize,
}

impl<'a> Parser<'a> {
    /// Reads statements in braces, and gives their nodes if they are a subgraph.
    fn block(
        &mut self,
        mut defaults: EdgeAttributes,
        depth: usize,
    ) -> Result<Vec<NodeIndex>, SyntaxError> {
        if depth == MAX_DEPTH {
            return Err(self
                .lexer
                .error(format!("subgraphs are nested more than {MAX_DEPTH} deep")));
        }
        self.lexer.expect("{")?;
        let (mut nodes, mut seen) = (Vec::new(), HashSet::new());
        while !self.lexer.eat("}")? {
            SyntaxError::if_cancelled(self.lexer.offset, self.cancel)?;
            if self.lexer.token == Token::End {
                return Err(self.lexer.expected("`}`"));
            } else if self.lexer.eat("edge")? {
                defaults = self.edge_attributes()?.or(defaults);
            } else if self.lexer.eat("node")? || self.lexer.eat("graph")? {
                self.attributes()?;
            } else if !self.lexer.eat(";")? {
                let named = self.statement(defaults, depth)?.into_iter().flatten();
                nodes.extend(named.filter(|&node| depth > 0 && seen.insert(node)));
            }
        }
        Ok(nodes)
    }

    /// Reads nodes, a subgraph or a chain of edges, and gives the nodes between the arrows.
    fn statement(
        &mut self,
        defaults: EdgeAttributes,
        depth: usize,
    ) -> Result<Vec<Vec<NodeIndex>>, SyntaxError> {
        let (arrow, other) = if self.edges.is_digraph { ("->", "--") } else { ("--", "->") };
        let mut chain = vec![self.group(defaults, depth)?];
        while self.lexer.eat(arrow)? {
            chain.push(self.group(defaults, depth)?);
        }
        if self.lexer.is(other) {
            return Err(self
                .lexer
                .error("a `digraph` has `->` for its edges, and a `graph` has `--`"));
        }
        if let [nodes] = &chain[..] {
            self.node_attributes(nodes)?;
            return Ok(chain);
        }
        let own = self.edge_attributes()?;
        for pair in chain.windows(2) {
            let left = self.edges_left.checked_sub(pair[0].len().saturating_mul(pair[1].len()));
            self.edges_left =
                left.ok_or_else(|| self.lexer.error("the subgraphs multiply to too many edges"))?;
            for &from in &pair[0] {
                for &to in &pair[1] {
                    self.edges.add(Edge { ends: [from, to], own, defaults });
                }
            }
        }
        Ok(chain)
    }

    /// Reads a subgraph, nodes with commas between them, or `name = value`, which has no nodes.
    fn group(
        &mut self,
        defaults: EdgeAttributes,
        depth: usize,
    ) -> Result<Vec<NodeIndex>, SyntaxError> {
        if self.lexer.eat("subgraph")? || self.lexer.is("{") {
            self.lexer.skip_id()?;
            return self.block(defaults, depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            let name = self.lexer.id()?;
            if self.lexer.eat("=")? {
                self.lexer.id()?;
                return Ok(nodes);
            }
            nodes.push(self.builder.add_node(&name));
            // A port only says where a line meets the node.
            while self.lexer.eat(":")? {
                self.lexer.id()?;
            }
            if !self.lexer.eat(",")? {
                return Ok(nodes);
            }
        }
    }

    fn attributes(&mut self) -> Result<Vec<Attribute<'a>>, SyntaxError> {
        let mut attributes = Vec::new();
        while self.lexer.eat("[")? {
            while !self.lexer.eat("]")? {
                let name = self.lexer.id()?;
                self.lexer.expect("=")?;
                let offset = self.lexer.offset;
                attributes.push(Attribute { name, value: self.lexer.id()?, offset });
                while self.lexer.eat(",")? || self.lexer.eat(";")? {}
            }
        }
        Ok(attributes)
    }

    fn edge_attributes(&mut self) -> Result<EdgeAttributes, SyntaxError> {
        EdgeAttributes::new(&self.attributes()?, self.cost_name)
    }

    /// Reads the attributes of `nodes`.
    fn node_attributes(&mut self, nodes: &[NodeIndex]) -> Result<(), SyntaxError> {
        let attributes = self.attributes()?;
        let last = |names: &[&str]| attributes.iter().rfind(|each| names.contains(&&*each.name));
        if let (Some(label), &[node]) = (last(&["label"]), nodes) {
            // petgraph writes a name with its quotes.
            self.builder.add_label(node, label.value.trim_matches('"').to_owned());
        }
        if let Some(Attribute { value, offset, .. }) = last(&["h", "heuristic"]) {
            let estimate = parse_cost(*offset, value)?;
            self.estimates.extend(nodes.iter().map(|&node| (node, estimate)));
        }
        Ok(())
    }

    fn finish(self) -> Builder {
        let mut builder = self.edges.add_to(self.builder);
        for (node, estimate) in self.estimates {
            let name = builder.network()[node].clone();
            builder = builder.estimate(&name, estimate);
        }
        builder
    }
}
