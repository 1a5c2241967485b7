//! Checks steps against plain sets of candidates, with no code of the techniques.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use sudoku::logic::{Candidate, Chain, Claim, Step, Technique};
use sudoku::{Cell, Sudoku};

/// The sets of candidates of which exactly one is true, as they stand between two steps.
struct Choices {
    sets: Vec<BTreeSet<Candidate>>,
    sets_of: HashMap<Candidate, Vec<usize>>,
}

impl Choices {
    fn new(puzzle: &Sudoku) -> Self {
        let (size, groups) = (puzzle.size(), puzzle.rules().groups());
        let digits = || 1..=size as u8;
        let cells = (0..size * size).map(|index| Cell::new(index / size, index % size));
        let mut sets: Vec<BTreeSet<_>> = cells
            .clone()
            .map(|cell| digits().map(|digit| Candidate { cell, digit }).collect())
            .collect();
        for house in groups.iter().filter(|group| group.cells().len() == size) {
            sets.extend(digits().map(|digit| {
                house.cells().iter().map(|&cell| Candidate { cell, digit }).collect()
            }));
        }
        let mut sets_of = HashMap::<_, Vec<_>>::new();
        for (index, set) in sets.iter().enumerate() {
            for &candidate in set {
                sets_of.entry(candidate).or_default().push(index);
            }
        }
        let mut choices = Self { sets, sets_of };
        for cell in cells {
            for digit in digits().filter(|&digit| !puzzle.allows(cell, digit)) {
                choices.remove(Candidate { cell, digit });
            }
            if let Some(digit) = puzzle.givens().get(cell) {
                choices.place(Candidate { cell, digit });
            }
        }
        choices
    }

    fn with(&self, candidate: Candidate) -> impl Iterator<Item = &BTreeSet<Candidate>> {
        self.sets_of[&candidate]
            .iter()
            .map(|&index| &self.sets[index])
            .filter(move |set| set.contains(&candidate))
    }

    fn rivals(&self, candidate: Candidate) -> Vec<Candidate> {
        self.with(candidate).flatten().copied().filter(|&other| other != candidate).collect()
    }

    fn remove(&mut self, candidate: Candidate) {
        for &index in &self.sets_of[&candidate] {
            self.sets[index].remove(&candidate);
        }
    }

    fn place(&mut self, candidate: Candidate) {
        self.rivals(candidate).into_iter().for_each(|rival| self.remove(rival));
        self.remove(candidate);
    }

    /// What follows from one claim alone.
    fn consequences(&self, Claim { candidate, is_on }: Claim) -> Vec<Claim> {
        let others = self.with(candidate).filter(|set| is_on || set.len() == 2).flatten();
        others
            .filter(|&&other| other != candidate)
            .map(|&other| Claim { candidate: other, is_on: !is_on })
            .collect()
    }

    /// The number of nodes in the shortest chain from any claim to its opposite.
    fn shortest_chain(&self) -> Option<usize> {
        let candidates: BTreeSet<_> = self.sets.iter().flatten().copied().collect();
        let claims = candidates
            .into_iter()
            .flat_map(|candidate| [true, false].map(|is_on| Claim { candidate, is_on }));
        let links: HashMap<_, _> = claims.map(|claim| (claim, self.consequences(claim))).collect();
        let length = |&start: &Claim| {
            let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 1)]));
            while let Some((claim, size)) = queue.pop_front() {
                if claim == opposite(start) {
                    return Some(size);
                }
                queue.extend(
                    links[&claim]
                        .iter()
                        .filter(|&&next| seen.insert(next))
                        .map(|&next| (next, size + 1)),
                );
            }
            None
        };
        links.keys().filter_map(length).min()
    }

    /// Whether no way of making the choices that hold some `premises` has this candidate: for the patterns
    /// within chains, which need one or two choices.
    fn pattern_refutes(&self, premises: &[Candidate], candidate: Candidate) -> bool {
        let rivals = self.rivals(candidate);
        let left = |set: &BTreeSet<Candidate>| {
            Vec::from_iter(
                set.iter()
                    .copied()
                    .filter(|each| !premises.contains(each) && !rivals.contains(each)),
            )
        };
        let near = rivals.iter().flat_map(|&rival| self.with(rival));
        let sets: Vec<_> = near.filter(|set| !set.contains(&candidate)).map(left).collect();
        let clash = |one: &[Candidate], other: &[Candidate]| {
            one.iter().all(|&a| other.iter().all(|b| self.rivals(a).contains(b)))
        };
        sets.iter().any(|one| sets.iter().any(|other| clash(one, other)))
    }

    /// Checks each link, and returns all that the chain reaches.
    fn follow(&self, chain: &Chain) -> HashSet<Claim> {
        let mut reached = HashSet::from([chain.assumption]);
        for links in chain.links.chunk_by(|one, other| one.to == other.to) {
            assert!(
                links.iter().all(|link| reached.contains(&link.from)),
                "{links:?} has no premise"
            );
            let (from, to) = (links[0].from, links[0].to);
            let gone = Vec::from_iter(
                links.iter().filter(|link| !link.from.is_on).map(|link| link.from.candidate),
            );
            let is_last = |set: &BTreeSet<_>| {
                set.iter().all(|each| *each == to.candidate || gone.contains(each))
            };
            let follows = match (from.is_on, to.is_on) {
                (_, true) => self.with(to.candidate).any(is_last),
                (true, false) => self.rivals(from.candidate).contains(&to.candidate),
                (false, false) => self.pattern_refutes(&gone, to.candidate),
            };
            assert!(follows, "{links:?} does not follow");
            reached.insert(to);
        }
        reached
    }

    /// Whether a step's chains prove a claim.
    fn proves(&self, chains: &[Chain], claim: Claim) -> bool {
        let reached = Vec::from_iter(chains.iter().map(|chain| self.follow(chain)));
        let cases = Vec::from_iter(chains.iter().map(|chain| chain.assumption));
        match (&cases[..], &reached[..]) {
            (&[assumption], [reached])
                if chains[0].links.last().is_some_and(|link| link.to == assumption) =>
            {
                let rivals = self.rivals(claim.candidate);
                !claim.is_on
                    && [true, false].iter().all(|&is_on| {
                        reached
                            .iter()
                            .any(|node| node.is_on == is_on && rivals.contains(&node.candidate))
                    })
            }
            (&[assumption], [reached]) => {
                claim == opposite(assumption)
                    && reached.iter().any(|&node| reached.contains(&opposite(node)))
            }
            _ => {
                let is_on = |candidate: &Candidate| {
                    cases.contains(&Claim { candidate: *candidate, is_on: true })
                };
                let is_complete = cases.contains(&opposite(cases[0]))
                    || self.with(cases[0].candidate).any(|set| set.iter().all(is_on));
                is_complete && reached.iter().all(|reached| reached.contains(&claim))
            }
        }
    }
}

fn opposite(claim: Claim) -> Claim {
    Claim { is_on: !claim.is_on, ..claim }
}

/// Checks that each step changes something and agrees with every solution, and that its chains prove it.
pub(crate) fn check(puzzle: &Sudoku, steps: &[Step]) {
    let mut solutions = Vec::new();
    sudoku::Solver::new().for_each(puzzle, |solution| {
        solutions.push(solution);
        std::ops::ControlFlow::Continue(())
    });
    assert!(!solutions.is_empty());
    let mut choices = Choices::new(puzzle);
    for step in steps {
        let claims = |list: &[Candidate], is_on| {
            Vec::from_iter(list.iter().map(|&candidate| Claim { candidate, is_on }))
        };
        let results = [claims(&step.placements, true), claims(&step.eliminations, false)].concat();
        assert!(!results.is_empty(), "{step}");
        for claim @ Claim { candidate, is_on } in results {
            assert!(choices.with(candidate).next().is_some(), "{candidate:?} is gone: {step}");
            let holds = |solution: &sudoku::Grid| {
                (solution.get(candidate.cell) == Some(candidate.digit)) == is_on
            };
            assert!(solutions.iter().all(holds), "{}: {step}", puzzle.givens());
            if step.technique.rating() >= Technique::XCycle.rating()
                && step.technique != Technique::AlignedTripletExclusion
            {
                assert!(choices.proves(&step.chains, claim), "{}: {step}", puzzle.givens());
            }
        }
        step.eliminations.iter().for_each(|&candidate| choices.remove(candidate));
        step.placements.iter().for_each(|&candidate| choices.place(candidate));
    }
}

/// Checks that no forcing chain has a shorter one beside it, and that no later technique passes one over.
pub(crate) fn check_lengths(puzzle: &Sudoku, steps: &[Step]) {
    let mut choices = Choices::new(puzzle);
    for step in steps {
        if step.technique == Technique::ForcingChain {
            assert_eq!(choices.shortest_chain(), Some(step.chains[0].links.len() + 1), "{step}");
        } else if step.technique.rating() >= Technique::Nishio.rating() {
            assert_eq!(choices.shortest_chain(), None, "{step}");
        }
        step.eliminations.iter().for_each(|&candidate| choices.remove(candidate));
        step.placements.iter().for_each(|&candidate| choices.place(candidate));
    }
}
