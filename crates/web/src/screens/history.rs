//! Past matches, and their results.

use super::action::{Action, ArchiveAction, Html, SheetKind, TransferAction};
use super::frame;
use super::route::{Route, Study};
use crate::games::duel::sides;
use crate::games::kind::Kind;
use crate::games::params::Params;
use crate::games::{self, coaching};
use crate::ui::node::el;
use crate::ui::{format, icons, widgets, words};
use hanpan_play::{Ending, Record, Status, Summary, Tally};
use hanpan_rules::Outcome;

pub(crate) struct Archive {
    /// The latest first, each with its summary.
    pub records: Vec<Record>,
    pub unreadable: usize,
    pub shown: usize,
    /// The match last deleted and its place in the list, for Undo.
    pub deleted: Option<(usize, Record)>,
}

/// Words a time in milliseconds since 1970.
pub(crate) type DateWriter = fn(u64) -> String;

/// There is no archive while it loads.
pub(crate) fn page(archive: Option<&Archive>, date: DateWriter) -> Vec<Html> {
    let options = widgets::round(Action::Open(SheetKind::Options), icons::OPTIONS, words::OPTIONS);
    let mut page = el("div.archive")
        .child(frame::bar(&Route::Home, words::HOME, words::HISTORY).child(options));
    let Some(archive) = archive else { return vec![page] };
    page = page.child(widgets::row(vec![
        widgets::secondary(
            Action::Transfer(TransferAction::Backup),
            icons::DOWNLOAD,
            words::EXPORT_ALL,
        ),
        widgets::secondary(Action::Open(SheetKind::Import), icons::UPLOAD, words::IMPORT),
    ]));
    if archive.unreadable > 0 {
        page = page.child(el("p.aside").text(&words::SET_ASIDE_COUNT.with(&[&archive.unreadable])));
    }
    let results: Vec<Html> =
        hanpan_play::tallies(&archive.records).iter().filter_map(result).collect();
    if !results.is_empty() {
        page = page.child(el("h2").text(&words::RESULTS)).child(el("ul.list").children(results));
    }
    let shown = archive.records.iter().take(archive.shown);
    let mut rows: Vec<Html> = shown.filter_map(|record| row(record, date)).collect();
    if let Some((place, _)) = archive.deleted {
        rows.insert(
            place.min(rows.len()),
            frame::deleted(Action::Archive(ArchiveAction::Undelete)),
        );
    }
    let list = match rows.is_empty() {
        true => el("p.aside").text(&words::NO_GAMES),
        false => el("ul.list games").children(rows),
    };
    let more = (archive.records.len() > archive.shown).then(frame::more);
    vec![page.child(el("h2").text(&words::GAMES)).child(list).maybe(more)]
}

fn title(record: &Record) -> Option<Html> {
    let kind = games::named(&record.start.game)?;
    let variant = (kind.variant_name)(&Params::parse(&record.summary.as_ref()?.variant));
    let origin = if record.start.given { format!(" · {}", words::GIVEN) } else { String::new() };
    let name = el("strong").text(&kind.name);
    Some(el("p").child(name).text(&" ").child(el("span").text(&format_args!("{variant}{origin}"))))
}

fn status_name(status: Status) -> String {
    match status {
        Status::Playing => words::UNFINISHED.to_string(),
        Status::Decided(Outcome::Win(color)) => words::SIDE_WON.with(&[&sides::name(color)]),
        Status::Decided(Outcome::Draw) => words::DRAWN.to_string(),
        Status::Won => words::WON.to_string(),
        Status::Lost => words::LOST.to_string(),
    }
}

fn result(tally: &Tally) -> Option<Html> {
    let counts = Status::ENDINGS.map(|status| (status_name(status), tally.count(status)));
    let counts = counts.into_iter().chain([(words::ASSISTED.to_string(), tally.assisted)]);
    let counts =
        counts.filter(|&(_, count)| count > 0).map(|(name, count)| format!("{name} {count}"));
    let best = |ms| {
        let time = el("strong").text(&format::precise_clock(ms));
        el("p.best").child(el("small").text(&words::BEST)).child(time)
    };
    let about =
        el("div").child(title(tally.sample)?).child(el("small").text(&format::join(counts, " · ")));
    Some(el("li").child(about).maybe(tally.best_ms.map(best)))
}

/// The board as it stands, and then the result that counts, if that is another.
fn facts(kind: &Kind, record: &Record, summary: &Summary) -> String {
    let mut facts = vec![status_name(summary.status)];
    facts.push(match summary.ending {
        Some(ending) if kind.is_solo() => format::precise_clock(ending.ms),
        None if kind.is_solo() => format::clock(record.clock_ms),
        _ => words::IN_MOVES.with(&[&summary.moves]),
    });
    facts.extend(record.start.daily().map(|date| coaching::words::DAILY.with(&[&date])));
    facts.extend(summary.ending.filter(|it| it.assisted).map(|_| words::ASSISTED.to_string()));
    if let Some(Ending { status, ms, .. }) = summary.result.filter(|&it| Some(it) != summary.ending)
    {
        let time =
            if kind.is_solo() { format!(" {}", format::precise_clock(ms)) } else { String::new() };
        facts.push(words::EARLIER.with(&[&(status_name(status) + &time)]));
    }
    facts.join(" · ")
}

fn row(record: &Record, date: DateWriter) -> Option<Html> {
    let (kind, summary, id) =
        (games::named(&record.start.game)?, record.summary.as_ref()?, &record.id);
    let about = el("div")
        .child(title(record)?)
        .child(el("small").text(&facts(kind, record, summary)))
        .child(el("small").text(&date(record.touched)))
        .maybe((!record.notes.is_empty()).then(|| frame::summary(&record.notes)));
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
    let row = el("li")
        .attr("data-game", id)
        .attr("data-status", &summary.status.name())
        .child(frame::figure(kind, None))
        .child(about)
        .maybe((!is_over).then(resume))
        .maybe(is_reviewable.then(review))
        .child(widgets::round(
            Action::study(id, Study::Replay { plays: false }),
            icons::REPLAY,
            words::REPLAY,
        ))
        .child(widgets::round(
            Action::Archive(ArchiveAction::Delete(id.clone())),
            icons::DELETE,
            words::DELETE,
        ));
    Some(row)
}
