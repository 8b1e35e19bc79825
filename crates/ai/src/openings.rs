//! Drawing a balanced opening from a game's list.

use hanpan_protocol::{ErrorKind, Failure, split_cells};
use hanpan_rules::OffBoard;
use std::str::FromStr;

/// The moves of one of the lines that start with a prefix.
pub(crate) fn draw<Cell: FromStr<Err = OffBoard>>(
    lines: &str,
    prefix: &str,
    seed: u64,
) -> Result<Vec<Cell>, Failure> {
    let openings: Vec<&str> = lines
        .split('\n')
        .filter_map(|line| line.strip_prefix(prefix))
        .filter(|moves| !moves.is_empty())
        .collect();
    if openings.is_empty() {
        return Err(Failure::new(ErrorKind::NoWeights, "the openings are not loaded"));
    }
    let index = fastrand::Rng::with_seed(seed).u32(..openings.len() as u32);
    split_cells(openings[index as usize].trim_ascii()).map_err(|why| {
        Failure::new(ErrorKind::NoWeights, format!("the openings are damaged: {why}"))
    })
}
