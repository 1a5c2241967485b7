//! Places the names in the picture of a tour so that they do not overlap.

use trace::{Ink, Shape};

/// A longer name is cut short.
const MAX_CHARACTERS: usize = 12;
/// The size of a name, and its distance from the centre of its place, in radii of a place.
const TEXT_SIZE: f64 = 1.7;
const DISTANCE: f64 = 1.55;
/// The usual width of a bold character, as a part of its size.
const CHARACTER_WIDTH: f64 = 0.7;

/// A rectangle, by its centre and half of its width and its height.
#[derive(Clone, Copy)]
struct Bounds {
    centre: (f64, f64),
    half: (f64, f64),
}

impl Bounds {
    fn overlaps(&self, other: &Self) -> bool {
        (self.centre.0 - other.centre.0).abs() < self.half.0 + other.half.0
            && (self.centre.1 - other.centre.1).abs() < self.half.1 + other.half.1
    }

    /// How far it reaches beyond a picture of this size. It is negative if it lies inside.
    fn overhang(&self, (width, height): (f64, f64)) -> f64 {
        let (x, y) = self.centre;
        (self.half.0 - x.min(width - x)).max(self.half.1 - y.min(height - y))
    }
}

/// The names of circles with these `centres`, and the margin that they need round a picture of this
/// `size`. Each goes on the first free side of its circle, and is left out if there is none.
pub(super) fn draw(
    names: &[String],
    centres: &[(f64, f64)],
    radius: f64,
    size: (f64, f64),
) -> (Vec<Shape>, f64) {
    let mut taken =
        Vec::from_iter(centres.iter().map(|&centre| Bounds { centre, half: (radius, radius) }));
    let (mut shapes, mut margin) = (Vec::new(), 0.0_f64);
    let text_size = TEXT_SIZE * radius;
    for (name, &(x, y)) in names.iter().zip(centres) {
        let name: String = name.chars().take(MAX_CHARACTERS).collect();
        let half =
            (display::width(&name) as f64 * CHARACTER_WIDTH * text_size / 2.0, text_size / 2.0);
        // The sides that face away from the middle come first, since a tour's lines seldom run there.
        let dx = (DISTANCE * radius + half.0).copysign(x - size.0 / 2.0);
        let dy = (DISTANCE * radius + half.1).copysign(y - size.1 / 2.0);
        let sides = [(x, y + dy), (x, y - dy), (x + dx, y), (x - dx, y)]
            .map(|centre| Bounds { centre, half });
        let is_free = |side: &Bounds| !taken.iter().any(|other| other.overlaps(side));
        if let Some(side) = sides.into_iter().find(is_free) {
            shapes.push(Shape::text(side.centre.0, side.centre.1, text_size, name, Ink::Strong));
            margin = margin.max(side.overhang(size));
            taken.push(side);
        }
    }
    (shapes, margin)
}
