//! A growing set of small numbers.

#[derive(Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// A set that holds the numbers below `len` without growing.
    pub(crate) fn with_len(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)] }
    }

    #[inline]
    pub(crate) fn contains(&self, number: usize) -> bool {
        self.words.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Adds a number, and says whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, number: usize) -> bool {
        if number / 64 >= self.words.len() {
            self.words.resize(number / 64 + 1, 0);
        }
        let (word, bit) = (&mut self.words[number / 64], 1 << (number % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// The members from `first` up.
    #[inline]
    pub(crate) fn iter_from(&self, first: usize) -> impl Iterator<Item = usize> {
        let mut index = first / 64;
        let mut word = self.words.get(index).map_or(0, |word| word & u64::MAX << (first % 64));
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.words.get(index)?;
            }
            let member = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(member)
        })
    }

    /// The member that has `skip` others before it, counting from `first` on.
    pub(crate) fn nth_from(&self, first: usize, mut skip: u32) -> Option<usize> {
        let mut index = first / 64;
        let mut word = self.words.get(index)? & u64::MAX << (first % 64);
        while word.count_ones() <= skip {
            skip -= word.count_ones();
            index += 1;
            word = *self.words.get(index)?;
        }
        let rest = (0..skip).fold(word, |word, _| word & (word - 1));
        Some(index * 64 + rest.trailing_zeros() as usize)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}
