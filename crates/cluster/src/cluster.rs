//! A run's settings, and its steps: connect, resume, and search layer by layer.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use search::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::checkpoint::{Checkpoints, Summary};
use crate::connect::{Hello, Peer, Question, connect};
use crate::error::{Error, check_problem};
use crate::exchange::Exchange;
use crate::identity::Identity;
use crate::layers::{Layers, first_needed};
use crate::resume::{common_depth, resumable_depths};

/// The settings of one process of a run. It uses one core, so start a process for each core that is to work.
#[must_use]
pub struct Cluster<'a> {
    name: String,
    hosts: Vec<String>,
    process: usize,
    checkpoints: Option<PathBuf>,
    timeout: Duration,
    on_layer: Box<dyn Fn(usize, u64) + 'a>,
}

impl<'a> Cluster<'a> {
    /// A run in this process alone, without checkpoints.
    ///
    /// Peers and checkpoints must have the same `name`, and the same moves and goals in the first
    /// thousand states, in the same order. Put in the name whatever else sets two puzzles apart.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            hosts: Vec::new(),
            process: 0,
            checkpoints: None,
            timeout: Duration::from_secs(60),
            on_layer: Box::new(|_, _| {}),
        }
    }

    /// Sets the address of every process, as `host:port`, and the index of this one among them, from 0.
    /// It listens only at its own address, and only until its peers have joined.
    pub fn hosts(self, hosts: impl IntoIterator<Item = impl Into<String>>, process: usize) -> Self {
        Self { hosts: hosts.into_iter().map(Into::into).collect(), process, ..self }
    }

    /// Saves each layer in this folder, and resumes from what is there. Processes may share the folder.
    pub fn checkpoints(self, folder: impl Into<PathBuf>) -> Self {
        Self { checkpoints: Some(folder.into()), ..self }
    }

    /// Sets how long to wait for the peers to join, and for one that has gone silent. It is a minute
    /// by default. A peer that is only busy still sends heartbeats, and so is not silent.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.max(Duration::from_millis(1)), ..self }
    }

    /// Calls `report` with each new layer's distance and size, once it is saved.
    pub fn on_layer(self, report: impl Fn(usize, u64) + 'a) -> Self {
        Self { on_layer: Box::new(report), ..self }
    }

    /// The number of states that are 0, 1, 2 and so on moves from `start`. Every process gets them.
    ///
    /// If the puzzle [is reversible](Problem::is_reversible), only three layers are kept.
    ///
    /// # Errors
    /// If a peer or the puzzle fails, or a checkpoint cannot be used.
    pub fn layers<P>(&self, problem: &P, start: P::State) -> Result<Vec<u64>, Error>
    where
        P: Problem<State: Serialize + DeserializeOwned + Send + 'static>,
    {
        Ok(self.run(problem, start, Question::Layers)?.layers)
    }

    /// The fewest moves from `start` to a goal, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [`layers`](Cluster::layers).
    pub fn distance<P>(&self, problem: &P, start: P::State) -> Result<Option<usize>, Error>
    where
        P: Problem<State: Serialize + DeserializeOwned + Send + 'static>,
    {
        Ok(self.run(problem, start, Question::Distance)?.goal)
    }

    fn run<P>(&self, problem: &P, start: P::State, question: Question) -> Result<Summary, Error>
    where
        P: Problem<State: Serialize + DeserializeOwned + Send + 'static>,
    {
        let (process, processes) = (self.process, self.hosts.len().max(1));
        if process >= processes {
            return Err(Error::NoSuchProcess { process, hosts: self.hosts.len() });
        }
        let identity = Identity::of(&self.name, problem, &start, processes);
        check_problem(problem)?;
        let open = |folder: &PathBuf| Checkpoints::open(folder, &identity, process);
        let checkpoints = self.checkpoints.as_ref().map(open).transpose()?;
        let resumable = checkpoints.as_ref().map(|saved| resumable_depths(problem, &saved.depths));
        let own = Hello { identity, process, question, resumable };

        let peers = connect(&self.hosts, &own, self.timeout)?;
        let resumed = match &checkpoints {
            Some(saved) => common_depth(&all_resumable(&own, &peers), saved.folder())?,
            None => None,
        };
        let streams = peers.into_iter().map(|peer| peer.map(|peer| peer.stream)).collect();
        let mut exchange =
            Exchange::new(&self.hosts, process, streams, self.timeout).map_err(Error::Network)?;

        let mut layers = match checkpoints.as_ref().zip(resumed) {
            Some((saved, depth)) => Layers::resume(problem, saved, depth, processes)?,
            None => {
                let layers = Layers::at_start(problem, start, process, processes)?;
                self.save(checkpoints.as_ref(), problem, &layers)?;
                layers
            }
        };
        let stops_at_goal = question == Question::Distance;
        while !(stops_at_goal && layers.summary.goal.is_some()) && layers.advance(&mut exchange)? {
            self.save(checkpoints.as_ref(), problem, &layers)?;
        }
        exchange.finish();
        Ok(layers.summary)
    }

    /// Writes the newest layer's checkpoint, if any are kept, and reports the layer.
    fn save<P: Problem<State: Serialize>>(
        &self,
        checkpoints: Option<&Checkpoints>,
        problem: &P,
        layers: &Layers<'_, P>,
    ) -> Result<(), Error> {
        let depth = layers.summary.layers.len() - 1;
        if let Some(checkpoints) = checkpoints {
            checkpoints.write(&layers.summary, &layers.newest)?;
            // Another process may not have saved this layer yet, so the one before must stay resumable.
            if let Some(unneeded) = first_needed(problem, depth.saturating_sub(1)).checked_sub(1) {
                checkpoints.delete(unneeded)?;
            }
        }
        (self.on_layer)(depth, layers.summary.layers[depth]);
        Ok(())
    }
}

/// The depths from which each process could resume.
fn all_resumable<'a>(own: &'a Hello, peers: &'a [Option<Peer>]) -> Vec<&'a [usize]> {
    let hellos = peers.iter().map(|peer| peer.as_ref().map_or(own, |peer| &peer.hello));
    hellos.filter_map(|hello| hello.resumable.as_deref()).collect()
}

impl fmt::Debug for Cluster<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cluster")
            .field("name", &self.name)
            .field("hosts", &self.hosts)
            .finish_non_exhaustive()
    }
}
