//! Comparing the nodes that a student selected with a recorded search.

use display::Number;

use crate::reasons::{Criterion, Key, Reasons};
use crate::recording::{Exit, Recording};

/// The first step at which a student's order differs from the search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongStep {
    /// Which step, from 1.
    pub step: usize,
    /// The label of the node that the search takes there, unless it has ended.
    pub expected: Option<String>,
    /// Why, in the words of the replay page.
    pub message: String,
}

impl Recording {
    /// The right answer to [`first_wrong_step`](Self::first_wrong_step): the labels of the nodes that were
    /// selected, and of the goal if that was found when it was generated.
    pub fn selection_order(&self) -> Vec<&str> {
        self.selected_nodes().into_iter().map(|node| self.label(node)).collect()
    }

    /// The first mistake in `order`, which has the label of each node that was selected, up to the goal.
    /// A goal that the search tests when it is generated may be left out. Case and spacing matter only
    /// where they tell two labels apart.
    ///
    /// The recording must have more steps than `order`, or all that the search takes.
    ///
    /// ```
    /// use search::{Search, Strategy, from_fn};
    /// use trace::Recording;
    ///
    /// let search = Search::over(from_fn(|&n: &u32| [(n + 1, 5), (n + 2, 3)], |&n| n == 1), 0);
    /// let recording = Recording::of(search, Strategy::UniformCost, &u32::to_string, 100)?;
    /// assert_eq!(recording.first_wrong_step(&["0", "2", "1"]), None);
    /// assert_eq!(
    ///     recording.first_wrong_step(&["0", "1"]).unwrap().message,
    ///     "Take 2: its cost so far, g = 3, is the lowest. Not 1: its cost so far, g = 5, is not the lowest.",
    /// );
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn first_wrong_step(&self, order: &[impl AsRef<str>]) -> Option<WrongStep> {
        let expected = self.selected_nodes();
        let pairs = order.iter().zip(&expected);
        let right = pairs.take_while(|&(typed, &node)| self.is_named(node, typed.as_ref())).count();
        if right == order.len() && right >= self.steps() {
            return None;
        }
        let (step, node) = (right + 1, expected.get(right).copied());
        let message = match (node, order.get(right).map(AsRef::as_ref)) {
            (None, _) => format!("The search has already ended. {}", self.verdict()),
            (Some(goal), _) if step > self.steps() => {
                let reason = if self.method.strategy.is_bidirectional() {
                    "is in both halves"
                } else {
                    "is a goal, and is tested when it is generated"
                };
                format!("{} {reason}, so the search ends there.", self.label(goal))
            }
            (Some(node), None) => format!("The search goes on. {}", self.why(node, step)),
            (Some(node), Some(typed)) => {
                format!("{} {}", self.why(node, step), self.why_not(typed, node, step))
            }
        };
        Some(WrongStep { step, expected: node.map(|node| self.label(node).to_owned()), message })
    }

    fn selected_nodes(&self) -> Vec<usize> {
        // Of the two nodes at which a bidirectional search meets, the later one found the meeting. It
        // ends the order only if the search stopped there, and bidirectional A* may go on.
        let generated_goal = self.log.goals.iter().copied().max().filter(|&goal| {
            let goal = &self.log.nodes[goal];
            goal.exit.is_none() && goal.generated_at == self.steps()
        });
        self.log.steps.iter().map(|step| step.node).chain(generated_goal).collect()
    }

    /// Whether `typed` means this node. Case and spacing are ignored, unless `typed` is exactly another label.
    fn is_named(&self, node: usize, typed: &str) -> bool {
        let fold = |name: &str| name.to_lowercase().split_whitespace().collect::<String>();
        let label = self.label(node);
        label == typed
            || (fold(label) == fold(typed) && !self.strings.iter().any(|other| other == typed))
    }

    /// The frontier just before the selection of this step, in order.
    fn frontier_before(&self, step: usize) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(move |&node| {
            let node = &self.log.nodes[node];
            let has_left =
                node.exit_by(step - 1).is_some() || node.exit == Some((step, Exit::Dropped));
            node.generated_at < step && !has_left
        })
    }

    /// Why this step selects `node`.
    fn why(&self, node: usize, step: usize) -> String {
        let reasons = Reasons::of(&self.method);
        let runner_up = self.frontier_before(step).find(|&other| other != node);
        let reason = match runner_up.and_then(|other| self.deciding(&reasons, node, other).wins) {
            Some(wins) => format!("{}, and {wins}", reasons.tied),
            None => reasons.taken,
        };
        let is_new_round = step > 1 && self.log.steps[step - 1].new_bound.is_some();
        let round = if is_new_round { "A new round begins at the start. " } else { "" };
        format!("{round}Take {}: {}.", self.label(node), self.filled(&reason, node))
    }

    /// Why this step selects `right`, and not the node that was `typed`.
    fn why_not(&self, typed: &str, right: usize, step: usize) -> String {
        let reason = match self.frontier_before(step).find(|&node| self.is_named(node, typed)) {
            Some(node) => {
                let reasons = Reasons::of(&self.method);
                self.filled(&self.deciding(&reasons, right, node).loses, node)
            }
            None => self.why_not_in_frontier(typed, step),
        };
        format!("Not {typed}: {reason}.")
    }

    fn why_not_in_frontier(&self, typed: &str, step: usize) -> String {
        let nodes = &self.log.nodes;
        let earlier = (0..nodes.len()).rev().filter(|&node| nodes[node].generated_at < step);
        let Some(node) = earlier.clone().find(|&node| self.is_named(node, typed)) else {
            // A short or numbered name is near too many others for a suggestion to help.
            let is_word = typed.chars().count() > 4 && !typed.contains(char::is_numeric);
            return match display::nearest(typed, earlier.map(|node| self.label(node))) {
                Some(near) if is_word => {
                    format!("no node of that name has been generated, but {near} has")
                }
                _ => "no node of that name has been generated yet".into(),
            };
        };
        match nodes[node].exit {
            Some((time, Exit::Selected)) => {
                format!("it was taken at step {time}, and is no longer in the frontier")
            }
            Some((time, _)) => {
                format!("it is dropped before step {time}: {}", self.method.why_dropped())
            }
            None => {
                format!("step {} skipped it: {}", nodes[node].generated_at, self.arrival_text(node))
            }
        }
    }

    /// The criterion that puts one of two nodes before the other.
    fn deciding<'a>(&self, reasons: &'a Reasons, a: usize, b: usize) -> &'a Criterion {
        let differs =
            |criterion: &&Criterion| self.value(criterion.key, a) != self.value(criterion.key, b);
        reasons.criteria.iter().find(differs).expect("the last criterion tells any two nodes apart")
    }

    /// A node's value as the page shows it. Costs are rounded, so two that look the same count as a tie.
    fn value(&self, key: Key, index: usize) -> String {
        let node = &self.log.nodes[index];
        match key {
            Key::F => self.f(node).map(|f| f.to_string()).unwrap_or_default(),
            Key::H => Number(node.h).to_string(),
            Key::Depth => self.depth(index).to_string(),
            Key::Label => self.label(index).to_owned(),
            Key::Backward => if node.backward { "backward" } else { "forward" }.to_owned(),
            Key::GeneratedAt => node.generated_at.to_string(),
            Key::Node => index.to_string(),
        }
    }

    /// `template` with the values of `node`.
    fn filled(&self, template: &str, node: usize) -> String {
        let keys = [
            ("{f}", Key::F),
            ("{h}", Key::H),
            ("{depth}", Key::Depth),
            ("{added}", Key::GeneratedAt),
            ("{half}", Key::Backward),
        ];
        let mut text = template.replace("{g}", &Number(self.log.nodes[node].g).to_string());
        for (placeholder, key) in keys {
            text = text.replace(placeholder, &self.value(key, node));
        }
        text
    }
}
