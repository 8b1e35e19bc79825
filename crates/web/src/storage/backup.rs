//! Everything in one JSON file.

use super::database::{self, PHOTOS};
use super::{journal, object};
use crate::browser::js;
use crate::params::Params;
use crate::record::{Merge, Record, VERSION};
use crate::session::Session;
use crate::words;
use wasm_bindgen::JsValue;

/// About 100,000 games.
pub(crate) const MAX_BYTES: usize = 128 << 20;
const FORMAT: &str = "hanpan-backup";

pub(crate) struct Backup {
    games: Vec<Record>,
    /// Kept as they are, for a release that can read them.
    unreadable: Vec<(String, JsValue)>,
    photos: Vec<(String, JsValue)>,
    puzzles: Vec<(String, JsValue)>,
    pub settings: Params,
}

/// Saves that cannot be read are included as they are.
pub(crate) async fn write(settings: &Params) -> String {
    let unsaved = journal::records();
    let [file, games, preferences, photos, puzzles] =
        [(); 5].map(|()| JsValue::from(js_sys::Object::new()));
    for (id, value) in super::everything_stored().await {
        if !object::read(&id, &value).is_ok_and(|record| record.is_blank()) {
            js::set(&games, &id, &value);
        }
    }
    for mut record in unsaved.into_iter().filter(|record| !record.is_blank()) {
        let stored = js::get(&games, &record.id);
        match record.merge_with(object::read(&record.id, &stored).ok().as_ref()) {
            Merge::Keep => continue,
            Merge::Fork(id) if !stored.is_undefined() => record.id = id,
            _ => {}
        }
        js::set(&games, &record.id, &object::write(&record));
    }
    for (name, photo) in database::all(PHOTOS).await.unwrap_or_default() {
        js::set(&photos, &name, &photo);
    }
    settings.pairs().for_each(|(key, value)| js::set(&preferences, key, &value.into()));
    super::puzzles::written().iter().for_each(|(id, text)| js::set(&puzzles, id, &text.into()));
    js::set(&file, "format", &FORMAT.into());
    js::set(&file, "version", &VERSION.into());
    js::set(&file, "settings", &preferences);
    js::set(&file, "games", &games);
    js::set(&file, "photos", &photos);
    js::set(&file, "puzzles", &puzzles);
    js::stringify(&file)
}

/// Whether text is meant as a backup, even a broken one.
pub(crate) fn is_meant(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.split('"').any(|word| word == FORMAT)
}

pub(crate) fn read(text: &str) -> Result<Backup, String> {
    let file = js::parse(text).unwrap_or_default();
    let (version, games) = (js::get(&file, "version").as_f64(), js::get(&file, "games"));
    if version > Some(VERSION.into()) {
        return Err(words::BACKUP_NEWER.to_string());
    }
    if version.is_none() || !games.is_object() {
        return Err(words::BACKUP_DAMAGED.to_string());
    }
    let mut backup = Backup {
        games: Vec::new(),
        unreadable: Vec::new(),
        photos: js::entries(&js::get(&file, "photos")),
        puzzles: js::entries(&js::get(&file, "puzzles")),
        settings: Params::default(),
    };
    for (id, value) in js::entries(&games) {
        match object::read(&id, &value).and_then(Session::resume) {
            Ok(session) => backup.games.push(session.record),
            Err(_) => backup.unreadable.push((id, value)),
        }
    }
    for (key, value) in js::entries(&js::get(&file, "settings")) {
        backup.settings.set(&key, &value.as_string().unwrap_or_default());
    }
    Ok(backup)
}

impl Backup {
    /// Merges its games with those stored, and says how that went.
    pub(crate) async fn restore(mut self) -> Result<String, String> {
        for (name, photo) in &self.photos {
            // A photo's name follows from its contents, so none can take another's place.
            if photo.as_string().is_some_and(|photo| super::photos::name(&photo) == *name) {
                let stored = database::set(PHOTOS, name, Some(photo)).await;
                stored.ok_or_else(|| words::BACKUP_NOT_STORED.to_string())?;
            }
        }
        let merged = database::merge(&mut self.games, &self.unreadable).await;
        let added = merged.ok_or_else(|| words::BACKUP_NOT_STORED.to_string())?;
        // A game that was only looked at must not hide an imported one that is in progress.
        for kind in crate::GAMES.iter().filter(|_| added > 0) {
            if let Some(latest) = super::latest(kind).await {
                database::delete(&latest.record.id, Record::is_blank).await;
            }
        }
        let mut report = words::BACKUP_MERGED.with(&[&added, &(self.games.len() - added)]);
        let is_merged = |(id, text): &&(String, JsValue)| {
            text.as_string().is_some_and(|text| super::puzzles::merge(id, &text))
        };
        if !self.puzzles.is_empty() {
            let merged = self.puzzles.iter().filter(is_merged).count();
            report = format!("{report} {}", crate::coach::words::PUZZLES_MERGED.with(&[&merged]));
        }
        Ok(match self.unreadable.len() {
            0 => report,
            count => format!("{report} {}", words::SET_ASIDE_COUNT.with(&[&count])),
        })
    }
}
