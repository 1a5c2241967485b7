//! Sets of digits, as bit masks.

/// The size of the largest grid.
pub const MAX_SIZE: usize = 64;

/// A set of digits from 1 to 64: bit `d - 1` stands for digit `d`.
pub(crate) type Digits = u64;

/// The digits from 1 to `size`.
#[inline]
pub(crate) fn up_to(size: usize) -> Digits {
    if size >= 64 { Digits::MAX } else { (1 << size) - 1 }
}

/// The set of one digit; for 0, a blank, the empty set.
#[inline]
pub(crate) fn only(digit: u8) -> Digits {
    ((1u128 << digit) >> 1) as Digits
}

#[inline]
pub(crate) fn lowest(digits: Digits) -> u8 {
    digits.trailing_zeros() as u8 + 1
}

#[inline]
pub(crate) fn highest(digits: Digits) -> u8 {
    (Digits::BITS - digits.leading_zeros()) as u8
}

/// Whether the set has no more than one digit.
#[inline]
pub(crate) fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The set itself if it has one digit, and otherwise the empty set.
#[inline]
pub(crate) fn if_single(digits: Digits) -> Digits {
    if is_single(digits) { digits } else { 0 }
}

/// The digits up to `size` that pass a test.
pub(crate) fn matching(size: usize, test: impl Fn(u8) -> bool) -> Digits {
    (1..=size as u8).filter(|&digit| test(digit)).fold(0, |set, digit| set | only(digit))
}

/// The digits of the set, ascending.
#[inline]
pub(crate) fn each(mut digits: Digits) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let digit = (digits != 0).then(|| lowest(digits));
        digits &= digits.wrapping_sub(1);
        digit
    })
}

/// The least and the most that `count` different digits of the set can add up to, if it has as many.
pub(crate) fn sum_range(digits: Digits, count: usize) -> Option<std::ops::RangeInclusive<u32>> {
    let spare = (digits.count_ones() as usize).checked_sub(count)?;
    let (mut least, mut most) = (0, 0);
    for (place, digit) in each(digits).map(u32::from).enumerate() {
        least += if place < count { digit } else { 0 };
        most += if place >= spare { digit } else { 0 };
    }
    Some(least..=most)
}
