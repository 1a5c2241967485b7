//! The SVG elements that hold others. Lengths are in points.

/// A whole image on white.
pub(super) fn document(width: f64, height: f64, elements: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height:.2}pt\" viewBox=\"0 0 {width} {height:.2}\" \
         font-family=\"'DejaVu Sans', Verdana, sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height:.2}\" fill=\"#ffffff\"/>\n{elements}</svg>\n"
    )
}

pub(super) fn translated(elements: &str, x: f64, y: f64) -> String {
    format!("<g transform=\"translate({x:.2} {y:.2})\">\n{elements}</g>\n")
}
