//! A reason as data.

use crate::notation::{Move, Notation, Written};
use hanpan_protocol::{Answer, List};

/// What a group of cells is to a reason.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// What it rests on.
    Cells,
    /// What is gained, or safe.
    Goals,
    /// What is to be feared.
    Dangers,
    /// Mines that were known before.
    Given,
    /// What two numbers have in common.
    Shared,
}

#[derive(Default)]
pub(crate) struct Parts {
    pub kind: &'static str,
    pub proven: bool,
    pub groups: [Vec<usize>; 5],
    pub line: Vec<Move>,
    pub values: Vec<i32>,
}

/// Boxed, since it is passed from hand to hand and every copy would be more code.
pub(crate) struct Reason(pub Box<Parts>);

impl Reason {
    /// An estimate, until it is `proven`.
    #[inline(never)]
    pub(crate) fn new(kind: &'static str, cells: &[usize]) -> Reason {
        Reason(Box::new(Parts { kind, ..Parts::default() })).with(Role::Cells, cells)
    }

    pub(crate) fn proven(mut self, proven: bool) -> Reason {
        self.0.proven = proven;
        self
    }

    #[inline(never)]
    pub(crate) fn with(mut self, role: Role, cells: &[usize]) -> Reason {
        self.0.groups[role as usize] = cells.to_vec();
        self
    }

    #[inline(never)]
    pub(crate) fn values(mut self, values: &[i32]) -> Reason {
        self.0.values = values.to_vec();
        self
    }

    #[inline(never)]
    pub(crate) fn line(mut self, line: &[Move]) -> Reason {
        self.0.line = line.to_vec();
        self
    }

    pub(crate) fn group(&self, role: Role) -> &[usize] {
        &self.0.groups[role as usize]
    }

    pub(crate) fn to_answer(&self, notation: Notation) -> Answer {
        let Parts { kind, proven, groups, line, values } = &*self.0;
        let mut answer = Answer::of("kind", kind).with("proven", proven);
        for (name, cells) in ["cells", "goals", "dangers", "given", "shared"].iter().zip(groups) {
            if *name == "cells" || !cells.is_empty() {
                answer = answer.with(name, &notation.list(cells));
            }
        }
        answer
            .with("line", &List::of(line, |&next| Written(notation, next)))
            .with("values", &List::of(values, |&value| value))
    }
}
