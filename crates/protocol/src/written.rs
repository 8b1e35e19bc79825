//! Values that the protocol writes in another way than serde would, for `#[serde(with)]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Squares or points as one string: `f5d6c3`.
pub(crate) mod joined {
    use super::*;
    use std::{fmt::Display, str::FromStr};

    pub(crate) fn serialize<S: Serializer>(
        cells: &[impl Display],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&cells.iter().map(ToString::to_string).collect::<String>())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, Cell: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<Vec<Cell>, D::Error> {
        split_cells(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }

    /// The squares or points of a string such as `f5d6c3`.
    pub fn split_cells<Cell: FromStr>(mut names: &str) -> Result<Vec<Cell>, Cell::Err> {
        let mut cells = Vec::new();
        while !names.is_empty() {
            let next = names.char_indices().skip(1).find(|(_, symbol)| !symbol.is_ascii_digit());
            let (name, rest) = names.split_at(next.map_or(names.len(), |(at, _)| at));
            cells.push(name.parse()?);
            names = rest;
        }
        Ok(cells)
    }
}

/// A number that has no `.0` when it is whole, so that a reader of integers can take it.
struct Number(f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            whole.serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

pub(crate) fn number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    Number(*number).serialize(serializer)
}

pub(crate) fn numbers<S: Serializer>(numbers: &[f64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers.iter().copied().map(Number))
}

pub(crate) fn is_zero(count: &usize) -> bool {
    *count == 0
}

pub(crate) fn is_one(count: &usize) -> bool {
    *count == 1
}

pub(crate) fn one() -> usize {
    1
}
