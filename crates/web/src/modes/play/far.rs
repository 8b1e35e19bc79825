//! Shows and says what has happened in a far game.

use super::mode::Play;
use crate::games::duel::sides;
use crate::games::far::words;
use crate::games::matches::{Match, MatchExt};
use crate::modes::stage::Stage;
use crate::ui::sound;
use crate::ui::text::Phrase;
use hanpan_play::far::{Far, Offer, Reaction, Role};
use hanpan_play::{By, Seat};

const REACTION_MS: f64 = 4000.0;

pub(crate) fn reaction_name(reaction: Reaction) -> Phrase {
    match reaction {
        Reaction::Smile => words::SMILE,
        Reaction::Bravo => words::BRAVO,
        Reaction::Wow => words::WOW,
        Reaction::Hmm => words::HMM,
        Reaction::Oops => words::OOPS,
        Reaction::Heart => words::HEART,
    }
}

/// As the player who must answer reads it.
pub(crate) fn question(offer: Offer) -> Phrase {
    match offer {
        Offer::Draw => words::THEY_OFFER_DRAW,
        Offer::TakeBack => words::THEY_ASK_BACK,
    }
}

impl Play {
    pub(crate) fn change_far(
        &mut self,
        change: impl FnOnce(&mut Match),
        stage: &mut Stage,
        now: f64,
    ) {
        let (faces, steps, before) =
            (stage.faces(&self.game), self.game.steps(), self.game.far().cloned());
        change(&mut self.game);
        let steps_now = self.game.steps();
        if steps_now.len() < steps.len() && steps.starts_with(&steps_now) {
            stage.show_undo(&self.game, faces, now);
            stage.show_message(words::TAKEN_BACK.to_string(), now);
        } else if steps_now != steps {
            self.show_step(faces, stage, now);
        }
        if let Some((before, after)) = before.zip(self.game.far().cloned()) {
            self.tell_of_others(&before, &after, steps.len(), stage, now);
            self.show_reactions(&before, &after, stage, now);
            stage.is_stale |= before.role() != after.role();
        }
        self.mind_clock(stage, now);
    }

    fn tell_of_others(
        &self,
        before: &Far,
        after: &Far,
        steps_before: usize,
        stage: &mut Stage,
        now: f64,
    ) {
        let Some(own) = after.own_seat() else {
            if before.own_seat().is_some() {
                stage.announce(words::SEAT_TAKEN.to_string(), now);
            }
            return;
        };
        if after.role() == Role::Host && after.has_guest() && !before.has_guest() {
            stage.sound(sound::RIGHT);
            stage.announce(words::JOINED.to_string(), now);
        }
        if after.decliner() == Some(!own) && before.decliner().is_none() {
            stage.announce(words::DECLINED.to_string(), now);
        }
        let had_asked_back = before.offer() == Some((own, Offer::TakeBack));
        if had_asked_back
            && after.offer().is_none()
            && self.game.played().len() > steps_before
            && self.game.played().last().is_some_and(|it| it.by == By::Link)
        {
            stage.announce(words::MOVED_INSTEAD.to_string(), now);
        }
        if let Some((_, offer)) =
            after.offer().filter(|it| it.0 != own && before.offer() != Some(*it))
        {
            stage.sound(sound::KNOCK);
            stage.say(question(offer).to_string());
        }
        if after.wants_another(!own) && !before.wants_another(!own) {
            stage.sound(sound::KNOCK);
            stage.say(words::THEY_WANT_MORE.to_string());
        }
    }

    fn show_reactions(&mut self, before: &Far, after: &Far, stage: &mut Stage, now: f64) {
        for seat in Seat::BOTH {
            if let Some((_, reaction)) =
                after.reaction(seat).filter(|it| Some(*it) > before.reaction(seat))
            {
                self.reactions[seat as usize] = Some((reaction, now + REACTION_MS));
                stage.sound(sound::POP);
                stage.say(reaction_name(reaction).to_string());
            }
        }
    }

    pub(crate) fn announce_next_game(&self, stage: &mut Stage, now: f64) {
        if let Some(players) = self.game.players() {
            stage.sound(sound::RESTART);
            // Where colours are chosen, the opening's own sentence says who begins.
            if !players.choose_colors() {
                stage.announce(words::NEXT_GAME.with(&[&sides::name(players.side)]), now);
            }
        }
    }
}
