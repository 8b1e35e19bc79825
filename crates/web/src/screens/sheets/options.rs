use crate::games::analysis;
use crate::games::matches::{Match, MatchExt};
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, MatchAction, SheetKind, TransferAction};
use crate::screens::home::Offers;
use crate::screens::route::Route;
use crate::screens::surroundings::Surroundings;
use crate::screens::table::players;
use crate::screens::{far, frame};
use crate::ui::node::{el, lift_all};
use crate::ui::settings::{LANGUAGE, LETTER_KEYS, READ_ALOUD, SOUND, THEME, Theme};
use crate::ui::text::Language;
use crate::ui::widgets::{self, tool};
use crate::ui::{icons, words};

pub(super) fn body(table: Option<&Table>, around: Surroundings, offers: Offers) -> Vec<Html> {
    let settings = around.settings;
    let medals = |_| tool(Action::Open(SheetKind::Medals), icons::MEDAL, words::MEDALS, true);
    let in_play = table.and_then(Table::play).map(|play| &play.game);
    let transfers = el("div.tools")
        .maybe(table.map(|_| {
            tool(Action::Transfer(TransferAction::Share), icons::SHARE, words::SHARE, true)
        }))
        .child(tool(Action::Open(SheetKind::Import), icons::UPLOAD, words::IMPORT, true))
        .child(tool(Action::Go(Route::History), icons::HISTORY, words::HISTORY, true))
        .maybe(in_play.filter(|game| game.kind().is_solo()).map(medals));
    let notes =
        table.and_then(Table::subject).map(|game| &game.notes).filter(|notes| !notes.is_empty());
    let parts = [
        offers.update.then(frame::update_offer),
        Some(transfers),
        in_play.filter(|game| !game.kind().is_solo() && game.far().is_none()).map(duel_tools),
        notes.map(|notes| el("p.notes").attr("tabindex", &0).text(notes)),
        in_play.and_then(|game| match game.far() {
            Some(_) => far::sheets::relay_switch(around),
            None => Some(game.position().sheet(settings)?.1.lift()),
        }),
        in_play.map(|game| el("section").children(lift_all(game.position().options(settings)))),
        Some(general(around)),
    ];
    parts.into_iter().flatten().collect()
}

fn duel_tools(game: &Match) -> Html {
    let opponent =
        |_| tool(Action::Open(SheetKind::Opponent), icons::COMPUTER, words::OPPONENT, true);
    let edit = |_| tool(Action::Match(MatchAction::Edit), icons::EDIT, words::EDIT, true);
    el("div.tools")
        .maybe(players::changeable(game).map(opponent))
        .maybe(game.position().editor().map(edit))
        .maybe(
            Action::analysis_of(game)
                .map(|it| tool(it, icons::ANALYSE, analysis::words::ANALYSE, true)),
        )
        .child(tool(
            Action::Open(SheetKind::Resign),
            icons::RESIGN,
            words::RESIGN,
            game.is_playing(),
        ))
}

fn general(Surroundings { settings, can_read_aloud, .. }: Surroundings) -> Html {
    let languages = Language::ALL.map(|language| {
        let choice = widgets::option(&LANGUAGE, language, Language::current());
        choice.attr("lang", &language.tag()).text(&language.own_name())
    });
    let theme = THEME.get(settings).unwrap_or_default();
    let themes = [
        (Theme::Auto, words::THEME_AUTO),
        (Theme::Light, words::THEME_LIGHT),
        (Theme::Dark, words::THEME_DARK),
    ]
    .map(|(value, name)| widgets::option(&THEME, value, theme).text(&name));
    el("section")
        .child(widgets::switch(&SOUND, settings))
        // It is there even when empty, so that what follows keeps its elements.
        .child(
            el("div.optional")
                .maybe(can_read_aloud.then(|| widgets::switch(&READ_ALOUD, settings))),
        )
        .child(widgets::switch(&LETTER_KEYS, settings))
        .child(widgets::labelled(words::LANGUAGE, languages.into()))
        .child(widgets::labelled(words::THEME, themes.into()))
}
