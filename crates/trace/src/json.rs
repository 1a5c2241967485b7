//! A search's events as JSON Lines, written as they happen.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};

use display::Number;
use search::{Cost, Event, Fate, Outcome, Problem, Search, Stats, Strategy, Visit};
use serde_json::{Value, json};

use crate::allowance::{Allowance, allocated};
use crate::events::{begins_step, observed};
use crate::method::Method;
use crate::view::{View, note_on_stop};

/// Why [`stream_json`] could not finish.
#[derive(Debug)]
#[non_exhaustive]
pub enum StreamError {
    /// The search failed.
    Search(search::Error),
    /// The writer failed.
    Io(io::Error),
}

/// Runs `search` under `strategy`, and writes an object a line for each thing that it does.
///
/// | `event` | other keys |
/// | --- | --- |
/// | `generate` | `state`, `g`, `h`, `f`, `id`, `parent`, `fate`: `added`, `improved` (with `improves`), `seen`, `beyond-bound`, `dead-end` or `dominated` |
/// | `select` | `state`, `g`, `h`, `f`, `id`, `step` |
/// | `expand` | `state`, `id`; its children follow |
/// | `goal` | `state`, `id`, and in a bidirectional search `meets` |
/// | `drop` | `state`, `id` |
/// | `deepen` | `bound` |
/// | `widen` | `width`, of the pass of anytime beam search that begins |
/// | `improve` | `state`, `id` and `cost` of the best solution so far |
/// | `cut` | `steps`; after `max_steps` steps, or when the labels take a sixth of the memory limit, the search runs on without events |
/// | `end` | `strategy`, `status`, `cost` and `path` or else `message` and perhaps `note`, `steps`, `cut`, `stats`, `conventions`, `guarantee` |
///
/// Each generated node has an `id` of its own, never used again. `f` is `null` under a strategy that
/// ignores costs, and nodes in the backward half of a bidirectional search have `"backward":true`.
///
/// # Errors
/// Those of [`Search::run`], and those of `out`, which end the search at once.
pub fn stream_json<P: Problem>(
    search: Search<P>,
    strategy: Strategy,
    view: &(impl View<P::State> + ?Sized),
    max_steps: usize,
    out: &mut (impl Write + ?Sized),
) -> Result<Stats, StreamError> {
    let mut allowance = Allowance::new(search.get_limits());
    let formatter = RefCell::new(EventFormatter::new(view, strategy, max_steps));
    let callback = &mut |event: Event<'_, _, _>| {
        let mut formatter = formatter.borrow_mut();
        formatter.push(event);
        formatter.is_cut
    };
    let label = &|state: &_, parent: Option<&_>| view.label(state, parent);
    let (mut search, method) = observed(search, strategy, callback, label);
    let outcome = loop {
        let is_cut = formatter.borrow().is_cut;
        let outcome = if is_cut {
            // The rest of the search may be slow, so deliver the steps first.
            out.flush()?;
            search.run().map(|report| Some(report.outcome))
        } else {
            search.step()
        };
        let formatter = &mut *formatter.borrow_mut();
        out.write_all(std::mem::take(&mut formatter.unwritten).as_bytes())?;
        if !allowance.hold(size_of_val(&formatter.by_id[..]) + formatter.label_bytes) {
            formatter.max_steps = formatter.steps;
        }
        if let Some(outcome) = outcome? {
            break outcome;
        }
    };
    writeln!(out, "{}", formatter.borrow().end(&outcome, search.stats(), &method))?;
    out.flush()?;
    Ok(search.stats())
}

/// Turns events into lines of JSON.
struct EventFormatter<'v, S, V: ?Sized> {
    view: &'v V,
    strategy: Strategy,
    max_steps: usize,
    steps: usize,
    generated: usize,
    is_cut: bool,
    /// Whether an anytime strategy has found a solution.
    has_improved: bool,
    /// For each of the search's ids, which it reuses, the node's id in the output and its label.
    by_id: Vec<(usize, String)>,
    /// What those labels own on the heap.
    label_bytes: usize,
    /// The node selected last.
    selected: Option<(usize, S)>,
    /// Lines for the caller to write, since an observer cannot return an I/O error.
    unwritten: String,
}

impl<'v, S: Clone, V: View<S> + ?Sized> EventFormatter<'v, S, V> {
    fn new(view: &'v V, strategy: Strategy, max_steps: usize) -> Self {
        Self {
            view,
            strategy,
            max_steps,
            steps: 0,
            generated: 0,
            is_cut: false,
            has_improved: false,
            by_id: Vec::new(),
            label_bytes: 0,
            selected: None,
            unwritten: String::new(),
        }
    }

    fn push<C: Cost>(&mut self, event: Event<'_, S, C>) {
        self.has_improved |= matches!(event, Event::Improve { .. });
        if !self.is_cut
            && let Some(line) = self.describe(event)
        {
            self.unwritten += &format!("{line}\n");
        }
    }

    fn describe<C: Cost>(&mut self, event: Event<'_, S, C>) -> Option<Value> {
        if self.steps >= self.max_steps && begins_step(&event, self.steps) {
            self.is_cut = true;
            return Some(json!({"event": "cut", "steps": self.steps}));
        }
        Some(match event {
            Event::Generate { node, parent, fate, .. } => self.generate(&node, parent, fate),
            Event::Select { id, node, .. } => {
                self.steps += 1;
                self.selected = Some((id, node.state.clone()));
                let mut line = self.line_with_costs("select", &self.by_id[id], &node);
                line["step"] = self.steps.into();
                line
            }
            Event::Expand => self.line_without_costs("expand", self.selected.as_ref()?.0),
            Event::Goal { id, meets, .. } => {
                let mut line = self.line_without_costs("goal", id);
                if let Some(other) = meets {
                    line["meets"] = self.by_id[other].0.into();
                }
                line
            }
            Event::Drop { id, .. } => self.line_without_costs("drop", id),
            Event::Deepen { bound, .. } => json!({"event": "deepen", "bound": Number(bound)}),
            Event::Widen { width, .. } => json!({"event": "widen", "width": width}),
            Event::Improve { id, cost, .. } => {
                let mut line = self.line_without_costs("improve", id);
                line["cost"] = json!(Number(cost.to_f64()));
                line
            }
            _ => return None,
        })
    }

    fn generate<C: Cost>(
        &mut self,
        node: &Visit<'_, S, C>,
        parent: Option<usize>,
        fate: Fate,
    ) -> Value {
        let parent_state = parent.and(self.selected.as_ref()).map(|(_, state)| state);
        let id_and_label = (self.generated, self.view.label(node.state, parent_state));
        self.generated += 1;
        let mut line = self.line_with_costs("generate", &id_and_label, node);
        line["parent"] = parent.map(|id| self.by_id[id].0).into();
        line["fate"] = json!(match fate {
            Fate::Added { improves: None, .. } => "added",
            Fate::Added { .. } => "improved",
            Fate::BeyondBound => "beyond-bound",
            Fate::DeadEnd => "dead-end",
            Fate::Dominated => "dominated",
            _ => "seen",
        });
        if let Fate::Added { id, improves, .. } = fate {
            if let Some(old) = improves {
                line["improves"] = self.by_id[old].0.into();
            }
            self.by_id.resize(self.by_id.len().max(id + 1), Default::default());
            self.label_bytes += allocated(id_and_label.1.capacity());
            let (_, old_label) = std::mem::replace(&mut self.by_id[id], id_and_label);
            self.label_bytes -= allocated(old_label.capacity());
        }
        line
    }

    fn line_without_costs(&self, event: &str, id: usize) -> Value {
        let (id, label) = &self.by_id[id];
        json!({"event": event, "state": label, "id": id})
    }

    fn line_with_costs<C: Cost>(
        &self,
        event: &str,
        id_and_label: &(usize, String),
        node: &Visit<'_, S, C>,
    ) -> Value {
        let ((id, label), g, h) = (id_and_label, node.g.to_f64(), node.h.to_f64());
        let (g, h, f) = (Number(g), Number(h), self.strategy.priority(g, h).map(Number));
        let mut line = json!({"event": event, "state": label, "g": g, "h": h, "f": f, "id": id});
        if node.backward {
            line["backward"] = true.into();
        }
        line
    }

    fn end<C: Cost>(&self, outcome: &Outcome<S, C>, stats: Stats, method: &Method) -> Value {
        let mut line = json!({"event": "end", "strategy": self.strategy.name()});
        let (status, solution) = match outcome {
            Outcome::Solved(path) => ("solved", Some(path)),
            Outcome::Exhausted => ("unsolvable", None),
            Outcome::Stopped { best, .. } if self.has_improved => ("stopped", best.as_ref()),
            Outcome::Stopped { .. } => ("stopped", None),
        };
        line["status"] = status.into();
        if let Some(path) = solution {
            let parents = [None].into_iter().chain(path.states().iter().map(Some));
            let states = path.states().iter().zip(parents);
            line["cost"] = json!(Number(path.cost().to_f64()));
            line["path"] = states.map(|(state, from)| self.view.label(state, from)).collect();
        }
        if let Outcome::Stopped { why, .. } = outcome {
            line["message"] = why.to_string().into();
            if let Some(note) = note_on_stop(self.view) {
                line["note"] = note.into();
            }
        }
        line["steps"] = self.steps.into();
        line["cut"] = self.is_cut.into();
        line["stats"] = json!({
            "expanded": stats.expanded,
            "generated": stats.generated,
            "max_frontier": stats.max_frontier,
            "stored": stats.stored,
        });
        line["conventions"] = method.conventions_json();
        line["guarantee"] = method.guarantee.clone().into();
        line
    }
}

impl From<search::Error> for StreamError {
    fn from(error: search::Error) -> Self {
        Self::Search(error)
    }
}

impl From<io::Error> for StreamError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for StreamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for StreamError {}
