//! Telling a short link that stands for a puzzle from one that names the source of a grid.

use super::fpuzzles;
use super::parsed::Emit;
use super::source::{ReadError, Token};

/// The most errors that are held back.
const MAX_HELD: usize = 1000;

/// A short link is an error, unless the input has grids and no full link. So its error is held
/// back until that is known.
#[derive(Default)]
pub(super) struct ShortLinks {
    held: Vec<ReadError>,
    has_grid: bool,
    has_full_link: bool,
}

impl ShortLinks {
    pub(super) fn note_prose(&mut self, number: usize, text: &str, emit: Emit<'_>) {
        if text.contains('/') {
            self.held.extend(fpuzzles::short_link(&Token::whole_line(number, text)));
        }
        if self.held.len() > MAX_HELD {
            self.report(emit);
        }
    }

    #[inline]
    pub(super) fn note_grid(&mut self) {
        self.has_grid = true;
    }

    pub(super) fn note_full_link(&mut self) {
        self.has_full_link = true;
    }

    pub(super) fn report(&mut self, emit: Emit<'_>) {
        for error in std::mem::take(&mut self.held) {
            if self.has_full_link || !self.has_grid {
                emit(Err(error));
            }
        }
    }
}
