//! The data of the pages, for the playground, which has their scripts already. `data.d.ts` describes it.
//! It changes with those scripts, and so is no part of the stable API.

use serde::Serialize;

use super::data::Page;
use super::document::PictureData;
use super::slides::Slideshow;
use crate::recording::Recording;
use crate::shape::{Picture, Shape};

/// What [`write_page`](super::write_page) shows.
pub fn replay(recordings: &[Recording]) -> impl Serialize {
    Page::of(recordings)
}

/// What [`Slideshow::write_page`] shows.
pub fn slides(show: &Slideshow) -> impl Serialize {
    show.data()
}

/// One picture.
pub fn picture(picture: &Picture) -> impl Serialize {
    PictureData::of(picture)
}

/// One shape.
pub fn shape(shape: &Shape) -> impl Serialize {
    shape.parts()
}
