//! The observer that turns a search's events into a recording.

use std::cell::RefCell;
use std::sync::Arc;

use search::{
    Cost, Error, Event, Fate, Limits, Observer, Outcome, Problem, Search, Stats, Strategy, Visit,
};

use crate::allowance::{Allowance, allocated};
use crate::appearance::Renderer;
use crate::events::{EventCallback, begins_step};
use crate::recording::{Arrival, Ending, Exit, Log, Node, Recording, SolutionPath, Step};
use crate::view::View;

/// Recording ends after the step that reaches this many nodes, so that the page can still load.
const MAX_NODES: usize = 500_000;

impl Recording {
    /// Runs `search` under `strategy`, to its first solution, its end or its limits.
    ///
    /// The first `max_steps` steps are recorded, or fewer if they generate half a million nodes. The
    /// rest run unrecorded, so the outcome and the counts are those of a plain run.
    ///
    /// The recording counts against the search's memory limit until it is dropped. It is cut when it
    /// has taken a sixth of the memory that was free.
    ///
    /// # Errors
    /// As for [`Search::run`].
    pub fn of<P: Problem>(
        search: Search<P>,
        strategy: Strategy,
        view: &(impl View<P::State> + ?Sized),
        max_steps: usize,
    ) -> Result<Self, Error> {
        let search = search.strategy(strategy);
        let recorder = RefCell::new(Recorder::new(view, max_steps, search.get_limits()));
        let callback: EventCallback<'_, P> = &mut |event| recorder.borrow_mut().observe(event);
        let mut search = search.observe(callback);
        let outcome = loop {
            if recorder.borrow().log.is_cut {
                break search.run()?.outcome;
            }
            let outcome = search.step()?;
            recorder.borrow_mut().count_memory(|state| search.problem().heap_bytes(state));
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        let stats = search.stats();
        drop(search);
        Ok(recorder.into_inner().finish(strategy, &outcome, stats))
    }
}

struct Recorder<'v, S, V: ?Sized> {
    renderer: Renderer<'v, V>,
    max_steps: usize,
    log: Log,
    /// The state selected at each step. No other state can be a parent.
    selected: Vec<S>,
    /// For each of the search's ids, its node in the log. The search reuses ids.
    by_id: Vec<usize>,
    /// The bound of a new round of iterative deepening, until its first step is recorded.
    new_bound: Option<f64>,
    allowance: Allowance,
    /// How many steps have had their memory counted, and what they own on the heap.
    counted_steps: usize,
    steps_heap_bytes: usize,
}

impl<S: Clone, C: Cost, V: View<S> + ?Sized> Observer<S, C> for Recorder<'_, S, V> {
    fn observe(&mut self, event: Event<'_, S, C>) {
        if let Event::Improve { cost, .. } = event {
            self.log.best_cost = Some(cost.to_f64());
        }
        let now = self.log.steps.len();
        let is_full =
            now >= self.max_steps || self.log.nodes.len() >= MAX_NODES || self.log.is_out_of_memory;
        if is_full && begins_step(&event, now) {
            self.log.is_cut = true;
        }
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
            Event::Widen { width, .. } => self.new_bound = Some(width as f64),
            Event::Improve { .. } => self.log.steps[now - 1].is_improvement = true,
            _ => {}
        }
    }
}

impl<'v, S: Clone, V: View<S> + ?Sized> Recorder<'v, S, V> {
    fn new(view: &'v V, max_steps: usize, limits: &Limits) -> Self {
        Self {
            renderer: Renderer::new(view),
            max_steps,
            log: Log::default(),
            selected: Vec::new(),
            by_id: Vec::new(),
            new_bound: None,
            allowance: Allowance::new(limits),
            counted_steps: 0,
            steps_heap_bytes: 0,
        }
    }

    /// Counts what has been recorded against the memory limit. `heap_bytes` is the puzzle's.
    fn count_memory(&mut self, heap_bytes: impl Fn(&S) -> usize) {
        if self.log.is_cut {
            return;
        }
        let Log { nodes, steps, .. } = &self.log;
        let first = self.counted_steps;
        for (step, state) in steps[first..].iter().zip(&self.selected[first..]) {
            self.steps_heap_bytes += step.appearance.heap_bytes() + allocated(heap_bytes(state));
        }
        self.counted_steps = steps.len();
        let bytes = size_of_val(&nodes[..])
            + size_of_val(&steps[..])
            + size_of_val(&self.selected[..])
            + size_of_val(&self.by_id[..])
            + self.steps_heap_bytes
            + self.renderer.bytes();
        self.log.is_out_of_memory = !self.allowance.hold(bytes);
    }

    fn finish<C: Cost>(
        mut self,
        strategy: Strategy,
        outcome: &Outcome<S, C>,
        stats: Stats,
    ) -> Recording {
        let ending = match outcome {
            Outcome::Solved(path) => {
                let (states, renderer) = (path.states(), &mut self.renderer);
                let parents = [None].into_iter().chain(states.iter().map(Some));
                Ending::Solved(SolutionPath {
                    cost: path.cost().to_f64(),
                    labels: states.iter().zip(parents).map(|(s, p)| renderer.label(s, p)).collect(),
                    places: states.iter().filter_map(|state| renderer.place(state)).collect(),
                    appearance: renderer.appearance(path.end(), None),
                })
            }
            Outcome::Exhausted => Ending::Exhausted,
            Outcome::Stopped { why, .. } => Ending::Stopped(*why),
        };
        Recording {
            strategy,
            log: self.log,
            ending,
            stats,
            picture: self.renderer.picture,
            strings: self.renderer.strings.into_vec(),
            shapes: self.renderer.shapes.into_vec(),
            _allowance: Arc::new(self.allowance),
        }
    }

    fn generate<C: Cost>(&mut self, visit: &Visit<'_, S, C>, parent: Option<usize>, fate: Fate) {
        let (index, now) = (self.log.nodes.len(), self.log.steps.len());
        let parent = parent.map(|id| self.by_id[id]);
        let (arrival, rank) = match fate {
            Fate::Added { id, rank, improves, .. } => {
                let arrival = match improves {
                    Some(old) => self.improve(self.by_id[old]),
                    None => Arrival::Added,
                };
                self.by_id.resize(self.by_id.len().max(id + 1), 0);
                self.by_id[id] = index;
                (arrival, Some(rank))
            }
            Fate::BeyondBound => (Arrival::BeyondBound, None),
            Fate::DeadEnd => (Arrival::DeadEnd, None),
            Fate::Dominated => (Arrival::Dominated, None),
            _ => (Arrival::Seen, None),
        };
        if parent.is_some()
            && let Some(children) = &mut self.log.steps[now - 1].children
        {
            children.end += 1;
        }
        self.log.nodes.push(Node {
            parent,
            label: self.renderer.label(visit.state, parent.and(self.selected.last())),
            place: self.renderer.place(visit.state),
            g: visit.g.to_f64(),
            h: visit.h.to_f64(),
            backward: visit.backward,
            arrival,
            rank,
            // The starts of a later round belong to that round's first step.
            generated_at: if parent.is_none() && now > 0 { now + 1 } else { now },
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
        let parent = nodes[node].parent.map(|_| &self.selected[nodes[node].generated_at - 1]);
        let appearance = self.renderer.appearance(state, parent);
        let new_bound = self.new_bound.take();
        steps.push(Step { node, appearance, children: None, new_bound, is_improvement: false });
        nodes[node].exit = Some((steps.len(), Exit::Selected));
        self.selected.push(state.clone());
    }
}
