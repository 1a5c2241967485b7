//! A puzzle for each technique, whose hardest step is of it. Sudoku Explainer 1.2.1 gives the classic
//! ones the same ratings.

use sudoku::logic::{Explainer, Technique};
use sudoku::{Diagonals, Rules, Sudoku};

use crate::checker;

/// Checks the puzzle's rating, all its steps, and the result of the first that is of `technique`.
fn check(technique: Technique, puzzle: &Sudoku, rating: f64, result: &str) {
    let difficulty = Explainer::new().rate(puzzle).unwrap();
    assert_eq!((difficulty.rating.value(), difficulty.technique), (rating, Some(technique)));
    let steps = Explainer::new().explain(puzzle).steps;
    checker::check(puzzle, &steps);
    let step = steps.iter().find(|step| step.technique == technique).unwrap();
    assert!(step.text.ends_with(&format!(", so {result}.")), "{step}");
}

macro_rules! classic {
    ($($name:ident: $technique:ident, $puzzle:literal, $rating:literal, $result:literal;)*) => {$(
        #[test]
        fn $name() {
            check(Technique::$technique, &$puzzle.parse().unwrap(), $rating, $result);
        }
    )*};
}

classic! {
    full_house: FullHouse,
        "346.71..571.532.6.5294..317.8216753..7.2.54819518.32762....4.981956287.38347.9652",
        1.0, "r2c3 must be 8";
    hidden_single: HiddenSingle,
        "..6.7.....1.5.2...5..4..31...216.....7....48...18.3........4.....5.....38.4...65.",
        1.5, "r1c6 must be 1";
    direct_pointing: DirectPointing,
        "...95.7.........9......28...4.3........46..2.9.8.7..3..91....8..3.2..4...5.79...3",
        1.7, "r6c4 must be 1";
    direct_hidden_pair: DirectHiddenPair,
        ".....2.....45...3..9..7..8.1..4....66..31.8...47..69...31.....9..87.54..42.......",
        2.0, "r4c2 must be 8";
    naked_single: NakedSingle,
        ".7.9..358........9.1..8..64..2.....548..31........2.4.5...4.98...1375............",
        2.3, "r7c6 must be 6";
    direct_hidden_triple: DirectHiddenTriple,
        ".....3...2..7...63.169...............4....28.6734....9759...8.2.....5.......7...6",
        2.5, "r3c8 must be 2";
    pointing: Pointing,
        ".....3...2..7...63.169....................28.6734....9759...8.2.....5.......7...6",
        2.6, "r1c9, r3c9 and r8c9 cannot be 4";
    claiming: Claiming,
        ".1.....2...9..8..1.2..7..9.......4..36.89.........6..7....54.....3...2...9.28..3.",
        2.8, "r1c7, r2c7 and r3c7 cannot be 5";
    naked_pair: NakedPair,
        "..7...8.1.8.6....7........34...2..9.572.3....1..5.......136.7...56......7..4.12..",
        3.0, "r7c1 cannot be 9, and r8c1 cannot be 3 or 9";
    x_wing: XWing,
        "7......3..95.7.4.....5.3.2.9.....3..8..4.1..5.546....9.3.1......67.5...4.8....7..",
        3.2, "r8c8 cannot be 1";
    hidden_pair: HiddenPair,
        "..6.7.....1.5.2......4..31...216.....7....4....18.3........4.....5.....38.4...65.",
        3.4, "r1c2 cannot be 2, 3 or 5, and r4c2 cannot be 3, 5 or 9";
    naked_triple: NakedTriple,
        "....8...4...6.3...1...2..86.1..4.82.......6.....9.2...75.1..3...3..5..7...8.....2",
        3.6, "r2c1 cannot be 5, r2c2 cannot be 7, r2c3 cannot be 5 or 7, and r2c7 cannot be 1, 5 or 7";
    swordfish: Swordfish,
        "3..2......9...52..46..79....76.8...9.......58...6.3...2...4..1..1.7.29.......1...",
        3.8, "r1c3, r7c3, r7c4, r9c1, r9c3, r9c4 and r9c8 cannot be 8";
    hidden_triple: HiddenTriple,
        "2.......3.1.5...72.....9.4.9.7.3...5.......94..1..6.....4.......2..938...8...1..9",
        4.0, "r5c7 cannot be 1 or 6, and r7c7 cannot be 1, 5 or 6";
    xy_wing: XyWing,
        "...6....4...51482.....87.6.94..7..1.......69.3.5..12....47..........3.818.....3..",
        4.2, "r1c5 cannot be 9";
    xyz_wing: XyzWing,
        "74.1.....5.....73...8..5.....14...9.....7835.........76..8........21.4..........6",
        4.4, "r3c7 cannot be 9";
    unique_rectangle: UniqueRectangle,
        "...6....4...51482.....87.6.94..7..1.......6..3.5..12....47..........3.818.....3..",
        4.5, "r5c3 cannot be 1 or 8";
    unique_loop: UniqueLoop,
        "..83...9.12......3..9.62.7.....5...8..7....3.21.7.......2...8....3..65.995..87...",
        4.6, "r8c8 cannot be 2";
    naked_quad: NakedQuad,
        "..7.59.1.9...61.........4....5..6.8....5.2....8....14...2....74..1...2..6....5...",
        5.0, "r3c2 cannot be 2, r3c8 cannot be 2 or 3, and r3c9 cannot be 3, 7 or 8";
    jellyfish: Jellyfish,
        "...5..6.3..5.4.....8.7.3.9.8.....9....24....6..98......57..61...4...1...6.135....",
        5.2, "r1c1, r1c5, r2c1, r2c9, r6c5, r6c9 and r9c9 cannot be 2";
    hidden_quad: HiddenQuad,
        ".42.....7....38..5..8..236.8.6...7......5....25...74..4.7....8........14.8..6.5..",
        5.4, "r4c4 cannot be 1 or 4, r5c4 cannot be 9, and r7c4 cannot be 1 or 9";
    bug: Bug,
        "....5...2..1...537.....9.......6.3....4.829..2..1...8.3...4.....29....715........",
        5.6, "r1c1 cannot be 6 or 8";
    aligned_pair_exclusion: AlignedPairExclusion,
        "..5.3.7..3....46..914....8.6.9.......5....9.....4...268....73.....5.8.6..9...32..",
        6.2, "r4c7 cannot be 1";
    x_cycle: XCycle,
        "4.713......1..7.42.296......3.....2...8...3..6..8...7.....1.8..7..3.6...........7",
        6.5, "r8c5, r9c2 and r9c5 cannot be 4";
    y_cycle: YCycle,
        "74..1......82..1............876...29.....2..1....3..5..5....9..23.9.468...4.2....",
        6.9, "r2c6 cannot be 3, r3c8 cannot be 7, r5c1 cannot be 6, r5c3 cannot be 9, and r6c1 cannot be 1";
    x_chain: XChain,
        "....9.....53..7..4....257..6.8....3..97...2........9.1.62.4.1.5..523....7...5....",
        6.7, "r1c9 cannot be 6";
    bidirectional_cycle: BidirectionalCycle,
        "...6....83.....21..49..1...4......81..1.23............8.731..5........6....75..4.",
        7.2, "r6c2 and r6c5 cannot be 8";
    forcing_chain: ForcingChain,
        "...1.....4..68.3....123.48.3....1...12.34..788..56.....7....5.........9.93.....4.",
        7.1, "r1c1 cannot be 2";
    aligned_triplet_exclusion: AlignedTripletExclusion,
        "5.7.....4...3..1...6...2.5.6.51........27..1..78.3...9.....36..3....4.9.91.5.....",
        7.5, "r1c5 cannot be 8";
    nishio: Nishio,
        ".5.3....48...5......34.7.....2..9.....4...81...16....74....8..5.9...3..2...26..9.",
        7.7, "r7c7 cannot be 1";
    multiple_forcing_chains: MultipleForcingChains,
        ".....2.....45...3..9..7..8.1..4....66..3..8...47..69...31.....9..87..4..42.......",
        8.5, "r6c8 cannot be 2";
    dynamic_forcing_chains: DynamicForcingChains,
        "...8.....7.....26..38..6.1......9.4..16....7...21......5.3....61....78......4.19.",
        9.0, "r3c1 cannot be 4";
}

/// No classic puzzle needs it.
#[test]
fn direct_claiming() {
    let regions: Vec<char> = "aaaaaabbbbbcbddeccdddeccffdeecffffee".chars().collect();
    let givens = [
        1, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 4, 3, 0, 0, 2, 0, 0, 5, 0, 0, 0, 0, 0, 0, 6, 0,
        0, 0, 0, 0, 0, 0,
    ];
    let puzzle =
        Sudoku::new(Rules::with_regions(&regions).unwrap(), sudoku::Grid::new(&givens).unwrap());
    check(Technique::DirectClaiming, &puzzle.unwrap(), 1.9, "r5c6 must be 3");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn dynamic_forcing_chains_plus() {
    let classic: Sudoku =
        "..7......4.85.17............4......3...........1...28....87...5...9.51..5..6....."
            .parse()
            .unwrap();
    let puzzle = classic.with_rules(Rules::classic().with(Diagonals).unwrap()).unwrap();
    check(Technique::DynamicForcingChainsPlus, &puzzle, 9.8, "r3c1 cannot be 2");
}

#[test]
fn names_and_titles_are_read_back() {
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
        assert_eq!(technique.title().to_uppercase().parse(), Ok(technique));
    }
    assert!("w-wing".parse::<Technique>().is_err());
}

#[test]
fn a_branching_chain_names_the_cause_when_it_goes_back() {
    let puzzle =
        ".5.3....48...5......34.7.....2..9.....4...81...16....74....8..5.9...3..2...26..9."
            .parse()
            .unwrap();
    let steps = Explainer::new().explain(&puzzle).steps;
    let text = &steps.iter().find(|step| step.technique == Technique::Nishio).unwrap().text;
    assert!(
        text.contains(
            "is in r1c6. Since r7c7 is 1, r7c4 cannot be 1, so the 1 of box 8 is in r9c6. Then"
        ),
        "{text}"
    );
}
