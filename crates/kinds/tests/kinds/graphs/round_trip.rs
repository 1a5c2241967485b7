//! Random graphs, written in each format and read back.

use proptest::prelude::*;

use super::read;

const NAMES: [&str; 6] = ["Ash", "b", "Zürich", "x1", "駅１", "Elm"];
const NUMBERS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

type Edge<'a> = (&'a str, &'a str, f64);

/// Fills the pattern's `F`, `T` and `C` for each edge.
fn each(edges: &[Edge<'_>], pattern: &str, between: &str) -> String {
    let fill = |&(from, to, cost): &Edge<'_>| {
        pattern.replace('F', from).replace('T', to).replace('C', &cost.to_string())
    };
    edges.iter().map(fill).collect::<Vec<_>>().join(between)
}

/// Fills the pattern's `F` and `N` with each node and its neighbours.
fn map(
    edges: &[Edge<'_>],
    names: &[&str],
    pattern: &str,
    neighbour: &str,
    between: &str,
) -> String {
    let fill = |&name: &&str| {
        let own: Vec<_> = edges.iter().copied().filter(|edge| edge.0 == name).collect();
        pattern.replace('F', name).replace('N', &each(&own, neighbour, ", "))
    };
    names.iter().map(fill).collect::<Vec<_>>().join(between)
}

fn matrix(edges: &[Edge<'_>], names: &[&str], gap: &str, between: &str) -> String {
    let row = |from: &&str| {
        let cost = |to: &&str| edges.iter().find(|edge| (edge.0, edge.1) == (*from, *to));
        let cells =
            names.iter().map(|to| cost(to).map_or(gap.to_owned(), |edge| edge.2.to_string()));
        format!("{from}{between}{}\n", cells.collect::<Vec<_>>().join(between))
    };
    format!("{between}{}\n{}", names.join(between), names.iter().map(row).collect::<String>())
}

fn texts(edges: &[Edge<'_>], names: &[&str]) -> Vec<String> {
    let mut texts = vec![
        format!("# roads\n6 {}\n{}", edges.len(), each(edges, "F T C", "\n")),
        each(edges, "F\tT\t{'weight': C}", "\n"),
        each(edges, "F -> T: C", "\n"),
        format!("from,to,cost\n{}", each(edges, "F,T,C", "\r\n")),
        format!("km;target;source\n{}", each(edges, "C;\"T\";\"F\"", "\n").replace('.', ",")),
        format!("edges = [{}]", each(edges, "('F', 'T', C)", ",\n")),
        format!("[{}]", each(edges, r#"{"source": "F", "target": "T", "weight": C}"#, ",\n")),
        format!("kind: graph\nedges: [{}]", each(edges, "[F, T, C]", ", ")),
        format!("digraph {{ {} }}", each(edges, "F -> \"T\" [weight=C]", "; ")),
        map(edges, names, "F: {N}", "T: C", "\n"),
        map(edges, names, "F: N", "T(C)", "\n"),
        format!("{{{}}}", map(edges, names, r#""F": [N]"#, r#"["T", C]"#, ", ")),
        format!("g = {{{}}}", map(edges, names, "'F': [N]", "('T', C)", ",\n")),
        matrix(edges, names, "0", ","),
        matrix(edges, names, "", "\t"),
        matrix(edges, names, "inf", " "),
        matrix(edges, names, "-", " "),
    ];
    if names == NUMBERS {
        texts.push(format!("p sp 6 {}\n{}", edges.len(), each(edges, "a F T C", "\n")));
    } else {
        texts.push(each(edges, "F T C", "\n"));
    }
    texts
}

proptest! {
    #![proptest_config(testing::seeded(150))]

    #[test]
    fn every_format_reads_back(
        edges in prop::collection::btree_map((0..6usize, 1..6usize), 1..40u8, 1..20),
        names in prop::sample::select(&[NAMES, NUMBERS][..]),
    ) {
        let edge = |(&(from, step), &quarters): (&(usize, usize), &u8)| {
            (names[from], names[(from + step) % 6], f64::from(quarters) / 4.0)
        };
        let edges: Vec<_> = edges.iter().map(edge).collect();
        let mut arcs: Vec<_> = edges.iter().map(|&edge| each(&[edge], "F>T:C", "")).collect();
        arcs.sort();
        let flags = format!("start={} goal={} directed", edges[0].0, edges[0].1);
        for text in texts(&edges, &names) {
            prop_assert_eq!(read(&text, &flags).map(|read| read.arcs), Ok(arcs.join(" ")), "{}", text);
        }
    }
}
