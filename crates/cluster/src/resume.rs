//! Chooses the layer from which all the processes of a run resume.

use std::path::Path;

use search::Problem;

use crate::error::Error;
use crate::layers::first_needed;

/// The depths from which one process could resume: those of its `saved` ones, which ascend, for which
/// every earlier layer that is needed is saved too.
pub(crate) fn resumable_depths(problem: &impl Problem, saved: &[usize]) -> Vec<usize> {
    let is_resumable = |&(index, &depth): &(usize, &usize)| {
        let first = first_needed(problem, depth);
        index.checked_sub(depth - first).is_some_and(|index| saved[index] == first)
    };
    saved.iter().enumerate().filter(is_resumable).map(|(_, &depth)| depth).collect()
}

/// The greatest depth that is `resumable` for every process, or `None` to begin at the start.
pub(crate) fn common_depth(resumable: &[&[usize]], folder: &Path) -> Result<Option<usize>, Error> {
    let is_common =
        |depth: &&usize| resumable.iter().all(|depths| depths.binary_search(depth).is_ok());
    if let Some(&depth) = resumable[0].iter().rfind(is_common) {
        return Ok(Some(depth));
    }
    if resumable.iter().all(|depths| matches!(depths, [] | [0])) {
        return Ok(None);
    }
    // Beginning again would overwrite the work of the others.
    let behind = (0..resumable.len()).min_by_key(|&process| resumable[process].last()).unwrap_or(0);
    let what = format!(
        "cannot be resumed, since process {behind} lacks its files; to begin again, delete them all"
    );
    Err(Error::Checkpoint { path: folder.to_owned(), what })
}
