//! A puzzle whose states are Python objects, and whose rules are Python functions.

mod failure;
mod mistakes;
mod plug_in;
mod problem;
mod state;
mod values;

pub(crate) use plug_in::PlugIn;
pub(crate) use problem::Callbacks;
pub(crate) use state::State;
