//! Sharing work among threads. The threads last only as long as one call, so they can borrow.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

/// Work that is shorter than this is not worth starting a thread for.
const WORTH_A_THREAD: Duration = Duration::from_micros(250);
/// A depth-first search runs alone for this long, so that a small one starts no threads.
const WARM_UP: Duration = Duration::from_millis(4);
/// As much as a main thread usually has, so that a recursive `expand` works on any thread.
const STACK_BYTES: usize = 8 << 20;
/// How many tasks each thread may get ahead of the earliest one that is unfinished.
const TASKS_AHEAD: usize = 64;

/// A function that uses threads, and their number. Only making the function pointer needs the bounds
/// `Send` and `Sync`, so an engine can hold an `Option` of this without them.
#[derive(Clone, Copy)]
pub(crate) struct Parallel<F> {
    pub(crate) threads: usize,
    pub(crate) run: F,
}

/// How many of `threads` are worth starting for work that would take one of them this long.
pub(crate) fn threads_for(work: Duration, threads: usize) -> usize {
    (work.div_duration_f64(WORTH_A_THREAD) as usize).clamp(1, threads)
}

/// Lets one thread search ever more nodes at a time, until that has taken long enough to start others.
#[derive(Default)]
pub(crate) struct WarmUp {
    nodes: u64,
    started: Option<Instant>,
}

impl WarmUp {
    /// The nodes to search next, or `None` once the warm-up is over. It then begins again.
    pub(crate) fn next_nodes(&mut self) -> Option<u64> {
        // The first call does not read the clock, since a search may pause at a goal every few nodes.
        if self.nodes > 0 && self.started.get_or_insert_with(Instant::now).elapsed() >= WARM_UP {
            *self = Self::default();
            return None;
        }
        self.nodes = (self.nodes + self.nodes / 2).clamp(64, 1 << 16);
        Some(self.nodes)
    }
}

/// Calls `work` with each item, on up to this many threads.
pub(crate) fn for_each<T>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    let items = Mutex::new(items);
    let next = || lock(&items).next();
    on_threads(threads, &|| std::iter::from_fn(next).for_each(&work));
}

enum Slot<T, R> {
    Waiting(T),
    /// With a number that no other has.
    Running(u64),
    Done(thread::Result<R>),
}

struct TaskList<T, R, F> {
    slots: VecDeque<Slot<T, R>>,
    consume: F,
    started: u64,
    idle_threads: usize,
}

/// Does the tasks, the earliest first. Each gives a result, and new tasks that come directly after
/// it. `consume` gets the results in order, until it returns false. A panic takes a result's place.
pub(crate) fn run_in_order<T: Send, R: Send>(
    threads: usize,
    tasks: Vec<T>,
    work: impl Fn(T) -> (R, Vec<T>) + Sync,
    consume: impl FnMut(R) -> bool + Send,
) {
    let slots = tasks.into_iter().map(Slot::Waiting).collect();
    let (list, changed) =
        (Mutex::new(TaskList { slots, consume, started: 0, idle_threads: 0 }), Condvar::new());
    on_threads(threads, &|| {
        let mut guard = lock(&list);
        while !guard.slots.is_empty() {
            let Some((number, task)) = guard.start(threads * TASKS_AHEAD) else {
                guard.idle_threads += 1;
                guard = changed.wait(guard).unwrap_or_else(PoisonError::into_inner);
                guard.idle_threads -= 1;
                continue;
            };
            drop(guard);
            let outcome = catch_unwind(AssertUnwindSafe(|| work(task)));
            guard = lock(&list);
            if guard.idle_threads > 0 {
                changed.notify_all();
            }
            guard.finish(number, outcome);
        }
    });
}

impl<T, R, F: FnMut(R) -> bool> TaskList<T, R, F> {
    /// Takes the earliest task that waits among the first `window` slots.
    fn start(&mut self, window: usize) -> Option<(u64, T)> {
        let slot =
            self.slots.iter_mut().take(window).find(|slot| matches!(slot, Slot::Waiting(_)))?;
        self.started += 1;
        match std::mem::replace(slot, Slot::Running(self.started)) {
            Slot::Waiting(task) => Some((self.started, task)),
            _ => None,
        }
    }

    /// Records a task's outcome, and consumes the results that are now first. No slot is left at the end.
    fn finish(&mut self, number: u64, outcome: thread::Result<(R, Vec<T>)>) {
        let is_its_slot =
            |slot: &Slot<T, R>| matches!(slot, Slot::Running(other) if *other == number);
        let Some(place) = self.slots.iter().position(is_its_slot) else { return };
        let result = outcome.map(|(result, tasks)| {
            for (offset, task) in (1..).zip(tasks) {
                self.slots.insert(place + offset, Slot::Waiting(task));
            }
            result
        });
        self.slots[place] = Slot::Done(result);
        while let Some(Slot::Done(result)) =
            self.slots.pop_front_if(|slot| matches!(slot, Slot::Done(_)))
        {
            let result = result.unwrap_or_else(|panic| {
                self.slots.clear();
                resume_unwind(panic)
            });
            if !(self.consume)(result) {
                self.slots.clear();
            }
        }
    }
}

/// Runs `work` on this thread and on others, as far as the system gives them. A panic in any of
/// them goes on in this one.
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        work();
        for other in others {
            other.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
    });
}

/// What these locks guard stays sound after a panic, which ends the work anyway.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
