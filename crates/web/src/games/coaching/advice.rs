//! The coach's answers, in the board's own cell numbers. They are worded when shown, in that moment's language.

use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::games::learning::theme::Theme;
use crate::ui::text::Phrase;
use hanpan_protocol::coach::Grade;
use hanpan_rules::Color;

/// The protocol's reason of the same name describes the fields.
#[derive(Clone, Debug)]
pub(crate) struct Reason {
    /// `{0}` is the opponent, and `{1}` on are the values.
    pub words: Phrase,
    /// The same said of a move that the computer made, where `words` speak to the mover.
    pub description: Option<Phrase>,
    /// Whether those would mislead without its marks on the board.
    pub needs_marks: bool,
    /// The stage that teaches its idea.
    pub theme: Option<Theme>,
    pub values: Vec<i32>,
    pub is_proven: bool,
    pub cells: Vec<usize>,
    /// What it also rests on, and its sentence must tell apart from `cells`.
    pub boxed: Vec<usize>,
    pub goals: Vec<usize>,
    pub dangers: Vec<usize>,
    pub given: Vec<usize>,
    pub shared: Vec<usize>,
    /// Where each move is made. A pass has no cell.
    pub line: Vec<Option<usize>>,
    /// Whether a pass in the line asks "what if", and is not forced.
    pub supposes_passes: bool,
}

impl Reason {
    /// A certain fact whose marks are yet to be added.
    pub(crate) fn fact(words: Phrase, values: Vec<i32>) -> Reason {
        Reason {
            words,
            description: None,
            needs_marks: true,
            theme: None,
            values,
            is_proven: true,
            cells: Vec::new(),
            boxed: Vec::new(),
            goals: Vec::new(),
            dangers: Vec::new(),
            given: Vec::new(),
            shared: Vec::new(),
            line: Vec::new(),
            supposes_passes: false,
        }
    }

    /// Whether its line goes on past the move itself.
    pub(crate) fn has_line(&self) -> bool {
        self.line.len() > 1
    }

    /// Whether its line is what would happen without the move.
    pub(crate) fn shows_a_threat(&self) -> bool {
        self.supposes_passes && self.line.first() == Some(&None)
    }

    pub(crate) fn has_marks(&self) -> bool {
        !self.line.is_empty()
            || [&self.cells, &self.goals, &self.dangers].iter().any(|it| !it.is_empty())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// Whose turn it was. `None` in a solo game.
    pub mover: Option<Color>,
    /// Where the move is made, unless it is a pass.
    pub cell: Option<usize>,
    /// Two corners of where to look.
    pub area: Option<[usize; 2]>,
    /// How the move is said, and how it is shown.
    pub instruction: Instruction,
    /// What makes the move, where a tap on its cell might do something else.
    pub inputs: Vec<Input>,
    pub reason: Reason,
    /// Whether it tells the player more than the rules do.
    pub is_help: bool,
    /// Whether nothing proves the move's cell safe, or a mine.
    pub is_guess: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// For the move itself if it is good, and else for a better one.
    pub advice: Advice,
    pub played: usize,
    pub grade: Grade,
    pub weight: i32,
    /// What it loses beside the best move, in a game for two.
    pub loss: i32,
    /// Whether it is so early that a good move is no achievement.
    pub is_routine: bool,
    /// From 0 to 100, before the move and after it.
    pub prospects: [i32; 2],
    pub fault: Option<Reason>,
    /// What that is counted as.
    pub mistake: Option<&'static Mistake>,
    /// Whether it is a mistake that makes a puzzle.
    pub is_clear: bool,
    /// Whether the mover still has a forced win.
    pub wins: bool,
    /// Whether the move loses a solo game. The coach judges without knowing that.
    pub loses: bool,
    /// Why it loses, where that shows only once it is played.
    pub hindsight: Option<Reason>,
}

#[derive(Debug)]
pub(crate) struct Mistake {
    /// As saves spell it.
    pub id: &'static str,
    pub name: Phrase,
}

/// Each move worth a thought, as its cell and its score.
pub(crate) type Scores = Vec<(usize, i32)>;

/// How a hint tells the player to make its move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instruction {
    pub words: Phrase,
    pub mark: Mark,
}
