//! What tells one run from another, so that peers and checkpoints of another run are refused.

use std::hash::{Hash, Hasher};

use hashbrown::HashSet;
use search::Problem;
use serde::{Deserialize, Serialize};

use crate::hash::StableHasher;

/// The states near the start that a fingerprint covers.
const SAMPLE: usize = 1000;

/// What the processes of a run, and its checkpoints, must agree on. It is stored in checkpoints.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    name: String,
    /// A hash of the moves and the goals near the start. It also differs if states hash differently.
    fingerprint: u64,
    processes: usize,
}

impl Identity {
    pub(crate) fn of<P: Problem>(
        name: &str,
        problem: &P,
        start: &P::State,
        processes: usize,
    ) -> Self {
        let mut hasher = StableHasher::default();
        (start, problem.is_reversible(), problem.is_tree()).hash(&mut hasher);
        let (mut queue, mut seen) = (vec![start.clone()], HashSet::<_>::from([start.clone()]));
        for next in 0..SAMPLE {
            let Some(state) = queue.get(next).cloned() else { break };
            problem.is_goal(&state).hash(&mut hasher);
            problem.expand(&state, &mut |child, _| {
                child.hash(&mut hasher);
                if queue.len() < SAMPLE && seen.insert(child.clone()) {
                    queue.push(child);
                }
            });
        }
        Self { name: name.to_owned(), fingerprint: hasher.finish(), processes }
    }

    /// How `other` differs from this run, if it does. The text follows "is for" in a message.
    pub(crate) fn difference(&self, other: &Self) -> Option<String> {
        if other.name != self.name {
            Some(format!("another puzzle: {:?}, not {:?}", other.name, self.name))
        } else if other.fingerprint != self.fingerprint {
            Some("another puzzle: its start, moves or goals differ".to_owned())
        } else if other.processes != self.processes {
            Some(format!(
                "another number of processes: {}, not {}",
                other.processes, self.processes
            ))
        } else {
            None
        }
    }
}
