//! The memory that the searches of all threads share.

use std::fs;
use std::path::Path;
use std::sync::{LazyLock, PoisonError, RwLock};

use plugin::{Error, Response};
use search::{MemoryPool, Stop};

const MAX_DEFAULT_BYTES: u64 = 4 << 30;

/// Found once, because reading the system's files takes longer than a small search.
static DEFAULT_BYTES: LazyLock<u64> = LazyLock::new(|| {
    available(Path::new("/")).map_or(MAX_DEFAULT_BYTES, |all| (all / 2).min(MAX_DEFAULT_BYTES))
});

/// The memory that several searches share.
#[derive(Debug)]
pub struct SharedMemory {
    pool: MemoryPool,
    bytes: usize,
    /// Every search holds this for reading. One that needs the whole pool holds it for writing.
    lock: RwLock<()>,
}

impl SharedMemory {
    /// This many bytes or, by default, 4 GiB or half of what the process may use if that is less.
    pub fn new(bytes: Option<u64>) -> Self {
        let bytes = bytes.unwrap_or_else(|| *DEFAULT_BYTES);
        let bytes = usize::try_from(bytes).unwrap_or(usize::MAX / 2);
        Self { pool: MemoryPool::new(bytes), bytes, lock: RwLock::new(()) }
    }

    /// Reads a number of bytes. After it, K, M, G or T stands for a power of 1024.
    ///
    /// # Errors
    /// What was expected.
    pub fn parse_size(text: &str) -> Result<u64, &'static str> {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let unit = unit.to_ascii_uppercase();
        let is_unit = |prefix: &&str| matches!(unit.strip_prefix(prefix), Some("" | "B" | "IB"));
        if let Ok(number) = number.trim().parse::<f64>()
            && let Some(power) = ["", "K", "M", "G", "T"].iter().position(is_unit)
        {
            let bytes = number * 1024f64.powi(power as i32);
            if bytes >= 1.0 {
                return Ok((bytes as u64).min(1 << 60));
            }
        }
        Err("expected a size, such as 500M or 4G")
    }

    /// The pool that the searches' limits must have.
    pub fn pool(&self) -> &MemoryPool {
        &self.pool
    }

    /// Runs a search on one of this many `threads`. If it runs out of memory because of the others, it
    /// runs again alone, so that the number of threads never decides whether a puzzle is solved.
    ///
    /// # Errors
    /// Those of `search`.
    pub fn share(
        &self,
        threads: usize,
        search: impl Fn() -> Result<Response, Error>,
    ) -> Result<Response, Error> {
        let shared = self.lock.read().unwrap_or_else(PoisonError::into_inner);
        let response = search()?;
        drop(shared);
        let had_nearly_all =
            response.work().is_some_and(|work| work.stats.memory >= self.bytes / 10 * 9);
        if response.stop() != Some(Stop::MemoryLimit) || threads <= 1 || had_nearly_all {
            return Ok(response);
        }
        let _exclusive = self.lock.write().unwrap_or_else(PoisonError::into_inner);
        search()
    }
}

/// The least of the machine's memory, the address-space limit and the limits of the process's control
/// groups. They are read from Linux's files under `root`, so other systems give `None`.
fn available(root: &Path) -> Option<u64> {
    let number_after = |path: &Path, label: &str| {
        let text = fs::read_to_string(root.join(path)).ok()?;
        text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let mut limits = vec![
        number_after(Path::new("proc/meminfo"), "MemTotal:").map(|kibibytes| kibibytes * 1024),
        number_after(Path::new("proc/self/limits"), "Max address space"),
    ];
    // The sysinfo crate reads the limits of parent groups only from 0.39 on, which needs Rust 1.95.
    for line in fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default().lines() {
        let (mount, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        // The last of these is the mount itself, which in a container is the container's group.
        for ancestor in Path::new(group.trim_start_matches('/')).ancestors() {
            limits.push(number_after(&Path::new(mount).join(ancestor).join(file), ""));
        }
    }
    limits.into_iter().flatten().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn available_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files.iter().chain(&[("proc/meminfo", "MemTotal:  1000 kB\n")]) {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        available(root.path())
    }

    #[test]
    fn the_lowest_limit_of_a_control_group_and_its_parents_counts() {
        assert_eq!(available_with(&[]), Some(1_024_000));
        let version_2 = [
            ("proc/self/cgroup", "0::/slice/job/step\n"),
            ("sys/fs/cgroup/slice/job/step/memory.max", "max\n"),
            ("sys/fs/cgroup/slice/job/memory.max", "9000\n"),
            ("sys/fs/cgroup/slice/memory.max", "5000\n"),
            ("sys/fs/cgroup/other/memory.max", "1000\n"),
        ];
        assert_eq!(available_with(&version_2), Some(5000));
        let version_1 = [
            ("proc/self/cgroup", "5:pids:/other\n4:memory:/job/step\n0::/\n"),
            ("sys/fs/cgroup/memory/job/step/memory.limit_in_bytes", "9223372036854771712\n"),
            ("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "6000\n"),
            ("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1000\n"),
        ];
        assert_eq!(available_with(&version_1), Some(6000));
        let container = [
            ("proc/self/cgroup", "4:memory:/docker/1f2e\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n"),
        ];
        assert_eq!(available_with(&container), Some(7000));
    }
}
