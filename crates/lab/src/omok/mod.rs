mod model;
pub(crate) mod openings;
mod sample;
mod self_play;
pub(crate) mod train;
pub(crate) mod wins;
