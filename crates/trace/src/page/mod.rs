//! Web pages that need nothing else: the replay of searches, and slides.

mod data;
mod document;
pub mod embed;
mod slides;

use std::io::{self, Write};

use document::PageKind;
pub use slides::Slideshow;

use crate::recording::Recording;

const REPLAY: PageKind = PageKind {
    navigation: include_str!("navigation.html"),
    template: include_str!("run.html"),
    style: "",
    scripts: &[
        include_str!("replay.js"),
        include_str!("words.js"),
        include_str!("board.js"),
        include_str!("text_board.js"),
        include_str!("tree.js"),
        include_str!("rows.js"),
        include_str!("panel.js"),
        include_str!("search_view.js"),
        include_str!("search_page.js"),
    ],
};

/// Writes a page that replays `recordings` side by side, on one slider. It also has a quiz, and plays
/// the solution. It works offline, from a file, and its security policy forbids the network.
///
/// # Errors
/// Those of `out`.
pub fn write_page(
    title: &str,
    recordings: &[Recording],
    out: &mut (impl Write + ?Sized),
) -> io::Result<()> {
    REPLAY.write(title, &data::Page::of(recordings), out)
}
