//! The game IDs of Simon Tatham's Solo: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`.

use super::source::{ReadError, Token};
use crate::grid::check_size;
use crate::rules::connected;
use crate::{Cage, Cell, Diagonals, Error, Grid, Rules, Sudoku};

struct Params {
    /// Rows by columns; a jigsaw has no boxes, and just a size.
    boxes: Option<(usize, usize)>,
    size: usize,
    diagonals: bool,
    killer: bool,
}

/// The puzzle that `word` describes, if it begins like a game ID.
pub(super) fn read(word: &Token) -> Option<Result<Sudoku, ReadError>> {
    let (params, description) = word.text().split_once(':')?;
    let params = Params::parse(params).filter(|_| !description.is_empty())?;
    Some(params.puzzle(word, description))
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

impl Params {
    fn parse(text: &str) -> Option<Self> {
        let (first, rest) = split_number(text)?;
        let (boxes, flags) = match rest.strip_prefix('j') {
            Some(flags) => (None, flags),
            None => split_number(rest.strip_prefix('x')?)
                .map(|(columns, flags)| (Some((first, columns)), flags))?,
        };
        let size = boxes.map_or(first, |(rows, columns)| rows.saturating_mul(columns));
        let (diagonals, killer) = (flags.contains('x'), flags.contains('k'));
        flags.chars().all(|flag| "xk".contains(flag)).then_some(Self {
            boxes,
            size,
            diagonals,
            killer,
        })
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
            None => {
                let walls = next("regions")?;
                let mut labels = vec![0; size * size];
                for (number, region) in areas(&walls, size)?.iter().enumerate() {
                    region.iter().for_each(|&cell| labels[cell] = number + 1);
                }
                Rules::with_regions(&labels).map_err(|error| walls.error(error))?
            }
        };
        if self.diagonals {
            rules = rules.with(Diagonals).map_err(in_word)?;
        }
        if self.killer {
            let (walls, sums_text) = (next("cages")?, next("sums")?);
            let sums = numbers(&sums_text, size)?;
            for cage in areas(&walls, size)? {
                let mut stated = cage.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
                let (sum, None) = (stated.next(), stated.next()) else {
                    return Err(sums_text.error(format!(
                        "the cage at {} has two sums",
                        Cell::from_index(cage[0], size)
                    )));
                };
                let cells = cage.iter().map(|&cell| Cell::from_index(cell, size));
                rules = rules.with(Cage::new(sum, cells)).map_err(|error| walls.error(error))?;
            }
        }
        match parts.next() {
            Some(extra) => Err(extra.error("this game ID has a part too many")),
            None => Sudoku::new(rules, givens).map_err(in_word),
        }
    }
}

/// A number for each cell: `a` to `z` are runs of blanks, and `_` parts two numbers.
fn numbers(part: &Token, size: usize) -> Result<Vec<u32>, ReadError> {
    let mut numbers = Vec::new();
    let mut rest = part.text();
    while let Some(first) = rest.chars().next().filter(|_| numbers.len() <= size * size) {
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
    match numbers.len() == size * size {
        true => Ok(numbers),
        false => {
            Err(part
                .error(format!("this part of the game ID does not describe {} cells", size * size)))
        }
    }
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
        open.extend((symbol != 'z').then_some(false));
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
    let mut areas: Vec<Vec<usize>> = Vec::new();
    let mut is_taken = vec![false; size * size];
    for first in 0..size * size {
        if !is_taken[first] {
            let mut area = connected(first, size, is_open);
            area.sort_unstable();
            area.iter().for_each(|&cell| is_taken[cell] = true);
            areas.push(area);
        }
    }
    Ok(areas)
}

fn stray(part: &Token, from: &str) -> ReadError {
    let symbol = part.part(from).characters().next().unwrap_or_else(|| part.end());
    symbol.error(format!("{} has no meaning in this part of a game ID", symbol.quoted()))
}
