//! One puzzle's comparison as a part of a page, with a bar chart for each measure.

use display::escape;

use super::axis::{Axis, Unit};
use super::row::{MEASURES, Row};

const UNITS: [Unit; MEASURES.len()] =
    [Unit::Plain, Unit::Plain, Unit::Plain, Unit::Bytes, Unit::Seconds];
/// Costs that differ by a smaller share are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// One run in one chart.
struct Bar<'a> {
    row: &'a Row,
    value: Option<f64>,
    text: String,
}

pub(super) fn section(title: &str, rows: &[Row]) -> String {
    let solved = rows.iter().filter(|row| row.is_solved());
    let section = Section { rows, cheapest: solved.filter_map(|row| row.cost).reduce(f64::min) };
    let mut charts = String::new();
    if rows.iter().any(|row| row.cost.is_some()) {
        let bars = rows.iter().map(|row| {
            let text = if row.cost.is_some() { row.cost_text() } else { "none".into() };
            Bar { row, value: row.cost, text }
        });
        let costs = Vec::from_iter(rows.iter().filter_map(|row| row.cost));
        charts += &section.chart("cost", bars.collect(), &Axis::for_costs(&costs), Unit::Plain);
    }
    for (measure, (name, unit)) in MEASURES.into_iter().zip(UNITS).enumerate() {
        let bars = Vec::from_iter(rows.iter().map(|row| {
            let (value, text) = row.measures()[measure].clone();
            Bar { row, value: Some(value), text }
        }));
        let axis = Axis::log(&Vec::from_iter(bars.iter().filter_map(|bar| bar.value)), unit);
        charts += &section.chart(name, bars, &axis, unit);
    }
    format!(
        "<h2>{}</h2>\n<p>{}</p>\n{}<div class=\"charts\">\n{charts}</div>\n",
        escape::html(title),
        section.summary(),
        section.legend()
    )
}

struct Section<'a> {
    rows: &'a [Row],
    /// The lowest cost that a finished run found.
    cheapest: Option<f64>,
}

impl Section<'_> {
    fn is_dearer(&self, row: &Row) -> bool {
        row.cost
            .zip(self.cheapest)
            .is_some_and(|(cost, cheapest)| cost > cheapest + ROUNDING * cheapest.abs())
    }

    /// Whether a run can be the best: it must have finished, with as cheap a path as any.
    fn competes(&self, row: &Row) -> bool {
        row.is_solved() && !self.is_dearer(row)
    }

    fn summary(&self) -> String {
        let competing = self.rows.iter().filter(|row| self.competes(row));
        let Some(best) = competing.min_by_key(|row| row.stats.expanded) else {
            return "No run has solved it.".into();
        };
        let among = match self.cheapest {
            Some(_) => format!(
                "The lowest cost found is <b>{}</b>. Of the runs that found it",
                best.cost_text()
            ),
            None => "Of the runs that solved it".into(),
        };
        format!(
            "{among}, <b>{}</b> expanded the fewest nodes: {}.",
            name(best),
            best.measures()[0].1
        )
    }

    fn legend(&self) -> String {
        let best = if self.cheapest.is_some() {
            "the best of the runs with the lowest cost"
        } else {
            "the best"
        };
        let keys = [
            ("best", best, self.rows.iter().any(Row::is_solved)),
            (
                "dearer",
                "its path is not the cheapest",
                self.rows.iter().any(|row| row.is_solved() && self.is_dearer(row)),
            ),
            ("unsolved", "not solved", !self.rows.iter().all(Row::is_solved)),
        ];
        let shown = keys.into_iter().filter(|&(.., occurs)| occurs);
        let items: String = shown
            .map(|(class, text, _)| {
                format!("<li class=\"{class}\"><i class=\"bar\"></i><span>{text}</span></li>")
            })
            .collect();
        format!("<ul class=\"legend\">{items}</ul>\n")
    }

    fn chart(&self, title: &str, bars: Vec<Bar<'_>>, axis: &Axis, unit: Unit) -> String {
        let competing = bars.iter().filter(|bar| self.competes(bar.row));
        let lowest = competing.filter_map(|bar| bar.value).reduce(f64::min);
        let labels = axis.labels(unit);
        let (ticks, scale) = (labels.len() - 1, axis.name());
        let labels: String = labels.iter().map(|label| format!("<span>{label}</span>")).collect();
        let mut html = format!(
            "<table style=\"--ticks:{ticks}\">\n<caption>{title} <small>{scale}</small></caption>\n\
             <tr class=\"axis\"><th></th><td><div>{labels}</div></td><td></td></tr>\n"
        );
        for Bar { row, value, text } in bars {
            let is_lowest = value
                .zip(lowest)
                .is_some_and(|(value, lowest)| value <= lowest + ROUNDING * lowest.abs());
            let class = match row {
                _ if !row.is_solved() => "unsolved",
                _ if self.is_dearer(row) => "dearer",
                _ if is_lowest => "best",
                _ => "other",
            };
            let outcome =
                if row.is_solved() { String::new() } else { format!(" <em>{}</em>", row.outcome) };
            let bar = value.map(|value| {
                format!("<i class=\"bar\" style=\"width:{:.1}%\"></i>", 100.0 * axis.share(value))
            });
            html += &format!(
                "<tr class=\"{class}\"><th>{}{outcome}</th><td class=\"track\">{}</td><td><span>{text}</span></td></tr>\n",
                name(row),
                bar.unwrap_or_default()
            );
        }
        html + "</table>\n"
    }
}

/// The strategy, with its node and its heuristic.
fn name(row: &Row) -> String {
    let details = [&row.node, &row.heuristic].into_iter().flatten();
    let details: String =
        details.map(|name| format!(" <small>{}</small>", escape::html(name))).collect();
    format!("{}{details}", row.strategy)
}
