//! The YAML keys of the variant rules, on a small grid.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    backtrek_fuzz::read_search_and_draw(&format!("grid: \"................\"\n{text}"));
});
