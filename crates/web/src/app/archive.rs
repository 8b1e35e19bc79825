//! The pages that list saved games: the home screen and the history.

use super::App;
use crate::browser::{calendar, device};
use crate::coach::daily;
use crate::params::Params;
use crate::route::Page;
use crate::storage::puzzles;
use crate::view::history::{Archive, PAGE_LENGTH};
use crate::{storage, words};

impl App {
    pub(super) fn load_home(&mut self) {
        let today = calendar::today();
        self.home.puzzles_due = puzzles::all().iter().filter(|it| it.is_due(today.number)).count();
        self.home.today = today.clone();
        let latest = async move {
            let (mut records, mut solved) = (Vec::new(), Vec::new());
            for kind in crate::GAMES {
                records.extend(storage::latest(kind).await.map(|session| session.record));
                let challenge = storage::load(&today.id(kind)).await;
                solved.extend(challenge.filter(daily::is_solved).map(|_| *kind));
            }
            (records, solved)
        };
        self.later(latest, |app, (records, solved)| {
            app.home.solved_today = solved;
            let in_progress = records.iter().filter(|record| record.is_in_progress());
            app.home.in_progress = in_progress.map(|record| record.kind).collect();
            let has_played = records.iter().any(|record| record.has_moves());
            app.home.install_hint |=
                has_played && !device::is_installed() && app.once.first("install-hint");
        });
    }

    pub(super) fn load_archive(&mut self) {
        self.later(storage::all(), |app, (records, unreadable)| {
            app.archive = Some(Archive { records, unreadable, shown: PAGE_LENGTH, deleted: None });
        });
    }

    pub(super) fn replay(&mut self, id: &str, plays: bool) {
        self.go_to(
            &Page::History.address(
                &Params::default().with("game", &id).with("play", &if plays { "1" } else { "" }),
            ),
            None,
        );
    }

    pub(super) fn resume_saved(&mut self, id: &str) {
        let id = id.to_owned();
        self.later(async move { storage::load(&id).await }, |app, session| match session {
            Some(session) => app.go_to_game(session),
            None => app.complain(words::NO_SUCH_GAME.to_string()),
        });
    }

    pub(super) fn delete(&mut self, id: &str) {
        let id = id.to_owned();
        self.later(async move { storage::delete(&id).await.then_some(id) }, |app, deleted| {
            let Some(id) = deleted else {
                return app.complain(words::BACKUP_NOT_STORED.to_string());
            };
            let Some(archive) = &mut app.archive else { return };
            let place = archive.records.iter().position(|record| record.id == id);
            archive.deleted = place.map(|place| (place, archive.records.remove(place)));
        });
    }

    pub(super) fn undelete(&mut self) {
        let Some(archive) = &mut self.archive else { return };
        if let Some((place, record)) = archive.deleted.take() {
            storage::save(&record);
            archive.records.insert(place, record);
        }
    }
}
