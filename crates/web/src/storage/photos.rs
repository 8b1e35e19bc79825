//! The player's photos. A game names its photo in its start, so many games can share one.

use super::database::{self, PHOTOS};
use crate::params::Params;
use crate::record::{self, Record};

/// What a picture from a backup must start with, so that it can name no other address.
const SCHEME: &str = "data:image/jpeg;base64,";

pub(crate) fn name(photo: &str) -> String {
    format!("photo-{}", record::id_from_text(photo))
}

pub(crate) async fn load(name: &str) -> Option<String> {
    database::get(PHOTOS, name).await?.as_string().filter(|photo| photo.starts_with(SCHEME))
}

/// Stores a photo, and drops those that no saved game shows any more.
pub(crate) async fn keep(photo: &str) -> Option<()> {
    let (records, unreadable) = super::all().await;
    for (name, _) in database::all(PHOTOS).await? {
        let shows_it = |record: &Record| Params::parse(&record.start).get("picture") == Some(&name);
        if unreadable == 0 && !records.iter().any(shows_it) {
            database::set(PHOTOS, &name, None).await;
        }
    }
    database::set(PHOTOS, &name(photo), Some(&photo.into())).await
}
