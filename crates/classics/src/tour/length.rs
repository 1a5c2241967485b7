//! Distances and times in fixed point.

use std::fmt;

use search::Cost;

use super::error::TourError;

/// The units in a length of 1. They are decimal, unlike those of a maze's `Distance`, so that the
/// numbers in a file are exact: 0.1 + 0.2 must meet a window that closes at 0.3.
const UNITS: f64 = 1e6;
/// The longest distance. A tour of the most places, each this far from the next, still fits in 64 bits.
const LONGEST: f64 = 1e9;

/// A distance or a time, to six decimal places. Sums are exact, so a window is never missed by rounding.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(pub(super) u64);

impl Length {
    pub(super) const ONE: Self = Self(UNITS as u64);
    /// The closing time of a place that never closes. No sum of distances reaches it.
    pub(super) const NEVER: Self = Self(u64::MAX / 2);

    pub(super) fn new(value: f64) -> Result<Self, TourError> {
        if !(0.0..=LONGEST).contains(&value) {
            return Err(TourError::new(format!(
                "a distance or a time must be from 0 to 10⁹, and {value} is not"
            )));
        }
        Ok(Self((value * UNITS).round() as u64))
    }
}

impl Cost for Length {
    const ZERO: Self = Self(0);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    #[inline]
    fn rank(self) -> u64 {
        self.0
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self.0 as f64 / UNITS
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_f64(), f)
    }
}

impl fmt::Debug for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Length({self})")
    }
}
