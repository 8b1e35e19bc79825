//! Courses and problems, as every game has them.

pub(crate) mod course;
pub(crate) mod studies;
pub(crate) mod tutor;

words!("games/learning");
