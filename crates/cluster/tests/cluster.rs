//! Clusters on the loopback interface, against `Search::explore`.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, thread};

use cluster::{Cluster, Error};
use search::{Problem, Search};
use testing::quick_or_thorough;

/// Multiplying and adding, modulo a prime. If it is reversible, both can be undone.
struct Residues {
    prime: u64,
    is_reversible: bool,
    /// `expand` panics when this reaches 0.
    calls_left: AtomicU64,
}

fn residues(prime: u64, is_reversible: bool) -> Residues {
    Residues { prime, is_reversible, calls_left: AtomicU64::new(u64::MAX) }
}

impl Problem for Residues {
    type State = u64;
    type Cost = u32;

    fn expand(&self, &n: &u64, emit: &mut impl FnMut(u64, u32)) {
        assert!(self.calls_left.fetch_sub(1, Relaxed) > 0, "the puzzle gives up");
        let undone = [n * self.prime.div_ceil(2), n + self.prime - 1];
        for child in
            [n * 2, n + 1].into_iter().chain(undone.into_iter().filter(|_| self.is_reversible))
        {
            emit(child % self.prime, 1);
        }
    }

    fn is_goal(&self, &n: &u64) -> bool {
        n == 777
    }

    fn is_reversible(&self) -> bool {
        self.is_reversible
    }
}

fn expected(problem: &Residues) -> Vec<u64> {
    Search::over(problem, 0).explore().map(Result::unwrap).collect()
}

/// The ports that no test has been given yet. They lie below those that the system gives to outgoing
/// connections, so nothing takes one between [`free_hosts`] and the process that is to listen there.
static UNUSED_PORTS: LazyLock<Mutex<Range<u32>>> = LazyLock::new(|| {
    // Some test runners start a copy of this program for each test.
    Mutex::new(10_000 + std::process::id() % 100 * 200..32_000)
});

fn free_hosts(count: usize) -> Vec<String> {
    let mut ports = UNUSED_PORTS.lock().unwrap();
    let hosts = ports.by_ref().map(|port| format!("127.0.0.1:{port}"));
    hosts.filter(|host| TcpListener::bind(host).is_ok()).take(count).collect()
}

/// Runs each process as a thread.
fn together<T: Send>(count: usize, run: impl Fn(Cluster, usize) -> T + Sync) -> Vec<T> {
    let (hosts, run) = (&free_hosts(count), &run);
    thread::scope(|scope| {
        let spawn = |process| {
            scope.spawn(move || run(Cluster::new("residues").hosts(hosts, process), process))
        };
        Vec::from_iter((0..count).map(spawn))
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

fn message<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn any_number_of_processes_counts_the_same_layers() {
    for (processes, is_reversible) in [(1, true), (2, false), (3, true)] {
        let problem = residues(quick_or_thorough(20_011, 400_009), is_reversible);
        let moves = Search::over(&problem, 0).run().unwrap().solution().unwrap().steps();
        let layers = together(processes, |cluster, _| cluster.layers(&problem, 0).unwrap());
        assert_eq!(layers, vec![expected(&problem); processes]);
        let distances = together(processes, |cluster, _| cluster.distance(&problem, 0).unwrap());
        assert_eq!(distances, vec![Some(moves); processes]);
    }
    assert_eq!(Cluster::new("small").distance(&residues(101, true), 0).unwrap(), None);
}

#[test]
fn a_run_that_fails_again_and_again_resumes_to_exact_counts() {
    for is_reversible in [false, true] {
        let (folder, mut runs) = (tempfile::tempdir().unwrap(), 0);
        let layers = loop {
            runs += 1;
            let results = together(2, |cluster, process| {
                // The fingerprint takes a thousand calls.
                let calls = if process == runs % 2 { 1000 + 150 * runs as u64 } else { u64::MAX };
                let problem =
                    Residues { calls_left: calls.into(), ..residues(10_007, is_reversible) };
                catch_unwind(AssertUnwindSafe(|| {
                    cluster.checkpoints(folder.path()).layers(&problem, 0)
                }))
            });
            match &results[..] {
                [Ok(Ok(first)), Ok(Ok(second))] if first == second => break first.clone(),
                [Err(_), Ok(Err(Error::Peer { process: 0, .. }))]
                | [Ok(Err(Error::Peer { process: 1, .. })), Err(_)] => {}
                other => panic!("{other:?}"),
            }
        };
        // Without resuming, it would take over thirty runs.
        assert!((3..15).contains(&runs), "{runs} runs");
        assert_eq!(layers, expected(&residues(10_007, is_reversible)));
    }
}

#[test]
fn checkpoints_of_another_run_and_damaged_ones_are_refused() {
    let (folder, problem) = (tempfile::tempdir().unwrap(), residues(1009, true));
    let alone = |name| Cluster::new(name).checkpoints(folder.path());
    let last = alone("residues").layers(&problem, 0).unwrap().len() - 1;
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    assert!(
        message(alone("other").layers(&problem, 0)).contains("is for another puzzle: \"residues\"")
    );
    assert!(
        message(alone("residues").layers(&residues(1013, true), 0))
            .contains("is for another puzzle")
    );
    for result in together(2, |cluster, _| cluster.checkpoints(folder.path()).layers(&problem, 0)) {
        assert!(message(result).contains("another number of processes: 1, not 2"));
    }
    let file = folder.path().join(format!("process-0-depth-{last}.layer"));
    let mut bytes = fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&file, &bytes).unwrap();
    assert!(message(alone("residues").layers(&problem, 0)).ends_with("it is damaged"));
    fs::write(&file, &bytes[..bytes.len() - 3]).unwrap();
    assert!(message(alone("residues").layers(&problem, 0)).ends_with("is cut short"));
}

#[test]
fn a_checkpoint_of_version_1_resumes() {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/version-1"))
        .unwrap()
        .flatten()
    {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let problem = residues(1009, true);
    let results = together(2, |cluster, _| {
        let cluster = cluster.checkpoints(folder.path()).on_layer(|depth, _| assert!(depth > 5));
        cluster.layers(&problem, 0).unwrap()
    });
    assert_eq!(results[0], expected(&problem));
}

#[test]
fn a_process_that_lost_its_checkpoints_does_not_cost_the_others_theirs() {
    let (folders, problem) = ([(); 3].map(|()| tempfile::tempdir().unwrap()), residues(1009, true));
    let run = |used: [usize; 2]| {
        together(2, |cluster, process| {
            cluster.checkpoints(folders[used[process]].path()).layers(&problem, 0)
        })
    };
    for result in run([0, 1]) {
        result.unwrap();
    }
    assert!(
        run([0, 2]).into_iter().all(|result| message(result).contains("process 1 lacks its files"))
    );
}

#[test]
fn peers_must_join_and_agree() {
    for result in
        together(2, |cluster, process| cluster.layers(&residues([101, 103][process], true), 0))
    {
        assert!(message(result).contains("was started for another puzzle"));
    }
    for (process, fault) in
        [(0, "has not joined"), (1, "cannot be reached"), (2, "there is no process 2")]
    {
        let cluster =
            Cluster::new("alone").hosts(free_hosts(2), process).timeout(Duration::from_millis(100));
        assert!(message(cluster.layers(&residues(101, true), 0)).contains(fault));
    }
}

#[test]
fn a_stray_caller_is_ignored_and_a_busy_peer_is_waited_for() {
    let (hosts, problem) = (free_hosts(2), residues(101, true));
    let cluster =
        |process| Cluster::new("residues").hosts(&hosts, process).timeout(Duration::from_secs(2));
    thread::scope(|scope| {
        let first = scope.spawn(|| cluster(0).layers(&problem, 0).unwrap());
        let mut stray =
            std::iter::repeat_with(|| TcpStream::connect(&hosts[0])).flatten().next().unwrap();
        stray.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let busy = cluster(1).on_layer(|depth, _| {
            thread::sleep(Duration::from_secs(if depth == 2 { 3 } else { 0 }))
        });
        assert_eq!(busy.layers(&problem, 0).unwrap(), first.join().unwrap());
    });
}

const PEER: &str = "BACKTREK_PEER";

/// A copy of this program runs process 1, until the test ends it.
fn spawn_peer(hosts: &[String]) -> Child {
    let mut copy = Command::new(env::current_exe().unwrap());
    copy.args(["--exact", "a_peer_that_is_killed_or_frozen_ends_the_run"])
        .env(PEER, hosts.join(" "));
    // While a child starts, it holds copies of all sockets, and would keep a port that is being tried busy.
    let _no_port_is_tried = UNUSED_PORTS.lock().unwrap();
    copy.stdout(Stdio::null()).spawn().unwrap()
}

#[cfg(unix)]
#[test]
fn a_peer_that_is_killed_or_frozen_ends_the_run() {
    let problem = residues(400_009, true);
    let cluster = |hosts: &[String], process| {
        Cluster::new("residues").hosts(hosts, process).timeout(Duration::from_secs(2))
    };
    if let Ok(hosts) = env::var(PEER) {
        return drop(
            cluster(&Vec::from_iter(hosts.split(' ').map(String::from)), 1).layers(&problem, 0),
        );
    }
    for (signal, fault) in [("KILL", "has ended"), ("STOP", "has been silent for 2s")] {
        let hosts = free_hosts(2);
        let mut peer = spawn_peer(&hosts);
        let send = format!("kill -{signal} {}", peer.id());
        let at_layer_5 = |depth, _| {
            assert!(
                depth != 5 || Command::new("sh").args(["-c", &send]).status().unwrap().success()
            )
        };
        let result = cluster(&hosts, 0).on_layer(at_layer_5).layers(&problem, 0);
        peer.kill().and_then(|()| peer.wait()).unwrap();
        assert!(message(result).starts_with(&format!("process 1 at {} {fault}", hosts[1])));
    }
}

/// The goal 2,000 is two moves from 0. The goal test fails at one number, and then answers no.
struct FailingGoalTest {
    fails_at: Option<u64>,
    has_failed: std::cell::Cell<bool>,
}

impl Problem for FailingGoalTest {
    type State = u64;
    type Cost = u32;

    fn expand(&self, &n: &u64, emit: &mut impl FnMut(u64, u32)) {
        // The goal is beyond the thousand states of the fingerprint.
        match n {
            0 => (1..=1500).for_each(|child| emit(child, 1)),
            1500 => emit(2000, 1),
            _ => {}
        }
    }

    fn is_goal(&self, &n: &u64) -> bool {
        if self.fails_at == Some(n) {
            self.has_failed.set(true);
        }
        n == 2000 && self.fails_at != Some(n)
    }

    fn has_failed(&self) -> bool {
        self.has_failed.get()
    }
}

#[test]
fn a_failed_goal_test_is_not_saved() {
    for fails_at in [2000, 5, 0] {
        let folder = tempfile::tempdir().unwrap();
        let run = |fails_at| {
            let problem = FailingGoalTest { fails_at, has_failed: false.into() };
            Cluster::new("failing").checkpoints(folder.path()).distance(&problem, 0)
        };
        assert!(matches!(run(Some(fails_at)), Err(Error::ProblemFailed)));
        assert_eq!(run(None).unwrap(), Some(2), "after failing at {fails_at}");
    }
}
