//! One thing at a time, in a strip whose height never changes, so the board never shifts.

use super::{banner, coach, editor, exercise, players, review, verdict};
use crate::games::daily::Challenge;
use crate::games::duel::sides;
use crate::games::far::status;
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Panel;
use crate::games::{analysis, coaching};
use crate::modes::aid::Aid;
use crate::modes::command::{Command, PlayCommand};
use crate::modes::mode::Mode;
use crate::modes::play::demo::Demo;
use crate::modes::play::mode::Play;
use crate::modes::replay::Replay;
use crate::modes::speech::ResultText;
use crate::modes::table::Table;
use crate::screens::action::{Action, ArchiveAction, Html};
use crate::screens::far;
use crate::screens::route::{Route, Study};
use crate::screens::surroundings::Surroundings;
use crate::ui::node::{el, lift_all};
use crate::ui::settings::Settings;
use crate::ui::{icons, widgets, words};

/// Up to this level, and between friends, a phone offers the analysis board only in the options.
const STRONGEST_FOR_A_CHILD: u8 = 3;

pub(super) fn strip(table: &Table, mut panel: Panel, around: Surroundings) -> Html {
    // A guide's place is lent to a passing message, so that the buttons under it stay.
    let guide =
        panel.guide.as_ref().filter(|_| table.play().is_some() && table.explanation().is_none());
    let guide = guide.map(|it| banner::guide(it, table.stage.flash.as_ref()));
    let (has_guide, is_guided) = (guide.is_some(), panel.is_guided);
    let flash = || table.stage.flash.as_ref().filter(|_| !has_guide).map(banner::flash);
    let is_checking = table.mode.aid().is_some_and(Aid::is_checking);
    let prompt = panel.prompt.take().filter(|_| !is_checking).map(|prompt| prompt.lift());
    let note =
        table.explanation().map(|it| flash().unwrap_or_else(|| coach::note(table, &it, around)));
    let far = table.play().and_then(|play| Some((&play.game, play.game.far()?, around.far?)));
    let message = far.and_then(|(game, ..)| far::strip::offer(game)).or(prompt).or(note);
    let awaits_link =
        far.is_some_and(|(game, _, status)| status::awaits_link(game, status.transit));
    // A notice stands in the strip's place, unless the player waits for what that has to say.
    let is_pressing = table.stage.flash.is_some()
        || awaits_link
        || table.play().is_some_and(|play| {
            message.is_some() || play.thinking.has_failed() || play.demo.is_some()
        });
    let contents = match (&table.mode, message) {
        (Mode::Edit(edit), _) => flash().map_or_else(|| editor::brushes(edit), |flash| vec![flash]),
        (Mode::Play(play), _) if play.thinking.has_failed() => vec![failure(play)],
        (Mode::Play(Play { demo: Some(demo), .. }), _) => vec![demo_progress(demo)],
        (_, Some(pressing)) => vec![pressing],
        (Mode::Replay(replay @ Replay { review: Some(review), .. }), None) => {
            vec![flash().unwrap_or_else(|| review::summary(replay, review))]
        }
        (Mode::Replay(replay), None) => {
            vec![replay_progress(replay, table.narrator().ending())]
        }
        (Mode::Play(play), None) => {
            let notice = panel.notice.map(|notice| el("p.caveat").text(&notice));
            match table
                .narrator()
                .ending()
                .map(|it| verdict::verdict(&play.game, &it, around))
                .or(flash().filter(|_| !awaits_link))
                .or(notice.filter(|_| !awaits_link))
                .or_else(|| {
                    far.map(|(game, it, status)| far::strip::status(game, it, status, around))
                }) {
                Some(message) => vec![message],
                None => choices(&play.game, panel, around.settings),
            }
        }
        (Mode::Exercise(it), None) => {
            let verdict = |stars| exercise::verdict(stars, table.shown().kind(), it.task().theme);
            it.stars().map(verdict).into_iter().collect()
        }
        (Mode::Analyse(_) | Mode::Lesson(_) | Mode::Problem(_), None) => Vec::new(),
    };
    let strip = el("div.strip").flag("data-pressing", is_pressing).flag("data-guided", is_guided);
    let strip = strip.flag("data-first-game", !around.has_met_game).maybe(guide).children(contents);
    match &table.mode {
        Mode::Exercise(it) if it.walk.is_none() => strip.attr("data-problem", &it.task().id),
        _ => strip,
    }
}

/// What is there while nothing is to be said.
fn choices(game: &Match, panel: Panel, settings: &Settings) -> Vec<Html> {
    let is_only_brought = game.start().given
        && game.seating().level().is_none()
        && !game.has_played()
        && !game.played().is_empty();
    if game.is_paused() {
        Vec::new()
    } else if game.is_blank() {
        let mut all = players::choices(game, settings).unwrap_or_default();
        all.extend(lift_all(panel.choices).into_iter().chain(lift_all(panel.extras)));
        all
    } else if panel.guide.is_some() {
        Vec::new()
    } else if let Some(challenge) = Challenge::of(game) {
        vec![banner_of(challenge, game)]
    } else if is_only_brought && !game.kind().is_solo() && game.kind().teaching.is_some() {
        let review = Action::study(&game.id, Study::Review);
        let review = widgets::secondary(review, icons::GRAPH, coaching::words::REVIEW_THIS);
        [review].into_iter().chain(way_to_analysis(game)).collect()
    } else if panel.extras.is_empty() {
        let at_hand = el("p.at-hand").child(icons::HINT.node()).text(&coaching::words::AT_HAND);
        let is_gentle =
            game.seating().level().is_none_or(|level| level.number() <= STRONGEST_FOR_A_CHILD);
        let analyse = way_to_analysis(game).map(|it| it.flag("data-wide-only", is_gentle));
        [at_hand].into_iter().chain(analyse).collect()
    } else {
        lift_all(panel.extras)
    }
}

fn way_to_analysis(game: &Match) -> Option<Html> {
    let button = widgets::button("button.to-analysis", Action::analysis_of(game)?);
    let costs_gold = game.can_be_helped() && game.seating().level().is_some();
    let warning = || el("small").text(&analysis::words::COUNTS_AS_HINT);
    let caption = el("span").text(&analysis::words::ANALYSE).maybe(costs_gold.then(warning));
    Some(button.child(icons::ANALYSE.node()).child(caption))
}

fn failure(play: &Play) -> Html {
    let (why, action, offer) = match play.fallback() {
        Some(fallback) => (fallback.why, Action::Table(Command::Confirm), fallback.offer),
        None => (words::ENGINE_FAILED, Action::play(PlayCommand::AskAgain), words::RETRY),
    };
    let offer = widgets::button("button.primary", action).text(&offer);
    el("div.verdict failure").child(el("p").text(&why)).child(offer)
}

fn banner_of(challenge: Challenge, game: &Match) -> Html {
    use coaching::words::{DAILY, EASY_ONE, MAIN_ONE, SAME_FOR_ALL, TO_WIN};
    let side = game.players().map(|players| sides::name(players.side));
    let task = side.map_or(SAME_FOR_ALL.to_string(), |side| TO_WIN.with(&[&side]));
    let other = Challenge { is_easy: !challenge.is_easy, ..challenge };
    let switch =
        widgets::button("button.secondary", Action::Go(Route::Game(game.kind(), other.params())));
    let title = format!("{} · {}", DAILY.with(&[&challenge.day]), challenge.difficulty());
    el("div.verdict challenge")
        .child(banner::lines(&title, &task))
        .child(switch.text(&if other.is_easy { EASY_ONE } else { MAIN_ONE }))
}

fn demo_progress(demo: &Demo) -> Html {
    let is_shortest = demo.solution.as_ref().is_some_and(|solution| solution.is_shortest);
    let detail = match demo.solution {
        Some(_) => words::MOVE_OF.with(&[&demo.shown, &demo.length()]),
        None => words::SOLVING.to_string(),
    };
    banner::progress(&if is_shortest { words::SHORTEST_WAY } else { words::SHOW_ME }, &detail)
        .child(
            widgets::button("button.primary", Action::play(PlayCommand::EndSolution))
                .text(&words::MY_TURN),
        )
}

fn replay_progress(replay: &Replay, ending: Option<ResultText>) -> Html {
    let (shown, all) = (replay.ply(), replay.length());
    let resume = (shown == all && ending.is_none()).then(|| {
        let action = Action::Archive(ArchiveAction::Resume(replay.original.id.clone()));
        widgets::button("button.primary", action).text(&words::RESUME)
    });
    let headline = ending.map_or(words::REPLAY.to_string(), |ending| ending.headline);
    banner::progress(&headline, &words::MOVE_OF.with(&[&shown, &all])).maybe(resume)
}
