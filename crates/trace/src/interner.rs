//! Values that are stored once, however often they occur.

use std::collections::HashMap;
use std::hash::Hash;

use crate::allowance::allocated;

/// Numbers distinct values in the order in which they are first seen.
#[derive(Debug)]
pub(crate) struct Interner<T> {
    numbers: HashMap<T, usize>,
    /// Gives the bytes that a value owns on the heap.
    heap_bytes: fn(&T) -> usize,
    total_heap_bytes: usize,
}

impl<T: Eq + Hash> Interner<T> {
    pub(crate) fn new(heap_bytes: fn(&T) -> usize) -> Self {
        Self { numbers: HashMap::new(), heap_bytes, total_heap_bytes: 0 }
    }

    pub(crate) fn intern(&mut self, value: T) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.total_heap_bytes += allocated((self.heap_bytes)(value));
            next
        })
    }

    /// The memory that it takes. The table is on average half full.
    pub(crate) fn bytes(&self) -> usize {
        2 * self.numbers.len() * size_of::<(T, usize)>() + self.total_heap_bytes
    }

    /// The values, each at its number.
    pub(crate) fn values(&self) -> Vec<&T> {
        by_number(self.numbers.iter().map(|(value, &number)| (value, number)))
    }

    /// As [`values`](Self::values), but owned.
    pub(crate) fn into_vec(self) -> Vec<T> {
        by_number(self.numbers)
    }
}

fn by_number<T>(numbered: impl IntoIterator<Item = (T, usize)>) -> Vec<T> {
    let mut numbered = Vec::from_iter(numbered);
    numbered.sort_unstable_by_key(|&(_, number)| number);
    numbered.into_iter().map(|(value, _)| value).collect()
}
