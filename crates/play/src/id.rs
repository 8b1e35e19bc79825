use serde::{Deserialize, Serialize};
use std::fmt;

/// Names a match on every device that has it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchId(String);

impl MatchId {
    pub fn new(text: &str) -> MatchId {
        MatchId(text.to_owned())
    }

    pub fn from_bits(bits: u64) -> MatchId {
        MatchId(format!("{bits:016x}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For the engine, so that a reload, an undo or another device meets the same replies and deals.
    pub fn seed(&self) -> u64 {
        self.0
            .bytes()
            .fold(0u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
            .into()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) const EMPTY_HASH: u64 = 0xcbf2_9ce4_8422_2325;

/// FNV-1a, which unlike std's hashers is the same in every release.
pub(crate) fn hash_on(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// A name that follows from a text.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash_on(EMPTY_HASH, text))
}
