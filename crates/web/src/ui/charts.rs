//! Charts, as SVG that stretches to its box. Each is a picture with a label that says what it shows.

use super::node::{Node, el};
use std::fmt::{Display, Write};

fn chart<A>(selector: &'static str, width: usize, label: &dyn Display) -> Node<A> {
    el(selector)
        .attr("viewBox", &format_args!("0 0 {} 100", width.max(1)))
        .attr("preserveAspectRatio", &"none")
        .attr("role", &"img")
        .attr("aria-label", label)
}

/// Amounts end to end, each with its path's selector, on a scale that goes up to `full`.
pub(crate) fn bar<A>(parts: &[(&'static str, usize)], full: usize, label: &dyn Display) -> Node<A> {
    let mut start = 0;
    let part = |&(selector, amount): &(&'static str, usize)| {
        start += amount;
        el(selector).attr("d", &format_args!("M{start} 0h-{amount}v100h{amount}z"))
    };
    chart("svg.chart amounts", full, label).children(parts.iter().map(part).collect())
}

/// A dot for each value, and a line through `smoothed`, which ends where they do. The scale runs from
/// `low` at the bottom to `high` at the top, and a value beyond it is drawn at the edge.
pub(crate) fn trend<A>(
    values: &[u32],
    smoothed: &[u32],
    (low, high): (u32, u32),
    label: &dyn Display,
) -> Node<A> {
    let span = f64::from((high - low).max(1));
    let height = |value: u32| 100.0 * f64::from(high - value.clamp(low, high)) / span;
    let (mut dots, mut line) = (String::new(), String::new());
    for (x, &value) in values.iter().enumerate() {
        let _ = write!(dots, "M{x} {:.1}v.01", height(value));
    }
    for (x, &value) in (values.len() - smoothed.len()..).zip(smoothed) {
        let verb = if line.is_empty() { 'M' } else { 'L' };
        let _ = write!(line, "{verb}{x} {:.1}", height(value));
    }
    let width = values.len().saturating_sub(1);
    chart("svg.chart trend", width, label)
        .child(el("path.rules").attr("d", &format_args!("M0 0H{width}M0 50H{width}M0 100H{width}")))
        .child(el("path.dots").attr("d", &dots))
        .child(el("path.line").attr("d", &line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(chart: &Node<()>) -> Vec<&str> {
        chart.children.iter().filter_map(|path| path.get("d")).collect()
    }

    #[test]
    fn amounts_lie_end_to_end() {
        let bar = bar(&[("path", 2), ("path", 3)], 9, &"");
        assert_eq!(paths(&bar), ["M2 0h-2v100h2z", "M5 0h-3v100h3z"]);
    }

    #[test]
    fn a_lower_value_is_lower_and_the_line_ends_with_the_dots() {
        let trend = trend(&[10, 30, 99], &[20, 15], (10, 30), &"");
        assert_eq!(paths(&trend)[1..], ["M0 100.0v.01M1 0.0v.01M2 0.0v.01", "M1 50.0L2 75.0"]);
    }
}
