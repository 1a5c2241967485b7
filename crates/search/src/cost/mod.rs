//! What moves cost, and the checked arithmetic on it.

mod profit;
mod tuple;

use std::fmt::Debug;

pub use profit::Profit;

use crate::error::Error;

/// The cost of a move or a path. The integer types up to 64 bits, `f32` and `f64` are costs.
///
/// Decimal costs that differ only by rounding count as equal: by up to about one part in 10¹² for
/// `f64`, and one in 10⁶ for `f32`. A difference of 1 or more always counts, so whole costs are
/// compared exactly.
///
/// A pair or a triple of integers is a cost too: the first part decides, and the next breaks ties.
/// Each part of a pair must stay below 2³², and each of a triple below 2²¹, or that is an overflow.
/// To maximise, use [`Profit`].
///
/// ```
/// use search::{Search, from_fn};
///
/// // The fewest changes of train, and then the fewest minutes.
/// let trains = [('A', 'B', (1, 20)), ('B', 'C', (1, 20)), ('A', 'C', (1, 90)), ('A', 'C', (1, 70))];
/// let from = |&here: &char| trains.into_iter().filter(move |t| t.0 == here).map(|t| (t.1, t.2));
/// let report = Search::over(from_fn(from, |&here| here == 'C'), 'A').run()?;
/// assert_eq!(report.solution().unwrap().cost(), (1, 70));
/// # Ok::<(), search::Error>(())
/// ```
pub trait Cost: Copy + PartialOrd + Debug {
    /// The cost of going nowhere.
    const ZERO: Self;

    /// How far apart two [`rank`](Cost::rank)s may be for their costs to count as equal, if they
    /// differ by less than 1.
    const TOLERANCE: u64 = 0;

    /// Whether more is better, as for [`Profit`].
    const IS_PROFIT: bool = false;

    /// The heuristic value that is admissible for every state.
    const NO_ESTIMATE: Self = Self::ZERO;

    /// The sum, unless the type cannot hold it.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// An integer that sorts the costs from the best to the worst. It is never asked of a negative cost or NaN.
    fn rank(self) -> u64;

    /// The cost as a decimal, for weighting and display.
    fn to_f64(self) -> f64;
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$integer>::checked_add(self, other)
            }

            #[inline]
            fn rank(self) -> u64 {
                self as u64
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
integer_costs!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! decimal_cost {
    ($decimal:ty, $units_in_last_place:expr) => {
        impl Cost for $decimal {
            const ZERO: Self = 0.0;
            const TOLERANCE: u64 = $units_in_last_place;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| sum.is_finite())
            }

            #[inline]
            fn rank(self) -> u64 {
                // Non-negative floats sort as their bits do, once -0.0 has lost its sign.
                self.abs().to_bits().into()
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self.into()
            }
        }
    };
}
decimal_cost!(f32, 8);
decimal_cost!(f64, 4096);

/// Whether `a` is better than `b` by more than rounding.
#[inline]
pub(crate) fn is_cheaper<C: Cost>(a: C, b: C) -> bool {
    a.rank() < b.rank()
        && (b.rank() - a.rank() > C::TOLERANCE || (b.to_f64() - a.to_f64()).abs() >= 1.0)
}

/// As [`is_cheaper`], but stricter for costs so large that the type cannot hold every whole number:
/// there, a difference of 1 or more may still be rounding. Mistaking it only costs a search some work,
/// but would make an audit report a false fault.
pub(crate) fn is_surely_cheaper<C: Cost>(a: C, b: C) -> bool {
    let ranks_apart = b.rank().saturating_sub(a.rank());
    let skips_whole_numbers = b.to_f64() - a.to_f64() > ranks_apart as f64;
    is_cheaper(a, b) && (ranks_apart > C::TOLERANCE || !skips_whole_numbers)
}

/// Keeps the minimum of `lowest` and `value` in `lowest`.
#[inline(always)]
pub(crate) fn lower_to<C: Cost>(lowest: &mut Option<C>, value: C) {
    if lowest.is_none_or(|lowest| value < lowest) {
        *lowest = Some(value);
    }
}

/// `total + extra`, where `total` is already known to be valid and `extra` is yet to be checked.
#[inline(always)]
pub(crate) fn add<C: Cost>(total: C, extra: C) -> Result<C, Error> {
    if extra >= C::ZERO
        && let Some(sum) = total.checked_add(extra)
    {
        return Ok(sum);
    }
    Err(error_for(extra))
}

/// Whether `cost` is valid by itself, so that [`add`] can fail with it only because of the sum.
pub(crate) fn is_valid<C: Cost>(cost: C) -> bool {
    add(C::ZERO, cost).is_ok()
}

#[cold]
fn error_for<C: Cost>(extra: C) -> Error {
    match extra.partial_cmp(&C::ZERO) {
        Some(std::cmp::Ordering::Less) => Error::NegativeCost,
        Some(_) => Error::CostOverflow,
        None => Error::NanCost,
    }
}
