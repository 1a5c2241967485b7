//! A puzzle whose rules are the user's JavaScript. A state is its JSON.

use std::rc::Rc;

use plugin::{Done, Entry, Kind, Puzzle, Show, Task};
use search::Problem;
use trace::View;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The class of `page/worker/rules.js`. It keeps the user's first exception, and throws none.
    #[derive(Clone)]
    pub type Rules;

    #[wasm_bindgen(method)]
    fn start(this: &Rules) -> String;
    /// A list of children with their costs, as JSON.
    #[wasm_bindgen(method)]
    fn expand(this: &Rules, state: &str) -> String;
    #[wasm_bindgen(method, js_name = isGoal)]
    fn is_goal(this: &Rules, state: &str) -> bool;
    #[wasm_bindgen(method)]
    fn heuristic(this: &Rules, state: &str) -> f64;
    #[wasm_bindgen(method)]
    fn label(this: &Rules, state: &str) -> String;
    #[wasm_bindgen(method)]
    fn draw(this: &Rules, state: &str) -> String;
    #[wasm_bindgen(method, js_name = hasFailed)]
    fn has_failed(this: &Rules) -> bool;
}

pub(crate) struct Script(Rules);

impl Script {
    pub(crate) fn entry(rules: Rules) -> Entry {
        let mut entry = Entry::new(1, Self::kind().name, Ok(Self(rules).into()));
        entry.name = Some("A puzzle of your own".into());
        entry
    }
}

impl Puzzle for Script {
    fn kind() -> Kind {
        Kind::new("script", "a puzzle that is written in JavaScript")
    }

    fn search(&self, task: Task) -> Done {
        task.search(self, self.0.start().into(), self)
    }
}

impl Problem for Script {
    type State = Rc<str>;
    type Cost = f64;

    fn expand(&self, state: &Rc<str>, emit: &mut impl FnMut(Rc<str>, f64)) {
        let children: Vec<(String, f64)> =
            serde_json::from_str(&self.0.expand(state)).expect("rules.js checks every child");
        for (child, cost) in children {
            emit(child.into(), cost);
        }
    }

    fn is_goal(&self, state: &Rc<str>) -> bool {
        self.0.is_goal(state)
    }

    fn estimate(&self, state: &Rc<str>) -> Option<f64> {
        Some(self.0.heuristic(state)).filter(|estimate| estimate.is_finite())
    }

    fn heap_bytes(&self, state: &Rc<str>) -> usize {
        // The counts of references, and the allocator's own header.
        state.len() + 16
    }

    fn has_failed(&self) -> bool {
        self.0.has_failed()
    }
}

impl View<Rc<str>> for Script {
    fn label(&self, state: &Rc<str>, _: Option<&Rc<str>>) -> String {
        self.0.label(state)
    }

    fn text(&self, state: &Rc<str>) -> String {
        self.0.draw(state)
    }
}

impl Show<Rc<str>> for Script {}
