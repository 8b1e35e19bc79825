//! A solo game's time, stage by stage.

use crate::games::matches::Match;
use hanpan_play::{Ms, Rules, Step};

/// How long each stage of a solved game took. A stage ends when it is done for the last time.
pub(crate) fn splits(game: &Match) -> Vec<Ms> {
    let mut position = game.first_position().clone();
    let Some(done) = position.yardstick().and_then(|it| it.stages_done()) else {
        return Vec::new();
    };
    let mut ends = vec![0; done];
    for taken in game.played() {
        if let Step::Move(next) = &taken.step
            && position.play(next).is_ok()
            && let Some(done) = position.yardstick().and_then(|it| it.stages_done())
        {
            ends.resize(done, taken.at);
        }
    }
    ends.iter()
        .scan(0, |start, &end| Some(end.saturating_sub(std::mem::replace(start, end))))
        .collect()
}
