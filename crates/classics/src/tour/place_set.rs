//! A set of places, as bits.

use std::hash::{Hash, Hasher};

/// Holds the numbers below 64 × `WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlaceSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> PlaceSet<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn of(places: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::NONE;
        for place in places {
            set.0[place / 64] |= 1 << (place % 64);
        }
        set
    }

    #[inline]
    pub(super) fn without(mut self, place: usize) -> Self {
        // Each word is written, so that the set can stay in registers.
        for (at, word) in self.0.iter_mut().enumerate() {
            *word &= !(u64::from(at == place / 64) << (place % 64));
        }
        self
    }

    #[inline]
    pub(super) fn and(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The members, lowest first.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let place = 64 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(place)
        })
    }
}

/// Word by word, which a fast hasher takes more quickly than a slice of bytes.
impl<const WORDS: usize> Hash for PlaceSet<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}
