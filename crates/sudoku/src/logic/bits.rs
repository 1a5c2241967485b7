//! Small sets as bit masks.

/// Some of a house's cells: bit `i` stands for its `i`th cell.
pub(super) type Places = u64;

/// The indices of the set bits, ascending.
#[inline]
pub(super) fn each(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

#[inline]
pub(super) fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize
}

/// Whether at most `count` bits are set. For small counts this is faster than `count_ones`, which
/// is not one instruction on every CPU.
#[inline]
pub(super) fn has_at_most(mut set: u64, count: usize) -> bool {
    for _ in 0..count {
        set &= set.wrapping_sub(1);
    }
    set == 0
}

/// Whether from `least` to `most` bits are set, where `least` is at least 1.
#[inline]
pub(super) fn has_between(set: u64, least: usize, most: usize) -> bool {
    !has_at_most(set, least - 1) & has_at_most(set, most)
}

/// Whether exactly `count` bits are set, where `count` is at least 1.
#[inline]
pub(super) fn has_exactly(set: u64, count: usize) -> bool {
    has_between(set, count, count)
}

/// Searches the ways to choose `count` of the `members` for which the union of their sets and
/// `start` has at most `most` bits. It calls `found` with each choice and its union, in ascending
/// order of the choices, and returns the first `Some`.
pub(super) fn find_combination<T>(
    members: u64,
    (count, most): (usize, usize),
    start: u64,
    set_of: impl Fn(usize) -> u64,
    mut found: impl FnMut(u64, u64) -> Option<T>,
) -> Option<T> {
    extend(members, (count, most), (0, start), &set_of, &mut found)
}

fn extend<T>(
    members: u64,
    (count, most): (usize, usize),
    (chosen, union): (u64, u64),
    set_of: &impl Fn(usize) -> u64,
    found: &mut impl FnMut(u64, u64) -> Option<T>,
) -> Option<T> {
    // The highest member is chosen first, which puts the choices in ascending order.
    for member in each(members).skip(count - 1) {
        let (chosen, union) = (chosen | 1 << member, union | set_of(member));
        if !has_at_most(union, most) {
            continue;
        }
        let result = match count {
            1 => found(chosen, union),
            _ => {
                let lower = members & ((1 << member) - 1);
                extend(lower, (count - 1, most), (chosen, union), set_of, found)
            }
        };
        if result.is_some() {
            return result;
        }
    }
    None
}
