//! Depth-first search's frontier.

use std::ops::Range;

use super::interface::Frontier;
use crate::cost::Cost;
use crate::error::Error;
use crate::event::Rank;
use crate::store::{AnyOrder, Id};

/// Last in, first out, but siblings leave in the order emitted.
///
/// Siblings have consecutive ids, so each level of the stack is just a range.
#[derive(Default)]
pub(crate) struct Stack {
    levels: Vec<Range<Id>>,
    expansions: u64,
    len: usize,
}

impl<C: Cost> Frontier<C> for Stack {
    type Parents = AnyOrder<C>;

    #[inline]
    fn push(&mut self, id: Id, _: C, _: impl FnOnce() -> Option<C>) -> Result<Option<Rank>, Error> {
        Ok(Some(Rank::stacked(self.expansions, id as usize)))
    }

    #[inline]
    fn end_siblings(&mut self, siblings: Range<Id>) {
        self.expansions += 1;
        if !siblings.is_empty() {
            self.len += siblings.len();
            self.levels.push(siblings);
        }
    }

    #[inline]
    fn pop(&mut self, _: impl FnMut(Id)) -> Option<Id> {
        loop {
            if let Some(id) = self.levels.last_mut()?.next() {
                self.len -= 1;
                return Some(id);
            }
            self.levels.pop();
        }
    }

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.levels[..])
    }
}
