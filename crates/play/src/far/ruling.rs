//! Which line stands, given what the two players have stated.

use super::statement::{Item, Statement, Word};
use crate::clock::Ms;
use crate::event::{Act, By, Step};
use crate::matches::Match;
use crate::rules::{Actor, Rules};
use crate::seat::Seat;
use std::cmp::Reverse;

/// Offers end once the line has so many items that are no move on the board, so that the rest of
/// any game still fits into a statement.
const MOST_ASIDES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    TakeBack,
}

/// One player sent two different moves for a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub seat: Seat,
    /// The move's number, from 1.
    pub number: usize,
    pub stands: String,
    pub dropped: String,
    /// The statement that has the other move. It is passed on, so that both players know.
    pub(super) proof: Statement,
}

/// A line that the rules allow, and where it leaves things.
#[derive(Clone, Default)]
pub(super) struct Ruling {
    pub line: Vec<Item>,
    pub offer: Option<(Seat, Offer)>,
    /// Each may make one offer a position.
    has_offered: [bool; 2],
    /// How often the position has changed.
    pub changes: usize,
    /// The latest.
    pub conflict: Option<Conflict>,
}

/// A move that a statement has where it leaves the line. It may turn out to be the one that stands.
struct Rival<'a> {
    /// The place in the line.
    at: usize,
    seat: Seat,
    number: usize,
    text: &'a String,
    statement: &'a Statement,
}

/// An item that the rules, the clock or the offers do not allow.
struct NotAllowed;

/// Of items that cross on their way, the weightier stands.
fn weight(item: &Item) -> u8 {
    match item {
        Item::Word(_, Word::No | Word::Back | Word::Draw) => 0,
        Item::Word(_, Word::Timeout) => 1,
        Item::Move { .. } => 2,
        Item::Word(_, Word::Yes) => 3,
        Item::Word(_, Word::Resign) => 4,
    }
}

fn is_offer_or_refusal(item: &Item) -> bool {
    matches!(item, Item::Word(_, Word::No | Word::Back | Word::Draw))
}

/// The move that is made in the position where some items begin.
fn first_move(items: &[Item]) -> Option<&String> {
    match items.iter().find(|item| !is_offer_or_refusal(item))? {
        Item::Move { text, .. } => Some(text),
        Item::Word(..) => None,
    }
}

/// The host deals a random opening.
fn mover<R: Rules>(game: &Match<R>, host: Seat) -> Option<Seat> {
    Some(if let Actor::Seat(seat) = game.actor()? { seat } else { host })
}

fn author<R: Rules>(item: &Item, game: &Match<R>, host: Seat) -> Option<Seat> {
    if let Item::Word(seat, _) = item { Some(*seat) } else { mover(game, host) }
}

/// After how many steps a seat last moved, if that was not in the start.
fn last_turn<R: Rules>(game: &Match<R>, seat: Seat) -> Option<usize> {
    let ply = game.played().iter().rposition(|taken| taken.actor == Actor::Seat(seat))?;
    (ply >= game.given_steps()).then_some(ply)
}

impl Ruling {
    /// Plays what stands into a match that has had no event. `stated` is by seat.
    pub(super) fn of<R: Rules>(
        game: &mut Match<R>,
        host: Seat,
        mut stated: [Vec<&Statement>; 2],
    ) -> Ruling {
        let (mut ruling, mut rivals) = (Ruling::default(), Vec::new());
        while let Some(mover) = mover(game, host) {
            let (at, number) = (ruling.line.len(), game.played().len() + 1);
            let before = (stated[mover as usize].len() > 1).then(|| game.position().clone());
            let candidates = ruling.candidates(game, host, &stated);
            let Some(item) = candidates.into_iter().find(|it| ruling.take(game, it).is_ok()) else {
                break;
            };
            let is_on_line = |statement: &&Statement| statement.line.get(at) == Some(item);
            let diverging = stated[mover as usize].iter().filter(|it| !is_on_line(it));
            rivals.extend(diverging.filter_map(|statement| {
                let (text, mut position) =
                    (first_move(statement.line.get(at..)?)?, before.clone()?);
                let is_legal = position.play(&position.read_move(text)?).is_ok();
                is_legal.then_some(Rival { at, seat: mover, number, text, statement })
            }));
            stated.iter_mut().for_each(|statements| statements.retain(is_on_line));
        }
        ruling.conflict = rivals.iter().rev().find_map(|rival| ruling.conflict_with(rival));
        ruling
    }

    fn conflict_with(&self, rival: &Rival) -> Option<Conflict> {
        let stands = first_move(&self.line[rival.at..]).filter(|&it| it != rival.text)?;
        Some(Conflict {
            seat: rival.seat,
            number: rival.number,
            stands: stands.clone(),
            dropped: rival.text.clone(),
            proof: rival.statement.clone(),
        })
    }

    /// The items for the next place that their own authors have stated, the one to try first first.
    ///
    /// One that the other player has acknowledged comes before all else, so nobody can take back what
    /// was seen. Then it goes by the weightiest that its author went on to say, so that an offer cannot
    /// displace the move that followed another.
    fn candidates<'a, R: Rules>(
        &self,
        game: &Match<R>,
        host: Seat,
        stated: &[Vec<&'a Statement>; 2],
    ) -> Vec<&'a Item> {
        let at = self.line.len();
        let mut runs: Vec<(Seat, &[Item])> = Vec::new();
        for seat in Seat::BOTH {
            let rests = stated[seat as usize].iter().filter_map(|it| it.line.get(at..));
            let own = rests
                .filter(|it| it.first().is_some_and(|it| author(it, game, host) == Some(seat)));
            runs.extend(own.map(|rest| (seat, rest)));
        }
        if runs.iter().any(|(_, rest)| rest[0] != runs[0].1[0]) {
            runs.sort_by_cached_key(|&(seat, rest)| {
                let is_seen =
                    stated[!seat as usize].iter().any(|it| it.line.get(at) == rest.first());
                Reverse((is_seen, self.weight_of_run(game, host, seat, rest), &rest[0]))
            });
        }
        runs.into_iter().map(|(_, rest)| &rest[0]).collect()
    }

    /// As far as the items are a seat's own, and allowed.
    fn weight_of_run<R: Rules>(
        &self,
        game: &Match<R>,
        host: Seat,
        seat: Seat,
        items: &[Item],
    ) -> Option<u8> {
        let (mut ruling, mut game) = (self.clone(), game.clone());
        let is_taken = |item: &&Item| {
            author(item, &game, host) == Some(seat) && ruling.take(&mut game, item).is_ok()
        };
        items.iter().take_while(is_taken).map(weight).max()
    }

    /// Whether a seat may say a word now.
    pub(super) fn allows<R: Rules>(&self, game: &Match<R>, seat: Seat, word: Word) -> bool {
        let may_offer = self.offer.is_none()
            && !self.has_offered[seat as usize]
            && self.line.len() < game.played().len() + MOST_ASIDES;
        game.actor().is_some()
            && match word {
                Word::Yes | Word::No => self.offer.is_some_and(|(offerer, _)| offerer != seat),
                Word::Back => may_offer && last_turn(game, seat).is_some(),
                Word::Draw => may_offer,
                Word::Timeout => {
                    game.time_control().is_some() && game.actor() == Some(Actor::Seat(seat))
                }
                Word::Resign => true,
            }
    }

    /// An item that is refused changes nothing.
    fn take<R: Rules>(&mut self, game: &mut Match<R>, item: &Item) -> Result<(), NotAllowed> {
        match *item {
            Item::Move { ref text, spent } => self.take_move(game, text, spent)?,
            Item::Word(seat, word) if self.allows(game, seat, word) => {
                self.take_word(game, seat, word)
            }
            Item::Word(..) => return Err(NotAllowed),
        }
        self.line.push(item.clone());
        Ok(())
    }

    fn take_move<R: Rules>(
        &mut self,
        game: &mut Match<R>,
        text: &str,
        spent: Ms,
    ) -> Result<(), NotAllowed> {
        let next = game.position().read_move(text).filter(|next| next.to_string() == text);
        let (next, actor) = next.zip(game.actor()).ok_or(NotAllowed)?;
        let (by, banked) = match actor {
            Actor::Seat(seat) => (source(game, seat), game.time_banked(seat)),
            Actor::Dealer => (By::Engine, None),
        };
        let is_in_time = match banked {
            Some(left) => spent < left,
            None => spent == 0,
        };
        if !is_in_time {
            return Err(NotAllowed);
        }
        let clock_ms = game.clock_ms;
        game.clock_ms = clock_ms.saturating_add(spent);
        if game.apply(Act::Step(by, Step::Move(next))).is_err() {
            game.clock_ms = clock_ms;
            return Err(NotAllowed);
        }
        // A draw is offered with a move, and is declined by one.
        self.offer =
            self.offer.filter(|&(seat, it)| it == Offer::Draw && actor == Actor::Seat(seat));
        self.note_change();
        Ok(())
    }

    fn take_word<R: Rules>(&mut self, game: &mut Match<R>, seat: Seat, word: Word) {
        let by = source(game, seat);
        match (word, self.offer.take()) {
            (Word::Back | Word::Draw, _) => {
                let offer = if word == Word::Draw { Offer::Draw } else { Offer::TakeBack };
                (self.offer, self.has_offered[seat as usize]) = (Some((seat, offer)), true);
            }
            (Word::Yes, Some((asker, Offer::TakeBack))) => {
                let ply = last_turn(game, asker).expect("only who has moved may ask to go back");
                while game.played().len() > ply {
                    game.note(Act::Undo);
                }
                self.note_change();
            }
            (Word::Yes, _) => game.note(Act::Step(by, Step::Draw)),
            (Word::No, _) => {}
            (Word::Timeout, _) => game.note(Act::Step(by, Step::Timeout(seat))),
            (Word::Resign, _) => game.note(Act::Step(by, Step::Resign(Some(seat)))),
        }
    }

    fn note_change(&mut self) {
        self.has_offered = [false; 2];
        self.changes += 1;
    }
}

fn source<R: Rules>(game: &Match<R>, seat: Seat) -> By {
    if seat == game.seating().own { By::Person } else { By::Link }
}
