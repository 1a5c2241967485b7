//! What a state looks like, stored compactly.

use std::collections::HashMap;

use serde::Serialize;

use crate::pool::Pool;
use crate::{Picture, Shape, View};

/// One state's appearance, as indices into a recording's shapes or strings.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Look {
    /// The shapes that it has and its parent lacks, then those that only its parent has.
    Change(Vec<usize>, Vec<usize>),
    /// The lines of its text, where there is no picture.
    Lines(Vec<usize>),
}

/// Asks a view about states, and keeps one copy of each answer.
pub(crate) struct Artist<'v, V: ?Sized> {
    view: &'v V,
    pub(crate) picture: Option<Picture>,
    pub(crate) strings: Pool<String>,
    pub(crate) shapes: Pool<Shape>,
}

impl<'v, V: ?Sized> Artist<'v, V> {
    pub(crate) fn new<S>(view: &'v V) -> Self
    where
        V: View<S>,
    {
        Self { view, picture: view.picture(), strings: Pool::new(), shapes: Pool::new() }
    }

    pub(crate) fn label<S>(&mut self, state: &S, parent: Option<&S>) -> usize
    where
        V: View<S>,
    {
        self.strings.intern(self.view.label(state, parent))
    }

    pub(crate) fn place<S>(&mut self, state: &S) -> Option<usize>
    where
        V: View<S>,
    {
        self.view.place(state).map(|place| self.shapes.intern(place))
    }

    pub(crate) fn look<S>(&mut self, state: &S, parent: Option<&S>) -> Look
    where
        V: View<S>,
    {
        if self.picture.is_none() {
            let text = self.view.text(state);
            return Look::Lines(
                text.lines().map(|line| self.strings.intern(line.into())).collect(),
            );
        }
        let now = self.view.shapes(state);
        let before = parent.map(|parent| self.view.shapes(parent)).unwrap_or_default();
        let (now, before) = without_common_ends(&now, &before);
        let [added, removed] = [surplus(now, before), surplus(before, now)].map(|shapes| {
            shapes.into_iter().map(|shape| self.shapes.intern(shape.clone())).collect()
        });
        Look::Change(added, removed)
    }
}

/// A move changes little, so this spares most shapes from being hashed.
fn without_common_ends<'a>(a: &'a [Shape], b: &'a [Shape]) -> (&'a [Shape], &'a [Shape]) {
    let head = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[head..], &b[head..]);
    let tail = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    (&a[..a.len() - tail], &b[..b.len() - tail])
}

/// What is left of `shapes` when each of `others` has cancelled one equal to it.
fn surplus<'a>(shapes: &'a [Shape], others: &'a [Shape]) -> Vec<&'a Shape> {
    let mut balance = HashMap::<_, isize>::new();
    for other in others {
        *balance.entry(other).or_default() -= 1;
    }
    let is_surplus = |shape: &&'a Shape| {
        let balance = balance.entry(*shape).or_default();
        *balance += 1;
        *balance > 0
    };
    shapes.iter().filter(is_surplus).collect()
}
