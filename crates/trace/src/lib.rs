//! A search, shown step by step: as a table, JSON Lines, a picture or a web page.
//!
//! Recording does not change what the search does. It needs only a name for each state:
//!
//! ```
//! use search::{Search, Strategy, from_fn};
//! use trace::Recording;
//!
//! let search = Search::over(from_fn(|&n: &u32| [(n + 1, 1), (n * 2, 1)], |&n| n == 6), 1);
//! let recording = Recording::of(search, Strategy::Bfs, &|n: &u32| n.to_string(), 1000)?;
//!
//! let mut table = Vec::new();
//! recording.write_table(&mut table)?;
//! assert!(String::from_utf8(table)?.contains("1 → 2 → 3 → 6"));
//!
//! let mut page = Vec::new();
//! trace::write_page("From 1 to 6", &[recording], &mut page)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | name and draw a puzzle's states | [`View`], [`Picture`], [`Shape`], [`Ink`], [`Remark`] |
//! | record a search | [`Recording::of`] |
//! | print a textbook's table | [`Recording::write_table`]; [`write_tables`] for Markdown and LaTeX |
//! | draw the puzzle or the tree at one step | [`write_svg`] |
//! | find a student's first mistake | [`Recording::first_wrong_step`] |
//! | draw the explored tree with Graphviz | [`Recording::write_dot`]; [`write_dot`] for several |
//! | replay searches in a browser | [`write_page`] |
//! | show steps of your own on the same player | [`Slideshow`] |
//! | stream events to another program | [`stream_json`] |

mod allowance;
mod appearance;
mod dot;
mod events;
mod grading;
mod interner;
mod json;
mod method;
mod order;
mod page;
mod reasons;
mod recorder;
mod recording;
mod shape;
mod svg;
mod table;
mod view;

pub use dot::write_dot;
pub use grading::WrongStep;
pub use json::{StreamError, stream_json};
#[doc(hidden)] // For the playground.
pub use page::embed;
pub use page::{Slideshow, write_page};
pub use recording::Recording;
pub use shape::{Ink, Picture, Shape};
pub use svg::{Figure, write_svg};
pub use table::{Markup, write_tables};
pub use view::{Remark, View};
