//! The verdicts of an audit, as text and as JSON.

use search::{Audit, Cost, Verdict};
use serde_json::{Value, json};
use trace::View;

use super::json::{Object, number};
use super::table;
use crate::input::printable;

pub(crate) struct AuditReport {
    states: usize,
    admissible: Verdict<Counterexample>,
    consistent: Verdict<Counterexample>,
}

struct Counterexample {
    sentence: String,
    numbers: Value,
}

impl AuditReport {
    pub(crate) fn new<S: PartialEq, C: Cost>(audit: &Audit<S, C>, view: &dyn View<S>) -> Self {
        let value = |cost: C| number(cost.to_f64());
        let admissible = explained(&audit.admissible, |fault| {
            let (state, h, cost) =
                (view.label(&fault.state, None), value(fault.h), value(fault.cost));
            let sentence = format!("h({state}) = {h}, but a goal is only {cost} away");
            Counterexample { sentence, numbers: json!({"state": state, "h": h, "cost": cost}) }
        });
        let consistent = explained(&audit.consistent, |fault| {
            let (state, child) = (view.label(&fault.state, None), view.label(&fault.child, None));
            let (h, child_h, cost) = (value(fault.h), value(fault.child_h), value(fault.cost));
            let sentence = match fault.state == fault.child {
                true => format!("h({state}) = {h}, but that is a goal"),
                false => format!(
                    "h({state}) = {h}, but one move of cost {cost} leads to h({child}) = {child_h}, and {h} > {cost} + {child_h}"
                ),
            };
            Counterexample {
                sentence,
                numbers: json!({"state": state, "h": h, "child": child, "child_h": child_h, "cost": cost}),
            }
        });
        Self { states: audit.states, admissible, consistent }
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.properties().iter().any(|(_, verdict)| matches!(verdict, Verdict::Fails(_)))
    }

    fn properties(&self) -> [(&str, &Verdict<Counterexample>); 2] {
        [("admissible", &self.admissible), ("consistent", &self.consistent)]
    }

    pub(crate) fn text(&self) -> String {
        let states = table::count(self.states as u64);
        let line = |(property, verdict): (&str, &Verdict<Counterexample>)| match verdict {
            Verdict::Holds => format!("{property}: yes, in all {states} reachable states\n"),
            Verdict::Fails(fault) => format!("{property}: no: {}\n", printable(&fault.sentence)),
            Verdict::Unproved => format!(
                "{property}: unknown: no fault in the first {states} states, so nothing was proved\n"
            ),
        };
        self.properties().map(line).concat()
    }

    pub(crate) fn add_to(&self, object: Object) -> Object {
        let add =
            |object: Object, (property, verdict): (&str, &Verdict<Counterexample>)| match verdict {
                Verdict::Holds => object.with(property, true),
                Verdict::Fails(fault) => object
                    .with(property, false)
                    .with(&format!("{property}_counterexample"), fault.numbers.clone()),
                Verdict::Unproved => object.with(property, Value::Null),
            };
        self.properties().into_iter().fold(object, add).with("states", self.states)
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
