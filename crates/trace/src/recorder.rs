//! The observer that turns a search's events into a recording.

use std::cell::RefCell;
use std::sync::Arc;

use search::{
    Cost, Error, Event, Fate, Limits, Observer, Outcome, Path, Problem, Search, Stats, Strategy,
    Visit,
};

use crate::allowance::{Allowance, allocated};
use crate::appearance::{Renderer, Scene};
use crate::events::{begins_step, observed};
use crate::method::Method;
use crate::order;
use crate::recording::{Arrival, Ending, Exit, Log, Node, Recording, SolutionPath, Step};
use crate::view::{View, note_on_stop};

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
        let recorder = RefCell::new(Recorder::new(view, max_steps, search.get_limits()));
        let callback = &mut |event: Event<'_, _, _>| {
            let mut recorder = recorder.borrow_mut();
            recorder.observe(event);
            recorder.log.is_cut
        };
        let label = &|state: &_, parent: Option<&_>| view.label(state, parent);
        let (mut search, method) = observed(search, strategy, callback, label);
        let outcome = loop {
            if recorder.borrow().log.is_cut {
                break search.run()?.outcome;
            }
            let outcome = search.step()?;
            recorder.borrow_mut().end_step(|state| search.problem().heap_bytes(state));
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        let stats = search.stats();
        drop(search);
        Ok(recorder.into_inner().finish(method, &outcome, stats))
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
    /// How many steps have ended, and what they own on the heap.
    ended_steps: usize,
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
            ended_steps: 0,
            steps_heap_bytes: 0,
        }
    }

    /// Explains a dead end, and counts the memory against the limit. `heap_bytes` is the puzzle's.
    fn end_step(&mut self, heap_bytes: impl Fn(&S) -> usize) {
        if self.log.is_cut {
            return;
        }
        let first = std::mem::replace(&mut self.ended_steps, self.log.steps.len());
        for (step, state) in self.log.steps[first..].iter_mut().zip(&self.selected[first..]) {
            let is_dead_end = step.children.as_ref().is_some_and(|children| children.is_empty());
            if is_dead_end && let Some(remark) = self.renderer.view.explain_dead_end(state) {
                step.dead_end = Some(self.renderer.store(remark));
            }
            self.steps_heap_bytes += step.scene.heap_bytes() + allocated(heap_bytes(state));
        }
        self.log.is_out_of_memory = !self.allowance.hold(self.bytes());
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.log.nodes[..])
            + size_of_val(&self.log.steps[..])
            + size_of_val(&self.selected[..])
            + size_of_val(&self.by_id[..])
            + self.steps_heap_bytes
            + self.renderer.bytes()
    }

    fn finish<C: Cost>(
        mut self,
        method: Method,
        outcome: &Outcome<S, C>,
        stats: Stats,
    ) -> Recording {
        let ending = match outcome {
            Outcome::Solved(path) => Ending::Solved(self.solution(path)),
            Outcome::Exhausted => Ending::Exhausted(self.renderer.view.why_unsolvable()),
            Outcome::Stopped { why, .. } => Ending::Stopped(*why, note_on_stop(self.renderer.view)),
        };
        let strings = self.renderer.strings.into_vec();
        Recording {
            order: order::of(&self.log.nodes, &strings, &method),
            method,
            log: self.log,
            ending,
            stats,
            move_names: self.renderer.view.move_names(),
            picture: self.renderer.picture,
            strings,
            shapes: self.renderer.shapes.into_vec(),
            _allowance: Arc::new(self.allowance),
        }
    }

    fn solution<C: Cost>(&mut self, path: &Path<S, C>) -> SolutionPath {
        let states = Vec::from_iter(path.states());
        let recent = |last: usize| &states[last.saturating_sub(2)..=last];
        let renderer = &mut self.renderer;
        let parents = [None].into_iter().chain(states.iter().copied().map(Some));
        let remark = renderer.view.explain_move(recent(path.steps()));
        let mut solution = SolutionPath {
            cost: path.cost().to_f64(),
            labels: states
                .iter()
                .zip(parents)
                .map(|(state, parent)| renderer.label(*state, parent))
                .collect(),
            places: states.iter().filter_map(|state| renderer.place(*state)).collect(),
            end: Scene(
                renderer.appearance(path.end(), None),
                remark.map(|remark| renderer.store(remark)),
            ),
            scenes: Vec::new(),
        };
        for last in 0..states.len() {
            let scene = self.renderer.scene(recent(last), false);
            self.steps_heap_bytes += size_of::<Scene>() + scene.heap_bytes();
            if !self.allowance.hold(self.bytes()) {
                return SolutionPath { scenes: Vec::new(), ..solution };
            }
            solution.scenes.push(scene);
        }
        solution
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
        let ancestors = std::iter::successors(Some(node), |&node| nodes[node].parent);
        let children = ancestors.filter(|&node| nodes[node].parent.is_some()).take(2);
        let mut path =
            Vec::from_iter(children.map(|child| &self.selected[nodes[child].generated_at - 1]));
        path.reverse();
        path.push(state);
        steps.push(Step {
            node,
            scene: self.renderer.scene(&path, nodes[node].backward),
            children: None,
            dead_end: None,
            new_bound: self.new_bound.take(),
            is_improvement: false,
        });
        nodes[node].exit = Some((steps.len(), Exit::Selected));
        self.selected.push(state.clone());
    }
}
