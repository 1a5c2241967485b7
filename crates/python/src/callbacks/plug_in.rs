//! Callbacks as a kind of puzzle, so that they can be compared, traced, graded and audited.

use std::collections::HashMap;
use std::sync::Arc;

use plugin::{Done, Entry, Input, Kind, Puzzle, Show, Task};
use trace::{Picture, Shape, View};

use super::problem::Callbacks;
use super::state::State;

pub(crate) struct PlugIn {
    callbacks: Arc<Callbacks>,
    /// For a graph: its picture, and each node's shape in it, by the node's label.
    drawing: Option<(Picture, HashMap<String, Shape>)>,
}

impl PlugIn {
    /// The puzzle as the only one of an input. A trace shows it on `graph`, which is a graph's JSON.
    pub(crate) fn entry(callbacks: &Arc<Callbacks>, graph: Option<&str>) -> Entry {
        let puzzle = Self { callbacks: callbacks.clone(), drawing: graph.and_then(drawing) };
        let mut entry = Entry::new(1, Self::kind().name, Ok(puzzle.into()));
        entry.name = callbacks.name().map(String::from);
        entry
    }
}

fn drawing(json: &str) -> Option<(Picture, HashMap<String, Shape>)> {
    let entry = plugin::read::<kinds::Graph>(Input::new("graph.json", json.as_bytes())).next()?;
    let graph = entry.puzzle.ok()?;
    let (view, nodes) = (graph.view(), graph.graph().network().node_indices());
    let places = nodes.filter_map(|node| Some((view.label(&node, None), view.place(&node)?)));
    Some((view.picture()?, places.collect()))
}

impl Puzzle for PlugIn {
    fn kind() -> Kind {
        Kind::new("python", "a puzzle that is written in Python")
    }

    fn search(&self, task: Task) -> Done {
        task.search(&*self.callbacks, self.callbacks.start(), self)
    }
}

impl View<State> for PlugIn {
    fn label(&self, state: &State, _: Option<&State>) -> String {
        self.callbacks.label(state)
    }

    fn text(&self, state: &State) -> String {
        self.callbacks.text(state)
    }

    fn picture(&self) -> Option<Picture> {
        self.drawing.as_ref().map(|(picture, _)| picture.clone())
    }

    fn place(&self, state: &State) -> Option<Shape> {
        self.drawing.as_ref()?.1.get(&self.callbacks.label(state)).cloned()
    }
}

impl Show<State> for PlugIn {}
