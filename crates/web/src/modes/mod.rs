//! What the board is being used for. A `Table` is one `Stage` and exactly one `Mode`.

pub(crate) mod aid;
pub(crate) mod analysis;
pub(crate) mod behaviour;
pub(crate) mod command;
pub(crate) mod edit;
pub(crate) mod exercise;
pub(crate) mod explanation;
mod keyboard;
pub(crate) mod lesson;
pub(crate) mod mode;
pub(crate) mod play;
mod pointer;
pub(crate) mod problem;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod speech;
pub(crate) mod stage;
pub(crate) mod table;
