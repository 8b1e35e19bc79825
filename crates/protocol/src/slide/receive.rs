//! How the sliding puzzle's requests are read from their fields.

use super::{Read, Slides, Solve};
use crate::{Failure, Incoming, Receive};

impl Receive for Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()? })
    }
}

impl Receive for Solve {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()?, limit: request.limit })
    }
}

impl Receive for Slides {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        request.fields.string("move")?.try_into().map_err(|_| request.illegal_move())
    }
}
