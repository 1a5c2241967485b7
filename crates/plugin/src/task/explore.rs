//! Counting the states at each distance from the start.

use search::Problem;

use super::run::Run;
use crate::progress::Progress;
use crate::response::{Exploration, Work};

impl<P: Problem> Run<'_, P> {
    pub(super) fn explore(&self) -> Result<Exploration, search::Error> {
        let (mut search, mut layers, mut stopped) = (self.search(), Vec::new(), None);
        let mut states = 0;
        for layer in search.explore() {
            match layer {
                Ok(width) => {
                    states += width;
                    if let Some(sink) = &self.settings.progress {
                        sink.report(Progress::Exploring { distance: layers.len(), states });
                    }
                    layers.push(width);
                }
                Err(search::Error::Stopped(why)) => stopped = Some(why),
                Err(error) => return Err(error),
            }
        }
        Ok(Exploration { layers, stopped, work: Work { stats: search.stats(), ..Work::default() } })
    }
}
