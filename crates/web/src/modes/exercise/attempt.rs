//! One task on the board. The engine rules on each move. A right one is answered by the best defence,
//! and a wrong one is played out and then taken back.

use crate::board::input::Input;
use crate::games::coaching::advice::{Advice, Reason, Scores};
use crate::games::kind::Kind;
use crate::games::learning::tutor::{Ruling, StartPosition, Task};
use crate::games::matches::{self, Match, MatchExt};
use crate::games::position::Move;
use crate::games::question::{Asking, Question};
use crate::games::view::Hand;
use crate::modes::behaviour::Reply;
use crate::modes::stage::Stage;
use crate::ui::settings::Settings;
use crate::ui::{format, sound};
use hanpan_play::{Rules, Status};
use hanpan_rules::Color;
use std::collections::VecDeque;

/// Long enough to follow one move.
const MOVE_MS: f64 = 650.0;
/// Long enough to see what a wrong move has led to.
const LOOK_MS: f64 = 1600.0;

pub(super) struct Attempt {
    pub task: Task,
    pub game: Match,
    /// The player's, in a game for two.
    pub side: Option<Color>,
    /// The right moves so far and their replies.
    pub line: Vec<(Move, Placed)>,
    /// For the player's turn. It stays while a wrong move is shown.
    pub advice: Option<Box<Advice>>,
    /// Where that advice is a guess, the risk of each cell that it was chosen from.
    pub risks: Option<Scores>,
    pub phase: Phase,
    /// The last move that was wrong, until the next is made.
    pub slip: Option<Slip>,
}

/// Where a move was made, and in a game for two by whom.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub cell: usize,
    pub side: Option<Color>,
}

pub(super) struct Slip {
    pub cell: usize,
    pub fault: Option<Reason>,
    /// What has been played out after it so far.
    pub sequel: Vec<Placed>,
}

pub(super) enum Phase {
    /// The engine has yet to rule: on the start, or on a move and its cell.
    Asking(Option<(Move, usize)>),
    /// The engine could not be reached. The next move asks again.
    Unanswered,
    Turn,
    Replying {
        replies: VecDeque<usize>,
        due: f64,
        ending: Option<Reason>,
    },
    Refuting {
        replies: VecDeque<usize>,
        due: f64,
    },
    Solved(Reason),
}

impl Attempt {
    pub(super) fn new(kind: &Kind, task: Task) -> Option<Attempt> {
        let game = matches::scripted(kind, &task.start.link, &task.start.moves)?;
        let (side, phase) = (game.turn(), Phase::Asking(None));
        Some(Attempt {
            task,
            game,
            side,
            line: Vec::new(),
            advice: None,
            risks: None,
            phase,
            slip: None,
        })
    }

    /// The first ruling only brings the advice, so a move need not wait for it.
    pub(super) fn takes_a_move(&self) -> bool {
        matches!(self.phase, Phase::Turn | Phase::Unanswered | Phase::Asking(None))
    }

    fn ask_about(&self, tried: Option<&Move>) -> Option<Asking<Ruling>> {
        let moves = self.line.iter().map(|(made, _)| made).chain(tried);
        let moves: Vec<String> = moves.map(Move::to_string).collect();
        self.game.kind().teaching?.tutor.ask_ruling(&self.task, &moves)
    }

    pub(super) fn question(&self) -> Option<Question<Reply>> {
        match &self.phase {
            Phase::Asking(tried) => {
                Some(self.ask_about(tried.as_ref().map(|(tried, _)| tried))?.map(Reply::Ruling))
            }
            Phase::Turn if self.risks.is_none() && self.advice.as_ref()?.is_guess => {
                Some(self.game.position().ask_scores()?.map(Reply::Scores))
            }
            _ => None,
        }
    }

    /// A move that cannot be undone would give away what is hidden, so it waits for its ruling.
    fn shows_moves_at_once(&self) -> bool {
        self.game.kind().can_undo
    }

    pub(super) fn try_move(&mut self, tried: Move, stage: &mut Stage, now: f64) {
        let mut after = self.game.position().clone();
        if after.play(&tried).is_err() {
            // The rules refuse it aloud.
            stage.play(&mut self.game, tried, now);
        } else if let Some(cell) = after.last_cell()
            && self.ask_about(Some(&tried)).is_some()
        {
            if self.shows_moves_at_once() {
                self.show(tried.clone(), stage, now);
            }
            (self.phase, self.slip) = (Phase::Asking(Some((tried, cell))), None);
        }
    }

    fn show(&mut self, next: Move, stage: &mut Stage, now: f64) {
        let before = stage.faces(&self.game);
        if self.game.play(next).is_ok() {
            stage.show_step(&self.game, before, now);
        }
    }

    /// `None` if the engine could not be reached.
    pub(super) fn take_ruling(&mut self, ruling: Option<Ruling>, stage: &mut Stage, now: f64) {
        let Phase::Asking(tried) = std::mem::replace(&mut self.phase, Phase::Unanswered) else {
            return;
        };
        let Some(ruling) = ruling else {
            if tried.is_some() && self.shows_moves_at_once() {
                self.take_back(stage, now);
            }
            return;
        };
        if let Ruling::Wrong { unlucky: Some(StartPosition { link, moves }), .. } = &ruling
            && let Some(game) = matches::scripted(self.game.kind(), link, moves)
        {
            self.game = game;
        }
        if let Some((tried, _)) = tried.clone().filter(|_| !self.shows_moves_at_once()) {
            self.show(tried, stage, now);
        }
        let (replies, ending) = match ruling {
            Ruling::Wrong { replies, fault, .. } => {
                self.slip = tried.map(|(_, cell)| Slip { cell, fault, sequel: Vec::new() });
                stage.sound(if self.game.status() == Status::Lost {
                    sound::LOSE
                } else {
                    sound::REFUSE
                });
                self.phase = Phase::Refuting { replies: replies.into(), due: now + LOOK_MS };
                return;
            }
            Ruling::Open { replies, advice } => {
                self.advice = Some(advice);
                (replies, None)
            }
            Ruling::Solved { replies, reason } => (replies, Some(reason)),
        };
        self.line.extend(tried.map(|(tried, cell)| (tried, Placed { cell, side: self.side })));
        self.go_on(replies.into(), ending, stage, now);
    }

    fn go_on(
        &mut self,
        replies: VecDeque<usize>,
        ending: Option<Reason>,
        stage: &mut Stage,
        now: f64,
    ) {
        self.phase = match ending {
            _ if !replies.is_empty() => Phase::Replying { replies, due: now + MOVE_MS, ending },
            None => Phase::Turn,
            Some(reason) if self.game.is_playing() => {
                stage.sound(sound::RIGHT);
                Phase::Solved(reason)
            }
            Some(reason) => {
                stage.sound_ending(&self.game);
                Phase::Solved(reason)
            }
        };
    }

    pub(super) fn due(&self) -> Option<f64> {
        match self.phase {
            Phase::Replying { due, .. } | Phase::Refuting { due, .. } => Some(due),
            _ => None,
        }
    }

    fn reply_on(&mut self, cell: Option<usize>, stage: &mut Stage, now: f64) -> Option<Move> {
        let (choice, settings) = (Input::Choose(cell?), Settings::default());
        let reply = self.game.position().respond(choice, &mut Hand::default(), &settings, 0)?;
        self.show(reply.clone(), stage, now);
        Some(reply)
    }

    /// Takes the step that is due.
    pub(super) fn step(&mut self, stage: &mut Stage, now: f64) {
        match std::mem::replace(&mut self.phase, Phase::Turn) {
            Phase::Replying { mut replies, ending, .. } => {
                let (cell, side) = (replies.pop_front(), self.game.turn());
                let reply = self.reply_on(cell, stage, now);
                self.line
                    .extend(reply.zip(cell).map(|(reply, cell)| (reply, Placed { cell, side })));
                self.go_on(replies, ending, stage, now);
            }
            Phase::Refuting { mut replies, .. } if !replies.is_empty() => {
                let (cell, side) = (replies.pop_front(), self.game.turn());
                self.reply_on(cell, stage, now);
                // News of a pass would hide the fault.
                stage.flash = None;
                if let Some(slip) = &mut self.slip {
                    slip.sequel.extend(cell.map(|cell| Placed { cell, side }));
                }
                let due = now + if replies.is_empty() { LOOK_MS } else { MOVE_MS };
                self.phase = Phase::Refuting { replies, due };
            }
            Phase::Refuting { .. } => self.end_refutation(stage, now),
            other => self.phase = other,
        }
    }

    pub(super) fn end_refutation(&mut self, stage: &mut Stage, now: f64) {
        self.take_back(stage, now);
        self.phase = if self.advice.is_some() { Phase::Turn } else { Phase::Asking(None) };
    }

    fn take_back(&mut self, stage: &mut Stage, now: f64) {
        let StartPosition { link, moves } = &self.task.start;
        let moves =
            format!("{moves} {}", format::join(self.line.iter().map(|(made, _)| made), " "));
        if let Some(game) = matches::scripted(self.game.kind(), link, &moves) {
            let before = stage.faces(&std::mem::replace(&mut self.game, game));
            stage.show_undo(&self.game, before, now);
        }
    }
}
