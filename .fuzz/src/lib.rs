//! What the fuzz targets share. Any error will do: a panic, a hang or a lack of memory is a fault.

use plugin::{Drawings, Input, Options, Settings};
use search::Limits;

/// Reads an input, and searches its first puzzles briefly, since a reader must not let through what
/// the search cannot take.
pub fn read_and_search(input: Input<'_>) {
    let mut settings = Settings::default();
    (settings.limits, settings.drawings) = (Limits::new().nodes(20), Drawings::All);
    for entry in kinds::registry().read(input) {
        match entry.puzzle {
            // Building pattern tables would take most of the time.
            Ok(puzzle) if entry.index > 2 || entry.kind == "tiles" => drop(puzzle.check()),
            Ok(puzzle) => drop(puzzle.solve(&settings)),
            Err(error) => drop(error.to_string()),
        }
    }
}

/// Reads `bytes` as this kind, without options and with them.
pub fn read_kind(kind: &str, bytes: &[u8], options: &[(&str, &str)]) {
    let options = options.iter().fold(Options::new(), |all, (name, value)| all.with(name, *value));
    for options in [Options::new(), options] {
        read_and_search(Input::new("input", bytes).kind(kind).options(options));
    }
}

/// Reads sudokus, and also draws them, since a drawing must take whatever rules the readers let through.
pub fn read_search_and_draw(text: &str) {
    let mut settings = Settings::default();
    // This is enough to reach the search in lockstep.
    settings.limits = Limits::new().nodes(150);
    for entry in plugin::read::<kinds::Sudoku>(Input::new("input", text.as_bytes())).take(2) {
        match entry.puzzle {
            Ok(puzzle) => {
                let mut booklet = kinds::Booklet::default();
                booklet.add(&puzzle, entry.name.as_deref(), &settings);
                assert!(booklet.svg().ends_with("</svg>\n"));
                assert!(
                    plugin::Printable::text(&puzzle.candidates(&settings), false).ends_with('\n')
                );
            }
            Err(error) => drop(error.to_string()),
        }
    }
}
