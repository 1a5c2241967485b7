//! Every command in `outputs.txt` still gives the exit status and the results that it gave.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Whether `now` says all that `then` said. An object may have gained keys, and `"*"` is any value.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::String(any), _) if any == "*" => true,
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(then, now)))
        }
        _ => then == now,
    }
}

fn keeps_line(then: &str, now: &str) -> bool {
    match (serde_json::from_str(then), serde_json::from_str(now)) {
        (Ok(then @ Value::Object(_)), Ok(now)) => keeps(&then, &now),
        _ => then == now,
    }
}

/// A table and a DOT caption have gained a line that states the conventions.
fn without_conventions(text: &str) -> String {
    let Some((before, rest)) = text.split_once("Conventions: ") else { return text.into() };
    let (_, after) = rest.split_once('.').unwrap();
    format!("{before}{}", after.strip_prefix('\n').or(after.strip_prefix(r"\n")).unwrap())
}

#[test]
fn samples_and_seeds_give_the_released_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let runs: Vec<_> = include_str!("outputs.txt").split("\n$ backtrek ").skip(1).collect();
    assert!(runs.len() > 160);
    for run in runs {
        let lines: Vec<_> = run.trim_end_matches('\n').split('\n').collect();
        let [arguments, exit, then @ ..] = &lines[..] else { panic!("{run}") };
        // Its pattern tables take seconds to build without optimisation.
        if cfg!(debug_assertions) && arguments.contains("fifteen.yaml") {
            continue;
        }
        let output = Command::new(env!("CARGO_BIN_EXE_backtrek"))
            .args(arguments.split(' '))
            .current_dir(&root)
            .env_remove("BACKTREK_SIMD")
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let text = without_conventions(&String::from_utf8(output.stdout).unwrap());
        let now: Vec<_> = text.lines().collect();
        assert_eq!(*exit, format!("exit {}", output.status.code().unwrap()), "{arguments}");
        assert_eq!(then.len(), now.len(), "{arguments}\n{text}");
        for (then, now) in then.iter().zip(now) {
            assert!(keeps_line(then, now), "{arguments}\nthen: {then}\n now: {now}");
        }
    }
}
