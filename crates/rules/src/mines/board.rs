use super::{Field, Mode, Spec};

/// What the player sees of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Covered and unmarked.
    Covered,
    /// Covered, with a flag. It cannot be opened, and no flood enters it.
    Flag,
    /// Covered, with a question mark, which is only a note.
    Question,
    /// Open, with so many mines around it.
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

/// How the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has been won or lost.
    #[error("the game is over")]
    GameOver,
    /// There is no such cell.
    #[error("the cell is not on the board")]
    OffBoard,
    /// No field has been dealt yet.
    #[error("the mines have not been dealt")]
    NotDealt,
    /// A field was dealt already, or this one has another size or number of mines.
    #[error("the deal does not fit the board")]
    WrongDeal,
    /// A flag protects the cell.
    #[error("the cell has a flag")]
    Flagged,
    /// The cell is open.
    #[error("the cell is open")]
    AlreadyOpen,
    /// A chord needs an open number with as many flags around it, and something left to open.
    #[error("there is nothing to chord")]
    NoChord,
}

/// A game of minesweeper. Cells can be marked before the mines are dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    mode: Mode,
    spec: Spec,
    field: Option<Field>,
    covers: Vec<Cover>,
    status: Status,
}

impl Board {
    /// A covered board that waits for [`Board::deal`].
    pub fn new(spec: Spec, mode: Mode) -> Board {
        let covers = vec![Cover::Covered; spec.size().cells()];
        Board { mode, spec, field: None, covers, status: Status::Playing }
    }

    /// A covered board over these mines.
    pub fn dealt(field: Field, mode: Mode) -> Board {
        let board = Board::new(field.spec(), mode);
        Board { field: Some(field), ..board }
    }

    /// Lays the mines under the covers.
    pub fn deal(&mut self, field: Field) -> Result<(), Refusal> {
        if self.field.is_some() || field.spec() != self.spec {
            return Err(Refusal::WrongDeal);
        }
        self.field = Some(field);
        Ok(())
    }

    /// Classic or Cave.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The size and the number of mines.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// The mines, once dealt.
    pub const fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// How the game stands.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// What the player sees, cell by cell. A win puts a flag on every mine.
    pub fn covers(&self) -> &[Cover] {
        &self.covers
    }

    /// Mines less flags.
    pub fn mines_left(&self) -> isize {
        let flags = self.covers.iter().filter(|&&cover| cover == Cover::Flag).count();
        self.spec.mines() as isize - flags as isize
    }

    /// Opens a cell and floods from it. Returns how many cells were opened.
    pub fn open(&mut self, cell: usize) -> Result<usize, Refusal> {
        match self.cover_in_play(cell)? {
            Cover::Flag => Err(Refusal::Flagged),
            Cover::Open(_) | Cover::Exploded => Err(Refusal::AlreadyOpen),
            Cover::Covered | Cover::Question => self.flood(vec![cell]),
        }
    }

    /// Opens the unflagged neighbours of a number that has as many flags around it.
    /// Returns how many cells were opened.
    pub fn chord(&mut self, cell: usize) -> Result<usize, Refusal> {
        let cover = self.cover_in_play(cell)?;
        let around = || self.spec.size().around(cell);
        let flags = around().filter(|&near| self.covers[near] == Cover::Flag).count();
        let targets: Vec<usize> = around().filter(|&near| self.can_open(near)).collect();
        if cover != Cover::Open(flags as u8) || targets.is_empty() {
            return Err(Refusal::NoChord);
        }
        self.flood(targets)
    }

    /// Cycles a cell's mark: a flag, a question mark if those are in use, then none.
    /// Returns how many cells were opened, as they are when a flag held back a cave's flood.
    pub fn mark(&mut self, cell: usize, question_marks: bool) -> Result<usize, Refusal> {
        self.covers[cell] = match self.cover_in_play(cell)? {
            Cover::Covered => Cover::Flag,
            Cover::Flag if question_marks => Cover::Question,
            Cover::Flag | Cover::Question => Cover::Covered,
            Cover::Open(_) | Cover::Exploded => return Err(Refusal::AlreadyOpen),
        };
        let Some(field) = &self.field else { return Ok(0) };
        let is_open = |near: usize| matches!(self.covers[near], Cover::Open(_));
        let held_back = self.mode == Mode::Cave
            && !field.is_mine(cell)
            && self.spec.size().beside(cell).any(is_open);
        self.flood(if held_back { vec![cell] } else { Vec::new() })
    }

    fn cover_in_play(&self, cell: usize) -> Result<Cover, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        self.covers.get(cell).copied().ok_or(Refusal::OffBoard)
    }

    fn can_open(&self, cell: usize) -> bool {
        matches!(self.covers[cell], Cover::Covered | Cover::Question)
    }

    /// Opens `pending` and all that the mode's flood reaches from there, then judges the game.
    fn flood(&mut self, mut pending: Vec<usize>) -> Result<usize, Refusal> {
        let field = self.field.as_ref().ok_or(Refusal::NotDealt)?;
        let size = self.spec.size();
        let mut opened = 0;
        while let Some(cell) = pending.pop() {
            if !self.can_open(cell) {
                continue;
            }
            if field.is_mine(cell) {
                self.covers[cell] = Cover::Exploded;
                self.status = Status::Lost;
                continue;
            }
            let number = field.number(cell);
            self.covers[cell] = Cover::Open(number);
            opened += 1;
            match self.mode {
                Mode::Classic if number == 0 => pending.extend(size.around(cell)),
                Mode::Classic => {}
                Mode::Cave => pending.extend(size.beside(cell).filter(|&c| !field.is_mine(c))),
            }
        }
        if self.status == Status::Playing && self.is_won(field) {
            self.status = Status::Won;
            for cell in (0..size.cells()).filter(|&cell| field.is_mine(cell)) {
                self.covers[cell] = Cover::Flag;
            }
        }
        Ok(opened)
    }

    fn is_won(&self, field: &Field) -> bool {
        let cells = || self.covers.iter().enumerate().map(|(c, &cover)| (field.is_mine(c), cover));
        cells().all(|(mine, cover)| mine || matches!(cover, Cover::Open(_)))
            || self.mode == Mode::Cave
                && cells().all(|(mine, cover)| mine == (cover == Cover::Flag))
    }
}
