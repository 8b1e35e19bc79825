//! A typed request to the engine, with what to make of its answer.

use hanpan_protocol::{Ask, ErrorKind, Failure, read_answer, write_request};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoAnswer {
    /// The worker could not be started, or died.
    #[error("{0}")]
    Unreachable(String),
    #[error("{0}")]
    Refused(Failure),
}

pub(crate) type Answered<T> = Result<T, NoAnswer>;

type Reader<T> = Box<dyn FnOnce(Answered<&str>) -> T>;

pub(crate) struct Question<T> {
    write: Box<dyn Fn(u32) -> String>,
    read: Reader<T>,
}

/// A question as a game puts it.
pub(crate) type Asking<T> = Question<Answered<T>>;

pub(crate) fn ask<A: Ask + 'static, T>(
    request: A,
    take: impl FnOnce(A::Answer) -> T + 'static,
) -> Asking<T> {
    Question {
        write: Box::new(move |id| write_request(id, &request)),
        read: Box::new(|line| read_answer::<A>(line?).map(take).map_err(NoAnswer::Refused)),
    }
}

impl<T: 'static> Question<T> {
    /// The request as the worker takes it. Two questions are the same if their lines are.
    pub(crate) fn line(&self, id: u32) -> String {
        (self.write)(id)
    }

    pub(crate) fn read(self, line: Answered<&str>) -> T {
        (self.read)(line)
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Question<U> {
        let Question { write, read } = self;
        Question { write, read: Box::new(|line| convert(read(line))) }
    }
}

impl<T: 'static> Asking<Option<T>> {
    /// An answer that lacks what was asked for is a failure, and this is its cause.
    pub(crate) fn required(self, cause: &'static str) -> Asking<T> {
        let missing = move || NoAnswer::Refused(Failure::new(ErrorKind::BadAnswer, cause));
        self.map(move |answer| answer?.ok_or_else(missing))
    }
}
