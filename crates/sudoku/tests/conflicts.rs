//! The quick test for conflicts, against the full list of them.

use proptest::prelude::*;
use sudoku::{Grid, Rules, Sudoku, has_conflict};

const SOLUTION: &[u8; 81] =
    b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn lists_a_conflict(line: &[u8; 81]) -> bool {
    let digits = line.map(|byte| if matches!(byte, b'1'..=b'9') { byte - b'0' } else { 0 });
    !Sudoku::new(Rules::classic(), Grid::new(&digits).unwrap()).unwrap().conflicts().is_empty()
}

#[test]
fn two_equal_givens_conflict_only_in_a_shared_house() {
    let mut conflicts = 0;
    for first in 0..81 {
        for second in 0..first {
            let mut line = [b'.'; 81];
            (line[first], line[second]) = (SOLUTION[first], SOLUTION[first]);
            assert_eq!(has_conflict(&line), lists_a_conflict(&line), "{first} and {second}");
            conflicts += usize::from(has_conflict(&line));
        }
    }
    assert_eq!(conflicts, 81 * 20 / 2);
}

proptest! {
    #![proptest_config(testing::seeded(1000))]

    #[test]
    fn an_edited_solution_has_a_conflict_if_one_is_listed(
        blanks in prop::collection::vec((0..81usize, any::<u8>()), 0..150),
        givens in prop::collection::vec((0..81usize, b'1'..=b'9'), 0..4),
    ) {
        let mut line = *SOLUTION;
        for (cell, byte) in blanks {
            line[cell] = if byte.is_ascii_digit() { b'0' } else { byte };
        }
        for (cell, byte) in givens {
            line[cell] = byte;
        }
        prop_assert_eq!(has_conflict(&line), lists_a_conflict(&line));
    }
}
