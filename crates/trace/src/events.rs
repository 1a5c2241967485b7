//! What the recorder and the JSON stream share in following a search's events.

use search::{Event, Labelled, Observer, Problem, Search, Strategy};

use crate::method::Method;

/// Takes an event, and says whether the trace has been cut.
pub(crate) type EventCallback<'a, P> =
    &'a mut dyn FnMut(Event<'_, <P as Problem>::State, <P as Problem>::Cost>) -> bool;

/// Passes events to a callback. Every format uses this one observer type, so that each strategy is
/// compiled only once for all of them.
pub(crate) struct Tracer<'a, P: Problem> {
    callback: EventCallback<'a, P>,
    is_cut: bool,
}

impl<P: Problem> Observer<P::State, P::Cost> for Tracer<'_, P> {
    fn observe(&mut self, event: Event<'_, P::State, P::Cost>) {
        self.is_cut = (self.callback)(event);
    }

    fn wants_nodes(&self) -> bool {
        !self.is_cut
    }
}

pub(crate) type LabelCallback<'a, P> =
    &'a dyn Fn(&<P as Problem>::State, Option<&<P as Problem>::State>) -> String;

pub(crate) type Observed<'a, P> = Search<P, Labelled<Tracer<'a, P>, LabelCallback<'a, P>>>;

/// `search` with its strategy and both callbacks set, and the method that it will follow.
pub(crate) fn observed<'a, P: Problem>(
    search: Search<P>,
    strategy: Strategy,
    callback: EventCallback<'a, P>,
    label: LabelCallback<'a, P>,
) -> (Observed<'a, P>, Method) {
    let search = search.strategy(strategy);
    let method =
        Method { strategy, conventions: search.get_conventions(), guarantee: search.guarantee() };
    (search.observe(Tracer { callback, is_cut: false }).labels(label), method)
}

/// Whether `event` begins a new step, when `taken` steps are done. A step begins with its selection,
/// or before that, when nodes are dropped or a new round or pass starts.
pub(crate) fn begins_step<S, C>(event: &Event<'_, S, C>, taken: usize) -> bool {
    match event {
        Event::Select { .. } | Event::Drop { .. } => true,
        Event::Deepen { .. } | Event::Widen { .. } => taken > 0,
        _ => false,
    }
}
