//! The distance from every cell to the nearest goal, as if there were no walls.
//!
//! This is Rosenfeld and Pfaltz's distance transform: one sweep from the top left and one back.

use super::distance::Distance;
use super::map::Map;
use crate::Cell;

/// The numbers of straight and of diagonal steps in a path. They take half the memory of a [`Distance`].
#[derive(Clone, Copy, Debug)]
struct Steps(u16, u16);

impl Steps {
    /// Further than any goal, with room left for a step across every row and column.
    const FAR: Self = Self(u16::MAX / 2, 0);

    fn length(self) -> Distance {
        Distance::of_steps(self.0.into(), self.1.into())
    }
}

#[derive(Clone, Debug)]
pub(super) struct DistanceTransform(Vec<Steps>);

impl DistanceTransform {
    pub(super) fn new(map: &Map, goals: &[Cell], has_diagonals: bool) -> Self {
        let mut steps = vec![Steps::FAR; map.width() * map.height()];
        for &goal in goals {
            steps[map.index(goal)] = Steps(0, 0);
        }
        for _ in 0..2 {
            sweep(&mut steps, map.width(), has_diagonals);
            steps.reverse();
        }
        Self(steps)
    }

    /// The distance from the cell with this index in the map.
    #[inline]
    pub(super) fn distance(&self, index: usize) -> Distance {
        self.0[index].length()
    }
}

/// Lowers each cell's distance to that through any neighbour that comes before it in reading order.
fn sweep(steps: &mut [Steps], width: usize, has_diagonals: bool) {
    for at in 0..steps.len() {
        let (has_left, has_right, has_above) =
            (at % width > 0, at % width + 1 < width, at >= width);
        let neighbours = [
            (has_left, 1, Steps(1, 0)),
            (has_above, width, Steps(1, 0)),
            (has_diagonals && has_above && has_left, width + 1, Steps(0, 1)),
            (has_diagonals && has_above && has_right, width - 1, Steps(0, 1)),
        ];
        for (_, back, step) in neighbours.into_iter().filter(|neighbour| neighbour.0) {
            let way = Steps(steps[at - back].0 + step.0, steps[at - back].1 + step.1);
            if way.length() < steps[at].length() {
                steps[at] = way;
            }
        }
    }
}
