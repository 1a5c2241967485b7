//! Weighted graphs.

mod generator;
mod read;
mod view;

use classics::graph::{self, Heuristic, NodeIndex};
use plugin::{
    Document, Done, Error, Fit, Generator, GeneratorSettings, InputError, Kind, Puzzle, Task, Text,
};
use search::Strategy;
use trace::View;
use view::GraphView;

use crate::classic::heuristic;
use crate::exercises::Exercises;

/// A weighted graph, with a start and goals.
#[derive(Clone, Debug)]
pub struct Graph(read::Reading);

impl Graph {
    /// The graph itself.
    pub fn graph(&self) -> &graph::Graph {
        &self.0.graph
    }

    /// The middle of each node in its picture, by the node's index.
    // For the playground's graph editor.
    #[doc(hidden)]
    pub fn positions(&self) -> Vec<[f64; 2]> {
        GraphView::new(&self.0.graph, self.0.positions.as_deref()).centres().to_vec()
    }

    /// How a trace draws it.
    pub fn view(&self) -> impl View<NodeIndex> {
        GraphView::new(&self.0.graph, self.0.positions.as_deref())
    }
}

impl Puzzle for Graph {
    fn kind() -> Kind {
        Kind::new("graph", "the cheapest path in a weighted graph")
            .has_many_paths()
            .extensions(&["dot", "gv", "gr", "dimacs", "edges", "edgelist", "adjlist"])
            .options(read::options())
            .generator_options(generator::options())
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            // A file's heuristic may overestimate, so only a strategy that ignores it is sure to be exact.
            .strategy(Strategy::UniformCost)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        read::from_yaml(document).map(Self)
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        vec![read::from_text(text).map(Self)]
    }

    fn recognises(start: &Text) -> Fit {
        read::fit(start)
    }

    fn notes(&self) -> Vec<String> {
        self.0.note.iter().cloned().collect()
    }

    fn search(&self, mut task: Task) -> Done {
        let mut problem = self.0.graph.clone();
        if let Some(heuristic) = heuristic(&task) {
            problem = problem.with_heuristic(heuristic);
        }
        if task.relies_on_heuristic() {
            // The estimates come from the file, so they are checked before a result is called optimal.
            let audit = search::audit(&problem, problem.start(), task.limits().clone());
            if !audit.is_ok_and(|audit| audit.admissible == search::Verdict::Holds) {
                task = task.inadmissible();
            }
        }
        let task = task.name_heuristic(problem.chosen_heuristic().name());
        let view = GraphView::new(&problem, self.0.positions.as_deref());
        task.search_shared(&problem, problem.start(), &view)
    }

    fn generator(settings: &GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        Ok(Exercises::boxed(generator::GraphProposer::new(settings)?, settings))
    }
}
