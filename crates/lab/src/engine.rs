//! Anything that answers the engine protocol, asked in its types.

use crate::checkpoint::read_whole;
use anyhow::{Context, Result};
use hanpan_protocol::{Ask, read_answer, write_request};
use serde::de::DeserializeOwned;

pub(crate) trait Engine {
    /// Answers one line with another.
    fn answer(&mut self, line: &str) -> Result<String>;
}

impl dyn Engine + '_ {
    pub(crate) fn ask<A: Ask>(&mut self, ask: &A) -> Result<A::Answer> {
        let request = write_request(0, ask);
        read_answer::<A>(&self.answer(&request)?).with_context(|| format!("asking {request}"))
    }

    /// Reads only the fields that `Part` has, since the adapters of other engines give no more.
    pub(crate) fn ask_for<Part: DeserializeOwned>(&mut self, ask: &impl Ask) -> Result<Part> {
        let request = write_request(0, ask);
        let answer = self.answer(&request)?;
        serde_json::from_str(&answer).with_context(|| format!("{answer} to {request}"))
    }
}

/// A file of the engine's, by the name that it asks for.
pub(crate) fn data(name: &str) -> Result<Vec<u8>> {
    let extension = if name.contains('-') { "txt" } else { "weights" };
    let path = format!("{}/../ai/data/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
    read_whole(path.as_ref())
}

/// The engine of this checkout, in this process. It has no clock.
impl Engine for hanpan_ai::Engine {
    fn answer(&mut self, line: &str) -> Result<String> {
        while let Some(name) = self.lacks(line) {
            self.load(name, &data(name)?)?;
        }
        Ok(hanpan_ai::Engine::answer(self, line, &|| 0.0))
    }
}
