//! The places of a tour, and the distances between them.

use super::error::TourError;
use super::length::Length;

/// The most places of a tour.
pub const MAX_PLACES: usize = 2048;
/// The most places of a tour with time windows, whose tables take cubic time to make.
pub const MAX_PLACES_WITH_WINDOWS: usize = 512;

/// An instance of the travelling salesman problem. Place 0 is the depot.
///
/// With time windows, the tour leaves the depot at time 0, and each distance is also a travel time. It
/// must reach each place by the time it closes, the depot included, and waits at no cost if it is early.
#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    pub(super) name: Option<String>,
    names: Vec<String>,
    /// The matrix, with a row for the distances from each place.
    distances: Vec<Length>,
    windows: Option<Vec<[Length; 2]>>,
    points: Option<Vec<[f64; 2]>>,
}

impl Tour {
    /// A tour of this many places, with the `distance` from each to each other. They are named by
    /// their numbers from 0.
    ///
    /// # Errors
    /// If there is no place or too many, or a distance is not from 0 to 10⁹.
    pub fn new(places: usize, distance: impl Fn(usize, usize) -> f64) -> Result<Self, TourError> {
        check_size(places)?;
        let pairs = (0..places).flat_map(|from| (0..places).map(move |to| (from, to)));
        let distances =
            pairs.map(|(from, to)| Length::new(if from == to { 0.0 } else { distance(from, to) }));
        let names = (0..places).map(|place| place.to_string()).collect();
        Ok(Self {
            name: None,
            names,
            distances: distances.collect::<Result<_, _>>()?,
            windows: None,
            points: None,
        })
    }

    /// A tour of points in the plane, with straight lines between them.
    ///
    /// # Errors
    /// As for [`new`](Tour::new).
    pub fn from_points(points: &[[f64; 2]]) -> Result<Self, TourError> {
        let distance = |from: usize, to: usize| {
            (points[from][0] - points[to][0]).hypot(points[from][1] - points[to][1])
        };
        Self::new(points.len(), distance)?.with_points(points.to_vec())
    }

    /// Gives each place the time at which it opens, and the time at which it closes. That may be
    /// infinite.
    ///
    /// # Errors
    /// If there is not one window for each place, one closes before it opens, a time is not from 0 to
    /// 10⁹, or there are more places than [`MAX_PLACES_WITH_WINDOWS`].
    pub fn with_windows(self, windows: &[[f64; 2]]) -> Result<Self, TourError> {
        self.check_count(windows.len(), "time windows")?;
        if self.places() > MAX_PLACES_WITH_WINDOWS {
            return Err(TourError::new(format!(
                "a tour with time windows has at most {MAX_PLACES_WITH_WINDOWS} places"
            )));
        }
        let mut exact = Vec::new();
        for (&[open, close], name) in windows.iter().zip(&self.names) {
            if close < open {
                return Err(TourError::new(format!(
                    "place {name} closes at {close}, before it opens at {open}"
                )));
            }
            let close = if close == f64::INFINITY { Length::NEVER } else { Length::new(close)? };
            exact.push([Length::new(open)?, close]);
        }
        Ok(Self { windows: Some(exact), ..self })
    }

    /// Names the places.
    ///
    /// # Errors
    /// If there is not one name for each place, or two are the same.
    pub fn with_names(self, names: Vec<String>) -> Result<Self, TourError> {
        self.check_count(names.len(), "names")?;
        if let Some(place) = (0..names.len()).find(|&place| names[..place].contains(&names[place]))
        {
            return Err(TourError::new(format!("two places are called {}", names[place])));
        }
        Ok(Self { names, ..self })
    }

    /// Says where to draw the places. The distances stay as they are.
    ///
    /// # Errors
    /// If there is not one finite point for each place.
    pub fn with_points(self, points: Vec<[f64; 2]>) -> Result<Self, TourError> {
        self.check_count(points.len(), "points")?;
        if points.iter().flatten().any(|coordinate| !coordinate.is_finite()) {
            return Err(TourError::new("a coordinate is not a finite number"));
        }
        Ok(Self { points: Some(points), ..self })
    }

    /// The name that its file gave it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The number of places, the depot included.
    pub fn places(&self) -> usize {
        self.names.len()
    }

    /// The name of each place.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The distance from one place to another.
    ///
    /// # Panics
    /// If there is no such place.
    pub fn distance(&self, from: usize, to: usize) -> Length {
        self.distances[from * self.places()..][..self.places()][to]
    }

    /// When each place opens and closes, if it has time windows. A place that never closes has a
    /// time that no tour reaches.
    pub fn windows(&self) -> Option<&[[Length; 2]]> {
        self.windows.as_deref()
    }

    /// Where each place is, if that is known.
    pub fn points(&self) -> Option<&[[f64; 2]]> {
        self.points.as_deref()
    }

    fn check_count(&self, count: usize, what: &str) -> Result<(), TourError> {
        if count == self.places() {
            return Ok(());
        }
        Err(TourError::new(format!("there are {} places, but {count} {what}", self.places())))
    }
}

pub(super) fn check_size(places: usize) -> Result<(), TourError> {
    if (1..=MAX_PLACES).contains(&places) {
        return Ok(());
    }
    Err(TourError::new(format!("a tour has 1 to {MAX_PLACES} places, not {places}")))
}
