//! Where a game for two turned.

use super::judged::Judged;
use hanpan_rules::Color;

/// Prospects that leave neither side ahead.
const LEVEL: i32 = 50;
/// A side with lower prospects has little left to throw away.
const STILL_IN_IT: i32 = 15;
const WELL_BEHIND: i32 = 35;

/// The loser's worst slip of those that it never made up for. Where the game has no winner yet, the
/// loser is the side that is well behind at its end.
pub(super) fn find(moves: &[Judged], winner: Option<Color>) -> Option<&Judged> {
    let is_behind =
        |&color: &Color| moves.last().is_some_and(|it| it.prospects(color)[1] < WELL_BEHIND);
    let loser = winner.map(|winner| !winner).or_else(|| Color::BOTH.into_iter().find(is_behind))?;
    let is_decisive = |&(index, judged): &(usize, &Judged)| {
        let [before, after] = judged.prospects(loser);
        let is_made_up = |later: &Judged| later.prospects(loser)[1] >= before.min(LEVEL);
        judged.mover == Some(loser)
            && !judged.grading.grade.is_good()
            && before >= STILL_IN_IT
            && after < LEVEL
            && !moves[index + 1..].iter().any(is_made_up)
    };
    let decisive = moves.iter().enumerate().filter(is_decisive).map(|(_, judged)| judged);
    decisive.max_by_key(|judged| judged.grading.weight)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::review::grading::Grading;
    use crate::modes::review::judged::Player;
    use hanpan_protocol::coach::Grade;

    /// The sides take turns, and each number is Black's prospects after a move.
    fn turn_of(standings: &[i32], winner: Option<Color>) -> Option<usize> {
        let judged = |(ply, pair): (usize, &[i32])| {
            let weight = (pair[0] - pair[1]).abs();
            let grade = if weight > 0 { Grade::Mistake } else { Grade::Good };
            let prospects = [pair[0], pair[1]];
            let grading = Grading {
                grade,
                weight,
                prospects,
                loss: weight,
                is_clear: false,
                mistake: None,
                is_foul: false,
            };
            let mover = Some(Color::BOTH[ply % 2]);
            Judged { ply, mover, grading, player: Player::Own, is_moment: false }
        };
        let moves: Vec<Judged> = standings.windows(2).enumerate().map(judged).collect();
        find(&moves, winner).map(|it| it.ply)
    }

    #[test]
    fn a_larger_slip_that_was_made_up_for_is_not_the_turn() {
        assert_eq!(turn_of(&[50, 10, 55, 35, 35, 30], Some(Color::White)), Some(2));
    }

    #[test]
    fn a_slip_in_a_game_that_was_lost_already_is_not_the_turn() {
        assert_eq!(turn_of(&[50, 50, 90, 90, 100], None), Some(1));
    }

    #[test]
    fn a_level_game_and_a_resignation_when_ahead_have_none() {
        assert_eq!(turn_of(&[50, 40, 45], None), None);
        assert_eq!(turn_of(&[50, 50, 80], Some(Color::White)), None);
    }
}
