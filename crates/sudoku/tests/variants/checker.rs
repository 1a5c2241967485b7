//! A plain checker and solver for f-puzzles documents, which share no code with the crate.

use serde_json::Value;

type Check = Box<dyn Fn(&[u8]) -> bool>;

pub(crate) struct Checker {
    size: usize,
    /// For each cell.
    regions: Vec<Option<u64>>,
    allowed: Vec<Vec<u8>>,
    /// Every rule but rows, columns and regions, as a test of a full grid.
    checks: Vec<Check>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok())
}

/// From 1, so that the margin is 0.
fn position(name: &Value) -> (i64, i64) {
    let (row, column) = name.as_str().unwrap()[1..].split_once('C').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

fn all_differ(digits: &[i64]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

fn sum(digits: &[i64]) -> i64 {
    digits.iter().sum()
}

impl Checker {
    pub(crate) fn new(document: &Value) -> Self {
        let size = number(&document["size"]).unwrap() as usize;
        let rows = (1..=size)
            .filter(|rows| size.is_multiple_of(*rows) && rows * rows <= size)
            .max()
            .unwrap();
        let mut checker =
            Self { size, regions: Vec::new(), allowed: Vec::new(), checks: Vec::new() };
        for (at, cell) in list(&document["grid"]).iter().flat_map(list).enumerate() {
            let usual = at / size / rows * rows + at % size / (size / rows);
            checker.regions.push(cell.get("region").map_or(Some(usual as u64), Value::as_u64));
            let marks = list(&cell["givenPencilMarks"]);
            let allows = |&digit: &u8| {
                (cell["given"] != true || cell["value"] == digit)
                    && (marks.is_empty() || marks.contains(&digit.into()))
            };
            checker.allowed.push((1..=size as u8).filter(allows).collect());
        }
        // That looks at every two cells, which is slow.
        if document
            .as_object()
            .unwrap()
            .iter()
            .any(|(key, value)| value == true || key == "negative")
        {
            checker.add_whole_grid(document);
        }
        for (key, objects) in document.as_object().unwrap() {
            for object in list(objects).iter().filter(|object| object.is_object()) {
                checker.add_clue(key, object, list(objects));
                for line in list(&object["lines"]) {
                    checker.add_line(key, object, line);
                }
            }
        }
        checker
    }

    fn index(&self, (row, column): (i64, i64)) -> Option<usize> {
        let inside = 1..=self.size as i64;
        (inside.contains(&row) && inside.contains(&column))
            .then(|| (row as usize - 1) * self.size + column as usize - 1)
    }

    fn cells(&self, names: &Value) -> Vec<usize> {
        list(names).iter().map(|name| self.index(position(name)).unwrap()).collect()
    }

    fn region_of(&self, cell: usize) -> Vec<usize> {
        let is_member = |&other: &usize| {
            self.regions[cell].is_some() && self.regions[other] == self.regions[cell]
        };
        (0..self.size.pow(2)).filter(is_member).collect()
    }

    /// How many rows and columns lie between two cells.
    fn distance(&self, a: usize, b: usize) -> (usize, usize) {
        ((a / self.size).abs_diff(b / self.size), (a % self.size).abs_diff(b % self.size))
    }

    fn add(&mut self, cells: Vec<usize>, test: impl Fn(&[i64]) -> bool + 'static) {
        self.checks.push(Box::new(move |grid| {
            test(&Vec::from_iter(cells.iter().map(|&at| grid[at].into())))
        }));
    }

    fn add_whole_grid(&mut self, document: &Value) {
        let (n, is_on) = (self.size, |key: &str| document[key] == true);
        let is_negative = |key: &str| list(&document["negative"]).contains(&key.into());
        let values = |key: &str, usual: i64| {
            Vec::from_iter(
                list(&document[key])
                    .iter()
                    .map(|dot| number(&dot["value"]).unwrap_or(usual))
                    .chain([usual]),
            )
        };
        let marked = |key: &str| {
            let marks =
                list(&document[key]).iter().filter(|mark| key != "xv" || mark["value"].is_string());
            Vec::from_iter(marks.map(|mark| self.cells(&mark["cells"])))
        };
        let (dots, letters) = ([marked("difference"), marked("ratio")].concat(), marked("xv"));
        let places = Vec::from_iter(
            (0..n * n).map(|cell| self.region_of(cell).iter().position(|&each| each == cell)),
        );
        for (a, b) in (0..n * n).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (down, across) = self.distance(a, b);
            if (is_on("diagonal-") && [a, b].iter().all(|at| at / n == at % n))
                || (is_on("diagonal+") && [a, b].iter().all(|at| at / n + at % n == n - 1))
                || (is_on("antiknight") && down * across == 2)
                || (is_on("antiking") && down <= 1 && across <= 1)
                || (is_on("disjointgroups") && places[a].is_some() && places[a] == places[b])
            {
                self.add(vec![a, b], all_differ);
            }
            let is_bare = |marks: &[Vec<usize>]| {
                down + across == 1
                    && !marks.iter().any(|mark| mark.contains(&a) && mark.contains(&b))
            };
            if is_on("nonconsecutive") && is_bare(&dots) {
                self.add(vec![a, b], |d| (d[0] - d[1]).abs() != 1);
            }
            if is_negative("difference") && is_bare(&dots) {
                let values = values("difference", 1);
                self.add(vec![a, b], move |d| !values.contains(&(d[0] - d[1]).abs()));
            }
            if is_negative("ratio") && is_bare(&dots) {
                let values = values("ratio", 2);
                self.add(vec![a, b], move |d| {
                    values.iter().all(|k| d[0] != k * d[1] && d[1] != k * d[0])
                });
            }
            if is_negative("xv") && is_bare(&letters) {
                self.add(vec![a, b], |d| sum(d) != 5 && sum(d) != 10);
            }
        }
    }

    /// The cells from a place in the margin to the far side.
    fn seen_from(&self, clue: &Value) -> Vec<usize> {
        let ((row, column), n) = (position(&clue["cell"]), self.size as i64);
        let inward = |line| i64::from(line == 0) - i64::from(line == n + 1);
        let (down, right) = match clue["direction"].as_str() {
            Some(way) => {
                (if way.starts_with('D') { 1 } else { -1 }, if way.ends_with('R') { 1 } else { -1 })
            }
            None => (inward(row), inward(column)),
        };
        (1..=n).filter_map(|step| self.index((row + step * down, column + step * right))).collect()
    }

    fn add_clue(&mut self, key: &str, clue: &Value, siblings: &[Value]) {
        let (n, value) = (self.size, number(&clue["value"]));
        let own_cell = |clue: &Value| self.index(position(&clue["cell"])).unwrap();
        let cells = || self.cells(&clue["cells"]);
        match (key, value) {
            ("killercage" | "extraregion", _) => {
                self.add(cells(), move |d| {
                    all_differ(d) && value.is_none_or(|value| sum(d) == value)
                });
            }
            ("odd", _) => self.add(vec![own_cell(clue)], |d| d[0] % 2 == 1),
            ("even", _) => self.add(vec![own_cell(clue)], |d| d[0] % 2 == 0),
            ("minimum" | "maximum", _) => {
                let (cell, listed) =
                    (own_cell(clue), Vec::from_iter(siblings.iter().map(own_cell)));
                for other in (0..n * n).filter(|other| !listed.contains(other)) {
                    if matches!(self.distance(cell, other), (0, 1) | (1, 0)) {
                        let pair = if key == "minimum" { [cell, other] } else { [other, cell] };
                        self.add(pair.to_vec(), |d| d[0] < d[1]);
                    }
                }
            }
            ("difference", _) => {
                self.add(cells(), move |d| (d[0] - d[1]).abs() == value.unwrap_or(1))
            }
            ("ratio", _) => {
                let ratio = value.unwrap_or(2);
                self.add(cells(), move |d| d[0] == ratio * d[1] || d[1] == ratio * d[0]);
            }
            ("xv", _) if clue["value"] == "X" => self.add(cells(), |d| sum(d) == 10),
            ("xv", _) if clue["value"] == "V" => self.add(cells(), |d| sum(d) == 5),
            ("quadruple", _) => {
                let wanted = Vec::from_iter(list(&clue["values"]).iter().filter_map(number));
                let count = |digits: &[i64], digit: &i64| {
                    digits.iter().filter(|&each| each == digit).count()
                };
                self.add(cells(), move |d| {
                    wanted.iter().all(|digit| count(d, digit) >= count(&wanted, digit))
                });
            }
            ("clone", _) => {
                self.add([cells(), self.cells(&clue["cloneCells"])].concat(), |d| {
                    d[..d.len() / 2] == d[d.len() / 2..]
                });
            }
            ("littlekillersum", Some(value)) => {
                self.add(self.seen_from(clue), move |d| sum(d) == value)
            }
            ("sandwichsum", Some(value)) => self.add(self.seen_from(clue), move |d| {
                d.split(|&digit| digit == 1 || digit == n as i64).nth(1).map(sum) == Some(value)
            }),
            ("xsum", Some(value)) => {
                self.add(self.seen_from(clue), move |d| sum(&d[..d[0] as usize]) == value)
            }
            ("skyscraper", Some(value)) => self.add(self.seen_from(clue), move |d| {
                (0..n).filter(|&at| d[..at].iter().all(|&before| before < d[at])).count() as i64
                    == value
            }),
            ("rowindexer" | "columnindexer" | "boxindexer", _) => {
                for cell in cells() {
                    let house = match key {
                        "rowindexer" => Vec::from_iter((0..n).map(|row| row * n + cell % n)),
                        "columnindexer" => {
                            Vec::from_iter((0..n).map(|column| cell / n * n + column))
                        }
                        _ => self.region_of(cell),
                    };
                    let place = house.iter().position(|&each| each == cell).unwrap();
                    self.add(house, move |d| d[d[place] as usize - 1] == place as i64 + 1);
                }
            }
            _ => {}
        }
    }

    fn add_line(&mut self, key: &str, clue: &Value, line: &Value) {
        if key == "line" {
            return;
        }
        let (n, mut cells) = (self.size as i64, self.cells(line));
        let last = cells.len() - 1;
        let mut once = cells.clone();
        once.sort_unstable();
        once.dedup();
        let ranked = |rank: fn(i64, i64) -> i64| {
            move |d: &[i64]| {
                d.windows(3.min(d.len()))
                    .all(|d| all_differ(&Vec::from_iter(d.iter().map(|&d| rank(d, n)))))
            }
        };
        match key {
            "thermometer" => self.add(cells, |d| d.windows(2).all(|d| d[0] < d[1])),
            "slowthermometer" => self.add(cells, |d| d.is_sorted()),
            "palindrome" => self.add(cells, |d| d.iter().eq(d.iter().rev())),
            "betweenline" => {
                self.add(cells, move |d| d[1..last].iter().all(|x| (x - d[0]) * (x - d[last]) < 0))
            }
            "lockout" => self.add(cells, move |d| {
                (d[0] - d[last]).abs() >= n / 2
                    && d[1..last].iter().all(|x| (x - d[0]) * (x - d[last]) > 0)
            }),
            "renban" => self.add(once, |d| {
                let low = *d.iter().min().unwrap();
                (low..low + d.len() as i64).all(|digit| d.contains(&digit))
            }),
            "nabner" => {
                self.add(once, |d| all_differ(d) && d.iter().all(|digit| !d.contains(&(digit + 1))))
            }
            "whispers" => {
                let least = number(&clue["value"]).unwrap_or((n + 1) / 2);
                self.add(cells, move |d| d.windows(2).all(|d| (d[0] - d[1]).abs() >= least));
            }
            "entropicline" => self.add(
                cells,
                ranked(|digit, n| match (n + 1) / 3 {
                    third if digit <= third => 0,
                    third if digit > n - third => 2,
                    _ => 1,
                }),
            ),
            "modularline" => self.add(cells, ranked(|digit, _| digit % 3)),
            "zipperline" => self.add(cells, move |d| {
                (0..=last).all(|at| {
                    d[at] + if 2 * at == last { 0 } else { d[last - at] } == d[0] + d[last]
                })
            }),
            "doublearrow" => self.add(cells, move |d| d[0] + d[last] == sum(&d[1..last])),
            "arrow" => {
                let mut bulb = self.cells(&clue["cells"]);
                bulb.sort_unstable();
                let digits = bulb.len();
                self.add([&bulb, &cells[1..]].concat(), move |d| {
                    d[..digits].iter().fold(0, |number, digit| 10 * number + digit)
                        == sum(&d[digits..])
                });
            }
            "regionsumline" => {
                // For each cell, the number of its stretch. A loop's last stretch goes on into its first.
                let is_loop = last > 1 && cells[0] == cells[last];
                let mut stretches = vec![0];
                for step in cells.windows(2) {
                    stretches.push(
                        stretches[stretches.len() - 1]
                            + usize::from(self.regions[step[0]] != self.regions[step[1]]),
                    );
                }
                if is_loop {
                    let closing = stretches.pop().unwrap();
                    stretches
                        .iter_mut()
                        .filter(|each| **each == closing)
                        .for_each(|each| *each = 0);
                    cells.pop();
                }
                let has_region =
                    Vec::from_iter(cells.iter().map(|&cell| self.regions[cell].is_some()));
                self.add(cells, move |d| {
                    let mut sums = vec![0; last + 1];
                    (0..d.len())
                        .filter(|&at| has_region[at])
                        .for_each(|at| sums[stretches[at]] += d[at]);
                    sums.retain(|&sum| sum > 0);
                    sums.windows(2).all(|pair| pair[0] == pair[1])
                });
            }
            _ => panic!("the checker lacks {key}"),
        }
    }

    fn share_house(&self, a: usize, b: usize) -> bool {
        let (down, across) = self.distance(a, b);
        down == 0
            || across == 0
            || (self.regions[a].is_some() && self.regions[a] == self.regions[b])
    }

    /// Whether a full grid obeys the rules beyond rows, columns and regions.
    pub(crate) fn obeys_clues(&self, grid: &[u8]) -> bool {
        self.checks.iter().all(|check| check(grid))
    }

    pub(crate) fn is_solution(&self, grid: &[u8]) -> bool {
        let fits = |at: usize| {
            self.allowed[at].contains(&grid[at])
                && (0..at).all(|b| grid[b] != grid[at] || !self.share_house(at, b))
        };
        grid.len() == self.allowed.len() && (0..grid.len()).all(fits) && self.obeys_clues(grid)
    }

    /// Every solution in ascending order, by trying each way to fill the rows, columns and regions.
    pub(crate) fn solutions(&self) -> Vec<Vec<u8>> {
        let cells = 0..self.allowed.len();
        let peers = |a| Vec::from_iter(cells.clone().filter(|&b| a != b && self.share_house(a, b)));
        let mut grid = Vec::from_iter(
            self.allowed.iter().map(|each| if each.len() == 1 { each[0] } else { 0 }),
        );
        let mut found = Vec::new();
        self.fill(0, &mut grid, &Vec::from_iter(cells.clone().map(peers)), &mut found);
        found
    }

    fn fill(&self, at: usize, grid: &mut [u8], peers: &[Vec<usize>], found: &mut Vec<Vec<u8>>) {
        if at == grid.len() {
            return found.extend(self.obeys_clues(grid).then(|| grid.to_vec()));
        }
        let before = grid[at];
        for &digit in &self.allowed[at] {
            if peers[at].iter().all(|&peer| grid[peer] != digit) {
                grid[at] = digit;
                self.fill(at + 1, grid, peers, found);
            }
        }
        grid[at] = before;
    }
}
