//! YAML and JSON documents.
//!
//! One pass of an event parser finds where a document ends, where each value stands, and whether it
//! is within the limits. `serde_yaml` then fills a kind's struct.

mod detect;
mod document;
mod fields;
mod outline;
mod split;
mod to_json;
mod tuples;
mod value;

pub(crate) use detect::{first_document, is_yaml};
pub use document::Document;
pub(crate) use split::{Splitter, documents};
pub use value::Value;
