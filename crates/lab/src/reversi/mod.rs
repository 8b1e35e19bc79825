mod model;
pub(crate) mod openings;
mod self_play;
pub(crate) mod solve;
pub(crate) mod train;
