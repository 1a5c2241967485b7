//! Steps as JSON.

use serde_json::{Map, Value, json};
use sudoku::logic::{Candidate, Chain, Claim, Obstacle, Step};

use super::Walkthrough;
use crate::sudoku::conflict;

pub(super) fn of(walkthrough: &Walkthrough) -> Map<String, Value> {
    let explanation = &walkthrough.explanation;
    let mut object = Map::new();
    object.insert("status".into(), walkthrough.status().0.into());
    object.insert("steps".into(), explanation.steps.iter().map(step).collect());
    let Some(obstacle) = &explanation.obstacle else { return object };
    let mistakes = obstacle.cells();
    if !mistakes.is_empty() {
        object.insert("mistakes".into(), mistakes.iter().map(ToString::to_string).collect());
    }
    if let Obstacle::Unsolvable { conflicts, .. } = obstacle
        && !conflicts.is_empty()
    {
        object.insert("conflicts".into(), conflict::to_json(conflicts, &walkthrough.alphabet));
    }
    object.insert("message".into(), obstacle.message(&walkthrough.alphabet).into());
    object
}

fn step(step: &Step) -> Value {
    let candidates = |list: &[Candidate]| Value::from_iter(list.iter().map(candidate));
    json!({
        "technique": step.technique.name(),
        "rating": step.rating.value(),
        "text": step.text,
        "placements": candidates(&step.placements),
        "eliminations": candidates(&step.eliminations),
        "houses": Value::from_iter(step.houses.iter().map(ToString::to_string)),
        "pattern": candidates(&step.pattern),
        "chains": Value::from_iter(step.chains.iter().map(chain)),
    })
}

fn chain(chain: &Chain) -> Value {
    let links =
        chain.links.iter().map(|link| json!({"from": claim(link.from), "to": claim(link.to)}));
    json!({"assumption": claim(chain.assumption), "links": Value::from_iter(links)})
}

fn claim(claim: Claim) -> Value {
    let mut object = candidate(&claim.candidate);
    object["on"] = claim.is_on.into();
    object
}

fn candidate(candidate: &Candidate) -> Value {
    json!({"cell": candidate.cell.to_string(), "digit": candidate.digit})
}
