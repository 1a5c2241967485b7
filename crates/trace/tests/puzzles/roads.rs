//! Towns and the roads between them.

use search::{Problem, Search};
use trace::{Ink, Picture, Shape, View};

/// A town's name, its place on the map, and its straight-line distance from the goal.
pub(crate) type Town = (&'static str, (f64, f64), u32);

/// The way from the first town to the second.
pub(crate) struct Roads {
    pub(crate) towns: &'static [Town],
    pub(crate) roads: &'static [(usize, usize, u32)],
}

/// From Russell and Norvig, *Artificial Intelligence: A Modern Approach*.
#[rustfmt::skip]
pub(crate) const ROMANIA: Roads = Roads {
    towns: &[
        ("Arad", (50., 125.), 366), ("Bucharest", (470., 315.), 0), ("Craiova", (245., 375.), 160),
        ("Drobeta", (115., 375.), 242), ("Eforie", (625., 365.), 161), ("Fagaras", (320., 150.), 176),
        ("Giurgiu", (410., 385.), 77), ("Hirsova", (620., 285.), 151), ("Iasi", (525., 95.), 226),
        ("Lugoj", (130., 250.), 244), ("Mehadia", (55., 310.), 241), ("Neamt", (435., 50.), 234),
        ("Oradea", (165., 20.), 380), ("Pitesti", (335., 280.), 100), ("Rimnicu", (230., 230.), 193),
        ("Sibiu", (195., 145.), 253), ("Timisoara", (50., 200.), 329), ("Urziceni", (500., 240.), 80),
        ("Vaslui", (570., 170.), 199), ("Zerind", (55., 55.), 374),
    ],
    roads: &[
        (0, 19, 75), (0, 15, 140), (0, 16, 118), (19, 12, 71), (12, 15, 151), (16, 9, 111),
        (9, 10, 70), (10, 3, 75), (3, 2, 120), (15, 5, 99), (15, 14, 80), (14, 2, 146),
        (14, 13, 97), (2, 13, 138), (5, 1, 211), (13, 1, 101), (1, 6, 90), (1, 17, 85),
        (17, 7, 98), (7, 4, 86), (17, 18, 142), (18, 8, 92), (8, 11, 87),
    ],
};

/// Names that mean something to a browser, Graphviz, a terminal or the page's own template.
pub(crate) const HOSTILE: Roads = Roads {
    towns: &[
        ("</script><script>document.title='broken'</script>", (200., 60.), 0),
        ("<img src=x onerror=\"document.title='broken'\">", (450., 340.), 0),
        ("<!--<script> @@script@@ &amp;", (450., 150.), 0),
        ("\"]; a -> b \\N\n\u{1b}[2J\u{202e}", (200., 250.), 0),
    ],
    roads: &[(0, 2, 1), (2, 3, 1), (3, 1, 1)],
};

impl Roads {
    pub(crate) fn search(&self) -> Search<&Self> {
        Search::over(self, 0)
    }
}

impl Problem for Roads {
    type State = usize;
    type Cost = u32;

    fn expand(&self, &town: &usize, emit: &mut impl FnMut(usize, u32)) {
        for &(a, b, cost) in self.roads.iter().filter(|&&(a, b, _)| a == town || b == town) {
            emit(a + b - town, cost);
        }
    }

    fn is_goal(&self, &town: &usize) -> bool {
        town == 1
    }

    fn heuristic(&self, &town: &usize) -> u32 {
        self.towns[town].2
    }

    fn goal_states(&self) -> Option<Vec<usize>> {
        Some(vec![1])
    }
}

impl View<usize> for Roads {
    fn label(&self, &town: &usize, _: Option<&usize>) -> String {
        self.towns[town].0.into()
    }

    fn picture(&self) -> Option<Picture> {
        let roads = self.roads.iter().flat_map(|&(a, b, cost)| {
            let (a, b) = (self.towns[a].1, self.towns[b].1);
            let (x, y) = (a.0.midpoint(b.0), a.1.midpoint(b.1));
            [Shape::line([a, b], Ink::Edge), Shape::text(x, y, 14.0, cost.to_string(), Ink::Faint)]
        });
        let towns = self.towns.iter().flat_map(|town @ &(name, (x, y), _)| {
            [plate(town, 0.0, Ink::Spot), Shape::text(x, y, 15.0, name, Ink::Plain)]
        });
        let goal = plate(&self.towns[1], 5.0, Ink::Target);
        Some(Picture::new(675.0, 405.0, roads.chain(towns).chain([goal])))
    }

    fn place(&self, &town: &usize) -> Option<Shape> {
        Some(plate(&self.towns[town], 0.0, Ink::Spot))
    }
}

/// The area round a town's name.
fn plate(&(name, (x, y), _): &Town, margin: f64, ink: Ink) -> Shape {
    let (across, down) = (name.len() as f64 * 4.2 + 9.0 + margin, 13.0 + margin);
    Shape::rect(x - across, y - down, 2.0 * across, 2.0 * down, ink)
}
