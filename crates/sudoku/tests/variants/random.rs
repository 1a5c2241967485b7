//! Random f-puzzles documents that mix the rules, and are small enough for brute force.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::checker::Checker;

const SWITCHES: [&str; 6] =
    ["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups", "nonconsecutive"];
const LISTS: [&str; 32] = [
    "killercage",
    "extraregion",
    "odd",
    "even",
    "minimum",
    "maximum",
    "difference",
    "ratio",
    "xv",
    "quadruple",
    "clone",
    "arrow",
    "littlekillersum",
    "sandwichsum",
    "xsum",
    "skyscraper",
    "rowindexer",
    "columnindexer",
    "boxindexer",
    "thermometer",
    "slowthermometer",
    "palindrome",
    "betweenline",
    "lockout",
    "renban",
    "nabner",
    "whispers",
    "regionsumline",
    "entropicline",
    "modularline",
    "zipperline",
    "doublearrow",
];

/// Most of its rules hold in one hidden grid, so that it often has solutions.
pub(crate) fn document(seed: u64) -> Value {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let size = *[4, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8, 9, 9, 12, 16].choose(&mut random).unwrap();
    let mut maker = Maker::new(size, random);
    // Going through the lists in turn makes sure that each rule is tried.
    maker.add_clue(LISTS[seed as usize % LISTS.len()]);
    for _ in 0..maker.random.random_range(0..4) {
        let key = *LISTS.choose(&mut maker.random).unwrap();
        maker.add_clue(key);
    }
    for key in SWITCHES {
        if maker.random.random_ratio(1, 8) {
            maker.set(key, true.into());
        }
    }
    for key in ["ratio", "difference", "xv"] {
        if maker.random.random_ratio(1, 12) {
            maker.add_negative(key);
        }
    }
    maker.document
}

struct Maker {
    size: usize,
    random: ChaCha8Rng,
    hidden: Vec<u8>,
    document: Value,
    has_whole_regions: bool,
}

impl Maker {
    fn new(size: usize, mut random: ChaCha8Rng) -> Self {
        let rows = (1..=size.isqrt()).rfind(|rows| size.is_multiple_of(*rows)).unwrap();
        let columns = size / rows;
        let mut digits = Vec::from_iter(1..=size as u8);
        digits.shuffle(&mut random);
        let digit =
            |at: usize| digits[(at / size % rows * columns + at / size / rows + at % size) % size];
        let hidden = Vec::from_iter((0..size * size).map(digit));
        let mut regions = Vec::from_iter(
            (0..size * size).map(|at| Some(at / size / rows * rows + at % size / columns)),
        );
        let (is_jigsaw, has_whole_regions) = (random.random_ratio(1, 4), random.random_ratio(5, 6));
        for _ in 0..if is_jigsaw { 3 * size } else { 0 } {
            let [a, b] = [(); 2].map(|()| random.random_range(0..size * size));
            if hidden[a] == hidden[b] {
                regions.swap(a, b);
            }
        }
        if !has_whole_regions {
            regions
                .iter_mut()
                .filter(|_| random.random_ratio(1, 4))
                .for_each(|region| *region = None);
        }
        // Blanking whole digits leaves many solutions for few blanks.
        let blank_digits = &digits[..if size <= 5 { size } else { 3 }];
        let blank_digits = if size == 12 || size == 16 {
            &[digits[0], digits[columns], digits[2 * columns]]
        } else {
            blank_digits
        };
        let mut cells = Vec::new();
        for (&digit, region) in hidden.iter().zip(regions) {
            let is_given = match size {
                4 => random.random_ratio(1, 20),
                5 => random.random_ratio(1, 4),
                6 => !blank_digits.contains(&digit) && random.random_ratio(1, 2),
                7..=9 => !blank_digits.contains(&digit) && random.random_ratio(2, 3),
                _ => !blank_digits.contains(&digit) || random.random_ratio(1, 5),
            };
            let marks = Vec::from_iter(
                (1..=size as u8).filter(|&each| each == digit || random.random_ratio(1, 2)),
            );
            let marks = random.random_ratio(1, 30).then_some(marks);
            cells.push(json!({"value": digit, "given": is_given, "region": region, "givenPencilMarks": marks}));
        }
        let document = json!({"size": size, "grid": Vec::from_iter(cells.chunks(size))});
        Self { size, random, hidden, document, has_whole_regions }
    }

    /// Sets a key if the hidden grid then still obeys the rules, and now and then even if not.
    fn set(&mut self, key: &str, value: Value) {
        let before = std::mem::replace(&mut self.document[key], value);
        if !Checker::new(&self.document).obeys_clues(&self.hidden) && self.random.random_ratio(3, 4)
        {
            self.document[key] = before;
        }
    }

    fn push(&mut self, key: &str, item: Value) {
        let mut items = self.document[key].as_array().cloned().unwrap_or_default();
        items.push(item);
        self.document[key] = items.into();
    }

    fn add_clue(&mut self, key: &str) {
        if key == "boxindexer" && !self.has_whole_regions {
            return;
        }
        let mut alone = json!({"size": self.size, "grid": self.document["grid"]});
        let mut clue = self.clue(key);
        // Testing a clue on a large grid is slow, and one that the hidden grid breaks is a test too.
        for _ in 0..if self.random.random_ratio(1, 10) { 0 } else { 2000 / self.size.pow(2) } {
            alone[key] = json!([clue]);
            if Checker::new(&alone).obeys_clues(&self.hidden) {
                break;
            }
            clue = self.clue(key);
        }
        self.push(key, clue);
    }

    /// Adds a negative rule, and every mark that the hidden grid then needs.
    fn add_negative(&mut self, key: &str) {
        let size = self.size;
        for (a, b) in (0..size * size).flat_map(|a| [(a, a + 1), (a, a + size)]) {
            if b < size * size && (b == a + size || b % size > 0) {
                let (x, y) = (self.hidden[a], self.hidden[b]);
                let value = match key {
                    "ratio" if x == 2 * y || y == 2 * x => "",
                    "difference" if x.abs_diff(y) == 1 => "",
                    "xv" if x + y == 10 => "X",
                    "xv" if x + y == 5 => "V",
                    _ => continue,
                };
                self.push(key, json!({"cells": self.names(&[a, b]), "value": value}));
            }
        }
        if key == "difference" && self.random.random() {
            self.document["nonconsecutive"] = true.into();
        } else {
            self.push("negative", key.into());
        }
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|at| format!("R{}C{}", at / self.size + 1, at % self.size + 1)).collect()
    }

    /// A king's walk, which may cross itself or close into a loop if it `may_repeat`.
    fn walk(&mut self, length: usize, may_repeat: bool) -> Vec<String> {
        let size = self.size;
        let mut cells = vec![self.random.random_range(0..size * size)];
        while cells.len() < length {
            let from = cells[cells.len() - 1];
            let is_near = |to: &usize| {
                (to / size).abs_diff(from / size).max((to % size).abs_diff(from % size)) == 1
            };
            let near = Vec::from_iter(
                (0..size * size).filter(is_near).filter(|to| may_repeat || !cells.contains(to)),
            );
            match near.choose(&mut self.random) {
                Some(&to) => cells.push(to),
                None => cells.truncate(1),
            }
        }
        if may_repeat && length > 2 && cells[0] != cells[length - 1] && self.random.random() {
            cells.push(cells[0]);
        }
        self.names(&cells)
    }

    fn clue(&mut self, key: &str) -> Value {
        let size = self.size;
        let length = self.random.random_range(2..=size.min(6));
        let (small, large) = (
            self.random.random_range(1..size),
            self.random.random_range(0..=size * (size + 1) / 2),
        );
        let usual_or_small = self.random.random::<bool>().then(|| small.to_string());
        let (line, side) =
            (self.random.random_range(1..=size), *[0, size + 1].choose(&mut self.random).unwrap());
        let is_row = self.random.random();
        let margin =
            |line| if is_row { format!("R{line}C{side}") } else { format!("R{side}C{line}") };
        match key {
            "killercage" => {
                json!({"cells": self.walk(length, false), "value": (large > 2).then_some(large)})
            }
            "extraregion" => json!({"cells": self.walk(length, false)}),
            "odd" | "even" | "minimum" | "maximum" => json!({"cell": self.walk(1, false)[0]}),
            "difference" | "ratio" => {
                json!({"cells": self.walk(2, false), "value": usual_or_small})
            }
            "xv" => {
                json!({"cells": self.walk(2, false), "value": ([Some("X"), Some("V"), None][large % 3])})
            }
            "quadruple" => {
                let digits =
                    Vec::from_iter((0..=small % 4).map(|_| self.random.random_range(1..=size)));
                json!({"cells": self.walk(4, false), "values": digits})
            }
            "clone" => {
                json!({"cells": self.walk(length / 2, false), "cloneCells": self.walk(length / 2, false)})
            }
            "arrow" => {
                let digits = if size <= 9 && is_row { 2 } else { 1 };
                let cells = self.walk(length + 2 * digits - 2, false);
                json!({"cells": cells[..digits], "lines": [cells[digits - 1..]]})
            }
            "littlekillersum" => {
                let (inward, is_rising) = (usize::from(side == 0), self.random.random());
                let (from, along) = if is_rising { (line - 1, 1) } else { (line + 1, 0) };
                let (down, right) = if is_row { (along, inward) } else { (inward, along) };
                let direction = format!("{}{}", ["U", "D"][down], ["L", "R"][right]);
                json!({"cell": margin(from), "direction": direction, "value": large})
            }
            "sandwichsum" | "xsum" => json!({"cell": margin(line), "value": large.to_string()}),
            "skyscraper" => json!({"cell": margin(line), "value": small}),
            "rowindexer" | "columnindexer" | "boxindexer" => json!({"cells": self.walk(1, false)}),
            "whispers" => {
                json!({"lines": [self.walk(length, large % 4 == 0)], "value": usual_or_small})
            }
            _ => json!({"lines": [self.walk(length, large % 4 == 0)]}),
        }
    }
}
