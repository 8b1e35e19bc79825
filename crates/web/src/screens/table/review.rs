//! The summary and the buttons of a replay's review.

use super::banner;
use crate::games::coaching::words;
use crate::games::matches::MatchExt;
use crate::modes::behaviour::Behaviour;
use crate::modes::command::{Command, ReviewCommand};
use crate::modes::replay::Replay;
use crate::modes::review::judging::Review;
use crate::screens::action::{Action, Html};
use crate::screens::route::Study;
use crate::ui::node::el;
use crate::ui::widgets::{self, tool};
use crate::ui::{self, icons};
use hanpan_protocol::coach::Grade;

/// While it is not complete. The match has so many steps.
pub(super) fn progress(review: &Review, steps: usize) -> Html {
    let (headline, offer, command) = match review.is_stopped {
        true => (words::STOPPED, ui::words::RESUME, ReviewCommand::Resume),
        false => (words::REVIEWING, ui::words::CANCEL, ReviewCommand::Stop),
    };
    let button = widgets::button("button.secondary", Action::review(command));
    banner::progress(&headline, &ui::words::MOVE_OF.with(&[&review.progress(), &steps]))
        .child(button.text(&offer))
}

/// What stands under the board where no move is told of.
pub(super) fn summary(replay: &Replay, review: &Review) -> Html {
    let (shown, all) = (replay.ply(), replay.length());
    if !review.is_complete() {
        return progress(review, all);
    }
    if shown < all {
        return el("p.caveat").text(&words::NOT_A_MOVE);
    }
    let moments = review.moments().count();
    let headline = if moments > 0 { words::MOMENTS } else { words::NO_MOMENTS }.with(&[&moments]);
    let mut detail = String::new();
    if replay.original.kind().is_solo() {
        let count = review.moves.iter().filter(|it| it.grading.grade == Grade::Mistake).count();
        // Where any move can be undone, a mistake costs only moves.
        let phrase =
            if replay.original.kind().can_undo { words::WASTED } else { words::MISTAKE_COUNT };
        if count > 0 {
            detail = phrase.with(&[&count]);
        }
    }
    detail += &if review.puzzles > 0 { words::KEPT_AS_PUZZLES } else { words::TAP_THE_GRAPH }
        .with(&[&review.puzzles]);
    let show = |ply| widgets::button("button.primary", seek(ply)).text(&words::SEE_MOMENTS);
    banner::progress(&headline, &detail)
        .attr("role", &"status")
        .maybe(review.next_moment(all).map(show))
}

fn seek(ply: usize) -> Action {
    Action::review(ReviewCommand::Seek(ply))
}

pub(super) fn tools(replay: &Replay, review: &Review) -> Vec<Html> {
    let (ply, id, judged) = (replay.ply(), &replay.original.id, review.at(replay.ply()));
    let next = review.next_moment(ply).filter(|&next| next != ply);
    let is_worse = judged.is_some_and(|judged| judged.is_own() && !judged.grading.grade.is_good());
    let has_move = replay.shown().is_playing() && replay.shown().position().ask_scores().is_some();
    let can_explore = has_move && (ply > 0 || judged.is_some());
    vec![
        tool(Action::Table(Command::Undo), icons::BACK, ui::words::PREVIOUS, replay.can_undo()),
        tool(Action::Table(Command::Redo), icons::NEXT, ui::words::NEXT, replay.can_redo()),
        tool(seek(next.unwrap_or(ply)), icons::STAR, words::NEXT_MOMENT, next.is_some()),
        tool(Action::study(id, Study::Try(ply)), icons::SAME, words::TRY_AGAIN, judged.is_some())
            .flag("data-lit", is_worse),
        tool(
            Action::study(id, Study::Explore(ply, Vec::new())),
            icons::ZOOM_IN,
            words::EXPLORE,
            can_explore,
        ),
    ]
}
