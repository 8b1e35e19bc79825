//! Courses and problems, as every game has them.

pub(crate) mod course;
pub(crate) mod studies;
pub(crate) mod theme;
pub(crate) mod tutor;
pub(crate) mod tutoring;

words!("games/learning");
