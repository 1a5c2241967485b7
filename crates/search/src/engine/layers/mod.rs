//! Counts the states at each distance from the starts, in as little memory as the puzzle allows.

mod stored;
mod two_bits;

use stored::StoredLayers;
use two_bits::TwoBits;
pub(super) use two_bits::{ExpandLayer, expand_on_threads};

use super::context::Context;
use crate::error::Error;
use crate::outcome::Stop;
use crate::problem::Problem;
use crate::workers::Parallel;

pub(crate) struct Layers<P: Problem> {
    /// Made with the first layer.
    method: Option<Method<P>>,
    /// The number of states in the newest layer.
    width: u64,
}

enum Method<P: Problem> {
    TwoBits(TwoBits),
    Stored(Box<StoredLayers<P>>),
}

impl<P: Problem> Layers<P> {
    pub(crate) fn new() -> Self {
        Self { method: None, width: 0 }
    }

    /// The number of states in the next layer, which is 0 after the last.
    pub(crate) fn next_layer<O>(
        &mut self,
        cx: &mut Context<P, O>,
        parallel: Option<Parallel<ExpandLayer<P>>>,
    ) -> Result<u64, Error> {
        self.width = match &mut self.method {
            None => {
                let (method, width) = Self::begin(cx)?;
                self.method = Some(method);
                width
            }
            // Half a layer would tell nothing.
            Some(_) if self.width > cx.budget.nodes_left(cx.stats.expanded) => {
                return Err(Error::Stopped(Stop::NodeLimit));
            }
            Some(Method::TwoBits(bits)) => bits.expand_layer(cx, self.width, parallel)?,
            Some(Method::Stored(layers)) => layers.expand_layer(cx)?,
        };
        cx.check_complete()?;
        Ok(self.width)
    }

    fn begin<O>(cx: &mut Context<P, O>) -> Result<(Method<P>, u64), Error> {
        if let Some(mut bits) = TwoBits::new(cx) {
            let width = bits.add_starts(cx)?;
            return Ok((Method::TwoBits(bits), width));
        }
        let mut layers = Box::new(StoredLayers::new(cx));
        let width = layers.add_starts(cx)?;
        Ok((Method::Stored(layers), width))
    }
}
