//! All the statements that a device holds of a game, as they travel by relay or in a link.

use super::keys::{Key, Signature};
use super::statement::Statement;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// Raise it when an older release would misread a letter, or rule otherwise on one.
pub(super) const VERSION: u32 = 1;
const MOST_STATEMENTS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Signed {
    pub author: Key,
    pub(super) statement: Statement,
    /// `None` only in a statement of this device's that has yet to be signed.
    pub signature: Option<Signature>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letter(pub(super) Vec<Signed>);

/// How a letter came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carrier {
    Relay,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLetter {
    #[error("a far player's letter is too large")]
    TooLarge,
    #[error("a far player's letter is damaged")]
    Damaged,
    #[error("a far player's letter is from a newer release")]
    Newer,
}

impl Signed {
    pub(super) fn covers(&self, other: &Signed) -> bool {
        self.author == other.author && self.statement.covers(&other.statement)
    }

    fn parse(text: &str) -> Option<Signed> {
        let (author, rest) = text.split_once('.')?;
        let (statement, signature) = rest.rsplit_once('.')?;
        Some(Signed {
            author: Key::parse(author)?,
            statement: Statement::parse(statement)?,
            signature: if signature.is_empty() { None } else { Some(Signature::parse(signature)?) },
        })
    }
}

impl Letter {
    /// In bytes.
    pub const LARGEST: usize = 30_000;

    /// It checks the shape alone. Nothing in it may be believed before its signatures are checked.
    pub fn read(text: &str) -> Result<Letter, BadLetter> {
        if text.len() > Letter::LARGEST {
            return Err(BadLetter::TooLarge);
        }
        let mut parts = text.split('_');
        match parts.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BadLetter::Newer),
            _ => return Err(BadLetter::Damaged),
        }
        let signed = |part| Signed::parse(part).filter(|it| it.signature.is_some());
        let statements: Vec<Signed> =
            parts.map(signed).collect::<Option<_>>().ok_or(BadLetter::Damaged)?;
        match statements.len() {
            0 => Err(BadLetter::Damaged),
            1..=MOST_STATEMENTS => Ok(Letter(statements)),
            _ => Err(BadLetter::TooLarge),
        }
    }

    pub fn statements(&self) -> &[Signed] {
        &self.0
    }
}

impl Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.", self.author, self.statement)?;
        self.signature.iter().try_for_each(|signature| signature.fmt(f))
    }
}

impl Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        VERSION.fmt(f)?;
        self.0.iter().try_for_each(|signed| write!(f, "_{signed}"))
    }
}

impl From<Signed> for String {
    fn from(signed: Signed) -> String {
        signed.to_string()
    }
}

impl TryFrom<String> for Signed {
    type Error = BadLetter;

    fn try_from(text: String) -> Result<Signed, BadLetter> {
        Signed::parse(&text).ok_or(BadLetter::Damaged)
    }
}
