//! The flags for reading a graph. They override what the input says.

use plugin::{KindOption, Options};
use search::Cancel;

use super::error::{ReadError, Result};

pub(crate) fn options() -> [KindOption; 5] {
    [
        KindOption::new("start", "X", "The node where the path begins"),
        KindOption::new("goal", "X", "The node where it ends, or several with commas between them"),
        KindOption::switch("directed", "Read each edge of a graph as one-way"),
        KindOption::switch("undirected", "Read each edge of a graph as two-way"),
        KindOption::new("cost", "NAME", "The column or attribute that holds an edge's cost"),
    ]
}

#[derive(Clone, Copy)]
pub(super) struct Flags<'a> {
    pub(super) start: Option<&'a str>,
    pub(super) goal: Option<&'a str>,
    pub(super) is_directed: Option<bool>,
    pub(super) cost: Option<&'a str>,
    pub(super) cancel: &'a Cancel,
}

impl<'a> Flags<'a> {
    pub(super) fn new(options: &'a Options, cancel: &'a Cancel) -> Result<Self> {
        let is_directed = match (options.has("directed"), options.has("undirected")) {
            (true, true) => {
                return Err(ReadError::new(
                    None,
                    "--directed and --undirected contradict each other",
                ));
            }
            (false, false) => None,
            (is_directed, _) => Some(is_directed),
        };
        let [start, goal, cost] = ["start", "goal", "cost"].map(|name| options.get(name));
        Ok(Self { start, goal, is_directed, cost, cancel })
    }
}
