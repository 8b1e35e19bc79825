//! Everything that a player has stored, in one JSON file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const FORMAT: &str = "hanpan-backup";
/// Of the file's own shape. Each game in it states a version of its own.
const VERSION: u32 = 1;

/// Each part is a list of names and values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub settings: Vec<(String, String)>,
    /// As JSON text, so that one which cannot be read is carried along unchanged.
    pub games: Vec<(String, String)>,
    pub photos: Vec<(String, String)>,
    pub puzzles: Vec<(String, String)>,
    pub learning: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the backup is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the backup is from a newer release")]
    Newer,
}

type Part = BTreeMap<String, Box<RawValue>>;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(default)]
    settings: Part,
    games: Part,
    #[serde(default)]
    photos: Part,
    #[serde(default)]
    puzzles: Part,
    #[serde(default)]
    learning: Part,
}

impl Backup {
    /// In bytes. It is about 100,000 games.
    pub const LARGEST: usize = 128 << 20;

    /// Whether text is meant as a backup, even a broken one.
    pub fn is_meant(text: &str) -> bool {
        text.split('"').skip_while(|word| *word != "format").nth(2) == Some(FORMAT)
    }

    pub fn from_json(json: &str) -> Result<Backup, BackupError> {
        if serde_json::from_str::<Versioned>(json)?.version > VERSION {
            return Err(BackupError::Newer);
        }
        let file: File = serde_json::from_str(json)?;
        let texts = |part: Part| {
            let text = |(name, value): (String, Box<RawValue>)| {
                Some((name, serde_json::from_str(value.get()).ok()?))
            };
            part.into_iter().filter_map(text).collect()
        };
        Ok(Backup {
            settings: texts(file.settings),
            games: file.games.into_iter().map(|(id, game)| (id, game.get().to_owned())).collect(),
            photos: texts(file.photos),
            puzzles: texts(file.puzzles),
            learning: texts(file.learning),
        })
    }

    /// Fails only if a game is not JSON.
    pub fn into_json(self) -> Result<String, serde_json::Error> {
        let texts = |part: Vec<(String, String)>| {
            let raw = |(name, text)| Ok((name, serde_json::value::to_raw_value(&text)?));
            part.into_iter().map(raw).collect::<Result<Part, serde_json::Error>>()
        };
        let games = self.games.into_iter().map(|(id, json)| Ok((id, RawValue::from_string(json)?)));
        serde_json::to_string(&File {
            format: FORMAT.to_owned(),
            version: VERSION,
            settings: texts(self.settings)?,
            games: games.collect::<Result<Part, serde_json::Error>>()?,
            photos: texts(self.photos)?,
            puzzles: texts(self.puzzles)?,
            learning: texts(self.learning)?,
        })
    }
}
