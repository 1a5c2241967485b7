//! The f-puzzles reader: as JSON, as the data of a link, and as a link that holds any text.

#![no_main]

use backtrek_fuzz::read_search_and_draw;

libfuzzer_sys::fuzz_target!(|text: &str| {
    read_search_and_draw(text);
    read_search_and_draw(&format!("https://f-puzzles.com/?load=N4Ig{text}"));
    read_search_and_draw(&format!("fpuzzles{}", lz_str::compress_to_base64(text)));
});
