//! The names that the page offers as choices.

use search::{Children, GoalTest, Strategy, Ties, Visited};
use serde_json::{Value, json};
use sudoku::logic::Level;

use crate::work::REGISTRY;

pub(crate) fn json() -> Value {
    let strategies = Strategy::ALL.iter().map(|strategy| strategy.name());
    json!({
        "strategies": Vec::from_iter(strategies),
        "conventions": {
            "children": names(Children::ALL, Children::name),
            "ties": names(Ties::ALL, Ties::name),
            "goal-test": names(GoalTest::ALL, GoalTest::name),
            "visited": names(Visited::ALL, Visited::name),
        },
        "kinds": Vec::from_iter(REGISTRY.kinds().map(|kind| kind.name)),
        "levels": names(Level::ALL, Level::name),
        "options": options(),
    })
}

fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
    all.iter().copied().map(name).collect()
}

/// The flags that say how to read a text, each with the kind that takes it.
fn options() -> Vec<Value> {
    let mut options = Vec::new();
    for kind in REGISTRY.kinds() {
        for option in kind.options.iter().filter(|option| option.variable.is_none()) {
            options.push(json!({
                "kind": kind.name,
                "name": option.name,
                "about": option.about,
                "isSwitch": option.value_name.is_none(),
                "choices": option.choices,
            }));
        }
    }
    options
}
