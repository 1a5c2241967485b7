//! Breadth-first search on several machines, for a state space that is too large for one.
//!
//! Every process runs the same program. A state's hash decides which process owns it. Each process
//! expands its own states, and sends the children to their owners through
//! [timely dataflow](https://docs.rs/timely).
//!
//! ```
//! use cluster::Cluster;
//! use search::from_fn;
//!
//! let flips = from_fn(|&bits: &u8| (0..4).map(move |bit| (bits ^ 1 << bit, 1)), |&bits| bits == 7);
//! // With no hosts, this process does all the work.
//! let cluster = Cluster::new("four bits");
//! assert_eq!(cluster.layers(&flips, 0)?, [1, 4, 6, 4, 1]);
//! assert_eq!(cluster.distance(&flips, 0)?, Some(3));
//! # Ok::<(), cluster::Error>(())
//! ```
//!
//! **The network must be trusted.** Nothing is encrypted, and whoever can reach a process while it
//! waits for its peers can join as one.

mod checkpoint;
mod cluster;
mod connect;
mod error;
mod exchange;
mod hash;
mod identity;
mod layers;
mod link;
mod record;
mod resume;

pub use cluster::Cluster;
pub use error::Error;
