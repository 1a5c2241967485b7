//! The scale of a bar chart.

use display::{Number, grouped};

/// How many labels fit under a chart on a phone.
const MAX_TICKS: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Plain,
    Bytes,
    Seconds,
}

pub(super) enum Axis {
    /// From 0 to this value.
    Linear(f64),
    /// From `base` to the power of `low`, in `ticks` steps of `stride` powers each.
    Log { base: f64, low: i32, stride: i32, ticks: i32 },
}

impl Axis {
    /// A log scale on which even the least of `values` has a bar. Bytes go by powers of 32, so that the
    /// labels are whole KiB and MiB.
    pub(super) fn log(values: &[f64], unit: Unit) -> Self {
        let base: f64 = if unit == Unit::Bytes { 32.0 } else { 10.0 };
        let powers = values.iter().filter(|&&value| value > 0.0).map(|value| value.log(base));
        let low = powers.clone().reduce(f64::min).map_or(0, |least| (least - 0.1).floor() as i32);
        let low = if unit == Unit::Seconds { low } else { low.max(0) };
        let span = (powers.reduce(f64::max).map_or(0, |most| most.ceil() as i32) - low).max(1);
        let stride = (span + MAX_TICKS - 1) / MAX_TICKS;
        Self::Log { base, low, stride, ticks: (span + stride - 1) / stride }
    }

    /// A linear scale from 0 to a round number, unless `values` differ too widely for that.
    pub(super) fn for_costs(values: &[f64]) -> Self {
        let [least, most] =
            [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap_or(0.0));
        if least >= 1.0 && most > 20.0 * least {
            return Self::log(values, Unit::Plain);
        }
        let power = 10_f64.powf(most.max(f64::MIN_POSITIVE).log10().floor());
        Self::Linear(if most > 0.0 { (most / power / 2.0).ceil() * 2.0 * power } else { 1.0 })
    }

    pub(super) fn name(&self) -> &'static str {
        if matches!(self, Self::Linear(_)) { "linear scale" } else { "log scale" }
    }

    /// The length of a value's bar, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        let share = match *self {
            Self::Linear(end) => value / end,
            Self::Log { base, low, stride, ticks } => {
                (value.log(base) - f64::from(low)) / f64::from(stride * ticks)
            }
        };
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }

    /// The labels, which are evenly spaced from one end to the other.
    pub(super) fn labels(&self, unit: Unit) -> Vec<String> {
        match *self {
            Self::Linear(end) => [0.0, end / 2.0, end].map(|value| label(value, unit)).into(),
            Self::Log { base, low, stride, ticks } => {
                (0..=ticks).map(|tick| label(base.powi(low + tick * stride), unit)).collect()
            }
        }
    }
}

fn label(value: f64, unit: Unit) -> String {
    let prefixes: &[(f64, &str)] = match unit {
        Unit::Plain if value.fract() == 0.0 && value < 1e4 => return grouped(value as u64),
        Unit::Plain => &[(1e9, "G"), (1e6, "M"), (1e3, "k"), (1.0, "")],
        Unit::Bytes => {
            &[(1073741824.0, " GiB"), (1048576.0, " MiB"), (1024.0, " KiB"), (1.0, " B")]
        }
        Unit::Seconds => &[(1.0, " s"), (1e-3, " ms"), (1e-6, " µs")],
    };
    let fitting = prefixes.iter().find(|(size, _)| value >= 0.999 * size);
    let (size, name) = fitting.unwrap_or(&prefixes[prefixes.len() - 1]);
    format!("{}{name}", Number(value / size))
}
