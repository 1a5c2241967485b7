//! Patterns of givens.

use rand::seq::SliceRandom;
use smallvec::SmallVec;

use super::random::Random;
use crate::Cell;

/// The pattern in which a generated puzzle's givens lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Anywhere.
    #[default]
    None,
    /// The same after a half turn, as in newspapers.
    Rotational,
    /// The same after a quarter turn.
    Quarter,
    /// The same on the left as on the right.
    Mirror,
    /// The same on both sides of the diagonal from the top left.
    Diagonal,
}

/// Cells that the symmetry maps onto each other, which are given together or not at all.
pub(super) type Orbit = SmallVec<[u16; 4]>;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal];

    /// Its name in lower case, such as `rotational`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    fn image(self, index: usize, size: usize) -> usize {
        let (Cell { row, column }, last) = (Cell::from_index(index, size), size - 1);
        let image = match self {
            Self::None => Cell::new(row, column),
            Self::Rotational => Cell::new(last - row, last - column),
            Self::Quarter => Cell::new(column, last - row),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        };
        image.index(size)
    }

    /// A cell, and then its images.
    pub(super) fn orbit(self, first: usize, size: usize) -> Orbit {
        let next = |&cell: &usize| Some(self.image(cell, size)).filter(|&image| image != first);
        std::iter::successors(Some(first), next).map(|cell| cell as u16).collect()
    }

    pub(super) fn shuffled_orbits(self, size: usize, random: &mut Random) -> Vec<Orbit> {
        let mut orbits: Vec<_> = (0..size * size)
            .map(|first| self.orbit(first, size))
            .filter(|orbit| orbit.iter().min() == orbit.first())
            .collect();
        orbits.shuffle(random);
        orbits
    }
}
