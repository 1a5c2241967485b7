//! A heuristic that is typed among the edges.

use search::Problem;

use super::{assert_arcs, read};

/// The arcs, and each node's estimate.
fn described(text: &str, flags: &str) -> Result<String, String> {
    let read = read(text, flags)?;
    let nodes = read.graph.network().node_indices();
    let estimate = |node| format!("{}={}", read.graph.label(&node), read.graph.heuristic(&node));
    let mut estimates = Vec::from_iter(nodes.map(estimate));
    estimates.sort();
    Ok(format!("{}; {}", read.arcs, estimates.join(" ")))
}

#[test]
fn a_table_is_read_with_any_layout_of_edges() {
    let mut wrong = Vec::new();
    for edges in ["S A 1\nA G 2\n", "S,A,1\nA,G,2\n", "S -> A 1\nA -> G 2\n", "S: A 1\nA: G 2\n"] {
        for table in [
            "Heuristic:\nS 3\nA 1.5\n",
            "\n# heuristic values\nS: 3\nA: 1.5\nG: 0\n",
            "HEURISTICS\nS = 3  # the start\n\nA = 1,5\n",
            "heuristic:\n  S: 3\n  A: 1.5\n",
            "heuristic:\n  S:3\n  A:1.5\n",
            "Heuristic\nNode  h\nS 3\nA 1.5\n",
            "state,heuristic\nS,3\nA,1.5\n",
            "h:\nS,3\nA,1.5\n",
            "Heuristic: S=3 A=1.5\n",
            "heuristic: {S: 3, A: 1.5}\n",
            "h(S) = 3\nh(A) = 1.5\n",
            "h(S)=3, h(A)=1.5, h(G)=0\n",
        ] {
            for text in [format!("{edges}{table}"), format!("{table}{edges}")] {
                let found = described(&text, "start=S goal=G directed");
                if found.as_deref() != Ok("A>G:2 S>A:1; A=1.5 G=0 S=3") {
                    wrong.push(format!("{text:?} gave {found:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_heading_ends_the_table_before_edges_that_look_like_its_rows() {
    for heading in ["Edges:", "# edges"] {
        let text = format!("Heuristic:\n1 2\n2 1\n{heading}\n1 2\n2 3\n");
        assert_eq!(
            described(&text, "start=1 goal=3 directed").unwrap(),
            "1>2:1 2>3:1; 1=2 2=1 3=0"
        );
    }
}

#[test]
fn a_name_in_a_table_may_have_spaces() {
    let text = "from,to,km\nNew York,Boston,350\nHeuristic:\nNew York: 300\nGoal: Boston";
    let expected = "New York>Boston:350; Boston=0 New York=300";
    assert_eq!(described(text, "start=New_York directed").unwrap(), expected);
}

#[test]
fn a_node_called_h_and_a_comment_begin_no_table() {
    let texts = ["g: h 2\nh:\ni: g 3", "# heuristic\ng h 2\ni g 3"];
    assert_arcs("start=g goal=h directed", "g>h:2 i>g:3", &texts);
}

#[test]
fn a_faulty_table_is_an_error_on_its_line() {
    for (table, expected) in [
        ("Heuristic:\nX 3", "input:3:1: "),
        ("Heuristic: S=3 G", "input:2:1: expected a number for each node"),
        ("Heuristic:\nS -1", "input:3:1: "),
        ("Heuristic:\nS 3\nS 4", "input:4:1: "),
    ] {
        let error = described(&format!("S G 1\n{table}"), "start=S goal=G").unwrap_err();
        assert!(error.starts_with(expected), "{table:?} gave {error}");
    }
}
