//! The observer that turns a search's events into a recording.

use search::{Cost, Event, Fate, Observer, Outcome, Problem, Report, Strategy, Visit};

use crate::View;
use crate::look::Artist;
use crate::recording::{Arrival, Ending, Exit, Log, Node, Recording, Solution, Step};

/// The one observer type that every format uses, so that each strategy is compiled for it just once.
pub(crate) type Listener<'a, P> =
    &'a mut dyn FnMut(Event<'_, <P as Problem>::State, <P as Problem>::Cost>);

/// No step is begun beyond this many nodes, so that a wide search still makes a page that loads.
const MAX_NODES: usize = 500_000;

pub(crate) struct Recorder<'v, S, V: ?Sized> {
    artist: Artist<'v, V>,
    max_steps: usize,
    log: Log,
    /// The state selected at each step. Only these are ever parents.
    selected: Vec<S>,
    /// The node that each of the search's ids stands for at present.
    by_id: Vec<usize>,
    /// The bound of a round whose first step is still to come.
    new_bound: Option<f64>,
}

/// Whether `event` is the first that belongs to the step after the `taken` so far. A beam drops
/// nodes and a round begins before that step's selection.
pub(crate) fn begins_step<S, C>(event: &Event<'_, S, C>, taken: usize) -> bool {
    match event {
        Event::Select { .. } | Event::Drop { .. } => true,
        Event::Deepen { .. } => taken > 0,
        _ => false,
    }
}

impl<S: Clone, C: Cost, V: View<S> + ?Sized> Observer<S, C> for Recorder<'_, S, V> {
    fn observe(&mut self, event: Event<'_, S, C>) {
        let now = self.log.steps.len();
        let is_full = now >= self.max_steps || self.log.nodes.len() >= MAX_NODES;
        self.log.is_cut |= is_full && begins_step(&event, now);
        if self.log.is_cut {
            return;
        }
        match event {
            Event::Generate { node, parent, fate, .. } => self.generate(&node, parent, fate),
            Event::Select { id, node, .. } => self.select(self.by_id[id], node.state),
            Event::Expand => {
                let first = self.log.nodes.len();
                self.log.steps[now - 1].children = Some(first..first);
            }
            Event::Goal { id, meets, .. } => {
                self.log.goals = [id].into_iter().chain(meets).map(|id| self.by_id[id]).collect();
            }
            Event::Drop { id, .. } => {
                self.log.nodes[self.by_id[id]].exit = Some((now + 1, Exit::Dropped));
            }
            Event::Deepen { bound, .. } => self.new_bound = Some(bound),
            _ => {}
        }
    }
}

impl<'v, S: Clone, V: View<S> + ?Sized> Recorder<'v, S, V> {
    pub(crate) fn new(view: &'v V, max_steps: usize) -> Self {
        Self {
            artist: Artist::new(view),
            max_steps,
            log: Log::default(),
            selected: Vec::new(),
            by_id: Vec::new(),
            new_bound: None,
        }
    }

    pub(crate) fn finish<C: Cost>(
        mut self,
        strategy: Strategy,
        report: &Report<S, C>,
    ) -> Recording {
        let ending = match &report.outcome {
            Outcome::Solved(path) => {
                let (states, artist) = (path.states(), &mut self.artist);
                let parents = [None].into_iter().chain(states.iter().map(Some));
                Ending::Solved(Solution {
                    cost: path.cost().to_f64(),
                    labels: states.iter().zip(parents).map(|(s, p)| artist.label(s, p)).collect(),
                    places: states.iter().filter_map(|state| artist.place(state)).collect(),
                    look: artist.look(path.end(), None),
                })
            }
            Outcome::Exhausted => Ending::Exhausted,
            Outcome::Stopped { why, .. } => Ending::Stopped(*why),
        };
        Recording {
            strategy,
            log: self.log,
            ending,
            stats: report.stats,
            picture: self.artist.picture,
            strings: self.artist.strings.into_vec(),
            shapes: self.artist.shapes.into_vec(),
        }
    }

    fn generate<C: Cost>(&mut self, visit: &Visit<'_, S, C>, parent: Option<usize>, fate: Fate) {
        let (index, now) = (self.log.nodes.len(), self.log.steps.len());
        let parent = parent.map(|id| self.by_id[id]);
        let (arrival, rank) = match fate {
            Fate::Added { id, rank, improves, .. } => {
                let arrival = improves.map_or(Arrival::Added, |old| self.improve(self.by_id[old]));
                self.by_id.resize(self.by_id.len().max(id + 1), 0);
                self.by_id[id] = index;
                (arrival, Some(rank))
            }
            Fate::BeyondBound => (Arrival::BeyondBound, None),
            _ => (Arrival::Seen, None),
        };
        if parent.is_some()
            && let Some(children) = &mut self.log.steps[now - 1].children
        {
            children.end += 1;
        }
        self.log.nodes.push(Node {
            parent,
            label: self.artist.label(visit.state, parent.and(self.selected.last())),
            place: self.artist.place(visit.state),
            g: visit.g.to_f64(),
            h: visit.h.to_f64(),
            backward: visit.backward,
            arrival,
            rank,
            // The starts of a later round belong to that round's first step.
            born: now + usize::from(parent.is_none() && now > 0),
            exit: None,
        });
    }

    /// Takes `old` out of the frontier, if it is still there.
    fn improve(&mut self, old: usize) -> Arrival {
        let exit = &mut self.log.nodes[old].exit;
        if exit.is_some() {
            return Arrival::Reopened;
        }
        *exit = Some((self.log.steps.len(), Exit::Replaced));
        Arrival::Improved
    }

    fn select(&mut self, node: usize, state: &S) {
        let Log { nodes, steps, .. } = &mut self.log;
        let parent = nodes[node].parent.map(|_| &self.selected[nodes[node].born - 1]);
        let look = self.artist.look(state, parent);
        steps.push(Step { node, look, children: None, new_bound: self.new_bound.take() });
        nodes[node].exit = Some((steps.len(), Exit::Selected));
        self.selected.push(state.clone());
    }
}
