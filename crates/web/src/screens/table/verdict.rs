//! The end of a match: what it earned, and the one next step.

use super::banner;
use crate::games::duel::mood::Mood;
use crate::games::duel::players::{Players, level_name};
use crate::games::ladder::{self, Medal};
use crate::games::matches::{Match, MatchExt};
use crate::modes::speech::ResultText;
use crate::screens::action::{Action, Html, MatchAction, TransferAction};
use crate::screens::surroundings::Surroundings;
use crate::screens::{far, medals};
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::{icons, widgets, words};
use hanpan_play::{Level, Status};
use hanpan_rules::Outcome;

pub(super) fn verdict(game: &Match, ending: &ResultText, around: Surroundings) -> Html {
    let step = match (game.start().daily(), invitation(game)) {
        (Some(_), _) => widgets::button("button.primary", Action::Transfer(TransferAction::Share))
            .text(&words::SHARE),
        (None, Some((players, level))) => {
            let accept = widgets::button(
                "button.primary invitation",
                Action::Match(MatchAction::Accept(players)),
            );
            widgets::captioned(
                accept,
                medals::face(level, Mood::Pleased),
                &words::PLAY_LEVEL.with(&[&level_name(level)]),
            )
        }
        (None, None) => widgets::button("button.primary", Action::Match(MatchAction::OneMore))
            .text(&words::ONE_MORE),
    };
    let (news, step) = match around.far {
        Some(status) => far::strip::next_step(game, status, around),
        None => (None, Some(step)),
    };
    // The honour comes a moment later. As the last child, it leaves the button its element.
    el("div.verdict")
        .attr("data-result", &game.status().name())
        .child(emblem(game))
        .child(banner::lines(&ending.headline, news.map_or(&ending.detail, |it| it.text())))
        .maybe(step)
        .maybe(
            honour(game, around)
                .map(|honour| el("em").flag("data-best", honour == words::NEW_BEST).text(&honour)),
        )
}

/// The match's medal, while the board shows the player's win.
fn medal(game: &Match) -> Option<Medal> {
    let has_won = match game.players() {
        Some(players) => players.level().is_some() && game.status().winner() == Some(players.side),
        None => game.status() == Status::Won,
    };
    Medal::of(game).filter(|_| has_won)
}

/// The next animal up from the one that has been beaten.
pub(super) fn invitation(game: &Match) -> Option<(Players, Level)> {
    let (players, level) = (game.players()?, Level::all().nth(medal(game)?.rung + 1)?);
    Some((players.against(level), level))
}

fn emblem(game: &Match) -> Html {
    if let Some(Medal { rung, metal }) = medal(game) {
        let medal = medals::medal(ladder::rungs(game.kind())[rung], Some(metal));
        return medal.attr("role", &"img").attr("aria-label", &medals::metal_name(metal));
    }
    let winner = game.players().and_then(Players::level).filter(|_| game.is_defeat());
    let icon = match (game.status(), winner) {
        (_, Some(level)) => return medals::face(level, Mood::Winner),
        (Status::Decided(Outcome::Draw), _) => icons::DRAW,
        (Status::Lost, _) => icons::LOSS,
        _ if game.is_defeat() => icons::RESIGN,
        _ => icons::TROPHY,
    };
    el("span.medal").child(icon.node())
}

fn honour(game: &Match, around: Surroundings) -> Option<Phrase> {
    let career = around.career(game.kind()).filter(|_| game.ending() == game.result())?;
    if medal(game).is_some() && career.owes_medal_to(game) {
        Some(words::NEW_MEDAL)
    } else {
        career.league_of(game)?.is_led_by(&game.id).then_some(words::NEW_BEST)
    }
}
