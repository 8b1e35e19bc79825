//! Setting up a position by hand. Each edit opens it as a match, which draws and describes it.

use super::behaviour::Behaviour;
use super::command::EditCommand;
use super::stage::{Context, News, Stage};
use crate::board::input::Input;
use crate::games::duel::players::read_side;
use crate::games::duel::sides;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use hanpan_rules::Color;

type Pieces = Vec<Option<Color>>;

pub(crate) struct Edit {
    /// The match that waits meanwhile.
    pub waiting: Match,
    pub draft: Match,
    /// What a tap puts down, or `None` to take away.
    pub brush: Option<Color>,
    pub turn: Color,
    /// The board before each edit.
    earlier: Vec<Pieces>,
}

fn pieces(game: &Match) -> Pieces {
    game.position().editor().map(|editor| editor.pieces()).unwrap_or_default()
}

/// The parameters of a match like `game`, between the same two, that starts so.
fn set_up(game: &Match, pieces: &[Option<Color>], turn: Color) -> Option<Params> {
    let position = game.position().editor()?.set_up(pieces, turn);
    Some(game.players()?.on_even_terms().params().and(&position))
}

impl Edit {
    /// The draft that a match begins with: its position. `None` in a game without an editor.
    pub(crate) fn first_draft(game: &Match) -> Option<Params> {
        set_up(game, &pieces(game), game.turn().unwrap_or(Color::Black))
    }

    /// `None` if the draft is no position.
    pub(crate) fn new(waiting: &Match, draft: &Params) -> Option<Edit> {
        waiting.position().editor()?;
        Some(Edit {
            turn: read_side(draft, "turn").ok()?.unwrap_or(Color::Black),
            draft: matches::begin(waiting.kind(), draft, 0).ok()?,
            waiting: waiting.clone(),
            brush: Some(Color::Black),
            earlier: Vec::new(),
        })
    }

    pub(super) fn command(&mut self, command: EditCommand, stage: &mut Stage, now: f64) {
        let present = pieces(&self.draft);
        match command {
            EditCommand::Brush(brush) => self.brush = brush,
            EditCommand::Turn => {
                self.turn = !self.turn;
                self.redraft(&present, stage, now);
            }
            EditCommand::Clear => _ = self.change(&vec![None; present.len()], stage, now),
        }
    }

    /// As `redraft`, for an edit that can be undone.
    fn change(&mut self, wanted: &[Option<Color>], stage: &mut Stage, now: f64) -> bool {
        let before = pieces(&self.draft);
        let is_made = before != wanted && self.redraft(wanted, stage, now);
        if is_made {
            self.earlier.push(before);
        }
        is_made
    }

    /// False if there can be no such board.
    fn redraft(&mut self, pieces: &[Option<Color>], stage: &mut Stage, now: f64) -> bool {
        let params = set_up(&self.waiting, pieces, self.turn).unwrap_or_default();
        match matches::begin(self.waiting.kind(), &params, 0) {
            Ok(draft) => {
                stage.begin_change(stage.faces(&self.draft), None, now);
                stage.news.push(News::DraftChanged);
                self.draft = draft;
                true
            }
            Err(cause) => {
                stage.complain(cause.to_string(), now);
                false
            }
        }
    }
}

impl Behaviour for Edit {
    fn shown(&self) -> &Match {
        &self.draft
    }

    /// A tap puts the brush's piece down, or takes it away if it is there. A drag paints.
    fn input(&mut self, input: Input, stage: &mut Stage, context: Context) {
        let mut pieces = pieces(&self.draft);
        let tapped = |cell: usize| (cell, self.brush.filter(|_| pieces[cell] != self.brush));
        let (cell, piece) = match input {
            Input::Choose(cell) => tapped(cell),
            Input::Press(stroke) => tapped(stroke.from),
            Input::Drag(stroke) => (stroke.to.unwrap_or(stroke.from), pieces[stroke.from]),
            Input::Mark(cell) | Input::Unmark(cell) => (cell, None),
            Input::Release(_)
            | Input::Hover(_)
            | Input::Open(_)
            | Input::Chord(_)
            | Input::Arrow(_)
            | Input::Confirm
            | Input::Answer(_)
            | Input::AskForLess => return,
        };
        pieces[cell] = piece;
        if self.change(&pieces, stage, context.now) {
            let narrator = stage.narrator(&self.draft);
            stage.say(narrator.sentence(&narrator.place(cell), sides::face(piece)));
        }
    }

    fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn undo(&mut self, stage: &mut Stage, now: f64) {
        if let Some(pieces) = self.earlier.pop() {
            self.redraft(&pieces, stage, now);
        }
    }
}
