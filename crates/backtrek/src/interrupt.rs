//! Ctrl-C. A process has one handler for it, which cancels all the runs that are under way.

use std::sync::{Arc, Mutex, Once, PoisonError, Weak};

use search::Cancel;

pub(crate) const EXIT_CODE: u8 = 130;

static RUNS: Mutex<Vec<Weak<Cancel>>> = Mutex::new(Vec::new());

/// The cancel flag for a new run. Ctrl-C sets it for as long as the `Arc` lives.
pub(crate) fn watch() -> Arc<Cancel> {
    static HANDLER: Once = Once::new();
    // This fails, and changes nothing, if the signal is ignored or the host program has a handler.
    HANDLER.call_once(|| _ = ctrlc::try_set_handler(on_signal));
    let cancel = Arc::new(Cancel::new());
    let mut runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
    runs.retain(|run| run.strong_count() > 0);
    runs.push(Arc::downgrade(&cancel));
    cancel
}

/// With no run left to cancel, as at a second Ctrl-C, the process ends at once.
fn on_signal() {
    let runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
    let running: Vec<_> =
        runs.iter().filter_map(Weak::upgrade).filter(|run| !run.is_cancelled()).collect();
    if running.is_empty() {
        std::process::exit(EXIT_CODE.into());
    }
    for run in running {
        run.cancel();
    }
}
