//! The formats of the DIMACS challenges: `p sp` with one-way arcs, and `p edge` with two-way edges.

use search::Cancel;

use super::builder::Builder;
use super::syntax_error::{SyntaxError, parse_cost};

/// How many edges are added at a time.
const BATCH: usize = 256;

/// The line `p sp NODES ARCS`.
struct Header<'a> {
    offset: usize,
    problem: &'a str,
    nodes: u32,
    edges: usize,
}

/// Whether a text begins as a DIMACS file does.
#[doc(hidden)] // A guess for `backtrek-kinds`, which may change.
pub fn is_dimacs(text: &str) -> bool {
    lines(text).next().and_then(header).is_some()
}

/// Reads a DIMACS graph, whose nodes are the numbers from 1.
///
/// ```
/// use classics::graph::parse_dimacs;
///
/// let roads = parse_dimacs("p sp 3 2\na 1 2 5\na 2 3 4", &search::Cancel::new())?;
/// assert!(roads.build("1", ["3"])?.is_directed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first line that is wrong, if the number of arcs is not the stated one, or once `cancel`
/// is triggered.
pub fn parse_dimacs(text: &str, cancel: &Cancel) -> Result<Builder, SyntaxError> {
    let mut lines = lines(text);
    let no_header = || SyntaxError::new(0, "expected the line `p sp NODES ARCS`");
    let header = lines.next().and_then(header).ok_or_else(no_header)?;
    let (letter, form) = match header.problem {
        "sp" => ("a", "a FROM TO COST"),
        "edge" | "edges" | "col" => ("e", "e FROM TO"),
        other => {
            let message = format!("the problem `{other}` has no paths; expected `sp` or `edge`");
            return Err(SyntaxError::new(header.offset, message));
        }
    };
    let is_directed = letter == "a";
    let mut builder = Builder::default().directed(is_directed);
    builder.add_numbered_nodes(1..u64::from(header.nodes) + 1);
    let mut batch = Vec::new();
    for (offset, line) in lines {
        SyntaxError::if_cancelled(offset, cancel)?;
        let mut words = line.split_ascii_whitespace();
        let (from, to, cost) = match std::array::from_fn(|_| words.next()) {
            [Some(first), Some(from), Some(to), Some(text), None] if first == letter => {
                (from, to, parse_cost(offset, text)?)
            }
            [Some("e"), Some(from), Some(to), None, None] if !is_directed => (from, to, 1.0),
            _ => return Err(SyntaxError::new(offset, format!("expected `{form}`"))),
        };
        batch.push((header.node(offset, from)?, header.node(offset, to)?, cost));
        if batch.len() == BATCH {
            builder.add_edges(&batch);
            batch.clear();
        }
    }
    builder.add_edges(&batch);
    let (stated, found) = (header.edges, builder.network().edge_count());
    // Published `p edge` files often count or list each edge once for each direction.
    let differs_twofold = 2 * found == stated || stated.checked_mul(2) == Some(found);
    if found != stated && (is_directed || !differs_twofold) {
        let message = format!("this line promises {stated} edges, but {found} follow");
        return Err(SyntaxError::new(header.offset, message));
    }
    Ok(builder)
}

impl Header<'_> {
    /// The name of the node with this number, which has no sign or leading zeros.
    fn node<'a>(&self, offset: usize, word: &'a str) -> Result<&'a str, SyntaxError> {
        if word.parse().is_ok_and(|number: u32| (1..=self.nodes).contains(&number)) {
            return Ok(word.trim_start_matches(['+', '0']));
        }
        let message = format!("the node {word:?} is not a number from 1 to {}", self.nodes);
        Err(SyntaxError::new(offset, message))
    }
}

/// The lines that are not comments, each with its byte offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        next += line.len();
        let content = line.trim();
        (!content.is_empty() && !content.starts_with(['c', '#']))
            .then(|| (next - line.len(), content))
    })
}

fn header((offset, line): (usize, &str)) -> Option<Header<'_>> {
    let mut words = line.split_ascii_whitespace();
    let [Some("p"), Some(problem), Some(nodes), Some(edges), None] =
        std::array::from_fn(|_| words.next())
    else {
        return None;
    };
    let is_word = problem.len() > 1 && problem.bytes().all(|byte| byte.is_ascii_lowercase());
    is_word.then_some(Header {
        offset,
        problem,
        nodes: nodes.parse().ok()?,
        edges: edges.parse().ok()?,
    })
}
