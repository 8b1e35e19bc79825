//! What the first release made public, and Hanpan itself no longer uses.

use crate::record::RecordError;

impl RecordError {
    /// A name for the cause and the values of its message, from which it can be translated.
    #[deprecated = "match on the error itself"]
    pub fn cause(&self) -> (&'static str, Vec<String>) {
        let (cause, values) = self.explain();
        (cause.into(), values)
    }
}
