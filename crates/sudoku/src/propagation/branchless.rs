//! A filter without branches.

/// The items that pass a test, out of at most 64. All are tested before any is returned, which is
/// faster than `filter` when the results are hard to predict.
#[inline(always)]
pub(super) fn filter_branchless<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> Passed<'_, T> {
    let passed = items.iter().rev().fold(0, |passed, &item| passed << 1 | u64::from(test(item)));
    Passed { items, passed }
}

pub(super) struct Passed<'a, T> {
    items: &'a [T],
    passed: u64,
}

impl<T: Copy> Iterator for Passed<'_, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let item = self.items.get(self.passed.trailing_zeros() as usize)?;
        self.passed &= self.passed - 1;
        Some(*item)
    }
}
