//! Clues in the library: their names, their faults, and the shortcuts that must not overlook them.

use search::{Limits, Stop};
use sudoku::logic::{Explainer, Obstacle};
use sudoku::{
    Cell, Clue, Direction, Error, Grid, Method, Ray, Rule, Rules, Solver, Sudoku, Variant, Verdict,
};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn row(row: usize, length: usize) -> Vec<Cell> {
    (0..length).map(|column| Cell::new(row, column)).collect()
}

fn with(givens: &str, rule: impl Rule) -> Sudoku {
    let sudoku: Sudoku = givens.parse().unwrap();
    let rules = sudoku.rules().clone().with(rule).unwrap();
    sudoku.with_rules(rules).unwrap()
}

fn empty(size: usize, rule: impl Rule) -> Sudoku {
    Sudoku::new(Rules::new(size).unwrap().with(rule).unwrap(), Grid::empty(size).unwrap()).unwrap()
}

/// A rule of an outside crate.
struct Own<F>(F);

impl<F: Fn(&mut Clue)> Rule for Own<F> {
    fn clues(&self, rules: &Rules) -> Result<Vec<Clue>, Error> {
        let mut clue = Clue::new("own", rules.size());
        self.0(&mut clue);
        Ok(vec![clue])
    }
}

#[test]
fn no_shortcut_overlooks_a_clue() {
    // The only solution of the classic puzzle has a 4 there.
    let odd = with(EASY, Variant::Odd(Cell::new(0, 2)));
    assert!(!odd.rules().is_classic() && odd.to_line().is_none());
    assert_ne!(odd.rules(), &Rules::classic());
    assert_ne!(odd.rules(), with(EASY, Variant::Odd(Cell::new(0, 3))).rules());
    assert_eq!(odd.solve(), Verdict::Unsolvable);
    let even = with(EASY, Variant::Even(Cell::new(0, 2)));
    assert_eq!(Explainer::new().rate(&even), Err(Obstacle::UnusedRules(vec!["even cell"])));
}

#[test]
fn a_conflict_names_the_clue() {
    let message = |sudoku: Sudoku| {
        Vec::from_iter(sudoku.conflicts().iter().map(ToString::to_string)).join("; ")
    };
    assert_eq!(
        message(with("2.3.............", Variant::Thermometer(row(0, 3)))),
        "thermometer 1 is broken (r1c1, r1c2, r1c3)"
    );
    assert_eq!(message(with("2.4.............", Variant::Thermometer(row(0, 3)))), "");
    assert_eq!(
        message(with("1.....1.........", Variant::AntiKnight)),
        "the anti-knight rule is broken (r1c1, r2c3)"
    );
    let too_long = Variant::Renban([row(0, 4), row(1, 1)].concat());
    assert!(message(empty(4, too_long)).starts_with("renban line 1 is broken"));
    let ray = Ray { first: Cell::new(0, 2), direction: Direction::DownRight };
    assert_eq!(
        message(empty(4, Variant::LittleKiller(ray, 9))),
        "little killer 1 is broken (r1c3, r2c4)"
    );
}

#[test]
fn a_rule_of_ones_own_can_use_each_kind_of_condition() {
    let count = |add: &dyn Fn(&mut Clue)| Solver::new().count(&empty(4, Own(add)), None).found;
    let cells = row(0, 3);
    // Each of the 24 first rows begins 12 grids.
    assert_eq!(count(&|clue| clue.digit(cells[0], |digit| digit > 1)), 12 * 18);
    assert_eq!(count(&|clue| clue.all_pairs(&cells, |a, b| a > b)), 12 * 4);
    assert_eq!(count(&|clue| clue.sum([(cells[0], 3), (cells[1], -2), (cells[0], -1)], 2)), 12 * 6);
    assert_eq!(count(&|clue| clue.sum([(cells[0], 100_000), (cells[1], 1)], 200_003)), 12 * 2);
    let product = |so_far: u32, digit: u8| Some(so_far * u32::from(digit));
    assert_eq!(count(&|clue| clue.automaton(&cells, 1, product, |product| product == 12)), 12 * 6);
    assert_eq!(count(&|clue| clue.automaton(&[], 1, product, |product| product == 12)), 0);
}

#[test]
fn a_rule_that_does_not_fit_is_refused() {
    let fault = |size, rule: Variant| Rules::new(size).unwrap().with(rule).unwrap_err().to_string();
    assert_eq!(fault(4, Variant::RowIndexer(Cell::new(0, 9))), "r1c10 is outside the 4×4 grid");
    let pill = Variant::Arrow { bulb: row(0, 2), line: row(1, 5) };
    assert!(fault(16, pill).ends_with("needs digits up to 9"));
    let inside = Ray { first: Cell::new(1, 1), direction: Direction::Down };
    assert!(fault(4, Variant::XSum(inside, 5)).ends_with("from the edge of the grid"));

    let negative = Rules::classic().with(Variant::NonConsecutive).unwrap();
    let dot = Variant::Ratio([Cell::new(0, 0), Cell::new(0, 1)], 2);
    assert!(negative.with(dot).unwrap_err().to_string().contains("must be added before"));
    let outside = Own(|clue: &mut Clue| clue.digit(Cell::new(9, 0), |_| true));
    assert!(matches!(Rules::classic().with(outside), Err(Error::Outside { .. })));
    let endless = Own(|clue: &mut Clue| {
        clue.automaton(&row(0, 9), 0_u64, |n, d| Some(9 * n + u64::from(d)), |_| true)
    });
    assert!(Rules::classic().with(endless).unwrap_err().to_string().contains("too many cases"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn limits_stop_the_search_in_lockstep() {
    let sudoku = empty(9, Variant::Thermometer(row(0, 3)));
    let tally = Solver::new().limits(Limits::new().nodes(5000)).count(&sudoku, None);
    assert_eq!((tally.stopped, tally.stats.expanded), (Some(Stop::NodeLimit), 5000));
    assert!(matches!(tally.method, Method::Lockstep(_)));
    let limits = Limits::new().time(std::time::Duration::from_millis(20));
    assert_eq!(Solver::new().limits(limits).count(&sudoku, None).stopped, Some(Stop::TimeLimit));
}

#[test]
fn true_candidates_are_found_among_too_many_solutions_to_list() {
    let sudoku = empty(9, Variant::Thermometer(row(0, 8)));
    let found = Solver::new().true_candidates(&sudoku);
    assert_eq!(
        (found.digits(Cell::new(0, 3)), found.digits(Cell::new(0, 8)).len()),
        (vec![4, 5], 9)
    );
    assert_ne!(found.solutions[0], found.solutions[1]);

    let stopped = Solver::new().limits(Limits::new().nodes(100)).true_candidates(&sudoku);
    assert_eq!(stopped.stopped, Some(Stop::NodeLimit));
    assert!(!stopped.undecided(Cell::new(0, 3)).is_empty());
}

#[test]
fn sums_with_extreme_totals_are_unsolvable() {
    for total in [i64::MIN, i64::MAX] {
        let each_cell =
            |clue: &mut Clue| row(0, 9).into_iter().for_each(|cell| clue.sum([(cell, 1)], total));
        assert_eq!(Solver::new().count(&empty(9, Own(each_cell)), None).found, 0);
    }
}

#[test]
fn a_clue_for_an_impossible_size_is_refused() {
    struct ForSize(usize);

    impl Rule for ForSize {
        fn clues(&self, _: &Rules) -> Result<Vec<Clue>, Error> {
            let mut clue = Clue::new("own", self.0);
            clue.automaton(&row(0, 1), (), |(), _| Some(()), |()| true);
            Ok(vec![clue])
        }
    }

    for (grid, clue) in [(1, 0), (64, 65)] {
        assert_eq!(Rules::new(grid).unwrap().with(ForSize(clue)), Err(Error::Size(clue)));
    }
}
