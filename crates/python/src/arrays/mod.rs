//! Many sudokus at once, from a NumPy array or a list of strings.

mod check;
mod count;
mod digits;
mod rate;
mod rows;
mod solve;
mod work;

pub(crate) use check::check_rows;
pub(crate) use count::count_rows;
pub(crate) use digits::row_digits;
pub(crate) use rate::rate_rows;
pub(crate) use solve::{solve_digits, solve_texts};
