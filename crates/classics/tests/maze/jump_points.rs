//! Jump point search against plain A*, on maps wide enough for a jump to cross several words.

use std::sync::Arc;

use classics::Cell;
use classics::maze::{Maze, parse_map};
use proptest::prelude::*;
use search::{Cost, Problem, Search};

fn maps() -> impl Strategy<Value = (usize, Vec<char>)> {
    let sides = prop::sample::select(vec![(1, 9), (9, 1), (6, 6), (20, 20), (150, 4), (4, 150)]);
    (sides, 2..120_u32).prop_flat_map(|((width, height), floor)| {
        let cell = prop_oneof![floor => Just('.'), 2 => Just('@'), 1 => Just('W')];
        (Just(width), prop::collection::vec(cell, width * height))
    })
}

proptest! {
    #![proptest_config(testing::seeded(400))]

    #[test]
    fn jumps_give_a_walkable_path_of_the_same_length((width, mut cells) in maps(), ends: [[prop::sample::Index; 2]; 6], is_flooded: bool) {
        if is_flooded {
            for cell in &mut cells { *cell = match *cell { '.' => 'W', 'W' => '.', wall => wall }; }
        }
        let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
        let text = format!("type octile\nheight {}\nwidth {width}\nmap\n{}", rows.len(), rows.join("\n"));
        let map = Arc::new(parse_map(&text).unwrap());
        for ends in ends {
            let [start, goal] = ends.map(|end| end.index(cells.len())).map(|at| Cell::new((at % width) as u16, (at / width) as u16));
            let Ok(maze) = Maze::new(Arc::clone(&map), start, goal) else { continue };
            let jumps = maze.jump_points().unwrap();
            let found = Search::over(jumps, jumps.start()).run().unwrap().into_solution();
            let expected = Search::over(&maze, start).run().unwrap().into_solution();
            prop_assert_eq!(found.as_ref().map(|path| path.cost()), expected.map(|path| path.cost()));
            let Some(found) = found else { continue };
            let (mut at, mut length) = (start, Cost::ZERO);
            for next in jumps.cells(found.states()).into_iter().skip(1) {
                let mut step = None;
                maze.expand(&at, &mut |child, cost| step = step.or((child == next).then_some(cost)));
                (at, length) = (next, step.unwrap().checked_add(length).unwrap());
            }
            prop_assert_eq!((at, length), (goal, found.cost()));
        }
    }
}
