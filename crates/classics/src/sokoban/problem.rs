//! Sokoban as a search problem, in which a move is one push.

use search::Problem;
use smallvec::{SmallVec, smallvec};

use super::distances::{Distances, NEVER};
use super::floor::{Blocked, Floor, Square, WALL};
use super::freeze::{Ground, is_deadlock};
use super::heuristic::{HOPELESS, Heuristic, MAX_MATCHED};
use super::level::Level;
use super::{lurd, matching};
use crate::Cell;

/// Where the boxes are, and which part of the floor the player is in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// A bit for each square.
    boxes: SmallVec<[u64; 2]>,
    /// The first square that the player can walk to. Walking is free, so positions that differ only
    /// by a walk are one state.
    player: u16,
}

impl Position {
    fn new(floor: &Floor, boxes: &[Square], player: Square) -> Self {
        let player = floor.flood(&mut floor.blocked_by(boxes.iter().copied()), player) as u16;
        let mut position = Self { boxes: smallvec![0; floor.len().div_ceil(64)], player };
        for &square in boxes {
            position.toggle(square);
        }
        position
    }

    fn toggle(&mut self, square: Square) {
        self.boxes[square / 64] ^= 1 << (square % 64);
    }

    fn has_box(&self, square: Square) -> bool {
        self.boxes[square / 64] >> (square % 64) & 1 == 1
    }

    fn boxes(&self) -> impl Iterator<Item = Square> {
        self.boxes.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let square = (rest != 0).then(|| index * 64 + rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(square)
            })
        })
    }
}

/// A [`Level`] ready to be searched.
///
/// Boxes are tried in reading order, each to the left, up, right and down. A push is left out if
/// the box could then reach no goal, or if it freezes a box off its goal.
#[derive(Clone, Debug)]
pub struct Sokoban {
    level: Level,
    floor: Floor,
    ground: Vec<Ground>,
    distances: Distances,
    start: Position,
    /// The boxes on the goals, with the player anywhere.
    solved: Position,
    /// Whether the start is already a deadlock, in which case no push is worth trying.
    starts_in_deadlock: bool,
    heuristic: Heuristic,
}

impl Sokoban {
    /// Works out the level's distances and dead squares. The heuristic is [`Heuristic::Matching`].
    pub fn new(level: Level) -> Self {
        let floor = Floor::new(level.floor());
        let squares = |cells: &[Cell]| cells.iter().map(|&at| floor.square(at)).collect::<Vec<_>>();
        let (goals, boxes) = (squares(level.goals()), squares(level.boxes()));
        let distances = Distances::new(&floor, &goals);
        let mut ground: Vec<_> = (0..floor.len())
            .map(|square| if distances.is_dead(square) { Ground::Dead } else { Ground::Plain })
            .collect();
        for &goal in &goals {
            ground[goal] = Ground::Goal;
        }
        let player = floor.square(level.player());
        let start = Position::new(&floor, &boxes, player);
        let solved = Position::new(&floor, &goals, player);
        let blocked = floor.blocked_by(start.boxes());
        let starts_in_deadlock =
            start.boxes().any(|square| is_deadlock(&floor, &ground, &blocked, square));
        let heuristic = Heuristic::Matching;
        let mut sokoban =
            Self { level, floor, ground, distances, start, solved, starts_in_deadlock, heuristic };
        sokoban.starts_in_deadlock |= sokoban.matching(&sokoban.start).is_none();
        sokoban
    }

    /// Chooses the heuristic.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// The heuristic that is chosen.
    pub fn chosen_heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// The level, with its walls and goals.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The position in which the level begins.
    pub fn start(&self) -> Position {
        self.start.clone()
    }

    /// The boxes of a position, in reading order.
    pub fn boxes(&self, state: &Position) -> Vec<Cell> {
        state.boxes().map(|square| self.floor.cell(square)).collect()
    }

    /// The first square in reading order that the player can walk to.
    pub fn player(&self, state: &Position) -> Cell {
        self.floor.cell(state.player.into())
    }

    /// The squares from which no box can reach a goal.
    pub fn dead_squares(&self) -> Vec<Cell> {
        let dead = self.floor.squares().filter(|&square| self.ground[square] == Ground::Dead);
        dead.map(|square| self.floor.cell(square)).collect()
    }

    /// The player and the boxes as x,y, such as `@1,1 $3,1 $4,2`.
    pub fn label(&self, state: &Position) -> String {
        let show = |mark, cell: Cell| format!("{mark}{},{}", cell.x(), cell.y());
        let boxes = self.boxes(state).into_iter().map(|cell| show(" $", cell));
        [show("@", self.player(state))].into_iter().chain(boxes).collect()
    }

    /// The position in XSB text.
    pub fn draw(&self, state: &Position) -> String {
        let player = if *state == self.start { self.level.player() } else { self.player(state) };
        self.level.draw(&self.boxes(state), player)
    }

    /// Where the box was and where it is now, if two positions differ by one box. The player
    /// stands on the first of these after the push.
    pub fn push(&self, before: &Position, after: &Position) -> Option<(Cell, Cell)> {
        moved(before, after).map(|(from, to)| (self.floor.cell(from), self.floor.cell(to)))
    }

    /// A path from the start in LURD notation: `l`, `u`, `r` and `d` walk, and capitals push. It
    /// ends early at a step that is no push.
    pub fn moves(&self, path: &[Position]) -> String {
        let mut player = self.floor.square(self.level.player());
        let push = |pair: &[Position]| {
            let (from, to) = moved(&pair[0], &pair[1])?;
            let blocked = self.floor.blocked_by(pair[0].boxes());
            lurd::push(&self.floor, blocked, std::mem::replace(&mut player, from), (from, to))
        };
        path.windows(2).map_while(push).collect()
    }

    /// The squares that the player walks over to push a box from `from` to `to` in this position: from
    /// `player` to `from`, both included. `None` if the player cannot get behind the box.
    #[doc(hidden)] // For the drawings of `backtrek-kinds`.
    pub fn walk(
        &self,
        state: &Position,
        player: Cell,
        (from, to): (Cell, Cell),
    ) -> Option<Vec<Cell>> {
        let [player, from, to] = [player, from, to].map(|cell| self.floor.square(cell));
        if [player, from, to].contains(&WALL) {
            return None;
        }
        let blocked = self.floor.blocked_by(state.boxes());
        let mut squares = vec![player];
        for direction in lurd::walk(&self.floor, blocked, player, (from, to))? {
            squares.push(self.floor.next(squares[squares.len() - 1], direction));
        }
        Some(squares.into_iter().map(|square| self.floor.cell(square)).collect())
    }

    /// The fewest pushes that give each box a goal of its own, if there is a way.
    fn matching(&self, state: &Position) -> Option<u32> {
        if self.level.obstacle().is_some() {
            return None;
        }
        matching::cheapest(&self.distance_rows(state).collect::<SmallVec<[_; 32]>>())
    }

    /// For each box, its distance to each goal.
    fn distance_rows(&self, state: &Position) -> impl Iterator<Item = &[u16]> {
        state.boxes().map(|square| self.distances.to_goals(square, state.player.into()))
    }

    /// Emits the position after each move of a box by one square that `player_squares` allows.
    ///
    /// For a box's square and a direction, `player_squares` gives the squares on which the player stands
    /// before and after. `is_kept` decides whether the move is emitted, from the blocked squares,
    /// the box's square and the player's square after it.
    #[inline]
    fn shift_boxes(
        &self,
        state: &Position,
        player_squares: impl Fn(Square, usize) -> (Square, Square),
        is_kept: impl Fn(&[bool], Square, Square) -> bool,
        emit: &mut impl FnMut(Position, u32),
    ) {
        let mut blocked = self.floor.blocked_by(state.boxes());
        let mut walked = Blocked::from_slice(&blocked);
        self.floor.flood(&mut walked, state.player.into());
        for from in state.boxes() {
            for direction in 0..4 {
                let to = self.floor.next(from, direction);
                let (before, after) = player_squares(from, direction);
                if blocked[to] || blocked[before] || !walked[before] {
                    continue;
                }
                (blocked[from], blocked[to]) = (false, true);
                if !blocked[after] && is_kept(&blocked, to, after) {
                    let player = self.floor.flood(&mut Blocked::from_slice(&blocked), after) as u16;
                    let mut child = Position { boxes: SmallVec::from_slice(&state.boxes), player };
                    child.toggle(from);
                    child.toggle(to);
                    emit(child, 1);
                }
                (blocked[from], blocked[to]) = (true, false);
            }
        }
    }
}

/// The old and the new square of the box that moved, if exactly one did.
fn moved(before: &Position, after: &Position) -> Option<(Square, Square)> {
    let mut vacated = before.boxes().filter(|&square| !after.has_box(square));
    let to = after.boxes().find(|&square| !before.has_box(square))?;
    match (vacated.next(), vacated.next()) {
        (Some(from), None) => Some((from, to)),
        _ => None,
    }
}

impl Problem for Sokoban {
    type State = Position;
    type Cost = u32;

    fn expand(&self, state: &Position, emit: &mut impl FnMut(Position, u32)) {
        let push = |square, direction: usize| (self.floor.next(square, direction ^ 2), square);
        let is_no_deadlock = |blocked: &[bool], square, player| {
            self.distances.to_goals(square, player).iter().any(|&pushes| pushes != NEVER)
                && !is_deadlock(&self.floor, &self.ground, blocked, square)
        };
        if !self.starts_in_deadlock {
            self.shift_boxes(state, push, is_no_deadlock, emit);
        }
    }

    fn is_goal(&self, state: &Position) -> bool {
        state.boxes == self.solved.boxes && self.level.obstacle().is_none()
    }

    fn heuristic(&self, state: &Position) -> u32 {
        let nearest = |row: &[u16]| row.iter().min().map_or(0, |&pushes| u32::from(pushes));
        let estimate = match self.heuristic {
            Heuristic::Zero => 0,
            Heuristic::Matching if self.level.boxes().len() <= MAX_MATCHED => {
                self.matching(state).unwrap_or(HOPELESS)
            }
            Heuristic::Nearest | Heuristic::Matching => {
                self.distance_rows(state).map(nearest).sum()
            }
        };
        estimate.min(HOPELESS)
    }

    fn heap_bytes(&self, state: &Position) -> usize {
        if state.boxes.spilled() { state.boxes.capacity() * size_of::<u64>() } else { 0 }
    }

    /// One for each part of the floor that the boxes on the goals leave.
    fn goal_states(&self) -> Option<Vec<Position>> {
        if self.level.obstacle().is_some() {
            return Some(Vec::new());
        }
        let mut blocked = self.floor.blocked_by(self.solved.boxes());
        let goals = self.floor.squares().filter_map(|square| {
            let player = (!blocked[square]).then(|| self.floor.flood(&mut blocked, square))?;
            Some(Position { boxes: self.solved.boxes.clone(), player: player as u16 })
        });
        Some(goals.collect())
    }

    fn expand_backward(&self, state: &Position, emit: &mut impl FnMut(Position, u32)) {
        let pull = |square, direction| {
            let beside = self.floor.next(square, direction);
            (beside, self.floor.next(beside, direction))
        };
        self.shift_boxes(state, pull, |_, _, _| true, emit);
    }
}
