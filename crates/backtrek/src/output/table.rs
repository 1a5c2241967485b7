//! Columns of text, and numbers that are easy to read in them.

use std::time::Duration;

/// The rows with their cells padded to columns. The first `left` columns are aligned to the left,
/// and the others to the right.
pub(crate) fn aligned(rows: &[Vec<String>], left: usize) -> Vec<Vec<String>> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
        if column < left { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
    };
    rows.iter().map(|row| row.iter().zip(&widths).enumerate().map(pad).collect()).collect()
}

pub(crate) fn plain(rows: &[Vec<String>], left: usize) -> String {
    aligned(rows, left).iter().map(|row| row.join("  ").trim_end().to_owned() + "\n").collect()
}

pub(crate) fn count(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

pub(crate) fn bytes(bytes: usize) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / 1024.0 / 1024.0),
    }
}

pub(crate) fn seconds(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1.0 => format!("{:.2} ms", seconds * 1000.0),
        seconds => format!("{seconds:.2} s"),
    }
}
