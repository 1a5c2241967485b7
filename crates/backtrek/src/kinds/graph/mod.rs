//! Weighted graphs.

mod chart;

use std::fmt;

use classics::graph::{self, Heuristic, Place};
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::heuristic;
use crate::{Document, Done, InputError, Kind, Puzzle, Task};

pub(crate) struct Graph(graph::Graph);

#[derive(Deserialize)]
struct Description {
    start: String,
    #[expect(dead_code, reason = "it is a name or a list of names, and is read by itself")]
    goal: IgnoredAny,
    #[serde(default)]
    directed: bool,
    edges: Vec<Edge>,
    #[serde(default, deserialize_with = "in_order")]
    heuristic: Vec<(String, f64)>,
}

#[derive(Deserialize)]
#[serde(expecting = "an edge, as [from, to] or [from, to, cost]")]
struct Edge(String, String, #[serde(default)] Option<f64>);

/// Reads a mapping with its order and any repeated key, which a map type would lose.
fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, f64)>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, f64)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a number for each node")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    deserializer.deserialize_map(Entries)
}

impl Puzzle for Graph {
    fn kind() -> Kind {
        Kind::new("graph", "the cheapest path in a weighted graph")
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            // Nobody has checked a file's heuristic, so only a strategy that ignores it is sure to be exact.
            .strategy(search::Strategy::UniformCost)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let Description { start, directed, edges, heuristic, .. } = document.parse()?;
        let goals: Vec<String> = match document.list_depth("goal") {
            0 => document.value("goal")?.into_iter().collect(),
            _ => document.value("goal")?.unwrap_or_default(),
        };
        let builder = graph::Graph::builder().directed(directed);
        let builder = edges
            .iter()
            .fold(builder, |builder, Edge(from, to, cost)| builder.edge(from, to, *cost));
        let builder =
            heuristic.iter().fold(builder, |builder, (node, value)| builder.estimate(node, *value));
        builder.build(&start, goals).map(Self).map_err(|error| {
            let located = match error.place() {
                Place::Goal(place) => document.error(&["goal", &place.to_string()], &error),
                Place::Edge(place) => document.error(&["edges", &place.to_string(), "2"], &error),
                Place::Estimate(place) => {
                    document.error(&["heuristic", &heuristic[place].0], &error)
                }
                _ => document.error(&["start"], &error),
            };
            located.help(error.fix())
        })
    }

    fn search(&self, task: Task) -> Done {
        let problem =
            heuristic(&task).into_iter().fold(self.0.clone(), graph::Graph::with_heuristic);
        task.search(problem, self.0.start(), &chart::Chart::new(&self.0))
    }
}
