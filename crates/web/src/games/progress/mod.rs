//! What the stored matches come to. Nothing here is kept but a cache, so tabs and imports cannot disagree.

pub(crate) mod career;
pub(crate) mod league;
pub(crate) mod ledger;
pub(crate) mod splits;
pub(crate) mod times;
