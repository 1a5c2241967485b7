//! Linear conflicts, after Hansson, Mayer and Yung.
//!
//! Tiles that are in their goal row cannot pass each other within it. All but a longest ascending
//! run must step out and back in, and the same holds for columns. Counting the conflicting *pairs*
//! instead would overestimate.

use super::Word;
use super::frame::Frame;

#[derive(Clone)]
pub(super) struct Lines {
    frame: Frame,
    /// The column and row of each slot's home. The blank is at home in no line.
    homes: [(u8, u8); 32],
}

impl Lines {
    pub(super) fn new(frame: Frame) -> Self {
        let mut homes = [(u8::MAX, u8::MAX); 32];
        for (slot, home) in frame.homes().into_iter().enumerate().skip(1) {
            homes[slot] = ((home % frame.width) as u8, (home / frame.width) as u8);
        }
        Self { frame, homes }
    }

    /// How many times a tile must leave its goal row or column.
    pub(super) fn detours<W: Word>(&self, state: W) -> u32 {
        let Frame { width, height, .. } = self.frame;
        let mut homes = [(0, 0); 32];
        for slot in 0..self.frame.cells().min(W::SLOTS) {
            homes[state.fields(slot, 1)] = self.homes[slot];
        }
        let (mut detours, mut columns) = (0, [0; 32]);
        for y in 0..height {
            let mut row = 0;
            for (x, column) in columns.iter_mut().enumerate().take(width) {
                let (home_x, home_y) = homes[(y * width + x) % 32];
                detours += deal(&mut row, home_x, usize::from(home_y) == y);
                detours += deal(column, home_y, usize::from(home_x) == x);
            }
        }
        detours
    }
}

/// One step of patience sorting, with the tops of the piles as bits. Returns 1 if `place` covers
/// another, and so does not lengthen the longest ascending run.
#[inline(always)]
fn deal(tops: &mut u32, place: u8, belongs: bool) -> u32 {
    let card = u32::from(belongs) << (place % 32);
    let higher = *tops & card.wrapping_neg();
    *tops ^= card ^ (higher & higher.wrapping_neg());
    u32::from(higher != 0)
}
