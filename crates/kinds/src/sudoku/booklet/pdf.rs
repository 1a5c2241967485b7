//! SVG pages as one PDF document.

use std::collections::{BTreeSet, HashMap};

use pdf_writer::{Content, Finish, Name, Rect, Ref, TextStr};
use plugin::Error;
use svg2pdf::usvg::{Group, Node, Options, Tree};

/// A booklet as a PDF document.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pdf {
    /// The contents of the file.
    pub bytes: Vec<u8>,
    /// The characters of its text that no font has.
    pub missing_characters: String,
}

pub(super) fn document(
    title: &str,
    (width, height): (f64, f64),
    pages: impl Iterator<Item = String>,
) -> Result<Pdf, Error> {
    let (width, height) = (width as f32, height as f32);
    let mut options = Options::default();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    options.fontdb_mut().load_system_fonts();

    let (mut pdf, mut next_id) = (pdf_writer::Pdf::new(), Ref::new(1));
    let (tree_id, mut page_ids, mut missing) = (next_id.bump(), Vec::new(), BTreeSet::new());
    for page in pages {
        let tree = Tree::from_str(&page, &options).map_err(failure)?;
        find_missing(tree.root(), &mut missing);
        let (drawing, drawing_id) =
            svg2pdf::to_chunk(&tree, svg2pdf::ConversionOptions::default()).map_err(failure)?;
        let mut ids = HashMap::new();
        pdf.extend(&drawing.renumber(|old| *ids.entry(old).or_insert_with(|| next_id.bump())));

        // The drawing is one unit wide and high, so the page scales it.
        let (page_id, content_id, name) = (next_id.bump(), next_id.bump(), Name(b"Drawing"));
        let mut content = Content::new();
        content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(name);
        pdf.stream(content_id, &content.finish());
        let mut page = pdf.page(page_id);
        page.parent(tree_id).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        page.resources().x_objects().pair(name, ids[&drawing_id]);
        page.finish();
        page_ids.push(page_id);
    }
    pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(next_id.bump()).pages(tree_id);
    pdf.document_info(next_id.bump()).title(TextStr(title));
    Ok(Pdf { bytes: pdf.finish(), missing_characters: missing.into_iter().collect() })
}

fn failure(error: impl std::fmt::Display) -> Error {
    Error::Refused(format!("the PDF cannot be made: {error}"))
}

/// Adds the characters that are drawn as a font's first glyph, which stands for one that it lacks.
fn find_missing(group: &Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => find_missing(inner, missing),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                missing.extend(
                    glyphs.filter(|glyph| glyph.id.0 == 0).flat_map(|glyph| glyph.text.chars()),
                );
            }
            _ => {}
        }
    }
}
