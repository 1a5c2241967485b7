//! A tour from a YAML document.

use std::collections::HashMap;

use classics::tour::{Tour, TourError};
use plugin::{Document, InputError, Value};

/// `places` is a list of names. Either it or `coordinates` may be a map from each name to its point.
pub(super) fn read(document: &Document) -> Result<Tour, InputError> {
    document.expect_keys(&["places", "distances", "coordinates", "windows"])?;
    let at = |key: &'static str| move |error: TourError| document.error(&[key], error);
    let is_map = |value: &Value<'_>| value.entries().is_some();
    let coordinates = document.get("coordinates");
    let places = document.get("places").or(coordinates.filter(is_map));
    let names = places.map(names).transpose()?;
    let points = match (document.get("places").filter(is_map), coordinates) {
        (Some(_), Some(both)) => return Err(both.error("`places` has the coordinates already")),
        (map, list) => {
            map.or(list).map(|all| points(all, names.as_deref().unwrap_or_default())).transpose()?
        }
    };
    let mut tour = match (document.get("distances"), points) {
        (Some(matrix), None) => of_matrix(matrix)?,
        (Some(matrix), Some(points)) => {
            of_matrix(matrix)?.with_points(points).map_err(at("coordinates"))?
        }
        (None, Some(points)) => Tour::from_points(&points).map_err(at("coordinates"))?,
        (None, None) => {
            return Err(document.error(&[], "this tour has no `distances` and no `coordinates`"));
        }
    };
    if let Some(names) = names {
        tour = tour.with_names(names).map_err(at("places"))?;
    }
    if let Some(windows) = document.get("windows") {
        let windows = items(windows)?.into_iter().map(pair).collect::<Result<Vec<_>, _>>()?;
        tour = tour.with_windows(&windows).map_err(at("windows"))?;
    }
    Ok(tour)
}

fn of_matrix(matrix: Value<'_>) -> Result<Tour, InputError> {
    let (rows, mut distances) = (items(matrix)?, Vec::new());
    for (from, &row) in rows.iter().enumerate() {
        let cells = items(row)?;
        if cells.len() != rows.len() {
            return Err(row.error(format!(
                "this row has {} distances, but there are {} rows",
                cells.len(),
                rows.len()
            )));
        }
        for (to, cell) in cells.into_iter().enumerate() {
            distances.push(if from == to { 0.0 } else { cell.number()? });
        }
    }
    Tour::new(rows.len(), |from, to| distances[from * rows.len() + to])
        .map_err(|error| matrix.error(error))
}

fn items(list: Value<'_>) -> Result<Vec<Value<'_>>, InputError> {
    Ok(list.items().ok_or_else(|| list.error("expected a list"))?.collect())
}

/// The items of a list, or the keys of a map.
fn names(places: Value<'_>) -> Result<Vec<String>, InputError> {
    let names = match places.entries() {
        Some(entries) => entries.map(|(name, _)| name).collect(),
        None => items(places)?,
    };
    let text = |name: Value<'_>| {
        name.text().map(String::from).ok_or_else(|| name.error("expected a name"))
    };
    names.into_iter().map(text).collect()
}

/// The points of a list in its own order, or those of a map in the order of the `names`.
fn points(all: Value<'_>, names: &[String]) -> Result<Vec<[f64; 2]>, InputError> {
    let Some(entries) = all.entries() else { return items(all)?.into_iter().map(pair).collect() };
    let mut by_name = HashMap::new();
    for (name, point) in entries {
        if by_name.insert(name.text(), pair(point)?).is_some() {
            return Err(name.error("this place is given twice"));
        }
    }
    if by_name.len() != names.len() {
        return Err(all.error(format!(
            "there are {} points, but {} places",
            by_name.len(),
            names.len()
        )));
    }
    let point = |name: &String| {
        by_name
            .get(&Some(name.as_str()))
            .copied()
            .ok_or_else(|| all.error(format!("there is no point for {name:?}")))
    };
    names.iter().map(point).collect()
}

fn pair(value: Value<'_>) -> Result<[f64; 2], InputError> {
    match items(value)?[..] {
        [first, second] => Ok([first.number()?, second.number()?]),
        _ => Err(value.error("expected two numbers")),
    }
}
