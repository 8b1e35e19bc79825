mod by_kind;
mod descent;
pub(crate) mod games;
mod glance;
mod model;
pub(crate) mod openings;
mod pass;
mod rows;
mod sample;
mod self_play;
pub(crate) mod swap2;
#[cfg(test)]
mod tests;
pub(crate) mod train;
pub(crate) mod wins;
