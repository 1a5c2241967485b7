//! Lengths in fixed point.

use std::fmt;

use search::Cost;

use crate::Cell;

/// A length, in units of 2⁻³² of a cell.
///
/// Sums are exact, so equally long paths compare equal in whatever order their steps come, and the
/// octile heuristic is exactly consistent. With `f64` neither is so.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance(u64);

impl Distance {
    /// A step along a row or a column: 1.
    pub const STRAIGHT: Self = Self(1 << 32);
    /// A diagonal step: √2, to ten decimal places.
    pub const DIAGONAL: Self = Self(6_074_001_000);

    /// The shortest way in eight directions, if there are no walls.
    #[inline]
    pub(super) fn octile(from: Cell, to: Cell) -> Self {
        let (x, y) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
        Self::of_steps(x.abs_diff(y), x.min(y))
    }

    #[inline]
    pub(super) fn of_steps(straight: usize, diagonal: usize) -> Self {
        Self(straight as u64 * Self::STRAIGHT.0 + diagonal as u64 * Self::DIAGONAL.0)
    }
}

impl Cost for Distance {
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
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }
}

/// Rounded to six decimal places, without trailing zeros.
impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&((self.to_f64() * 1e6).round() / 1e6), f)
    }
}

impl fmt::Debug for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Distance({})", self.to_f64())
    }
}
