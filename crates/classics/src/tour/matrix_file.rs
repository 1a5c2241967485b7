//! The usual file for a tour with time windows: a count, a matrix, and a window for each place.

use super::error::{TourError, number};
use super::instance::{Tour, check_size};

/// Reads the number of places, a row of distances for each, and perhaps an opening and a closing
/// time for each. A `#` begins a comment.
///
/// ```
/// let tour = classics::tour::parse_matrix("2\n0 3\n4 0\n0 100\n10 20")?;
/// assert_eq!(tour.distance(1, 0).to_string(), "4");
/// # Ok::<(), classics::tour::TourError>(())
/// ```
///
/// # Errors
/// If it holds anything but those numbers.
pub fn parse_matrix(text: &str) -> Result<Tour, TourError> {
    let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(before, _)| before));
    let mut words =
        lines.flat_map(|line| line.split([' ', '\t', ',', ';'])).filter(|word| !word.is_empty());
    let first = words.next().ok_or_else(|| TourError::new("there is no tour in this text"))?;
    let places = first
        .parse()
        .map_err(|_| TourError::new("expected the number of places").at(text, first))?;
    check_size(places).map_err(|error| error.at(text, first))?;
    let (cells, with_windows) = (places * places, places * (places + 2));
    let numbers: Vec<_> =
        words.take(with_windows + 1).map(|word| number(text, word)).collect::<Result<_, _>>()?;
    if numbers.len() != cells && numbers.len() != with_windows {
        let found = if numbers.len() > with_windows {
            "more".to_owned()
        } else {
            numbers.len().to_string()
        };
        let message = format!(
            "{places} places need {cells} numbers, or {with_windows} with time windows, but {found} follow"
        );
        return Err(TourError::new(message).at(text, first));
    }
    let tour = Tour::new(places, |from, to| numbers[from * places + to])?;
    if numbers.len() == cells {
        Ok(tour)
    } else {
        tour.with_windows(numbers[cells..].as_chunks().0)
    }
}
