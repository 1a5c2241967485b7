//! The keyword `puzzle`, for the functions that take one puzzle of an input.

use plugin::{Entry, Error};

/// The entry with the `requested` index, from 1. Without an index, the input must hold only one.
pub(crate) fn chosen<P>(
    mut entries: impl Iterator<Item = Entry<P>>,
    requested: Option<u64>,
) -> Result<Entry<P>, Error> {
    let wanted = requested.unwrap_or(1);
    let mut count = 0;
    while let Some(entry) = entries.next() {
        count = entry.index;
        if let Err(error) = &entry.puzzle
            && (entry.index == wanted || error.ends_input())
        {
            return Err(error.clone().into());
        }
        if entry.index != wanted {
            continue;
        }
        if requested.is_none()
            && let Some(second) = entries.next()
        {
            second.get()?;
            let reason = "the input holds several puzzles; choose one with --puzzle, from 1";
            return Err(Error::Refused(reason.into()));
        }
        return Ok(entry);
    }
    Err(Error::Refused(format!("there is no puzzle {wanted}: the input holds {count}")))
}
