//! The engine's turn at the table.

use super::{Effect, Table};
use crate::game::Fallback;
use crate::words;

/// An answer is held this long, so that the player's own move is seen to land first.
const SHORTEST_THOUGHT_MS: f64 = 550.0;

/// Any change of the position puts it back to `Idle`, which is why a late answer is never played.
#[derive(Debug, Default, PartialEq)]
pub(crate) enum Thinking {
    #[default]
    Idle,
    Asked {
        ticket: u32,
        since: f64,
    },
    Answered {
        notation: String,
        due: f64,
    },
    /// The engine answered with no move.
    Declined,
    Failed,
}

impl Thinking {
    pub(crate) fn ticket(&self) -> Option<u32> {
        if let Thinking::Asked { ticket, .. } = self { Some(*ticket) } else { None }
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self, Thinking::Declined | Thinking::Failed)
    }

    pub(super) fn due(&self) -> Option<f64> {
        if let Thinking::Answered { due, .. } = self { Some(*due) } else { None }
    }
}

impl Table {
    /// Whether the next move is the engine's.
    pub(crate) fn waits_for_engine(&self) -> bool {
        self.is_live() && self.session.game.request().is_some()
    }

    /// Whether a solo game waits for its board.
    pub(crate) fn is_dealing(&self) -> bool {
        self.session.kind().solo && self.waits_for_engine()
    }

    pub(crate) fn fallback(&self) -> Option<Fallback> {
        self.session
            .game
            .fallback(self.thinking == Thinking::Declined)
            .filter(|_| self.thinking.has_failed())
    }

    /// The engine does no work for a hidden tab.
    pub(crate) fn is_attended(&self) -> bool {
        self.is_live() && !self.away
    }

    /// What to ask the engine, if it has not been asked yet.
    pub(crate) fn due_request(&self) -> Option<String> {
        let request = self
            .session
            .game
            .request()
            .filter(|_| self.is_attended() && self.thinking == Thinking::Idle)?;
        // The game's own seed, so that a reload or an undo meets the same reply.
        let seed = self
            .session
            .record
            .id
            .bytes()
            .fold(0u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        Some(format!(r#""game":"{}","seed":{seed},{request}"#, self.session.kind().id))
    }

    /// Takes the engine's move, or `None` if it failed.
    pub(crate) fn take_reply(&mut self, answered: u32, notation: Option<String>, now: f64) {
        let Thinking::Asked { ticket, since } = self.thinking else { return };
        match notation {
            _ if ticket != answered => {}
            Some(notation) if notation.is_empty() => self.fail(Thinking::Declined),
            Some(notation) => {
                let due = if self.is_dealing() { now } else { since + SHORTEST_THOUGHT_MS };
                self.thinking = Thinking::Answered { notation, due };
                self.play_reply(now);
            }
            None => self.fail(Thinking::Failed),
        }
    }

    pub(super) fn play_reply(&mut self, now: f64) {
        if self.thinking.due().is_some_and(|due| due <= now)
            && let Thinking::Answered { notation, .. } = std::mem::take(&mut self.thinking)
        {
            self.mind_clock(now);
            let before = self.session.game.faces();
            match self.session.reply(notation) {
                Some(played) => self.show_move(played, before, now),
                None => self.fail(Thinking::Failed),
            }
        }
    }

    fn fail(&mut self, how: Thinking) {
        self.thinking = how;
        let why = self.fallback().map_or(words::ENGINE_FAILED, |fallback| fallback.why);
        self.effects.push(Effect::Say(why.to_string()));
    }
}
