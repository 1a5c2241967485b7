//! Sokoban: .slc files, and levels without a file ending.

use kinds::Sokoban;
use plugin::{Input, Settings};
use proptest::prelude::*;

use super::{read, solve};

fn slc(levels: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<SokobanLevels><LevelCollection>\n{levels}</LevelCollection></SokobanLevels>"
    )
}

proptest! {
    #![proptest_config(testing::seeded(50))]

    #[test]
    fn slc_reads_back(
        row in Just(Vec::from_iter("@$$..*   #".chars())).prop_shuffle(),
        name in "[a-z&<\"é１]{1,8}",
        between in "\n? ?",
    ) {
        let rows = [" ############".to_owned(), format!(" #{}#", String::from_iter(row)), " ############".to_owned()];
        let id = name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let body = [
            format!("<L>{}</L>", rows[0].replace('#', "&#35;")),
            format!("<L>{}</L>", rows[1]),
            format!("<L><![CDATA[{}]]></L>", rows[2]),
        ];
        let text = slc(&format!("<Level Id=\"{id}\">{}</Level>", body.join(&between)).repeat(2));
        let entries: Vec<_> = plugin::read::<Sokoban>(Input::new("a.slc", text.as_bytes())).collect();
        prop_assert_eq!(entries.len(), 2);
        for entry in entries {
            prop_assert_eq!(entry.name.as_ref(), Some(&name));
            prop_assert_eq!(entry.puzzle.unwrap().level().to_string(), rows.join("\n") + "\n");
        }
    }
}

#[test]
fn faults_in_slc_have_a_place_and_spoil_no_other_level() {
    let good = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n";
    let text = slc(&format!("{}<Level/>\n{good}<Level><L>#", good.replace('$', "x")));
    let read = |entry: plugin::Entry| {
        entry.puzzle.map_or_else(|error| error.to_string(), |_| "read".into())
    };
    let results: Vec<_> = super::read("a.slc", &text).into_iter().map(read).collect();
    assert_eq!(
        results[..3],
        ["a.slc:3:25: unexpected character 'x'", "a.slc:4:1: this level has no `<L>` rows", "read"]
    );
    assert!(results[3].contains("not well-formed XML") && results.len() == 4, "{results:?}");
}

#[test]
fn a_level_needs_no_file_ending() {
    for text in ["; 1\n\n#####\n#@$.#\n#####", "#####\n#pb.#\n#####", "5#|#@$.#|5#"] {
        assert_eq!(solve(text).unwrap().cost(), Some(1.0), "{text}");
    }
}

#[test]
fn a_goal_that_is_walled_off_is_no_error() {
    let entries = read("a.sok", "######\n#@$#.#\n######");
    let answer = entries[0].get().unwrap().solve(&Settings::default()).unwrap();
    assert!(matches!(answer.verdict, plugin::Verdict::Unsolvable(Some(_))));
}
