//! Matches of a game that is simple enough to leave only the match to be tested.

mod learning;
mod matches;
mod merging;
mod puzzles;
mod race;
mod storing;
