//! A tour in a trace and on the terminal.

use std::f64::consts::TAU;

use classics::tour::{Tour, TourProblem, TourState};
use plugin::Show;
use trace::{Ink, Picture, Shape, View};

use super::labels;

/// The longer side of the area that the places take, and the margin round it.
const SIDE: f64 = 10.0;
const MARGIN: f64 = 1.0;

pub(super) struct TourView<'a, const WORDS: usize> {
    tour: &'a Tour,
    problem: &'a TourProblem<WORDS>,
    centres: Vec<(f64, f64)>,
    radius: f64,
}

impl<'a, const WORDS: usize> TourView<'a, WORDS> {
    pub(super) fn new(tour: &'a Tour, problem: &'a TourProblem<WORDS>) -> Self {
        let radius = (6.0 / tour.places() as f64).clamp(0.06, 0.3);
        Self { tour, problem, centres: layout(tour), radius }
    }

    fn name(&self, state: &TourState<WORDS>) -> &str {
        &self.tour.names()[self.problem.place(state)]
    }

    fn circle(&self, place: usize, scale: f64, ink: Ink) -> Shape {
        let (x, y) = self.centres[place];
        Shape::circle(x, y, self.radius * scale, ink)
    }
}

/// The places where they are, with north up. If that is not known, they stand in a circle.
fn layout(tour: &Tour) -> Vec<(f64, f64)> {
    let on_circle = |place: usize| {
        let (sine, cosine) = (TAU * place as f64 / tour.places() as f64).sin_cos();
        [sine, cosine]
    };
    let points =
        tour.points().map_or_else(|| (0..tour.places()).map(on_circle).collect(), <[_]>::to_vec);
    let range = |axis: usize| {
        let values = points.iter().map(|point| point[axis]);
        (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
    };
    let ((left, right), (bottom, top)) = (range(0), range(1));
    let extent = (right - left).max(top - bottom).max(f64::MIN_POSITIVE);
    let scaled = |offset: f64| MARGIN + offset / extent * SIDE;
    points.iter().map(|[x, y]| (scaled(x - left), scaled(top - y))).collect()
}

impl<const WORDS: usize> View<TourState<WORDS>> for TourView<'_, WORDS> {
    fn label(&self, state: &TourState<WORDS>, _: Option<&TourState<WORDS>>) -> String {
        match self.tour.windows() {
            Some(_) => format!("{} at {}", self.name(state), state.time()),
            None => self.name(state).to_owned(),
        }
    }

    fn picture(&self) -> Option<Picture> {
        let mut shapes = vec![self.circle(0, 1.4, Ink::Target)];
        shapes.extend((0..self.centres.len()).map(|place| self.circle(place, 1.0, Ink::Spot)));
        let far = |(width, height): (f64, f64), &(x, y): &(f64, f64)| (width.max(x), height.max(y));
        let (right, bottom) = self.centres.iter().fold((0.0, 0.0), far);
        let size = (right + MARGIN, bottom + MARGIN);
        let (names, margin) = labels::draw(self.tour.names(), &self.centres, self.radius, size);
        Some(Picture::new(size.0, size.1, shapes).with(names).with_margin(margin))
    }

    /// A dot on each place that is still to be visited.
    fn shapes(&self, state: &TourState<WORDS>) -> Vec<Shape> {
        let remaining = self.problem.remaining(state).filter(|&place| place != 0);
        remaining.map(|place| self.circle(place, 0.45, Ink::Token)).collect()
    }

    fn place(&self, state: &TourState<WORDS>) -> Option<Shape> {
        Some(self.circle(self.problem.place(state), 1.0, Ink::Spot))
    }
}

impl<const WORDS: usize> Show<TourState<WORDS>> for TourView<'_, WORDS> {
    fn moves(&self, path: &[TourState<WORDS>]) -> Vec<String> {
        path.iter().map(|state| self.name(state).to_owned()).collect()
    }
}
