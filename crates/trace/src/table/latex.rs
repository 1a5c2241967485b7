//! The table as a LaTeX document, which needs only the packages of a basic installation.

use std::collections::BTreeSet;

use display::escape::latex;

use super::contents::Contents;
use super::rows::Row;
use crate::recording::Recording;

const PREAMBLE: &str = r"\documentclass{article}
\usepackage[margin=2cm]{geometry}
% To use the tables in another document, load these packages there.
\usepackage{array,longtable}
\ifdefined\Umathcode\else\usepackage[T1]{fontenc}\fi
\setlength{\parindent}{0pt}
";

pub(super) const END: &str = "\\end{document}\n";

/// The preamble, with a fallback for each character that pdfLaTeX may lack.
pub(super) fn beginning(recordings: &[Recording]) -> String {
    let mut unusual = BTreeSet::new();
    for recording in recordings {
        // The verdict may quote the puzzle's own words.
        for text in recording.strings.iter().chain([&recording.verdict()]) {
            unusual.extend(latex(text).chars().filter(|letter| !letter.is_ascii()));
        }
    }
    let mut text = PREAMBLE.to_owned();
    if !unusual.is_empty() {
        text +=
            "% pdfLaTeX prints the code of a letter that it lacks.\n\\ifdefined\\Umathcode\\else\n";
        for letter in unusual {
            let code = format!("{:04X}", u32::from(letter));
            text += &format!(
                "\\ifcsname u8:\\detokenize{{{letter}}}\\endcsname\\else\\DeclareUnicodeCharacter{{{code}}}{{{{[U+{code}]}}}}\\fi\n"
            );
        }
        text += "\\fi\n";
    }
    text + "\\begin{document}\n"
}

pub(super) fn table(contents: &Contents) -> String {
    let wrapped = |share: &str| format!(r">{{\raggedright\arraybackslash}}p{{{share}\linewidth}}");
    // With fixed widths, longtable aligns its columns in a single run of LaTeX.
    let column = |(index, &heading): (usize, &&str)| match heading {
        _ if Contents::is_numeric(heading) => {
            let cells = contents.rows.iter().filter_map(|row| match row {
                Row::Step(cells) => Some(cells.selection[index].len()),
                Row::Note(_) => None,
            });
            let ems = cells.fold(heading.len(), usize::max) as f64 * 0.55;
            format!(r">{{\raggedleft\arraybackslash}}p{{{ems:.2}em}}")
        }
        "selected" => wrapped("0.13"),
        _ => wrapped("0.28"),
    };
    let mut text = format!(
        "\\subsection*{{{}}}\n{}\n\n{{\\small\\begin{{longtable}}{{{}}}\n\\hline\n{} \\\\\n\\hline\n\\endhead\n",
        latex(&contents.title),
        latex(&contents.conventions),
        String::from_iter(contents.headings.iter().enumerate().map(column)),
        contents.headings.join(" & "),
    );
    for row in &contents.rows {
        let cells = match row {
            Row::Note(note) => {
                let columns = contents.headings.len() - 1;
                format!(
                    r" & \multicolumn{{{columns}}}{{{}}}{{\emph{{{}}}}}",
                    wrapped("0.7"),
                    latex(note)
                )
            }
            Row::Step(cells) => cells.escaped(latex, r"\newline ").join(" & "),
        };
        text += &format!("{cells} \\\\\n\\hline\n");
    }
    text + &format!("\\end{{longtable}}}}\n\n{}\n", latex(&contents.closing_paragraph()))
}
