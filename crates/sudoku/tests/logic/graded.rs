//! Puzzles that are made for a difficulty.

use sudoku::logic::{Explainer, Level, Rating, Technique};
use sudoku::{Error, Generator, Symmetry};

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn each_level_is_met_with_the_symmetry_kept() {
    for (size, &level) in
        [9, 6].into_iter().flat_map(|size| Level::ALL.iter().map(move |level| (size, level)))
    {
        let generator =
            Generator::new(1).size(size).symmetry(Symmetry::Rotational).ratings(level.ratings());
        for puzzle in generator.puzzles(0..if size == 9 { 10 } else { 1 }).unwrap() {
            assert_eq!(Explainer::new().rate(&puzzle).unwrap().rating.level(), level);
            let pattern = puzzle.givens().digits().iter().map(|&digit| digit != 0);
            assert!(pattern.clone().eq(pattern.rev()));
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_puzzle_does_not_depend_on_those_made_with_it() {
    let generator = Generator::new(2).technique(Technique::XWing);
    let singly = (0..6).flat_map(|number| generator.puzzles(number..number + 1).unwrap());
    assert_eq!(generator.puzzles(0..6).unwrap(), Vec::from_iter(singly));
}

/// The puzzles that a seed gives are a promise.
#[test]
fn seeds_give_known_puzzles() {
    let first = |generator: Generator| generator.puzzles(0..1).unwrap()[0].givens().to_string();
    assert_eq!(
        first(Generator::new(2).technique(Technique::XyWing)),
        "..28.5....3.......6..4..5.1..46..3.5..8..1....9...2.....6..8..4....5..161..3....."
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_request_that_cannot_be_met_ends_with_the_reason() {
    let tenths = |least, most| Rating::from_tenths(least)..=Rating::from_tenths(most);
    let new = || Generator::new(3);
    for (generator, reason) in [
        (new().ratings(tenths(63, 64)), "none of the techniques rates from 6.3 to 6.4"),
        (new().ratings(tenths(110, 110)), "none of the techniques rates 11.0"),
        (
            new().ratings(Level::Extreme.ratings()).technique(Technique::XWing),
            "x-wing rates 3.2, and never 7.1 or more",
        ),
        (new().technique(Technique::DirectClaiming), "no classic puzzle needs direct-claiming"),
        (
            new().killer(true).technique(Technique::Bug),
            "a killer has no rating, as the techniques do not use cages",
        ),
        (
            new().size(4).technique(Technique::Nishio),
            "none of 20000 random puzzles had this difficulty",
        ),
    ] {
        assert_eq!(generator.puzzles(0..50), Err(Error::CannotGenerate(reason.into())));
    }
}
