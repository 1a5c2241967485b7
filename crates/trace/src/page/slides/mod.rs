//! A page of steps that are not a search's, on the same player.

use std::collections::HashSet;
use std::io::{self, Write};

use serde::Serialize;

use super::document::{PageKind, PictureData, ShapeData};
use crate::interner::Interner;
use crate::shape::{Ink, Picture, Shape};

const SLIDES: PageKind = PageKind {
    navigation: "",
    template: include_str!("slides.html"),
    style: include_str!("slides.css"),
    scripts: &[include_str!("slide_view.js"), include_str!("slide_page.js")],
};

/// A picture that changes step by step, with a text beside it. The first slide is the start, and the
/// last is the result.
///
/// ```
/// use trace::{Ink, Picture, Shape, Slideshow};
///
/// let mut show = Slideshow::new(Picture::new(2.0, 1.0, []), 0.0);
/// show.slide("Start", "", "Nothing is here yet.", []);
/// show.show([Shape::circle(1.0, 0.5, 0.4, Ink::Token)]);
/// show.slide("Result", "", "A stone has been laid.", []);
/// show.write_page("One stone", &mut Vec::new())?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Slideshow {
    picture: Picture,
    margin: f64,
    shapes: Interner<Shape>,
    legend: Vec<(&'static str, String)>,
    slides: Vec<Slide>,
    /// What has been shown and hidden since the last slide.
    next: Slide,
}

#[derive(Debug, Default, Serialize)]
struct Slide {
    title: String,
    badge: String,
    text: String,
    shown: Vec<usize>,
    hidden: Vec<usize>,
    marks: Vec<usize>,
}

#[derive(Serialize)]
struct Page<'a> {
    picture: PictureData<'a>,
    margin: f64,
    shapes: Vec<ShapeData<'a>>,
    legend: &'a [(&'static str, String)],
    slides: &'a [Slide],
}

impl Slideshow {
    /// A show without slides. The page leaves a `margin` above the picture and on its left, in the
    /// picture's units, for labels at negative coordinates.
    pub fn new(picture: Picture, margin: f64) -> Self {
        let shapes = Interner::new(Shape::heap_bytes);
        Self {
            picture,
            margin,
            shapes,
            legend: Vec::new(),
            slides: Vec::new(),
            next: Slide::default(),
        }
    }

    /// Says what an ink stands for, on the slides whose marks have it.
    pub fn legend(&mut self, ink: Ink, meaning: impl Into<String>) {
        self.legend.push((ink.name(), meaning.into()));
    }

    /// Shows shapes from the next slide on.
    pub fn show(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        self.next.shown.extend(shapes.into_iter().map(|shape| self.shapes.intern(shape)));
    }

    /// Hides shapes from the next slide on.
    pub fn hide(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        let hidden = Vec::from_iter(shapes.into_iter().map(|shape| self.shapes.intern(shape)));
        // The page hides before it shows, so an earlier `show` for the same slide must be undone here.
        let undone = HashSet::<_>::from_iter(&hidden);
        self.next.shown.retain(|shape| !undone.contains(shape));
        self.next.hidden.extend(hidden);
    }

    /// Adds a slide, with a short `badge` beside its title, and a paragraph for each line of `text`.
    /// The `marks` are on this slide only. A mark that is a text hides the shown shapes at its centre.
    pub fn slide(
        &mut self,
        title: &str,
        badge: &str,
        text: &str,
        marks: impl IntoIterator<Item = Shape>,
    ) {
        let marks = marks.into_iter().map(|shape| self.shapes.intern(shape)).collect();
        let [title, badge, text] = [title, badge, text].map(String::from);
        self.slides.push(Slide { title, badge, text, marks, ..std::mem::take(&mut self.next) });
    }

    /// Writes it as one page, which works offline.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_page(&self, title: &str, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        SLIDES.write(title, &self.data(), out)
    }

    pub(super) fn data(&self) -> impl Serialize {
        Page {
            picture: PictureData::of(&self.picture),
            margin: self.margin,
            shapes: self.shapes.values().into_iter().map(Shape::parts).collect(),
            legend: &self.legend,
            slides: &self.slides,
        }
    }
}
