//! The order in which the engine expands nodes, against searches written plainly.

mod fast_paths;
mod reference;
mod threads;
