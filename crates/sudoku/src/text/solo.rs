//! The game IDs of Simon Tatham's Solo: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`.

use super::source::{ReadError, Token};
use crate::grid::check_size;
use crate::{Cage, Cell, Diagonals, Error, Grid, MAX_SIZE, Rules, Sudoku, rules};

struct Params {
    /// Rows by columns; a jigsaw has no boxes, and just a size.
    boxes: Option<(usize, usize)>,
    size: usize,
    diagonals: bool,
    killer: bool,
}

/// A seed shorter than this may be the number in a title, such as `6x6#12`.
const SHORTEST_SEED: usize = 4;

/// The puzzle that `word` describes, if it begins like a game ID or a random seed.
pub(super) fn read(word: &Token) -> Option<Result<Sudoku, ReadError>> {
    let (name, description) = word.text().split_once([':', '#'])?;
    if description.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let (params, unknown) = Params::parse(name)?;
    // A bare number before the colon is more often a puzzle's number, or an hour.
    let is_certain =
        name.contains(['x', 'j']) && (params.size <= MAX_SIZE || has_short_params(word));
    if word.text()[name.len()..].starts_with('#') {
        let is_seed = is_certain && unknown.is_empty() && description.len() >= SHORTEST_SEED;
        return is_seed.then(|| {
            Err(no_cells(word, "this is a random seed, from which only Solo can make the puzzle"))
        });
    }
    if !unknown.is_empty() {
        let at = word.part(unknown);
        let error = at.error(format!("{} is not a parameter of Solo", at.quoted()));
        return (is_certain && is_description(description)).then_some(Err(error));
    }
    let is_certain = has_short_params(word) || (is_certain && is_description(description));
    let read = params.puzzle(word, description);
    (read.is_ok() || is_certain).then_some(read)
}

/// Whether a word begins as Solo writes a game ID: the size, and `x` or `k` for further rules.
pub(super) fn has_short_params(word: &Token) -> bool {
    let Some((name, _)) = word.text().split_once(':') else { return false };
    let Some((_, rest)) = split_number(name) else { return false };
    let after_columns = || Some(split_number(rest.strip_prefix('x')?)?.1);
    rest.strip_prefix('j')
        .or_else(after_columns)
        .is_some_and(|flags| flags.chars().all(|flag| "xk".contains(flag)))
}

/// The error for a seed or a link that does not list the cells.
pub(super) fn no_cells(word: &Token, message: &str) -> ReadError {
    word.error(message)
        .with_help("in Solo, copy the game ID from Game > Specific, or the link \"by game ID\"")
}

/// Whether this has runs of blanks, and digits or a further part, unlike both a word and plain cells.
fn is_description(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_lowercase())
        && text.contains(|c: char| c.is_ascii_digit() || c == ',')
        && !text.contains('.')
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

impl Params {
    /// The parameters, and the rest of the text from the first unknown one on.
    fn parse(text: &str) -> Option<(Self, &str)> {
        let (rows, rest) = split_number(text)?;
        let second = rest.strip_prefix('x').and_then(split_number);
        let (columns, mut rest) = second.unwrap_or((rows, rest));
        let size = rows.saturating_mul(columns);
        let mut params =
            Self { boxes: Some((rows, columns)), size, diagonals: false, killer: false };
        loop {
            let length = match rest.as_bytes() {
                [b'j', ..] => {
                    (params.boxes, params.size) =
                        (None, if second.is_some() { size } else { rows });
                    1
                }
                [b'x', ..] => {
                    params.diagonals = true;
                    1
                }
                [b'k', ..] => {
                    params.killer = true;
                    1
                }
                // The symmetry and the difficulty matter only to Solo's generator.
                [b'a', ..] => 1,
                [b'm', b'd', b'1'..=b'8', ..] => 3,
                [b'r' | b'm', b'1'..=b'8', ..]
                | [b'd', b't' | b'b' | b'i' | b'a' | b'e' | b'u', ..] => 2,
                _ => return Some((params, rest)),
            };
            rest = &rest[length..];
        }
    }

    fn puzzle(&self, word: &Token, description: &str) -> Result<Sudoku, ReadError> {
        let in_word = |error: Error| word.error(error);
        let size = check_size(self.size).map_err(in_word)?;
        let mut parts = description.split(',').map(|part| word.part(part));
        let mut next = |what: &str| {
            parts.next().ok_or_else(|| word.end().error(format!("this game ID lacks its {what}")))
        };

        let grid = next("grid")?;
        let digits: Vec<_> =
            numbers(&grid, size)?.into_iter().map(|digit| digit.min(255) as u8).collect();
        let givens = Grid::new(&digits).map_err(|error| grid.error(error))?;
        let mut rules = match self.boxes {
            Some((rows, columns)) => Rules::with_boxes(rows, columns).map_err(in_word)?,
            None => jigsaw(&next("regions")?, size)?,
        };
        if self.diagonals {
            rules = rules.with(Diagonals).map_err(in_word)?;
        }
        if self.killer {
            rules = with_cages(rules, &next("cages")?, &next("sums")?)?;
        }
        match parts.next() {
            Some(extra) => Err(extra.error("this game ID has a part too many")),
            None => Sudoku::new(rules, givens).map_err(in_word),
        }
    }
}

fn jigsaw(walls: &Token, size: usize) -> Result<Rules, ReadError> {
    let mut labels = vec![0; size * size];
    for (number, region) in areas(walls, size)?.iter().enumerate() {
        for &cell in region {
            labels[cell] = number + 1;
        }
    }
    Rules::with_regions(&labels).map_err(|error| walls.error(error))
}

fn with_cages(mut rules: Rules, walls: &Token, sums_text: &Token) -> Result<Rules, ReadError> {
    let size = rules.size();
    let sums = numbers(sums_text, size)?;
    for cage in areas(walls, size)? {
        let mut stated = cage.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
        let (sum, None) = (stated.next(), stated.next()) else {
            let first = Cell::from_index(cage[0], size);
            return Err(sums_text.error(format!("the cage at {first} has two sums")));
        };
        let cells = cage.iter().map(|&cell| Cell::from_index(cell, size));
        rules = rules.with(Cage::new(sum, cells)).map_err(|error| walls.error(error))?;
    }
    Ok(rules)
}

/// A number for each cell: `a` to `z` are runs of blanks, and `_` separates two numbers.
fn numbers(part: &Token, size: usize) -> Result<Vec<u32>, ReadError> {
    let mut numbers = Vec::new();
    let mut rest = part.text();
    while let Some(first) = rest.chars().next()
        && numbers.len() <= size * size
    {
        match (first, split_number(rest)) {
            (_, Some((number, after))) => {
                numbers.push(u32::try_from(number).unwrap_or(u32::MAX));
                rest = after;
                continue;
            }
            ('a'..='z', _) => {
                numbers.resize(numbers.len() + (first as usize - 'a' as usize + 1), 0)
            }
            ('_', _) => {}
            _ => return Err(stray(part, rest)),
        }
        rest = &rest[1..];
    }
    let cells = size * size;
    if numbers.len() != cells {
        return Err(part.error(format!("this part of the game ID does not describe {cells} cells")));
    }
    Ok(numbers)
}

/// The areas that walls enclose, each in reading order. The walls run over the vertical inner edges
/// row by row, the horizontal ones column by column, and a closing wall.
fn areas(part: &Token, size: usize) -> Result<Vec<Vec<usize>>, ReadError> {
    let edges = size * (size - 1);
    let mut open = Vec::new();
    for (offset, symbol) in part.text().char_indices().take(2 * edges + 2) {
        match symbol {
            '_' => {}
            'a'..='y' => open.resize(open.len() + (symbol as usize - 'a' as usize + 1), true),
            'z' => open.resize(open.len() + 25, true),
            _ => return Err(stray(part, &part.text()[offset..])),
        }
        if symbol != 'z' {
            open.push(false);
        }
    }
    if open.len() != 2 * edges + 1 {
        return Err(part.error(format!(
            "this part of the game ID does not describe the edges of a {size}×{size} grid"
        )));
    }
    let is_open = |from: usize, to: usize| {
        let Cell { row, column } = Cell::from_index(from.min(to), size);
        open[if from / size == to / size {
            row * (size - 1) + column
        } else {
            edges + column * (size - 1) + row
        }]
    };
    Ok(rules::areas(size, is_open).collect())
}

fn stray(part: &Token, from: &str) -> ReadError {
    let symbol = part.part(from).characters().next().unwrap_or_else(|| part.end());
    symbol.error(format!("{} has no meaning in this part of a game ID", symbol.quoted()))
}
