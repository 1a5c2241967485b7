//! Gives each board its size and its goal.

use super::board::ParsedBoard;
use super::choice::Choice;
use super::parts::{Content, Part};
use super::size::Size;
use crate::tiles::goal::Goal;
use crate::tiles::puzzle::Puzzle;
use crate::{Fault, ParseError};

const OTHER_SIZE: Fault = Fault::Expected {
    what: "a board of this size below this line",
    fix: "a line with one or two numbers gives the size of the next board; correct or remove it",
};
const NO_START: Fault =
    Fault::Expected { what: "a board for this goal", fix: "write the board above its goal" };

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Whether the text gave the goal. If not, it is [`Goal::BlankLast`].
    pub has_goal: bool,
    /// What was chosen where the text could mean several things.
    pub choice: Option<Choice>,
}

type Read = Result<Reading, ParseError>;

/// A goal as it was read.
struct WrittenGoal {
    goal: Result<Goal, ParseError>,
    line: usize,
    boards_above: usize,
}

pub(super) fn readings(parts: impl Iterator<Item = Part>) -> Vec<Read> {
    let mut readings = Vec::new();
    let mut goals = Vec::new();
    for part in without_sizes(parts.collect()) {
        let goal = match part.content {
            Content::NamedGoal(goal) => Ok(goal),
            Content::Board(board) if part.is_goal => board.map(|parsed| Goal::Board(parsed.board)),
            Content::Board(board) => {
                readings.push(board.map(|parsed| reading(parsed, part.has_slash)));
                continue;
            }
            Content::Size(_) => {
                readings.push(Err(OTHER_SIZE.at(part.line, 1)));
                continue;
            }
        };
        goals.push(WrittenGoal { goal, line: part.line, boards_above: readings.len() });
    }
    apply_goals(goals, &mut readings);
    readings
}

/// A goal belongs to the boards above it, back to the last goal. If the text opens with a goal, each
/// belongs to the boards below it.
fn apply_goals(goals: Vec<WrittenGoal>, readings: &mut Vec<Read>) {
    let mut bounds: Vec<_> = goals.iter().map(|goal| goal.boards_above).collect();
    if bounds.first() == Some(&0) {
        bounds.push(readings.len());
    } else {
        bounds.insert(0, 0);
    }
    for (WrittenGoal { goal, line, .. }, bounds) in goals.into_iter().zip(bounds.windows(2)) {
        if bounds[0] == bounds[1] {
            readings.push(Err(goal.err().unwrap_or(NO_START.at(line, 1))));
            continue;
        }
        for read in &mut readings[bounds[0]..bounds[1]] {
            *read = read.clone().and_then(|reading| {
                let puzzle = goal.clone()?.puzzle(reading.puzzle.board().clone());
                let puzzle = puzzle.map_err(|error| Fault::Tiles(error).at(line, 1))?;
                Ok(Reading { puzzle, has_goal: true, ..reading })
            });
        }
    }
}

fn reading(ParsedBoard { board, mut choice }: ParsedBoard, has_slash: bool) -> Reading {
    if board.height().min(board.width()) == 1 && !has_slash {
        choice = Some(Choice::OneLine);
    }
    Reading { puzzle: Puzzle::new(board), has_goal: false, choice }
}

/// Applies each size line to the board below it. One that does not fit stays, to become an error,
/// unless it counts the boards or numbers one.
fn without_sizes(parts: Vec<Part>) -> Vec<Part> {
    let is_start = |part: &Part| matches!(part.content, Content::Board(_)) && !part.is_goal;
    let boards = parts.iter().filter(|part| is_start(part)).count();
    let (mut kept, mut above) = (Vec::<Part>::new(), 0);
    for mut part in parts {
        if let Some(&Part { content: Content::Size(size), is_goal, .. }) = kept.last() {
            let is_count = matches!(size, Size::One(n) if
                (n == boards && kept.len() == 1) || n == above || n == above + 1);
            if apply_size(size, &mut part) || is_count {
                kept.pop();
                part.is_goal |= is_goal;
            } else if part.is_joined {
                // The size line may really be this board's first row, so the board is dropped.
                above += 1;
                continue;
            }
        }
        above += usize::from(is_start(&part));
        kept.push(part);
    }
    kept
}

/// Gives a board this size, and returns whether it fits. A damaged board directly below the size line
/// counts as fitting, so that its own error is the one reported.
fn apply_size(size: Size, part: &mut Part) -> bool {
    let Content::Board(read) = &mut part.content else { return false };
    let Ok(ParsedBoard { board, choice }) = read else { return part.is_joined };
    let is_flat = board.height().min(board.width()) == 1 && !part.has_slash;
    let Some(sized) = size.apply(board, is_flat) else { return false };
    if is_flat && sized.height() != sized.width() {
        *choice = Some(Choice::RowsFirst);
    }
    *board = sized;
    true
}
