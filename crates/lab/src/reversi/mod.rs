mod model;
pub(crate) mod openings;
pub(crate) mod retrain;
mod rounds;
mod self_play;
pub(crate) mod solve;
pub(crate) mod train;
