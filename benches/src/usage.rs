//! What this process has used, as far as the system tells. Only Linux tells all of it.

use std::fs::read_to_string;
use std::time::{Duration, Instant};

/// Runs `work` and says how long it took: in this thread's CPU time where that is known, which
/// other programs disturb less, and otherwise by the clock.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (cpu_before, started) = (cpu_time(), Instant::now());
    let result = work();
    let elapsed = started.elapsed();
    let cpu = cpu_before.zip(cpu_time()).map(|(before, after)| after - before);
    (result, cpu.filter(|cpu| !cpu.is_zero()).unwrap_or(elapsed))
}

fn cpu_time() -> Option<Duration> {
    // The kernel brings the figure up to date only when its scheduler runs.
    std::thread::yield_now();
    let stats = read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(stats.split(' ').next()?.parse().ok()?))
}

/// Runs `work`, which waits for child processes, and says how long they took: in their CPU time
/// where that is known, and otherwise by the clock.
pub fn timed_children<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (cpu_before, started) = (children_cpu_time(), Instant::now());
    let result = work();
    let elapsed = started.elapsed();
    (result, cpu_before.zip(children_cpu_time()).map_or(elapsed, |(before, after)| after - before))
}

#[cfg(unix)]
fn children_cpu_time() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Some(Duration::from_micros(microseconds.try_into().ok()?))
}

#[cfg(not(unix))]
fn children_cpu_time() -> Option<Duration> {
    None
}

/// The most bytes that this process has had resident at once.
pub fn peak_memory() -> Option<u64> {
    let status = read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}
