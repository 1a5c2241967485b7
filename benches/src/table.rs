//! Results as Markdown tables.

use std::fmt::Display;

/// Prints a table's header. All columns but the first hold numbers.
pub fn print_header(first: &str, others: impl IntoIterator<Item: Display>) {
    let others: Vec<_> = others.into_iter().collect();
    print_row(first, &others);
    print_row("---", others.iter().map(|_| "---:"));
}

/// Prints a row.
pub fn print_row(first: &str, others: impl IntoIterator<Item: Display>) {
    let others: String = others.into_iter().map(|cell| format!(" {cell} |")).collect();
    println!("| {first} |{others}");
}
