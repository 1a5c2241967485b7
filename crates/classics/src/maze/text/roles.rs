//! Works out what each symbol of a maze stands for.

use super::grid::{Ends, Grid, Symbol};
use super::legend::{Legend, ROLES, Role};
use super::symbols::{FLOORS, GOALS, OTHER_WALLS, STARTS, is_always_wall, standard_role};
use crate::maze::map::STEPS;
use crate::{Fault, ParseError};

pub(super) const HELP: &str = "use `#` for a wall, a space or `.` for floor, `S` for the start and \
                               `G` for a goal, or name other symbols as in --legend \
                               wall=%,floor=-,start=P,goal=X; begin a comment with `;`";

/// The roles so far, one for each of the grid's symbols.
struct Roles<'a> {
    grid: &'a Grid<'a>,
    roles: Vec<Option<Role>>,
}

/// The role of each symbol. `known` has the ends that were given as coordinates.
pub(super) fn assign(
    grid: &Grid,
    legend: &Legend,
    known: Ends,
    has_thin_walls: bool,
) -> Result<Vec<Role>, ParseError> {
    let roles = grid.symbols().iter().map(|symbol| legend.role(symbol.text)).collect();
    let mut roles = Roles { grid, roles };
    if !legend.has(Role::Goal) {
        roles.find_pacman();
    }
    roles.assign_all(is_always_wall, Role::Wall);
    if !has_thin_walls && !legend.has(Role::Wall) {
        roles.find_wall(known);
    }
    roles.find_ends(legend);
    roles.find_floor();
    roles.find_other_ends(legend, known);
    let role = |(symbol, role): (&Symbol, Option<Role>)| {
        let (line, column) = symbol.locations[0];
        role.ok_or_else(|| match symbol.text.parse() {
            Ok(found) => Fault::Character { found, legend: HELP }.at(line, column),
            Err(_) => Fault::Expected { what: "one symbol for a cell", fix: HELP }.at(line, column),
        })
    };
    grid.symbols().iter().zip(roles.roles).map(role).collect()
}

impl<'a> Roles<'a> {
    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn is_present(&self, text: &str) -> bool {
        self.grid.count(text) > 0
    }

    /// The symbols that have no role yet.
    fn unassigned(&self) -> impl Iterator<Item = &'a Symbol<'a>> + Clone {
        let symbols = self.grid.symbols().iter().zip(&self.roles);
        symbols.filter(|(_, role)| role.is_none()).map(|(symbol, _)| symbol)
    }

    fn is_unassigned(&self, text: &str) -> bool {
        self.unassigned().any(|symbol| symbol.text == text)
    }

    fn assign_all(&mut self, is_wanted: impl Fn(&str) -> bool, role: Role) {
        for (symbol, slot) in self.grid.symbols().iter().zip(&mut self.roles) {
            if slot.is_none() && is_wanted(symbol.text) {
                *slot = Some(role);
            }
        }
    }

    fn assign(&mut self, text: &str, role: Role) {
        self.assign_all(|other| other == text, role);
    }

    /// In the layouts of Berkeley's Pacman, dots are food, `G` is a ghost and `o` a capsule.
    fn find_pacman(&mut self) {
        let has = |text| self.is_present(text);
        let has_other_marks = has("S") || (!has("%") && (has("G") || has("E")));
        if has("P") && has(".") && (has(" ") || has("-")) && !has_other_marks {
            self.assign(".", Role::Goal);
            self.assign_all(|text| text == "G" || text == "o", Role::Floor);
            self.assign("-", Role::Floor);
        }
    }

    fn find_wall(&mut self, known: Ends) {
        let grid = self.grid;
        // In a drawing such as `o-o-o`, the first symbol is a corner of the walls.
        let corner = grid.symbols()[0].text;
        if self.is_present("-") && self.is_present("|") && grid.count(corner) > 3 {
            self.assign_all(|text| text == corner && standard_role(text).is_none(), Role::Wall);
        }
        if self.has(Role::Wall) {
            return;
        }
        // A single `X` marks the goal, unless something else does.
        let least = if self.is_present("G") || self.is_present("E") { 1 } else { 2 };
        let is_usual = |symbol: &&Symbol| {
            OTHER_WALLS.contains(&symbol.text)
                && symbol.count >= least
                && (symbol.text, symbol.count) != ("@", 1)
        };
        let has_plain_floor = self.is_present(" ") || self.is_present(".");
        let is_outer_wall = |symbol: &&Symbol| {
            standard_role(symbol.text).is_none()
                && has_plain_floor
                && grid.find(symbol.text).is_some_and(|index| grid.fills_border(index))
        };
        if let Some(wall) = self.unassigned().filter(is_usual).max_by_key(|symbol| symbol.count) {
            self.assign(wall.text, Role::Wall);
        } else if self.is_present("1") {
            let is_zero = !self.is_unassigned("1")
                || (self.is_unassigned("0") && is_zero_the_wall(grid, known));
            self.assign(if is_zero { "0" } else { "1" }, Role::Wall);
            self.assign("1", Role::Floor);
        } else if let Some(wall) = { self.unassigned().find(is_outer_wall) } {
            self.assign(wall.text, Role::Wall);
        }
    }

    fn find_ends(&mut self, legend: &Legend) {
        let is_start =
            |text: &&str| self.is_unassigned(text) && (*text == "S" || self.grid.count(text) == 1);
        if let Some(start) = STARTS.into_iter().find(is_start) {
            // If the legend names another start, an `S` is floor. The same holds for `G` and `E`.
            match (legend.has(Role::Start), start) {
                (false, _) => self.assign(start, Role::Start),
                (true, "S") => self.assign(start, Role::Floor),
                (true, _) => {}
            }
        }
        let goals =
            GOALS.into_iter().find(|goals| goals.iter().any(|text| self.is_unassigned(text)));
        if legend.has(Role::Goal) {
            self.assign_all(|text| standard_role(text) == Some(Role::Goal), Role::Floor);
        } else if let Some(goals) = goals {
            self.assign_all(|text| goals.contains(&text), Role::Goal);
        }
    }

    /// If there is no usual floor symbol, the commonest symbol that is left is the floor. A `-` that
    /// is not chosen so is a wall.
    fn find_floor(&mut self) {
        // Beside `|`, `_` and `-` draw walls.
        let has_bars = self.is_present("|");
        self.assign_all(|text| FLOORS.contains(&text) && !(has_bars && text == "_"), Role::Floor);
        let is_one_line = self.grid.width() == 1 || self.grid.height() == 1;
        if !self.has(Role::Floor) && !has_bars && (self.has(Role::Wall) || !is_one_line) {
            let repeated = self.unassigned().filter(|symbol| symbol.count > 1);
            if let Some(floor) = repeated.max_by_key(|symbol| symbol.count) {
                self.assign(floor.text, Role::Floor);
            }
        }
        self.assign("-", Role::Wall);
    }

    /// Symbols that occur once are the ends that are missing, if there are just enough of them.
    fn find_other_ends(&mut self, legend: &Legend, known: Ends) {
        let mut missing = Vec::new();
        for (role, cell) in [(Role::Start, known.start), (Role::Goal, known.goal)] {
            match cell {
                // A unique symbol under a known end only marks it.
                Some(cell) if self.grid.contains(cell) => {
                    let symbol = &self.grid.symbols()[self.grid.symbol_at(cell)];
                    if symbol.count == 1 {
                        self.assign(symbol.text, Role::Floor);
                    }
                }
                None if !self.has(role) && !legend.has(role) => missing.push(role),
                _ => {}
            }
        }
        let unassigned: Vec<_> = self.unassigned().collect();
        if unassigned.len() == missing.len() && unassigned.iter().all(|symbol| symbol.count == 1) {
            unassigned
                .iter()
                .zip(missing)
                .for_each(|(symbol, role)| self.assign(symbol.text, role));
        }
    }
}

/// In a matrix 1 is the wall, unless both ends are on 1s, or 0s enclose one connected piece.
fn is_zero_the_wall(grid: &Grid, known: Ends) -> bool {
    let (Some(zero), Some(one)) = (grid.find("0"), grid.find("1")) else { return false };
    let ends = [known.start, known.goal].into_iter().flatten().filter(|&end| grid.contains(end));
    let under: Vec<_> = ends.map(|end| grid.symbol_at(end)).collect();
    if under.contains(&zero) {
        false
    } else if under == [one, one] {
        !grid.fills_border(one)
    } else {
        grid.fills_border(zero) && is_connected(grid, zero)
    }
}

/// Whether the cells with any other symbol than `wall` are all connected.
fn is_connected(grid: &Grid, wall: usize) -> bool {
    let mut seen: Vec<_> = grid.cells().iter().map(|&symbol| usize::from(symbol) == wall).collect();
    let mut stack: Vec<_> = grid.cells_of(|symbol| symbol != wall).take(1).collect();
    while let Some(cell) = stack.pop() {
        if grid.contains(cell)
            && !std::mem::replace(&mut seen[cell.y() * grid.width() + cell.x()], true)
        {
            stack.extend(STEPS[..4].iter().map(|&step| cell.step(step)));
        }
    }
    seen.into_iter().all(|is_seen| is_seen)
}

/// The legend in the form of `--legend`, if some of it is neither standard nor the user's own.
pub(super) fn note(grid: &Grid, roles: &[Role], legend: &Legend) -> Option<String> {
    let symbols = || grid.symbols().iter().map(|symbol| symbol.text).zip(roles.iter().copied());
    let is_chosen = |(text, role)| legend.role(text).or(standard_role(text)) != Some(role);
    if !symbols().any(is_chosen) {
        return None;
    }
    let mut parts = Vec::new();
    for (name, wanted) in ROLES {
        let mut texts: Vec<_> =
            symbols().filter(|&(_, role)| role == wanted).map(|pair| pair.0).collect();
        texts.sort_unstable();
        // Other symbols can share an entry, as in `wall=#T`.
        let is_alone = |text: &&str| {
            *text == " "
                || text.starts_with(|c: char| c.is_ascii_digit())
                || text.chars().count() > 1
        };
        let (alone, joined): (Vec<_>, Vec<_>) = texts.into_iter().partition(is_alone);
        let groups =
            alone.into_iter().map(|text| text.replace(' ', "space")).chain([joined.concat()]);
        parts.extend(
            groups.filter(|group| !group.is_empty()).map(|group| format!("{name}={group}")),
        );
    }
    Some(format!("the symbols are read as --legend '{}'", parts.join(",")))
}
