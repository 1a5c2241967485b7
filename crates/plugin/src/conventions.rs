//! Conventions as the flags that choose them.

use search::{Children, Conventions, GoalTest, Strategy, Ties, Visited};

/// The flags that turn `from` into `to`, each with its value.
pub(crate) fn changed_flags(from: Conventions, to: Conventions) -> Vec<(&'static str, String)> {
    let values = |conventions: Conventions| {
        [
            ("children", Some(conventions.children.name().to_owned())),
            ("ties", Some(conventions.ties.name().to_owned())),
            ("goal-test", conventions.goal_test.map(|test| test.name().to_owned())),
            ("visited", conventions.visited.map(|visited| visited.name().to_owned())),
            ("depth-limit", conventions.depth_limit.map(|limit| limit.to_string())),
        ]
    };
    let changed = values(from).into_iter().zip(values(to)).filter(|(old, new)| old != new);
    changed.filter_map(|(_, (flag, value))| Some((flag, value?))).collect()
}

/// The other conventions that `strategy` can follow with the same depth limit, the most similar first.
pub(crate) fn alternatives(given: Conventions, strategy: Strategy) -> Vec<Conventions> {
    let all_ties = if strategy.has_ties() { Ties::ALL } else { std::slice::from_ref(&given.ties) };
    let mut all = Vec::new();
    for &visited in Visited::ALL {
        for &goal_test in GoalTest::ALL {
            for &children in Children::ALL {
                for &ties in all_ties {
                    let mut other = given;
                    (other.children, other.ties) = (children, ties);
                    (other.goal_test, other.visited) = (Some(goal_test), Some(visited));
                    all.push(other);
                }
            }
        }
    }
    all.retain(|&other| other != given && other.suit(strategy));
    all.sort_by_cached_key(|&other| changed_flags(given, other).len());
    all
}

/// Sets the convention that `flag` names, from the name of its value.
///
/// # Errors
/// What was expected in place of the value.
#[doc(hidden)]
pub fn set_convention(
    conventions: &mut Conventions,
    flag: &str,
    value: &str,
) -> Result<(), String> {
    match flag {
        "children" => conventions.children = named(value, Children::ALL, Children::name)?,
        "ties" => conventions.ties = named(value, Ties::ALL, Ties::name)?,
        "goal-test" => conventions.goal_test = Some(named(value, GoalTest::ALL, GoalTest::name)?),
        "visited" => conventions.visited = Some(named(value, Visited::ALL, Visited::name)?),
        _ => return Err(format!("{flag} is not a convention")),
    }
    Ok(())
}

fn named<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    let names = Vec::from_iter(all.iter().copied().map(name));
    match names.iter().position(|name| *name == text) {
        Some(index) => Ok(all[index]),
        None => Err(display::suggestion(text, &names)),
    }
}
