//! A cell's candidates on 32 boards at once.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

/// The same on every instruction set, so that the search is too.
pub(crate) const LANES: usize = 32;

/// One cell of every board: for each lane, a bit for each digit.
pub(crate) type Vector<S> = u16x32<S>;
/// A truth value for each lane.
pub(super) type Mask<S> = mask16x32<S>;

#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, value: u16) -> Vector<S> {
    Vector::splat(simd, value)
}

/// The value in the lanes of the mask, and 0 in the others.
#[inline(always)]
pub(super) fn only_if<S: Simd>(mask: Mask<S>, value: Vector<S>) -> Vector<S> {
    mask.select(value, splat(value.simd, 0))
}

/// All digits from the lowest up.
#[inline(always)]
pub(super) fn from_lowest<S: Simd>(digits: Vector<S>) -> Vector<S> {
    digits | !(digits - 1)
}

#[inline(always)]
pub(super) fn lowest<S: Simd>(digits: Vector<S>) -> Vector<S> {
    digits & !(digits - 1)
}

/// The set itself if it has one digit, and otherwise the empty set.
#[inline(always)]
pub(super) fn if_single<S: Simd>(digits: Vector<S>) -> Vector<S> {
    only_if((digits & (digits - 1)).simd_eq(0), digits)
}

/// The digits that any of the cells may hold.
#[inline(always)]
pub(super) fn union<S: Simd>(simd: S, boards: &[Vector<S>], cells: &[u16]) -> Vector<S> {
    let mut all = splat(simd, 0);
    for &cell in cells {
        all |= boards[usize::from(cell)];
    }
    all
}

#[inline(always)]
pub(super) fn restrict_all<S: Simd>(boards: &mut [Vector<S>], cells: &[u16], allowed: Vector<S>) {
    for &cell in cells {
        boards[usize::from(cell)] &= allowed;
    }
}
