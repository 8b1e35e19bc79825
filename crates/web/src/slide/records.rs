//! Scrambles as speed-solvers write them.

use super::link;
use crate::exchange::{Answer, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::Size;
use hanpan_rules::slide::Board;

pub(super) fn imported(answer: Answer, _: &Params) -> Params {
    let (tiles, width) = (answer("tiles"), answer("width").parse().unwrap_or(1));
    link::Style::default()
        .params(Size::new(width, tiles.split(',').count() / width))
        .with("tiles", &tiles)
}

pub(super) fn exports(start: &Board) -> Vec<Export> {
    vec![Export::text(&words::ROWS, "txt", start.to_string())]
}
