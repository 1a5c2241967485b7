//! TSPLIB's files, with the distances that Gerhard Reinelt's "TSPLIB 95" defines.

use std::collections::HashMap;

use super::error::{TourError, number};
use super::instance::{Tour, check_size};

const SECTIONS: [&str; 3] = ["NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION", "DISPLAY_DATA_SECTION"];

/// Whether a text begins like a TSPLIB file.
#[doc(hidden)] // A guess for `backtrek-kinds`, which may change.
pub fn is_tsplib(text: &str) -> bool {
    let has = |key: &str| text.lines().take(40).any(|line| line.trim_start().starts_with(key));
    has("DIMENSION") && (has("EDGE_WEIGHT_TYPE") || SECTIONS.into_iter().any(has))
}

/// Reads a TSPLIB file of the type `TSP` or `ATSP`. The depot is the first node.
///
/// # Errors
/// If it is damaged, or is of another type.
pub fn parse_tsplib(text: &str) -> Result<Tour, TourError> {
    let file = File::read(text)?;
    file.check_type()?;
    let places = file.dimension()?;
    let kind = file.value("EDGE_WEIGHT_TYPE")?;
    // A node is its number, and then its coordinates.
    let width = if kind.ends_with("_3D") { 4 } else { 3 };
    let nodes_in = |section| -> Result<Vec<_>, TourError> {
        Ok(file.numbers(section, places * width)?.chunks(width).collect())
    };
    let (mut tour, nodes) = if kind == "EXPLICIT" {
        let sections = ["NODE_COORD_SECTION", "DISPLAY_DATA_SECTION"];
        let mut nodes = match sections.into_iter().find(|name| file.sections.contains_key(name)) {
            Some(section) => nodes_in(section)?,
            None => Vec::new(),
        };
        // The matrix is in the order of the nodes' numbers, in whatever order they are listed.
        nodes.sort_by(|a, b| a[0].total_cmp(&b[0]));
        (file.explicit(places)?, nodes)
    } else {
        let distance = metric(kind)
            .ok_or_else(|| file.error(kind, format!("the distance {kind} is not known")))?;
        let nodes = nodes_in("NODE_COORD_SECTION")?;
        (Tour::new(places, |from, to| distance(&nodes[from][1..], &nodes[to][1..]))?, nodes)
    };
    let mut names: Vec<_> = (1..=places).map(|place| place.to_string()).collect();
    if !nodes.is_empty() {
        // A place on the earth is given by its latitude first.
        let point =
            |node: &&[f64]| if kind == "GEO" { [node[2], node[1]] } else { [node[1], node[2]] };
        tour = tour.with_points(nodes.iter().map(point).collect())?;
        names = nodes.iter().map(|node| node[0].to_string()).collect();
    }
    tour.name = file.values.get("NAME").map(|&name| name.to_owned());
    tour.with_names(names)
}

struct File<'a> {
    text: &'a str,
    /// The value of each line such as `DIMENSION: 52`.
    values: HashMap<&'a str, &'a str>,
    /// Each section's heading, and its numbers.
    sections: HashMap<&'a str, (&'a str, Vec<f64>)>,
}

impl<'a> File<'a> {
    fn read(text: &'a str) -> Result<Self, TourError> {
        let mut file = Self { text, values: HashMap::new(), sections: HashMap::new() };
        let mut section = None;
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        for line in lines.by_ref().take_while(|&line| line != "EOF") {
            // Even an empty value is a slice of the text, so that an error can point at it.
            let (key, value) =
                line.split_once([':', ' ', '\t']).unwrap_or((line, &line[line.len()..]));
            let mut numbers = line;
            if SECTIONS.contains(&key) {
                (section, numbers) = (Some(key), value.trim_start_matches([':', ' ']));
                if file.sections.insert(key, (key, Vec::new())).is_some() {
                    return Err(file.error(key, format!("{key} is given twice")));
                }
            } else if key.ends_with("_SECTION") {
                return Err(file.error(
                    key,
                    format!("{key} is not read, and ignoring it would change the tour"),
                ));
            } else if line.starts_with(char::is_uppercase) {
                file.values.insert(key, value.trim_start_matches([':', ' ', '\t']));
                continue;
            }
            let Some((_, all)) = section.and_then(|name| file.sections.get_mut(name)) else {
                return Err(file.error(line, "expected a keyword, such as NODE_COORD_SECTION"));
            };
            for word in numbers.split_whitespace() {
                all.push(number(text, word)?);
            }
        }
        match lines.find(|line| line.starts_with("DIMENSION")) {
            Some(line) => {
                Err(file.error(line, "a second tour follows EOF; put each in a file of its own"))
            }
            None => Ok(file),
        }
    }

    fn error(&self, part: &str, message: impl Into<String>) -> TourError {
        TourError::new(message).at(self.text, part)
    }

    fn value(&self, key: &str) -> Result<&'a str, TourError> {
        self.values.get(key).copied().ok_or_else(|| TourError::new(format!("{key} is missing")))
    }

    fn numbers(&self, section: &str, count: usize) -> Result<&[f64], TourError> {
        match self.sections.get(section) {
            Some((_, numbers)) if numbers.len() == count => Ok(numbers),
            Some((heading, numbers)) => Err(self.error(
                heading,
                format!("{section} has {} numbers, but DIMENSION needs {count}", numbers.len()),
            )),
            None => Err(TourError::new(format!("{section} is missing"))),
        }
    }

    fn check_type(&self) -> Result<(), TourError> {
        match self.values.get("TYPE") {
            Some(kind) if !matches!(kind.split(' ').next(), Some("TSP" | "ATSP")) => {
                Err(self.error(kind, format!("the type {kind} is not read; only TSP and ATSP are")))
            }
            _ => Ok(()),
        }
    }

    fn dimension(&self) -> Result<usize, TourError> {
        let value = self.value("DIMENSION")?;
        let places =
            value.parse().map_err(|_| self.error(value, "expected the number of places"))?;
        check_size(places).map_err(|error| error.at(self.text, value))?;
        Ok(places)
    }

    /// The tour whose distances are listed as a matrix.
    fn explicit(&self, places: usize) -> Result<Tour, TourError> {
        let format = self.value("EDGE_WEIGHT_FORMAT")?;
        // A triangle by columns lists the same numbers as the other triangle by rows.
        let is_listed: fn(&(usize, usize)) -> bool = match format {
            "FULL_MATRIX" => |_| true,
            "UPPER_ROW" | "LOWER_COL" => |(row, column)| column > row,
            "LOWER_ROW" | "UPPER_COL" => |(row, column)| column < row,
            "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => |(row, column)| column >= row,
            "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => |(row, column)| column <= row,
            _ => return Err(self.error(format, format!("the format {format} is not known"))),
        };
        let cells = (0..places)
            .flat_map(|row| (0..places).map(move |column| (row, column)))
            .filter(is_listed);
        let mut matrix = vec![0.0; places * places];
        for ((row, column), &distance) in
            cells.clone().zip(self.numbers("EDGE_WEIGHT_SECTION", cells.count())?)
        {
            matrix[row * places + column] = distance;
            if format != "FULL_MATRIX" {
                matrix[column * places + row] = distance;
            }
        }
        Tour::new(places, |from, to| matrix[from * places + to])
    }
}

type Metric = fn(&[f64], &[f64]) -> f64;

fn metric(name: &str) -> Option<Metric> {
    Some(match name {
        "EUC_2D" | "EUC_3D" => |a, b| squared(a, b).sqrt().round(),
        "CEIL_2D" => |a, b| squared(a, b).sqrt().ceil(),
        "MAN_2D" | "MAN_3D" => |a, b| differences(a, b).sum::<f64>().round(),
        "MAX_2D" | "MAX_3D" => |a, b| differences(a, b).fold(0.0, f64::max).round(),
        "ATT" => |a, b| (squared(a, b) / 10.0).sqrt().ceil(),
        "GEO" => on_earth,
        _ => return None,
    })
}

fn differences<'a>(a: &'a [f64], b: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
    a.iter().zip(b).map(|(a, b)| (a - b).abs())
}

fn squared(a: &[f64], b: &[f64]) -> f64 {
    differences(a, b).map(|difference| difference * difference).sum()
}

/// Whole kilometres between two places, whose latitude and longitude are written as degrees.minutes.
#[expect(clippy::approx_constant, reason = "the published optima were computed with this π")]
fn on_earth(a: &[f64], b: &[f64]) -> f64 {
    const RADIUS: f64 = 6378.388;
    let radians = |angle: f64| 3.141592 * (angle.trunc() + 5.0 * angle.fract() / 3.0) / 180.0;
    let [north_a, east_a, north_b, east_b] = [a[0], a[1], b[0], b[1]].map(radians);
    let across = (east_a - east_b).cos();
    let cosine = 0.5
        * ((1.0 + across) * (north_a - north_b).cos() - (1.0 - across) * (north_a + north_b).cos());
    (RADIUS * cosine.clamp(-1.0, 1.0).acos() + 1.0).trunc()
}
