//! A game that comes by link or file may be one that is stored already. `docs/formats.md` has the rules.

use super::exchange::Imported;
use super::kind::Kind;
use super::link_error::LinkError;
use super::matches::{self, ID, Match, MatchExt};
use super::params::Params;
use super::position::Move;
use hanpan_play::{Act, By, MatchId, Notebook, Step};

/// So few moves begin many games, and do not tell which finished one a link without an id is from.
const COMMON_OPENING: usize = 4;
/// So many moves are one game's alone.
const IDENTIFYING_LENGTH: usize = 8;
/// What one link can bring: a move, and more where the other side must pass or the sender resigns.
const ONE_TURN: usize = 3;
const LONGEST_ID: usize = 64;

pub(crate) struct Arrival {
    /// The game as a match of its own.
    incoming: Match,
    /// The match that the link says it is of.
    named: Option<MatchId>,
}

pub(crate) enum Arrived {
    New(Match),
    Same(Match),
    /// The stored match, with the steps that the link adds.
    Continued(Match),
    /// The stored match, which has gone on since the link was made.
    Overtaken(Match),
}

/// How the steps that arrive compare with those of a stored match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Same,
    Continues,
    Older,
}

/// Its steps as a link has them, in which an opening is so many single moves.
fn link_steps(game: &Match) -> Option<Vec<Step<Move>>> {
    Some(matches::begin(game.kind(), &game.game_link(), 0).ok()?.steps())
}

fn compare(own: &[Step<Move>], arriving: &[Step<Move>]) -> Option<Relation> {
    match (arriving.starts_with(own), own.starts_with(arriving)) {
        (true, true) => Some(Relation::Same),
        (true, false) => Some(Relation::Continues),
        (false, true) => Some(Relation::Older),
        (false, false) => None,
    }
}

/// One player resigned while the other's move was on its way. The resignation stands.
fn crossing(stored: &Match, own: &[Step<Move>], arriving: &[Step<Move>]) -> Option<Relation> {
    let is_crossed = |resigning: &[Step<Move>], moving: &[Step<Move>]| match resigning {
        [before @ .., Step::Resign(_)] => {
            moving.strip_prefix(before).is_some_and(|crossed| crossed.len() <= ONE_TURN)
        }
        _ => false,
    };
    if stored.is_playing() {
        is_crossed(arriving, own).then_some(Relation::Continues)
    } else {
        // A friend who resigned and now moves has taken that back, which makes another game.
        let was_resigned_here = stored.played().last()?.by == By::Person;
        let is_repeat = own.last() == arriving.last() && is_crossed(arriving, own);
        (is_repeat || was_resigned_here && is_crossed(own, arriving)).then_some(Relation::Older)
    }
}

impl Arrival {
    pub(crate) fn of_link(kind: &Kind, params: &Params, seed: u64) -> Result<Arrival, LinkError> {
        let id = |id: &str| (1..=LONGEST_ID).contains(&id.len()).then(|| MatchId::new(id));
        let named = params.read(ID, "0123456789abcdef", id)?.filter(|_| !kind.is_solo());
        Ok(Arrival { incoming: matches::begin(kind, params, seed)?, named })
    }

    pub(crate) fn of_file(
        kind: &Kind,
        Imported { link, tags, tree, .. }: Imported,
        notes: String,
        seed: u64,
    ) -> Result<Arrival, LinkError> {
        let mut incoming = matches::begin_as(kind, &link, seed, |start| start.given = true)?;
        incoming.notes = notes;
        if !kind.is_solo() {
            incoming.notebook = Notebook {
                tags,
                imported: true,
                tree: tree.unwrap_or_default(),
                ..Notebook::default()
            };
            incoming.notebook.note_change(&format!("{:08x}", seed as u32));
        }
        Ok(Arrival { incoming, named: None })
    }

    pub(crate) fn kind(&self) -> &'static Kind {
        self.incoming.kind()
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.incoming.notebook.tree.has_variations()
    }

    /// A link that only says what kind of game to play is always a new one.
    pub(crate) fn may_be_stored(&self) -> bool {
        self.incoming.start().given
    }

    /// The id that it has if it is stored, or gets if that is free.
    pub(crate) fn id(&self) -> MatchId {
        let is_for_friends = self.incoming.players().is_some_and(|it| it.are_friends());
        match &self.named {
            Some(named) => named.clone(),
            None if is_for_friends && self.may_be_stored() => {
                matches::id_of_link(self.kind(), &self.incoming.game_link())
            }
            None => self.incoming.id.clone(),
        }
    }

    /// `stored` has the latest first, and includes the match that has its `id`, if there is one.
    pub(crate) fn among(self, stored: Vec<Match>) -> Arrived {
        let id = self.id();
        let is_taken = stored.iter().any(|game| game.id == id);
        let related =
            stored.into_iter().filter_map(|game| Some((self.relation(&game, is_taken)?, game)));
        let mut best = related
            .min_by_key(|(relation, game)| (self.named.as_ref() != Some(&game.id), *relation));
        if let Some((_, game)) = &mut best {
            game.notebook = game.notebook.joined(&self.incoming.notebook);
        }
        match best {
            Some((Relation::Older, game)) => Arrived::Overtaken(game),
            Some((Relation::Same, game)) => Arrived::Same(game),
            Some((Relation::Continues, game)) => {
                self.added_to(game).map_or(Arrived::New(self.incoming), Arrived::Continued)
            }
            None if is_taken => Arrived::New(self.incoming),
            None => {
                let mut new = self.incoming;
                new.id = id;
                Arrived::New(new)
            }
        }
    }

    fn relation(&self, stored: &Match, is_id_taken: bool) -> Option<Relation> {
        let incoming = &self.incoming;
        let has_other_notes = !incoming.notes.is_empty() && incoming.notes != stored.notes;
        if stored.start().shelf() != incoming.start().shelf() || has_other_notes {
            return None;
        }
        // Its lines belong to no game but its own.
        if !incoming.notebook.tree.moves.is_empty() && stored.steps() != incoming.steps() {
            return None;
        }
        let is_same_start = stored.start() == incoming.start();
        if self.kind().is_solo() {
            // A deal is a new try once the last is over.
            let is_open = stored.is_playing() || !stored.has_played();
            return (is_same_start && is_open).then_some(Relation::Same);
        }
        if stored.first_position().link() != incoming.first_position().link() {
            return None;
        }
        let (own, arriving) = (link_steps(stored)?, incoming.steps());
        if self.named.as_ref() == Some(&stored.id) {
            return compare(&own, &arriving).or_else(|| crossing(stored, &own, &arriving));
        }
        let relation = compare(&own, &arriving)?;
        let is_meant = if relation == Relation::Continues && !self.could_follow(stored, own.len()) {
            false
        } else if incoming.seating().level().is_some() {
            // A position to play against the computer is a new try once the last is over.
            is_same_start && (stored.is_playing() || relation == Relation::Same)
        } else if stored.seating().level().is_some() || stored.is_blank() {
            false
        } else if self.named.is_some() && !is_id_taken {
            // An unknown id is a new match, even if an earlier one began with the same moves.
            relation != Relation::Older
        } else {
            let telling_steps = stored.given_steps().min(COMMON_OPENING);
            relation != Relation::Older
                || stored.is_playing()
                || stored.came_by_link() && incoming.played().len() >= telling_steps
        };
        is_meant.then_some(relation)
    }

    /// Whether the link is likely the stored match's next, and not another game that opens the same way.
    fn could_follow(&self, stored: &Match, shared: usize) -> bool {
        let added = &self.incoming.steps()[shared..];
        let redone = stored.undone().iter().zip(added).take_while(|(a, b)| a.step == **b).count();
        let dropped = if redone < added.len() { stored.undone().len() - redone } else { 0 };
        let was_only_watched = self.named.is_none() && !stored.has_played();
        // Under an opening rule, one turn can be many steps.
        let actors = self.incoming.played()[shared..].chunk_by(|one, next| one.actor == next.actor);
        let is_one_turn = added.len() <= ONE_TURN || actors.count() == 1;
        dropped <= ONE_TURN && (is_one_turn || shared >= IDENTIFYING_LENGTH || was_only_watched)
    }

    fn added_to(&self, mut stored: Match) -> Option<Match> {
        let arriving = self.incoming.steps();
        // A resignation that crossed with the moves made here follows them.
        let first_added = link_steps(&stored)?.len().min(arriving.len() - 1);
        for step in arriving.into_iter().skip(first_added) {
            // Redo keeps what was taken back after it.
            let is_undone = stored.undone().first().is_some_and(|next| next.step == step);
            stored.apply(if is_undone { Act::Redo } else { Act::Step(By::Link, step) }).ok()?;
        }
        Some(stored)
    }
}
