//! How many flips does a stack of pancakes need? This counts the stacks at each distance from a sorted
//! one, on this machine alone or on several.
//!
//! ```sh
//! cargo run --release --example pancakes -- 10
//! cargo run --release --example pancakes -- 12 --hosts hosts.txt --process 0 --checkpoints saved
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use cluster::Cluster;
use search::Problem;

/// Counts the stacks of pancakes that need 0, 1, 2 and so on flips.
#[derive(Parser)]
struct Arguments {
    /// The number of pancakes
    #[arg(default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..=16))]
    pancakes: u32,
    /// Give only the flips that this stack needs, such as 3,1,2
    #[arg(long, value_delimiter = ',', conflicts_with = "pancakes")]
    stack: Vec<u64>,
    /// A file with a line of host:port for each process [default: this process alone]
    #[arg(long, value_name = "FILE", requires = "process")]
    hosts: Option<PathBuf>,
    /// This process's line in that file, from 0
    #[arg(long, value_name = "N", requires = "hosts")]
    process: Option<usize>,
    /// Save each layer in this folder, and resume from there
    #[arg(long, value_name = "FOLDER")]
    checkpoints: Option<PathBuf>,
    /// How long to wait for a peer to join, or for a silent one
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    timeout: u64,
}

/// A state has four bits for each pancake, with the top one lowest.
struct Pancakes {
    count: u32,
    goal: Option<u64>,
}

impl Problem for Pancakes {
    type State = u64;
    type Cost = u32;

    fn expand(&self, &stack: &u64, emit: &mut impl FnMut(u64, u32)) {
        let mut flipped = stack & 15;
        for count in 2..=self.count {
            flipped = flipped << 4 | stack >> (4 * (count - 1)) & 15;
            let rest = stack & u64::MAX.unbounded_shl(4 * count);
            emit(rest | flipped, 1);
        }
    }

    fn is_goal(&self, &stack: &u64) -> bool {
        self.goal == Some(stack)
    }

    fn is_reversible(&self) -> bool {
        true
    }
}

/// The state with these sizes, from the top down.
fn packed(sizes: impl DoubleEndedIterator<Item = u64>) -> u64 {
    sizes.rev().fold(0, |stack, size| stack << 4 | (size - 1))
}

/// The lines of a file, without empty ones and comments.
fn read_hosts(file: &Path) -> Result<Vec<String>, String> {
    let text =
        std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let hosts: Vec<_> =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect();
    if hosts.is_empty() {
        return Err(format!("{} names no host", file.display()));
    }
    Ok(hosts)
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let Arguments { pancakes, stack, hosts, process, checkpoints, timeout } = arguments;
    let count = if stack.is_empty() { pancakes } else { stack.len() as u32 };
    let sizes = 1..=u64::from(count);
    if count > 16 || !(stack.is_empty() || sizes.clone().all(|size| stack.contains(&size))) {
        return Err("a stack has each size from 1 once, and at most 16 of them".into());
    }
    let mut cluster = Cluster::new(format!("{count} pancakes {stack:?}"))
        .timeout(Duration::from_secs(timeout))
        .on_layer(|flips, stacks| eprintln!("{flips} flips: {stacks} stacks"));
    if let Some((file, process)) = hosts.zip(process) {
        cluster = cluster.hosts(read_hosts(&file)?, process);
    }
    if let Some(folder) = checkpoints {
        cluster = cluster.checkpoints(folder);
    }
    // A flip undoes itself, so the way from the sorted stack is as long as the way to it.
    let goal = (!stack.is_empty()).then(|| packed(stack.into_iter()));
    let (problem, sorted) = (Pancakes { count, goal }, packed(sizes));
    match goal {
        None => println!("{:?}", cluster.layers(&problem, sorted)?),
        Some(_) => {
            println!("{}", cluster.distance(&problem, sorted)?.ok_or("no flips lead there")?)
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
