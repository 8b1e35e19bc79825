//! A reason while it is worked out, with its cells by number.

use hanpan_protocol::Xy;
use hanpan_protocol::coach::{Mines, Reason};
use hanpan_protocol::mines::Kind;
use hanpan_rules::Size;

pub(super) struct Finding {
    pub kind: Kind,
    /// The open cells that it rests on.
    pub numbers: Vec<usize>,
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
    /// Mines that were known before.
    pub given: Vec<usize>,
    /// What two numbers have in common.
    pub shared: Vec<usize>,
    pub values: Vec<i32>,
}

impl Finding {
    pub(super) fn new(kind: Kind, numbers: Vec<usize>) -> Finding {
        let [safe, mines, given, shared] = Default::default();
        Finding { kind, numbers, safe, mines, given, shared, values: Vec::new() }
    }

    /// Adds the cells that it proves to be safe, or else to be mines.
    pub(super) fn deciding(self, cells: Vec<usize>, are_safe: bool) -> Finding {
        if are_safe { Finding { safe: cells, ..self } } else { Finding { mines: cells, ..self } }
    }

    /// Whether it uses the number of mines.
    pub(super) fn counts(&self) -> bool {
        matches!(self.kind, Kind::CountNone | Kind::CountAll | Kind::CountSafe | Kind::CountMine)
    }

    /// The count is a clue too.
    pub(super) fn clues(&self) -> usize {
        self.numbers.len() + usize::from(self.counts())
    }

    /// All but a risk is certain.
    pub(super) fn is_proven(&self) -> bool {
        use Kind::{Guess, NeedlessGuess, Risky, RoughGuess, Unproven};
        !matches!(self.kind, Guess | RoughGuess | NeedlessGuess | Risky | Unproven)
    }

    pub(super) fn into_reason(self, size: Size) -> Reason<Mines> {
        let xys = |cells: Vec<usize>| cells.into_iter().map(|cell| Xy::of(size, cell)).collect();
        Reason {
            kind: self.kind,
            proven: self.is_proven(),
            cells: xys(self.numbers),
            goals: xys(self.safe),
            dangers: xys(self.mines),
            given: xys(self.given),
            shared: xys(self.shared),
            line: Vec::new(),
            values: self.values,
        }
    }
}
