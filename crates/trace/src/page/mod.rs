//! Recordings as one web page that needs nothing else.

mod data;

use std::io::{self, BufWriter, Write};

use display::escape;

use crate::recording::Recording;

/// JavaScript modules, each after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("dom.js"),
    include_str!("replay.js"),
    include_str!("words.js"),
    include_str!("surface.js"),
    include_str!("camera.js"),
    include_str!("shapes.js"),
    include_str!("board.js"),
    include_str!("text_board.js"),
    include_str!("tree.js"),
    include_str!("list.js"),
    include_str!("rows.js"),
    include_str!("panel.js"),
    include_str!("player.js"),
    include_str!("address.js"),
    include_str!("controls.js"),
];

const STYLES: &[&str] =
    &[include_str!("colours.css"), include_str!("page.css"), include_str!("layout.css")];

/// Writes a page that replays `recordings` side by side, on one slider. It also has a quiz, and plays
/// the solution. It works offline, from a file, and may not use the network.
///
/// # Errors
/// Those of `out`.
pub fn write_page(
    title: &str,
    recordings: &[Recording],
    out: &mut (impl Write + ?Sized),
) -> io::Result<()> {
    // Placeholders are filled in one pass, so that `@@` in a user's text is never taken for one.
    for (index, part) in include_str!("page.html").split("@@").enumerate() {
        let text = match part {
            _ if index % 2 == 0 => part.to_owned(),
            "title" => escape::html(title),
            "style" => STYLES.concat(),
            "script" => script(),
            "data" => {
                let mut data = BufWriter::new(ScriptData(&mut *out));
                serde_json::to_writer(&mut data, &data::Page::of(recordings))?;
                data.into_inner()?;
                continue;
            }
            _ => unreachable!("the template has no placeholder named {part}"),
        };
        out.write_all(text.as_bytes())?;
    }
    Ok(())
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

/// The modules joined into one script, without their imports. Each import must be a single line.
fn script() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}
