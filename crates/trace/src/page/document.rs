//! The HTML that all pages share: a header, the player's controls, and the data as JSON.

use std::io::{self, BufWriter, Write};

use display::escape;
use serde::Serialize;

use crate::shape::{Length, Picture, Shape};

/// JavaScript modules, each after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("dom.js"),
    include_str!("numbers.js"),
    include_str!("surface.js"),
    include_str!("camera.js"),
    include_str!("shapes.js"),
    include_str!("list.js"),
    include_str!("player.js"),
    include_str!("address.js"),
    include_str!("controls.js"),
    include_str!("standalone.js"),
];

const STYLES: &[&str] =
    &[include_str!("colours.css"), include_str!("page.css"), include_str!("layout.css")];

/// What one kind of page adds to the shared parts.
pub(super) struct PageKind {
    pub(super) navigation: &'static str,
    pub(super) template: &'static str,
    pub(super) style: &'static str,
    /// The last of these starts the page.
    pub(super) scripts: &'static [&'static str],
}

impl PageKind {
    pub(super) fn write(
        &self,
        title: &str,
        data: &impl Serialize,
        out: &mut (impl Write + ?Sized),
    ) -> io::Result<()> {
        let page = include_str!("page.html").replace("@@player@@", include_str!("player.html"));
        // Placeholders are filled in one pass, so that `@@` in a user's text is never taken for one.
        for (index, part) in page.split("@@").enumerate() {
            let text = match part {
                _ if index % 2 == 0 => part.to_owned(),
                "title" => escape::html(title),
                "navigation" => self.navigation.to_owned(),
                "template" => self.template.to_owned(),
                "style" => STYLES.concat() + self.style,
                "script" => self.script(),
                "data" => {
                    let mut json = BufWriter::new(ScriptData(&mut *out));
                    serde_json::to_writer(&mut json, data)?;
                    json.into_inner()?;
                    continue;
                }
                _ => unreachable!("the template has no placeholder named {part}"),
            };
            out.write_all(text.as_bytes())?;
        }
        Ok(())
    }

    /// The modules joined into one script, without their imports. Each import must be a single line.
    fn script(&self) -> String {
        let lines = SCRIPTS.iter().chain(self.scripts).flat_map(|script| script.lines());
        Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
    }
}

/// Escapes `<`, which JSON has only in strings, to keep `</script>` out of the data.
struct ScriptData<W>(W);

impl<W: Write> Write for ScriptData<W> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        for (index, part) in json.split(|&byte| byte == b'<').enumerate() {
            if index > 0 {
                self.0.write_all(br"\u003c")?;
            }
            self.0.write_all(part)?;
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) type ShapeData<'a> = (&'static str, &'static str, &'a [Length], &'a str);

#[derive(Serialize)]
pub(super) struct PictureData<'a> {
    width: Length,
    height: Length,
    margin: Length,
    backdrop: Vec<ShapeData<'a>>,
}

impl<'a> PictureData<'a> {
    pub(super) fn of(picture: &'a Picture) -> Self {
        let backdrop = picture.backdrop.iter().map(Shape::parts).collect();
        Self { width: picture.width, height: picture.height, margin: picture.margin, backdrop }
    }
}
