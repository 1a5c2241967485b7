//! The line that shows how far a long search has come.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use display::{Number, grouped};
use indicatif::{MultiProgress, ProgressBar};
use plugin::Progress;

/// Any thread may update it. It appears once searches have reported progress for `delay`.
pub(super) struct SearchLine {
    bars: MultiProgress,
    delay: Duration,
    /// The time of the first report, and the line once it is shown.
    state: Mutex<Option<(Instant, Option<ProgressBar>)>>,
}

impl SearchLine {
    pub(super) fn new(bars: &MultiProgress, delay: Duration) -> Self {
        Self { bars: bars.clone(), delay, state: Mutex::default() }
    }

    pub(super) fn show(&self, progress: Progress) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let (started, bar) = state.get_or_insert_with(|| (Instant::now(), None));
        if started.elapsed() >= self.delay {
            let bar = bar.get_or_insert_with(|| self.bars.add(ProgressBar::new_spinner()));
            bar.set_message(describe(progress));
            bar.tick();
        }
    }

    pub(super) fn hide(&self) {
        if let Some((_, Some(bar))) =
            self.state.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            bar.finish_and_clear();
            self.bars.remove(&bar);
        }
    }
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Optimising { cost, bound, expanded, .. } => {
            let cost =
                cost.map_or("no solution yet".to_owned(), |cost| format!("cost {}", Number(cost)));
            let bound = bound.map(|bound| format!(", bound {}", Number(bound))).unwrap_or_default();
            format!("{cost}{bound}, {} nodes", grouped(expanded))
        }
        Progress::Exploring { distance, states, .. } => {
            format!("{} states up to distance {distance}", grouped(states))
        }
        _ => String::new(),
    }
}
