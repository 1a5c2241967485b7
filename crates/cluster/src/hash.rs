//! A hash that is the same in every process and every release.
//!
//! Checkpoints depend on it, since it decides which process owns a state. It must never change.

use std::hash::{Hash, Hasher};

#[derive(Default)]
pub(crate) struct StableHasher(u64);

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
