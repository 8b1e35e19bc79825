//! Named values, as a link's query writes them. They also state how every game starts.

use super::link_error::LinkError;
use hanpan_rules::Size;
use std::fmt::{self, Display};

// Parameters of one game that medals, leagues and the photo store also read.
pub(crate) const DEAL: &str = "deal";
pub(crate) const LOGIC: &str = "logic";
pub(crate) const PICTURE: &str = "picture";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Params(Vec<(String, String)>);

impl Params {
    pub(crate) fn parse(query: &str) -> Params {
        Params(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find(|&(each, _)| each == name).map(|(_, value)| value)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Sets a value. An empty one is left out.
    pub(crate) fn set(&mut self, name: &str, value: &dyn Display) {
        self.0.retain(|(each, _)| each != name);
        let value = value.to_string();
        if !value.is_empty() {
            self.0.push((name.to_owned(), value));
        }
    }

    pub(crate) fn with(mut self, name: &str, value: &dyn Display) -> Params {
        self.set(name, value);
        self
    }

    /// These, and then the others.
    pub(crate) fn and(self, others: &Params) -> Params {
        others.pairs().fold(self, |params, (name, value)| params.with(name, &value))
    }

    pub(crate) fn without(mut self, names: &[&str]) -> Params {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// A value that may be absent. If `parse` refuses it, the message shows what is `expected`.
    pub(crate) fn read<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        parse(value).map(Some).ok_or_else(|| LinkError::bad_value(name, value, expected))
    }

    /// Whether a parameter is there whose only value is `1`.
    pub(crate) fn flag(&self, name: &str) -> Result<bool, LinkError> {
        Ok(self.read(name, "1", |it| (it == "1").then_some(true))?.unwrap_or(false))
    }

    pub(crate) fn with_flag(self, name: &str, is_on: bool) -> Params {
        self.with(name, &if is_on { "1" } else { "" })
    }

    pub(crate) fn size(&self) -> Result<Option<Size>, LinkError> {
        self.read("size", "9x9", |size| pair(size, &['x', 'X', '×']).map(|(w, h)| Size::new(w, h)))
    }
}

impl Display for Params {
    /// Commas are not escaped, so that links stay readable.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pairs().enumerate().try_for_each(|(index, (name, value))| {
            let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
            let value = value.replace("%2C", ",");
            write!(f, "{}{name}={value}", if index == 0 { "" } else { "&" })
        })
    }
}

/// Two numbers with one of `separators` between them.
pub(crate) fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
