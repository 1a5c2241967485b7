//! Ctrl-C.

use std::sync::LazyLock;

use search::Cancel;

use crate::status::Exit;

/// Triggered by Ctrl-C. A second Ctrl-C ends the process at once.
pub(crate) static INTERRUPT: LazyLock<Cancel> = LazyLock::new(|| {
    let cancel = Cancel::new();
    let watched = cancel.clone();
    // A host program may have set a handler of its own, and then keeps it.
    let _ = ctrlc::set_handler(move || {
        if watched.is_cancelled() {
            std::process::exit(Exit::Interrupted.code().into());
        }
        watched.cancel();
    });
    cancel
});
