//! What a state looks like, stored compactly.

use std::collections::HashMap;

use serde::Serialize;

use crate::allowance::allocated;
use crate::interner::Interner;
use crate::shape::{Picture, Shape};
use crate::view::{Remark, View};

/// One state's appearance, as indices into a recording's shapes or strings.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Appearance {
    /// The shapes that it has and its parent lacks, then those that only its parent has.
    Change(Vec<usize>, Vec<usize>),
    /// The lines of its text, where there is no picture.
    Lines(Vec<usize>),
}

impl Appearance {
    /// The memory that its lists take.
    fn heap_bytes(&self) -> usize {
        let bytes = |list: &Vec<usize>| allocated(list.capacity() * size_of::<usize>());
        match self {
            Self::Change(added, removed) => bytes(added) + bytes(removed),
            Self::Lines(lines) => bytes(lines),
        }
    }
}

/// A [`Remark`] as indices into a recording's strings and shapes.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct StoredRemark {
    pub(crate) text: usize,
    pub(crate) marks: Vec<usize>,
}

/// A state's appearance, and the remark on the move that reached it.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Scene(pub(crate) Appearance, pub(crate) Option<StoredRemark>);

impl Scene {
    /// The memory that its lists take.
    pub(crate) fn heap_bytes(&self) -> usize {
        let marks = self.1.as_ref().map_or(0, |remark| allocated(size_of_val(&remark.marks[..])));
        self.0.heap_bytes() + marks
    }
}

/// Gets labels and shapes from a view, and stores each distinct one once.
pub(crate) struct Renderer<'v, V: ?Sized> {
    pub(crate) view: &'v V,
    pub(crate) picture: Option<Picture>,
    pub(crate) strings: Interner<String>,
    pub(crate) shapes: Interner<Shape>,
}

impl<'v, V: ?Sized> Renderer<'v, V> {
    pub(crate) fn new<S>(view: &'v V) -> Self
    where
        V: View<S>,
    {
        Self {
            view,
            picture: view.picture(),
            strings: Interner::new(String::capacity),
            shapes: Interner::new(Shape::heap_bytes),
        }
    }

    /// The memory that the labels and shapes take.
    pub(crate) fn bytes(&self) -> usize {
        self.strings.bytes() + self.shapes.bytes()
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

    /// The scene of the last state of `path`. See [`View::explain_move`] for what `path` holds.
    pub(crate) fn scene<S>(&mut self, path: &[&S], backward: bool) -> Scene
    where
        V: View<S>,
    {
        let last = path.len() - 1;
        let appearance =
            self.appearance(path[last], last.checked_sub(1).map(|before| path[before]));
        let remark = self.view.explain_move(if backward { &path[last..] } else { path });
        Scene(appearance, remark.map(|remark| self.store(remark)))
    }

    pub(crate) fn store(&mut self, remark: Remark) -> StoredRemark {
        let marks = remark.marks.into_iter().map(|mark| self.shapes.intern(mark)).collect();
        StoredRemark { text: self.strings.intern(remark.text), marks }
    }

    pub(crate) fn appearance<S>(&mut self, state: &S, parent: Option<&S>) -> Appearance
    where
        V: View<S>,
    {
        if self.picture.is_none() {
            let text = self.view.text(state);
            return Appearance::Lines(
                text.lines().map(|line| self.strings.intern(line.into())).collect(),
            );
        }
        let now = self.view.shapes(state);
        let before = parent.map(|parent| self.view.shapes(parent)).unwrap_or_default();
        let (now, before) = without_common_ends(&now, &before);
        let [added, removed] = [difference(now, before), difference(before, now)].map(|shapes| {
            shapes.into_iter().map(|shape| self.shapes.intern(shape.clone())).collect()
        });
        Appearance::Change(added, removed)
    }
}

/// Drops the common prefix and suffix. A move changes few shapes, so this saves most of the hashing.
fn without_common_ends<'a>(a: &'a [Shape], b: &'a [Shape]) -> (&'a [Shape], &'a [Shape]) {
    let head = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[head..], &b[head..]);
    let tail = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    (&a[..a.len() - tail], &b[..b.len() - tail])
}

/// `shapes` minus `others`, as multisets.
fn difference<'a>(shapes: &'a [Shape], others: &'a [Shape]) -> Vec<&'a Shape> {
    let mut balance = HashMap::<_, isize>::new();
    for other in others {
        *balance.entry(other).or_default() -= 1;
    }
    let is_extra = |shape: &&'a Shape| {
        let balance = balance.entry(*shape).or_default();
        *balance += 1;
        *balance > 0
    };
    shapes.iter().filter(is_extra).collect()
}
