//! How much each cell has been involved in recent contradictions, as in the dom/wdeg and VSIDS heuristics.

const INCREMENT_GROWTH: f32 = 1.0001;

pub(super) struct Activity {
    scores: Vec<f32>,
    /// What the next contradiction adds. It grows, so that old ones count for less.
    increment: f32,
}

impl Activity {
    pub(super) fn new(cells: usize) -> Self {
        Self { scores: vec![1.0; cells], increment: 1.0 }
    }

    pub(super) fn scores(&self) -> &[f32] {
        &self.scores
    }

    /// Raises the cells' scores, which share `amount` times the increment equally.
    #[inline]
    pub(super) fn bump(&mut self, cells: &[u16], amount: f32) {
        for &cell in cells {
            self.scores[usize::from(cell)] += self.increment * amount / cells.len() as f32;
        }
    }

    /// Makes later contradictions count for more. It is called once after each.
    #[inline]
    pub(super) fn decay(&mut self) {
        self.increment *= INCREMENT_GROWTH;
        // Scale everything down long before it overflows.
        if self.increment > 1e15 {
            for score in &mut self.scores {
                *score /= self.increment;
            }
            self.increment = 1.0;
        }
    }
}
