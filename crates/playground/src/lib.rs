//! The engine of the playground. It runs in a worker, and answers the page's requests in JSON.
//! `page/protocol.d.ts` describes them from the other side.
#![cfg(target_family = "wasm")]

mod catalogue;
mod edit;
mod fault;
mod overview;
mod request;
mod script;
mod searches;
mod settings;
mod sudokus;
mod work;

use plugin::Input;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Fault;
use crate::request::Request;
use crate::script::Rules;

/// Answers a request. With `rules`, the puzzle is the user's own.
///
/// # Errors
/// A fault, as JSON.
#[wasm_bindgen]
pub fn respond(request: &str, rules: Option<Rules>) -> Result<String, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| Fault::new(error).json())?;
    request.respond(rules).map_err(|fault| fault.json())
}

/// The text of a file, in any encoding that the command reads.
///
/// # Errors
/// A fault, as JSON.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, String> {
    Input::new(name, bytes).into_text().map_err(|error| Fault::from(&error).json())
}
