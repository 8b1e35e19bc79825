//! Past matches, and their results.

use super::action::{Action, ArchiveAction, Html, SheetKind, TransferAction};
use super::frame::{self, Listed};
use super::history_filter::{Fate, Filter};
use super::route::{Route, Study};
use super::surroundings::Surroundings;
use crate::games::daily::Challenge;
use crate::games::day::Day;
use crate::games::duel::players::{self, Players};
use crate::games::duel::sides;
use crate::games::kind::Kind;
use crate::games::params::Params;
use crate::games::progress::career::Progress;
use crate::games::progress::league::League;
use crate::games::{self, GAMES, analysis, coaching};
use crate::ui::node::el;
use crate::ui::{format, icons, widgets, words};
use hanpan_play::{Ending, Recency, Record, Status, Summary};
use hanpan_rules::{Outcome, record};
use std::cmp::Reverse;
use std::fmt::Display;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Archive {
    /// The latest first, each with its summary. `None` until the first page has come.
    pub rows: Option<Vec<Listed<Record>>>,
    /// Where the next page starts, if there is one.
    pub more_before: Option<Recency>,
}

/// Words a time in milliseconds since 1970.
pub(crate) type DateWriter = fn(u64) -> String;

/// A time outside these years, from 2001 to 9999, is no date at all.
const DATES: Range<u64> = 1_000_000_000_000..253_402_300_800_000;

pub(crate) fn page(
    archive: &Archive,
    filter: Filter,
    around: Surroundings,
    news: Html,
    date: DateWriter,
) -> Vec<Html> {
    let options = widgets::round(Action::Open(SheetKind::Options), icons::OPTIONS, words::OPTIONS);
    let bar = frame::bar(&Route::Home, words::HOME, words::HISTORY).child(options);
    let page = el("div.archive wide").child(bar).child(news);
    let Some(rows) = &archive.rows else { return vec![page] };
    let rows: Vec<Html> = rows.iter().filter_map(|listed| row(listed, date)).collect();
    let list = match rows.is_empty() {
        true if filter == Filter::default() => el("p.aside").text(&words::NO_GAMES),
        true => el("p.aside").text(&words::NONE_MATCH),
        false => el("ul.list games").children(rows),
    };
    let games = el("section.column")
        .child(filters(filter))
        .child(el("h2.unseen").text(&words::GAMES))
        .child(list)
        .maybe(archive.more_before.as_ref().map(|_| frame::more()));
    let results = el("div.column results")
        .flag("aria-busy", around.is_counting)
        .children(around.progress.map(|it| results(it, filter)).unwrap_or_default());
    vec![page.child(el("div.columns history").child(transfers()).child(games).child(results))]
}

fn transfers() -> Html {
    let quiet = |action, icon: icons::Icon, caption| {
        widgets::captioned(widgets::button("button", action), icon.node(), caption)
    };
    el("div.transfers")
        .child(quiet(Action::Transfer(TransferAction::Backup), icons::DOWNLOAD, &words::EXPORT_ALL))
        .child(quiet(Action::Transfer(TransferAction::ShareBackup), icons::SHARE, &words::SHARE))
        .child(quiet(Action::Open(SheetKind::Import), icons::UPLOAD, &words::IMPORT))
}

fn filters(filter: Filter) -> Html {
    let choice =
        |wanted| widgets::choice(Action::Archive(ArchiveAction::Filter(wanted)), wanted == filter);
    let game = |kind: &&'static Kind| {
        let choice = choice(Filter { game: Some(kind), ..filter });
        choice
            .attr("aria-label", &kind.name)
            .attr("title", &kind.name)
            .child(frame::figure(kind, None))
    };
    let mut games = vec![choice(Filter { game: None, ..filter }).text(&words::ALL)];
    games.extend(GAMES.iter().map(game));
    let fates = [
        (None, words::ALL),
        (Some(Fate::Won), words::WINS),
        (Some(Fate::Lost), words::LOSSES),
        (Some(Fate::Unfinished), words::UNFINISHED),
    ]
    .map(|(fate, name)| choice(Filter { fate, ..filter }).text(&name));
    el("div.filters")
        .child(widgets::group(words::GAME, games))
        .child(widgets::group(words::RESULT, fates.into()))
}

fn results(progress: &Progress, filter: Filter) -> Vec<Html> {
    let careers =
        progress.careers.iter().filter(|it| filter.game.is_none_or(|kind| kind == it.kind));
    let mut leagues: Vec<(&Kind, &League)> = careers
        .flat_map(|career| career.leagues.iter().map(|league| (career.kind, league)))
        .collect();
    leagues.sort_by_key(|(_, league)| Reverse(league.touched));
    let mut parts = Vec::new();
    if progress.unreadable > 0 {
        parts.push(el("p.aside").text(&words::SET_ASIDE_COUNT.with(&[&progress.unreadable])));
    }
    if !leagues.is_empty() {
        parts.push(el("h2").text(&words::RESULTS));
        parts.push(el("ul.list").children(leagues.into_iter().map(result).collect()));
    }
    parts
}

fn title(kind: &Kind, variant: &str, is_given: bool) -> Html {
    let variant = (kind.variant_name)(&Params::parse(variant));
    let origin = if is_given { format!(" · {}", words::GIVEN) } else { String::new() };
    titled(kind, &format_args!("{variant}{origin}"))
}

fn titled(kind: &Kind, detail: &dyn Display) -> Html {
    el("p").child(el("strong").text(&kind.name)).text(&" ").child(el("span").text(detail))
}

fn status_name(status: Status, variant: &str) -> String {
    let computer = || Players::of_variant(variant)?.level().map(players::level_name);
    match (status, Fate::of(status, variant)) {
        (Status::Playing, _) => words::UNFINISHED.to_string(),
        (Status::Decided(_), Some(Fate::Won)) => words::YOU_WON.to_string(),
        (Status::Decided(Outcome::Win(color)), _) => {
            words::SIDE_WON.with(&[&computer().unwrap_or(sides::name(color).text())])
        }
        (Status::Decided(Outcome::Draw), _) => words::DRAWN.to_string(),
        (Status::Won, _) => words::WON.to_string(),
        (Status::Lost, _) => words::LOST.to_string(),
    }
}

/// A line may break between two of them, and never within one.
fn unbroken(facts: impl IntoIterator<Item = String>) -> Html {
    let mut line = el("small.facts");
    for fact in facts {
        line = if line.children.is_empty() { line } else { line.text(&" · ") }
            .child(el("span").text(&fact));
    }
    line
}

fn result((kind, league): (&Kind, &League)) -> Html {
    let counts =
        league.counts.into_iter().map(|it| (status_name(it.status, &league.variant), it.alone));
    let counts = counts.chain([(words::ASSISTED.to_string(), league.assisted())]);
    let counts =
        counts.filter(|&(_, count)| count > 0).map(|(name, count)| format!("{name} {count}"));
    let best = |ms| {
        let time = el("strong").text(&format::precise_clock(ms));
        el("p.best").child(el("small").text(&words::BEST)).child(time)
    };
    let about = el("div").child(title(kind, &league.variant, league.given)).child(unbroken(counts));
    el("li").child(about).maybe(league.best_ms().map(best))
}

/// The board as it stands, and then the result that counts, if that is another.
fn facts(kind: &Kind, record: &Record, summary: &Summary) -> Vec<String> {
    let name = |status| status_name(status, &summary.variant);
    let mut facts = vec![name(summary.status)];
    facts.push(match summary.ending {
        Some(ending) if kind.is_solo() => format::precise_clock(ending.ms),
        None if kind.is_solo() => format::clock(record.clock_ms),
        _ => words::IN_MOVES.with(&[&summary.moves]),
    });
    facts.extend(record.start.daily().map(|date| coaching::words::DAILY.with(&[&date])));
    let daily = Challenge::read(&Params::parse(&record.start.link), Day::default()).ok().flatten();
    facts.extend(daily.filter(|it| it.is_easy).map(|it| it.difficulty().to_string()));
    facts.extend(summary.ending.filter(|it| it.assisted).map(|_| words::ASSISTED.to_string()));
    if let Some(Ending { status, ms, .. }) = summary.result.filter(|&it| Some(it) != summary.ending)
    {
        let time =
            if kind.is_solo() { format!(" {}", format::precise_clock(ms)) } else { String::new() };
        facts.push(words::EARLIER.with(&[&(name(status) + &time)]));
    }
    facts
}

/// The match's last position, which is also the way to its replay.
fn picture(kind: &Kind, record: &Record) -> Html {
    let figure = frame::figure(kind, None)
        .attr("data-match", &record.id)
        .attr("data-events", &record.length());
    widgets::button("button.position", Action::study(&record.id, Study::Replay { plays: false }))
        .attr("aria-label", &words::REPLAY)
        .attr("title", &words::REPLAY)
        .child(figure)
        .child(icons::REPLAY.node())
}

fn row(Listed { item: record, is_deleted }: &Listed<Record>, date: DateWriter) -> Option<Html> {
    let (kind, summary, id) =
        (games::named(&record.start.game)?, record.summary.as_ref()?, &record.id);
    let is_shared = record.start.given && record.start.daily().is_none();
    let is_analysis = record.start.is_analysis();
    let title = match is_analysis {
        true => titled(kind, &analysis::words::BOARD),
        false => title(kind, &summary.variant, is_shared),
    };
    if *is_deleted {
        return Some(frame::deleted(title, Action::Archive(ArchiveAction::Undelete(id.clone()))));
    }
    let about = el("div")
        .child(title)
        .maybe((!is_analysis).then(|| unbroken(facts(kind, record, summary))))
        .maybe(DATES.contains(&record.touched).then(|| el("small").text(&date(record.touched))))
        .maybe(provenance(record).map(|it| frame::summary(&it)));
    let is_over = summary.status != Status::Playing;
    let is_reviewable = kind.teaching.is_some()
        && summary.moves > 0
        && (is_over || record.start.given && !kind.is_solo());
    let resume = || {
        widgets::round(
            Action::Archive(ArchiveAction::Resume(id.clone())),
            icons::PLAY,
            words::RESUME,
        )
    };
    let review =
        || widgets::round(Action::study(id, Study::Review), icons::GRAPH, coaching::words::REVIEW);
    let delete = Action::Archive(match record.far.is_some() && !is_over {
        true => ArchiveAction::AskToDelete(id.clone()),
        false => ArchiveAction::Delete(id.clone()),
    });
    let actions = el("div.actions")
        .maybe((!is_over && !is_analysis).then(resume))
        .maybe(is_reviewable.then(review))
        .child(widgets::round(delete, icons::DELETE, words::DELETE));
    let row = el("li")
        .attr("data-game", id)
        .attr("data-status", &summary.status.name())
        .children(vec![picture(kind, record), about, actions]);
    Some(row)
}

/// Who played an imported game, or else what its file says of it.
fn provenance(imported: &Record) -> Option<String> {
    match record::Players::of(&imported.notebook.tags) {
        record::Players { black: Some(black), white: Some(white) } => {
            Some(format!("{black} – {white}"))
        }
        _ => Some(imported.notes.clone()).filter(|notes| !notes.is_empty()),
    }
}
