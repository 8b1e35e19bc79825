//! Past games, and their results.

use super::{Node, el, icons, widgets};
use crate::game::Status;
use crate::params::Params;
use crate::record::{self, Record, Tally};
use crate::route::Page;
use crate::{coach, duel, text, words};
use hanpan_rules::{Color, Outcome};

/// How many rows a long list shows at first, and how many more at each request.
pub(crate) const PAGE_LENGTH: usize = 40;

pub(crate) struct Archive {
    /// The latest first.
    pub records: Vec<Record>,
    pub unreadable: usize,
    pub shown: usize,
    /// The game last deleted and its place in the list, for Undo.
    pub deleted: Option<(usize, Record)>,
}

/// `date` words a time. There is no archive while it loads.
pub(crate) fn page(archive: Option<&Archive>, date: fn(f64) -> String) -> Vec<Node> {
    let bar = widgets::bar(Page::Home, words::HOME, words::HISTORY).child(widgets::round(
        "options",
        icons::OPTIONS,
        words::OPTIONS,
    ));
    let mut page = el("div.archive").child(bar);
    let Some(archive) = archive else { return vec![page] };
    let transfers = vec![
        widgets::secondary("backup", icons::DOWNLOAD, words::EXPORT_ALL),
        widgets::secondary("import", icons::UPLOAD, words::IMPORT),
    ];
    page = page.child(widgets::row(transfers));
    if archive.unreadable > 0 {
        page = page.child(el("p.aside").text(&words::SET_ASIDE_COUNT.with(&[&archive.unreadable])));
    }
    let results: Vec<Node> = record::tallies(&archive.records).iter().map(result).collect();
    if !results.is_empty() {
        page = page.child(el("h2").text(&words::RESULTS)).child(el("ul.list").children(results));
    }
    let shown = archive.records.iter().take(archive.shown);
    let mut games: Vec<Node> = shown.map(|record| game(record, date)).collect();
    if let Some((place, _)) = archive.deleted {
        let undo = widgets::button("button.secondary", "undelete").text(&words::UNDELETE);
        games.insert(
            place.min(games.len()),
            el("li").child(el("p").text(&words::DELETED)).child(undo),
        );
    }
    let list = match games.is_empty() {
        true => el("p.aside").text(&words::NO_GAMES),
        false => el("ul.list games").children(games),
    };
    let more = (archive.records.len() > archive.shown).then(widgets::more);
    vec![page.child(el("h2").text(&words::GAMES)).child(list).maybe(more)]
}

fn title(record: &Record) -> Node {
    let variant = (record.kind.variant_name)(&Params::parse(&record.variant));
    let given = if record.given { format!(" · {}", words::GIVEN) } else { String::new() };
    let name = el("strong").text(&record.kind.name);
    el("p").child(name).text(&" ").child(el("span").text(&format_args!("{variant}{given}")))
}

fn status_name(status: Status) -> String {
    match status {
        Status::Playing => words::UNFINISHED.to_string(),
        Status::Decided(Outcome::Win(color)) => words::SIDE_WON.with(&[&duel::name(color)]),
        Status::Decided(Outcome::Draw) => words::DRAWN.to_string(),
        Status::Won => words::WON.to_string(),
        Status::Lost => words::LOST.to_string(),
    }
}

fn result(tally: &Tally) -> Node {
    let [black, white] = Color::BOTH.map(|color| Status::Decided(Outcome::Win(color)));
    let statuses = [Status::Won, Status::Lost, black, white, Status::Decided(Outcome::Draw)];
    let counts = statuses.map(|status| (status_name(status), tally.count(status)));
    let counts = counts.into_iter().chain([(words::ASSISTED.to_string(), tally.assisted)]);
    let counts =
        counts.filter(|&(_, count)| count > 0).map(|(name, count)| format!("{name} {count}"));
    let best = |ms| {
        let time = el("strong").text(&text::precise_clock(ms));
        el("p.best").child(el("small").text(&words::BEST)).child(time)
    };
    el("li")
        .child(
            el("div")
                .child(title(tally.sample))
                .child(el("small").text(&text::join(counts, " · "))),
        )
        .maybe(tally.best_ms.map(best))
}

fn game(record: &Record, date: fn(f64) -> String) -> Node {
    let mut facts = vec![status_name(record.status)];
    match record.finish.filter(|finish| finish.status == record.status) {
        Some(finish) if record.kind.solo => facts.push(text::precise_clock(finish.ms)),
        _ if record.kind.solo => facts.push(text::clock(record.clock_ms)),
        _ => facts.push(words::IN_MOVES.with(&[&record.moves])),
    }
    facts.extend(record.date().map(|date| coach::words::DAILY.with(&[&date])));
    facts.extend(record.ended_with_help().then(|| words::ASSISTED.to_string()));
    let notes = (!record.notes.is_empty()).then(|| widgets::summary(&record.notes));
    let about = el("div")
        .child(title(record))
        .child(el("small").text(&text::join(&facts, " · ")))
        .child(el("small").text(&date(record.touched)))
        .maybe(notes);
    let action =
        |action, icon, name| widgets::round(action, icon, name).attr("data-value", &record.id);
    let resume = record.status == Status::Playing;
    el("li")
        .child(widgets::figure(record.kind, None))
        .child(about)
        .maybe(resume.then(|| action("resume-saved", icons::PLAY, words::RESUME)))
        .maybe(record.is_reviewable().then(|| action("review", icons::GRAPH, coach::words::REVIEW)))
        .child(action("replay", icons::REPLAY, words::REPLAY))
        .child(action("delete", icons::DELETE, words::DELETE))
}
