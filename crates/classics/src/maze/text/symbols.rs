//! The symbols that mazes are commonly written in.

use super::grid::Grid;
use super::legend::Role;

/// The commonest of these is the wall, in a maze without `#` or the like.
pub(super) const OTHER_WALLS: [&str; 14] =
    ["X", "x", "*", "W", "w", "@", "H", "=", "▓", "▒", "■", "⬛", "🧱", "-1"];
pub(super) const FLOORS: [&str; 8] = [" ", ".", "0", "_", "·", "░", "□", "⬜"];
/// The first of these that a maze has is its start, and likewise for its goals.
pub(super) const STARTS: [&str; 7] = ["S", "s", "A", "P", "p", "@", "2"];
pub(super) const GOALS: [&[&str]; 5] = [&["G", "E"], &["g", "e"], &["B"], &["F"], &["3"]];

pub(super) fn standard_role(symbol: &str) -> Option<Role> {
    match symbol {
        "#" | "+" | "-" | "|" => Some(Role::Wall),
        " " | "." => Some(Role::Floor),
        "S" => Some(Role::Start),
        "G" | "E" => Some(Role::Goal),
        _ => None,
    }
}

/// `#` and the like, the characters for drawing boxes, and solid blocks.
pub(super) fn is_always_wall(symbol: &str) -> bool {
    matches!(symbol.parse(), Ok('#' | '%' | '+' | '|' | '\u{2500}'..='\u{2590}'))
}

/// Whether a grid has `S` and a goal among a few symbols, or is nearly all usual walls and floor.
pub(super) fn resembles_maze(grid: &Grid) -> bool {
    let count = |is_wanted: &dyn Fn(&str) -> bool| -> usize {
        grid.symbols()
            .iter()
            .filter(|symbol| is_wanted(symbol.text))
            .map(|symbol| symbol.count)
            .sum()
    };
    let is_wall = |text: &str| is_always_wall(text) || OTHER_WALLS.contains(&text) || text == "1";
    let is_open = |text: &str| FLOORS.contains(&text) || ["-", "o", "O"].contains(&text);
    let (all, walls, open) = (count(&|_| true), count(&is_wall), count(&is_open));
    let digits = grid.symbols().iter().filter(|symbol| symbol.text.parse::<u32>().is_ok()).count();
    let has_ends = grid.count("S") == 1 && grid.count("G") + grid.count("E") > 0;
    if has_ends && walls + open > 0 && grid.symbols().len() <= 9 && digits <= 2 {
        return grid.height() > 1 || all == count(&|text| standard_role(text).is_some());
    }
    let others = all - walls - open;
    grid.width().min(grid.height()) >= 3
        && walls >= 2
        && open >= 1
        && digits <= 4
        && (others <= 2 || 10 * others <= all)
}
