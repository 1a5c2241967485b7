//! Twelve queens, placed a row at a time.

use std::hint::black_box;

use pathfinding::prelude::dfs_reach;
use search::{Node, Search, Strategy};

use backtrek_benches::side_by_side::{Run, limited, measure};

const ALL_COLUMNS: u16 = (1 << 12) - 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Queens {
    /// Four bits for the column of each queen so far.
    placed: u64,
    /// The squares of the next row that are attacked from above, and along each diagonal.
    columns: u16,
    left: u16,
    right: u16,
}

impl Queens {
    #[inline]
    fn moves(self) -> impl Iterator<Item = Self> {
        let mut free = ALL_COLUMNS & !(self.columns | self.left | self.right);
        std::iter::from_fn(move || {
            let square = free & free.wrapping_neg();
            free ^= square;
            (square != 0).then(|| Self {
                placed: self.placed << 4 | u64::from(square.trailing_zeros()),
                columns: self.columns | square,
                left: (self.left | square) << 1,
                right: (self.right | square) >> 1,
            })
        })
    }
}

impl Node for Queens {
    #[inline]
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        self.moves().for_each(emit);
    }

    fn is_goal(&self) -> bool {
        self.columns == ALL_COLUMNS
    }

    fn is_tree() -> bool {
        true
    }
}

pub(crate) fn ours() -> Run {
    measure(|| {
        let mut search = limited(Search::new(black_box(Queens::default())), Strategy::Dfs);
        search.count(None).expect("sound costs").found
    })
}

pub(crate) fn theirs() -> Run {
    measure(|| {
        dfs_reach(black_box(Queens::default()), |queens| queens.moves())
            .filter(Queens::is_goal)
            .count()
    })
}
