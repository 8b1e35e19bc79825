//! The far games on Home, first those that wait for the player.

use crate::games::far::status::{self, Transit};
use crate::games::far::{link, words};
use crate::games::matches::{Match, MatchExt};
use crate::screens::action::Html;
use crate::screens::route::Route;
use crate::ui::node::el;
use crate::ui::{self, format};

/// An invitation that nobody has taken, or a game that is over, is listed for so long.
const LINGERS_MS: u64 = 2 * 86_400_000;

struct Row {
    is_waiting: bool,
    html: Html,
}

/// `transits` has one for each game.
pub(in crate::screens) fn list(games: &[Match], transits: &[Transit], now: u64) -> Option<Html> {
    let rows = games.iter().zip(transits).filter_map(|(game, &transit)| row(game, transit, now));
    let mut rows: Vec<Row> = rows.collect();
    rows.sort_by_key(|row| !row.is_waiting);
    let rows: Vec<Html> = rows.into_iter().map(|row| row.html).collect();
    (!rows.is_empty())
        .then(|| el("nav.far-games").attr("aria-label", &words::FAR_GAMES).children(rows))
}

fn row(game: &Match, transit: Transit, now: u64) -> Option<Row> {
    let ((far, own), is_recent) = (game.far_seat()?, now.saturating_sub(game.touched) < LINGERS_MS);
    let (state, is_waiting) = match game.is_playing() {
        _ if status::awaits_link(game, transit) => (words::TO_SEND, true),
        _ if status::is_own_turn(game) => (words::YOUR_TURN, true),
        _ if far.wants_another(!own) => (words::ONE_MORE_ASKED, true),
        true if far.has_guest() => (words::THEIR_TURN, false),
        _ if !is_recent => return None,
        true => (words::NOBODY_YET, false),
        false if game.is_defeat() => (words::THEY_WON, false),
        false if game.status().winner().is_some() => (ui::words::YOU_WON, false),
        false => (ui::words::DRAWN, false),
    };
    let moves = || ui::words::IN_MOVES.with(&[&game.move_count()]);
    let detail = status::own_time_running(game).map_or_else(moves, format::countdown);
    let picture = el("canvas.figure")
        .flag("aria-hidden", true)
        .attr("data-figure", &game.kind().id)
        .attr("data-match", &game.id)
        .attr("data-events", &game.event_count());
    let about = el("p")
        .child(el("strong").text(&state))
        .child(el("span").text(&format_args!("{} · {detail}", game.kind().name)));
    let row = el("a.far-game")
        .attr("href", &Route::Game(game.kind(), link::params(far.invitation())).hash())
        .flag("data-waiting", is_waiting);
    Some(Row { is_waiting, html: row.child(picture).child(about) })
}
