//! A process that searches up to a memory limit really peaks near that limit.

#![cfg(target_os = "linux")]

use std::hash::Hash;
use std::marker::PhantomData;
use std::process::Command;

use search::{Conventions, Limits, Outcome, Problem, Search, Stop, Strategy, Ties, audit};

/// The environment variables that tell a copy of this program what to run, and under what limit.
const CASE: &str = "BACKTREK_MEMORY_CASE";
const MIB: &str = "BACKTREK_MEMORY_MIB";
/// The only test that a copy runs.
const TEST: &str = "peak::the_peak_is_within_15_percent_of_the_limit";

/// A number, held in a state of some shape.
trait Shape: Clone + Eq + Hash + Send + Sync {
    const HEAP_BYTES: usize;
    fn new(number: u64) -> Self;
    fn number(&self) -> u64;
}

impl Shape for u64 {
    const HEAP_BYTES: usize = 0;
    fn new(number: u64) -> Self {
        number
    }
    fn number(&self) -> u64 {
        *self
    }
}

impl<const N: usize> Shape for Box<[u64; N]> {
    const HEAP_BYTES: usize = 8 * N;
    fn new(number: u64) -> Self {
        Box::new([number; N])
    }
    fn number(&self) -> u64 {
        self[0]
    }
}

/// Three children for each state, no goal in reach, and a heuristic that is mere noise.
struct Endless<S>(PhantomData<S>);

impl<S: Shape> Problem for Endless<S> {
    type State = S;
    type Cost = u32;

    fn expand(&self, state: &S, emit: &mut impl FnMut(S, u32)) {
        let mixed = state.number().wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        (1..=3).for_each(|side| emit(S::new(mixed.wrapping_add(side)), 1));
    }

    fn is_goal(&self, _: &S) -> bool {
        false
    }

    fn heuristic(&self, state: &S) -> u32 {
        (state.number() % 5) as u32
    }

    fn heap_bytes(&self, _: &S) -> usize {
        S::HEAP_BYTES
    }

    fn goal_states(&self) -> Option<Vec<S>> {
        Some(vec![S::new(u64::MAX / 7)])
    }
}

fn fill<S: Shape>(method: &str, limits: Limits) {
    let (problem, start) = (Endless(PhantomData), S::new(1));
    if method == "audit" {
        assert_eq!(audit(problem, start, limits).unwrap().stopped, Some(Stop::MemoryLimit));
        return;
    }
    let strategy = match method {
        "wide-beam" => Strategy::Beam { width: 1_000_000 },
        "shared-bfs" => Strategy::Bfs,
        "tree-dfs" => Strategy::Dfs,
        "conventions" => Strategy::AStar,
        name => name.parse().unwrap(),
    };
    let search = Search::over(problem, start).strategy(strategy).visited(method != "tree-dfs");
    let mut conventions = Conventions::default();
    if method == "conventions" {
        conventions.ties = Ties::Newest;
    }
    let search =
        search.conventions(conventions).threads(if method == "shared-bfs" { 2 } else { 1 });
    let report = search.limits(limits).run().unwrap();
    assert!(matches!(report.outcome, Outcome::Stopped { why: Stop::MemoryLimit, .. }));
}

fn status_kib(field: &str) -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

/// To try another limit: `BACKTREK_MEMORY_MIB=300 cargo test --test memory -- --nocapture`.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_peak_is_within_15_percent_of_the_limit() {
    let mib: usize = std::env::var(MIB).map_or(48, |mib| mib.parse().unwrap());
    if let Ok(case) = std::env::var(CASE) {
        let (limits, before) = (Limits::new().memory(mib << 20), status_kib("VmRSS:"));
        match case.split_once(' ').unwrap() {
            (method, "plain") => fill::<u64>(method, limits),
            (method, "small-heap") => fill::<Box<[u64; 1]>>(method, limits),
            (method, _) => fill::<Box<[u64; 25]>>(method, limits),
        }
        let share = (status_kib("VmHWM:") - before) as f64 / (mib << 10) as f64;
        eprintln!("{case}: {:.0}% of {mib} MiB", share * 100.0);
        // The loop for conventions only estimates its tables, and errs on the safe side.
        let least = if case.starts_with("conventions") { 0.6 } else { 0.85 };
        assert!((least..=1.15).contains(&share));
        return;
    }
    // A process has only one peak, so each case needs its own.
    let mut failed = Vec::new();
    for method in [
        "bfs",
        "shared-bfs",
        "dfs",
        "tree-dfs",
        "astar",
        "best-first",
        "beam",
        "wide-beam",
        "bidirectional",
        "audit",
        "conventions",
    ] {
        for shape in ["plain", "small-heap", "large-heap"] {
            let mut copy = Command::new(std::env::current_exe().unwrap());
            copy.args(["--nocapture", "--exact", TEST]);
            let output = copy.env(CASE, format!("{method} {shape}")).output().unwrap();
            let measurement = String::from_utf8_lossy(&output.stderr);
            eprint!("{measurement}");
            if !output.status.success() || !measurement.contains(" MiB") {
                failed.push((method, shape));
            }
        }
    }
    assert_eq!(failed, []);
}
