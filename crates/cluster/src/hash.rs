//! A hash that is the same in every process and every release.
//!
//! Checkpoints depend on it, since it decides which process owns a state. It must never change.

use std::hash::{Hash, Hasher};

use hashbrown::HashSet;
use search::Problem;
use serde::{Deserialize, Serialize};

/// The states near the start that a fingerprint covers.
const SAMPLE: usize = 1000;

#[derive(Default)]
struct StableHasher(u64);

impl Hasher for StableHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.write_u64(word);
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }
}

/// The process that keeps this state.
#[inline]
pub(crate) fn owner(state: &impl Hash, processes: usize) -> usize {
    let mut hasher = StableHasher::default();
    state.hash(&mut hasher);
    ((u128::from(hasher.finish()) * processes as u128) >> 64) as usize
}

/// What the processes of a run, and its checkpoints, must agree on.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    name: String,
    /// A hash of the moves and the goals near the start.
    fingerprint: u64,
    pub(crate) processes: usize,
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

    /// How `other` differs from this run, if it does. It completes "… is for".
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
