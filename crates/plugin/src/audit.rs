//! The response to auditing a heuristic.

use display::Number;
use search::{Cost, Inconsistency, Mismatch, Overestimate, Stop, Verdict};
use serde_json::{Value, json};

use crate::show::Show;

/// A longer path is cut in text, and is whole only in JSON.
const PATH_CHARACTERS: usize = 400;

/// Whether a heuristic is admissible and consistent, and the backward moves are right.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// Whether it never exceeds the true cost to a goal.
    pub admissible: Verdict<Counterexample>,
    /// Whether it is 0 at goals, and never falls by more than a move costs.
    pub consistent: Verdict<Counterexample>,
    /// Whether `expand_backward` agrees with `expand`, if the puzzle can step backwards.
    pub backward: Option<Verdict<Counterexample>>,
    /// The number of states reached.
    pub states: usize,
    /// Why the audit was cut short, if it was.
    pub stopped: Option<Stop>,
    /// Whether the start is no goal but has the estimate 0, as in a puzzle without a heuristic.
    pub(crate) is_zero_at_start: bool,
}

/// A state or a move at which an audit fails.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// In words.
    pub message: String,
    /// How to get there from the start, in words.
    pub place: String,
    /// The same facts as a JSON object.
    pub details: Value,
}

impl Audit {
    /// Names the states of `audit`.
    pub(crate) fn new<S: PartialEq, C: Cost>(
        audit: &search::Audit<S, C>,
        is_zero_at_start: bool,
        show: &dyn Show<S>,
    ) -> Self {
        Self {
            admissible: explained(&audit.admissible, |fault| overestimate(fault, show)),
            consistent: explained(&audit.consistent, |fault| inconsistency(fault, show)),
            backward: audit
                .backward
                .as_ref()
                .map(|verdict| explained(verdict, |fault| mismatch(fault, show))),
            states: audit.states,
            stopped: audit.stopped,
            is_zero_at_start,
        }
    }
}

fn explained<T>(
    verdict: &Verdict<T>,
    explain: impl Fn(&T) -> Counterexample,
) -> Verdict<Counterexample> {
    match verdict {
        Verdict::Holds => Verdict::Holds,
        Verdict::Fails(fault) => Verdict::Fails(explain(fault)),
        Verdict::Unproved => Verdict::Unproved,
    }
}

fn overestimate<S, C: Cost>(fault: &Overestimate<S, C>, show: &dyn Show<S>) -> Counterexample {
    let state = show.label(&fault.state, None);
    let (h, cost) = (number(fault.h), number(fault.cost));
    if fault.is_dead_end {
        let message =
            format!("the heuristic calls {state} a dead end, but a goal is only {cost} away");
        return located(
            message,
            json!({"state": state, "h": null, "cost": cost}),
            &fault.path,
            show,
        );
    }
    let message = format!("h({state}) = {h}, but a goal is only {cost} away");
    located(message, json!({"state": state, "h": h, "cost": cost}), &fault.path, show)
}

fn inconsistency<S: PartialEq, C: Cost>(
    fault: &Inconsistency<S, C>,
    show: &dyn Show<S>,
) -> Counterexample {
    let (state, child) = (show.label(&fault.state, None), show.label(&fault.child, None));
    let (h, child_h, cost) = (number(fault.h), number(fault.child_h), number(fault.cost));
    let message = if fault.is_dead_end && fault.state == fault.child {
        format!("the heuristic calls {state} a dead end, but that is a goal")
    } else if fault.is_dead_end {
        format!(
            "the heuristic calls {state} a dead end, but one move leads to h({child}) = {child_h}"
        )
    } else if fault.state == fault.child {
        format!("h({state}) = {h}, but that is a goal")
    } else {
        format!(
            "h({state}) = {h}, but one move of cost {cost} leads to h({child}) = {child_h}, \
             and {h} > {cost} + {child_h}"
        )
    };
    let h = (!fault.is_dead_end).then_some(h);
    let details = json!({"state": state, "h": h, "child": child, "child_h": child_h, "cost": cost});
    located(message, details, &fault.path, show)
}

fn mismatch<S, C: Cost>(fault: &Mismatch<S, C>, show: &dyn Show<S>) -> Counterexample {
    let (state, child) = (show.label(&fault.state, None), show.label(&fault.child, None));
    let (cost, backward_cost) = (fault.cost.map(number), fault.backward_cost.map(number));
    let [forward, backward] = [cost, backward_cost]
        .map(|cost| cost.map_or("is missing".to_owned(), |cost| format!("costs {cost}")));
    let message = format!(
        "the move from {state} to {child} {forward} in `expand`, but {backward} in `expand_backward`"
    );
    let details =
        json!({"state": state, "child": child, "cost": cost, "backward_cost": backward_cost});
    located(message, details, &fault.path, show)
}

/// A counterexample at the end of `path`, which is written as a solution would be.
fn located<S>(
    message: String,
    mut details: Value,
    path: &[S],
    show: &dyn Show<S>,
) -> Counterexample {
    details["path"] = show.moves(path).into();
    let state = path.last().map(|state| show.label(state, None)).unwrap_or_default();
    let place = if path.len() == 1 {
        format!("{state} is the start")
    } else {
        let mut moves = show.summary(path);
        if let Some((end, _)) = moves.char_indices().nth(PATH_CHARACTERS) {
            moves.replace_range(end.., "… (--format json has the whole path)");
        }
        format!("{state} is reached from the start by {moves}")
    };
    Counterexample { message, place, details }
}

fn number(cost: impl Cost) -> Number {
    Number(cost.to_f64())
}
