//! A match between two devices, over any carrier that may drop, repeat and reorder.
//!
//! Each player signs the whole line as they know it, and sends that with the other's latest. What
//! stands follows from the statements held, in whatever order they came. `docs/far.md` has the
//! protocol. Signatures are made and checked elsewhere.

mod correspondence;
mod keys;
mod letter;
mod playing;
mod ruling;
mod seats;
mod standing;
mod statement;

pub use correspondence::{Correspondence, Invitation};
pub use keys::{Key, KeyPair, Signature};
pub use letter::{BadLetter, Carrier, Letter, Signed};
pub use ruling::{Conflict, Offer};
pub use standing::{Far, Role};
pub use statement::{Reaction, Word};
