//! Sudokus on paper, with titles, levels and an answer key.

mod figure;
mod item;
mod page;
#[cfg(feature = "pdf")]
mod pdf;
mod svg;
mod text;

use std::num::NonZeroUsize;

use item::Item;
use page::Page;
pub use page::Paper;
#[cfg(feature = "pdf")]
pub use pdf::Pdf;
use plugin::{Settings, Severity};
use sudoku::logic::Obstacle;

use super::puzzle::Sudoku;

impl Sudoku {
    /// An SVG image of the puzzle as it is printed, or of its `solution`.
    pub fn svg(&self, name: Option<&str>, solution: Option<&sudoku::Grid>) -> String {
        let side = (30.0 * self.puzzle.size() as f64).clamp(180.0, 640.0);
        let item = Item::unrated(self, name.unwrap_or_default().to_owned(), solution.cloned());
        let figure = if solution.is_some() { item.answer() } else { item.puzzle() };
        figure.image(side)
    }
}

/// Sudokus to print. Only the clues of variants have colour.
///
/// ```
/// use plugin::{Input, Settings};
///
/// let mut booklet = kinds::Booklet::default();
/// booklet.solutions = true;
/// for entry in plugin::read::<kinds::Sudoku>(Input::new("small", "1 . . .\n. . 2 .\n. 3 . .\n. . . 4".as_bytes())) {
///     booklet.add(entry.get()?, entry.name.as_deref(), &Settings::default());
/// }
/// assert!(booklet.svg().contains("Solutions"));
/// # Ok::<(), plugin::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Booklet {
    /// The heading of each page, in place of "Sudoku".
    pub title: Option<String>,
    /// The size of a page.
    pub paper: Paper,
    /// How many puzzles share a page. By default it is four, or fewer of a large size.
    pub per_page: Option<NonZeroUsize>,
    /// Whether pages with the solutions follow.
    pub solutions: bool,
    items: Vec<Item>,
}

impl Booklet {
    /// Adds a puzzle under the next number, and solves and rates it. It returns `None` if the puzzle gets
    /// a level. Otherwise the puzzle is printed without one, and it returns the reason.
    pub fn add(
        &mut self,
        sudoku: &Sudoku,
        name: Option<&str>,
        settings: &Settings,
    ) -> Option<Obstacle> {
        let (item, obstacle) = Item::new(sudoku, self.items.len() + 1, name, settings);
        self.items.push(item);
        obstacle
    }

    /// How a puzzle that is printed without a level affects the command's exit status.
    #[doc(hidden)]
    pub fn severity(obstacle: &Obstacle) -> Severity {
        match obstacle {
            Obstacle::UnusedRules(_) => Severity::Success,
            Obstacle::Stopped(_) => Severity::Stopped,
            _ => Severity::Negative,
        }
    }

    /// One SVG image, with the pages below each other.
    pub fn svg(&self) -> String {
        page::document(self.paper, &self.pages())
    }

    /// A PDF document. It embeds DejaVu Sans, and takes any other script from the system's fonts.
    /// It needs the feature `pdf`.
    ///
    /// # Errors
    /// If a font cannot be embedded.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self) -> Result<Pdf, plugin::Error> {
        let pages = self.pages().into_iter().map(|page| page::document(self.paper, &[page]));
        pdf::document(self.heading(), self.paper.size(), pages)
    }

    fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    /// The SVG elements of each page.
    fn pages(&self) -> Vec<String> {
        let largest = self.items.iter().map(Item::size).max().unwrap_or(0);
        let (usual, in_key) = match largest {
            ..=9 => (4, 12),
            10..=16 => (2, 6),
            17..=25 => (1, 2),
            _ => (1, 1),
        };
        let per_page = self.per_page.map_or(usual.min(self.items.len()).max(1), usize::from);
        let page =
            |heading: String, slots, figures| Page { paper: self.paper, heading, slots, figures };
        let mut pages = Vec::from_iter(self.items.chunks(per_page).map(|items| {
            page(self.heading().into(), per_page, items.iter().map(Item::puzzle).collect())
        }));
        if self.solutions {
            let heading = match &self.title {
                Some(title) => format!("Solutions: {title}"),
                None => "Solutions".into(),
            };
            let slots = in_key.max(per_page);
            pages.extend(self.items.chunks(slots).map(|items| {
                page(heading.clone(), slots, items.iter().map(Item::answer).collect())
            }));
        }
        let count = pages.len();
        pages
            .iter()
            .zip(1..)
            .map(|(page, number)| page.elements((count > 1).then_some(number)))
            .collect()
    }
}
