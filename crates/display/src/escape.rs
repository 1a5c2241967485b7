//! Escapes a user's text, with a function for each kind of output.
//!
//! ```
//! use display::escape;
//!
//! assert_eq!(escape::terminal("a\u{1b}[2J"), r"a\u{1b}[2J");
//! assert_eq!(escape::html("<b> & \"c\""), "&lt;b&gt; &amp; &quot;c&quot;");
//! assert_eq!(escape::markdown("a|*b*"), r"a\|\*b\*");
//! assert_eq!(escape::latex("50% of a_b"), r"50\% of a\_b");
//! assert_eq!(escape::spreadsheet("=1+1"), "'=1+1");
//! ```

use std::borrow::Cow;

/// Escapes each character that could control a terminal, or break or reorder a line. The other
/// functions here do that too, except for [`formula`].
pub fn terminal(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        // XML, and so SVG, forbids the last two.
        if c.is_control() || reorders || matches!(c, '\u{FFFE}' | '\u{FFFF}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// For the text of an HTML or SVG element, or an attribute in double quotes.
pub fn html(text: &str) -> String {
    terminal(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// For a Markdown heading or table cell.
pub fn markdown(text: &str) -> String {
    let mut safe = String::new();
    for c in terminal(text).chars() {
        if "\\`*_[]<>|#&!~$".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

/// For text in a LaTeX document whose font encoding is T1 or Unicode.
pub fn latex(text: &str) -> String {
    let mut safe = String::new();
    for c in terminal(text).chars() {
        match c {
            '\\' => safe += r"\textbackslash{}",
            '^' => safe += r"\textasciicircum{}",
            '~' => safe += r"\textasciitilde{}",
            '→' => safe += r"$\rightarrow$",
            '≤' => safe += r"$\leq$",
            '×' => safe += r"$\times$",
            '{' | '}' | '$' | '&' | '#' | '_' | '%' => safe.extend(['\\', c]),
            // After `\\`, LaTeX would read these as options of the line break.
            '[' | ']' | '*' => safe.extend(['{', c, '}']),
            // This breaks up ligatures such as `--`.
            '-' | '<' | '>' | '`' | '\'' | ',' if safe.ends_with([c, '!', '?']) => {
                safe.extend(['{', '}', c]);
            }
            _ => safe.push(c),
        }
    }
    safe
}

/// For a quoted string in the DOT language. Graphviz reads entities even inside quotes.
pub fn dot(text: &str) -> String {
    terminal(text).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}

/// For a CSV field, which a spreadsheet would run if it began like a formula.
pub fn spreadsheet(text: &str) -> String {
    formula(&terminal(text)).into_owned()
}

/// Puts `'` before a CSV field that begins like a formula. Unlike [`spreadsheet`], it leaves line ends
/// and other control characters as they are.
pub fn formula(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}
