//! Matches of the listed games: beginning one from a link, and turning one back into links.

use super::duel::players::Players;
use super::duel::sides;
use super::duel::stop::Stop;
use super::kind::Kind;
use super::link_error::LinkError;
use super::params::Params;
use super::position::{Move, Position};
use crate::ui::{format, words};
use hanpan_play::{
    Actor, Controller, MatchId, Opening, Prefix, Puzzle, Record, Rules, Seating, Start, Status,
    Step, Unreadable, fingerprint,
};
use hanpan_rules::{Color, record};

pub(crate) type Match = hanpan_play::Match<Position>;

/// The parameter that names a match in its links.
pub(crate) const ID: &str = "match";

fn open(kind: &Kind, params: &Params, seed: u64) -> Result<(Start, Opening<Position>), LinkError> {
    let opened = (kind.open)(params, seed)?;
    let (mut link, mut given, mut seating) = (opened.start, opened.given, Seating::ALL_HERE);
    let mut steps: Vec<Step<Move>> = opened.moves.iter().cloned().map(Step::Move).collect();
    let mut time_control = None;
    if let Some(duel) = &kind.duel {
        let known = format::join(duel.openings.iter().map(|it| it.id()), ", ");
        params.read("opening", &known, |id| duel.openings.iter().find(|it| it.id() == id))?;
        let players = Players::read(params)?;
        (seating, time_control) = (players.seating(), players.clock);
        if let Some(stop) = Stop::read(params)? {
            let mut end = opened.position.clone();
            if opened.moves.iter().all(|next| end.play(next).is_ok()) && end.actor().is_some() {
                steps.extend(stop.step(&end));
                (link, given) = (link.and(&stop.params()), true);
            }
        }
    }
    let start = Start { game: kind.id.to_owned(), link: link.to_string(), given };
    Ok((start, Opening { position: opened.position, steps, seating, time_control }))
}

/// Starts the match that link parameters ask for. The seed gives its id, and any shuffle.
pub(crate) fn begin(kind: &Kind, params: &Params, seed: u64) -> Result<Match, LinkError> {
    begin_as(kind, params, seed, |_| {})
}

/// As `begin`, for a match that is filed otherwise than its link would be.
pub(crate) fn begin_as(
    kind: &Kind,
    params: &Params,
    seed: u64,
    amend: impl FnOnce(&mut Start),
) -> Result<Match, LinkError> {
    let (mut start, opening) = open(kind, params, seed)?;
    amend(&mut start);
    Ok(Match::new(MatchId::from_bits(seed), start, opening).expect("a link's moves are legal"))
}

/// A link's position for the analysis board alone. It has the same id whenever it is opened.
pub(crate) fn for_analysis(kind: &Kind, params: &Params) -> Result<Match, LinkError> {
    let link = begin(kind, params, 0)?.game_link().with_flag("analysis", true);
    let amend = |start: &mut Start| (start.link, start.given) = (link.to_string(), true);
    let mut game = begin_as(kind, &link, 0, amend)?;
    game.id = id_of_link(kind, &link);
    Ok(game)
}

pub(crate) fn resume(record: &Record) -> Result<Match, Unreadable> {
    let unknown = || Unreadable::Damaged(format!("there is no game {}", record.start.game));
    let kind = super::named(&record.start.game).ok_or_else(unknown)?;
    if record.start.is_far() != record.far.is_some() {
        return Err(Unreadable::Damaged("its far player is missing".to_owned()));
    }
    let opened = open(kind, &Params::parse(&record.start.link), 0);
    let (_, opening) = opened.map_err(|error| Unreadable::Damaged(error.to_string()))?;
    Match::resume(record, opening)
}

/// The record with a summary that can be trusted: its own, or one derived from its log.
pub(crate) fn summarised(record: Record) -> Result<Record, Unreadable> {
    match (&record.summary, super::named(&record.start.game)) {
        (Some(_), Some(_)) => Ok(record),
        _ => {
            let summary = resume(&record)?.to_record(Prefix::EMPTY).summary;
            Ok(Record { summary, ..record })
        }
    }
}

/// A link's game after some more moves, with spaces between, as figures, lessons and puzzles give them.
pub(crate) fn scripted(kind: &Kind, link: &str, moves: &str) -> Option<Match> {
    let mut game = begin(kind, &Params::parse(link), 0).ok()?;
    for text in moves.split_ascii_whitespace() {
        game.play(game.position().read_move(text)?).ok()?;
    }
    game.id = id_of_link(kind, &game.game_link());
    Some(game)
}

/// The id of a match that began with a link which names none. It is the same on every device.
pub(crate) fn id_of_link(kind: &Kind, link: &Params) -> MatchId {
    MatchId::new(&fingerprint(&format!("{}?{link}", kind.id)))
}

/// As the start states them.
fn terms(game: &Match) -> Option<Players> {
    game.kind().duel.as_ref()?;
    Players::read(&game.start_params()).ok()
}

/// With the colour that the player's seat has now.
fn players_in(game: &Match, seating: Seating) -> Option<Players> {
    // To an onlooker, neither side is "you".
    let is_watched = game.far().is_some_and(|far| far.own_seat().is_none());
    let seating =
        if is_watched { Seating { opponent: Controller::Here, ..seating } } else { seating };
    let (players, side) = (terms(game)?.seated(seating), game.position().color_of(seating.own)?);
    Some(Players { side, is_swapped: side != players.side, ..players })
}

pub(crate) trait MatchExt {
    fn kind(&self) -> &'static Kind;
    fn start_params(&self) -> Params;
    /// The side to move, in a game for two.
    fn turn(&self) -> Option<Color>;
    /// How it ended, if that was not on the board.
    fn stopped(&self) -> Option<Stop>;
    fn resigned_color(&self) -> Option<Color>;
    fn is_playing(&self) -> bool;
    /// Whether the player has lost, and not to a friend at this device.
    fn is_defeat(&self) -> bool;
    /// Who plays now, and on what terms. `None` in a solo game.
    fn players(&self) -> Option<Players>;
    /// Parameters for another match like this one.
    fn again(&self) -> Params;
    /// The position and how it came about, without who plays it.
    fn game_link(&self) -> Params;
    /// What is sent to another player.
    fn shared_link(&self) -> Params;
    /// The parameters of the matches among which its result is compared.
    fn variant(&self) -> Params;
    /// In a game for two, the pieces that were placed: no choice or resignation counts.
    fn move_count(&self) -> usize;
    fn to_record(&self, omitted: Prefix) -> Record;
    /// The same start with other steps, to be looked at. `None` if one is illegal.
    fn along(&self, steps: Vec<Step<Move>>, seating: Seating) -> Option<Match>;
    /// After so many of its steps, with no computer to play it.
    fn branch(&self, ply: usize) -> Match;
    /// Whether it can still be finished, and has had no help so far.
    fn can_be_helped(&self) -> bool;
    /// Against a far player there are no hints and no analysis until the end.
    fn forbids_help(&self) -> bool;
    /// Of the sides that people played, those that were the player's.
    fn own_sides(&self) -> Vec<Color>;
    /// Whether the player says that neither side was theirs. Its review then covers both.
    fn is_of_others(&self) -> bool;
    /// What its record calls a side, or else what the screen does.
    fn name_of(&self, color: Color) -> String;
    /// The steps that stand, each resignation with its seat.
    fn steps(&self) -> Vec<Step<Move>>;
    /// The present position, to come back to.
    fn puzzle(&self, today: usize) -> Puzzle;
}

impl MatchExt for Match {
    fn kind(&self) -> &'static Kind {
        super::named(&self.start().game).expect("a match is begun only of a listed game")
    }

    fn start_params(&self) -> Params {
        Params::parse(&self.start().link)
    }

    fn turn(&self) -> Option<Color> {
        match self.actor()? {
            Actor::Seat(seat) => self.position().color_of(seat),
            Actor::Dealer => (!self.kind().is_solo()).then_some(Color::Black),
        }
    }

    fn stopped(&self) -> Option<Stop> {
        match (&self.stop()?.step, self.status().winner()) {
            (Step::Resign(_), Some(winner)) => Some(Stop::Resigned(!winner)),
            (Step::Timeout(_), Some(winner)) => Some(Stop::OutOfTime(!winner)),
            (Step::Draw, _) => Some(Stop::DrawAgreed),
            _ => None,
        }
    }

    fn resigned_color(&self) -> Option<Color> {
        if let Stop::Resigned(loser) = self.stopped()? { Some(loser) } else { None }
    }

    fn is_playing(&self) -> bool {
        self.status() == Status::Playing
    }

    fn is_defeat(&self) -> bool {
        let is_beaten = |it: Players| !it.are_friends() && self.status().winner() == Some(!it.side);
        self.status() == Status::Lost || self.players().is_some_and(is_beaten)
    }

    fn players(&self) -> Option<Players> {
        players_in(self, self.seating())
    }

    fn again(&self) -> Params {
        self.players().map(Players::params).unwrap_or_default().and(&self.position().again())
    }

    fn game_link(&self) -> Params {
        self.position().link().and(&self.stopped().map(Stop::params).unwrap_or_default())
    }

    fn shared_link(&self) -> Params {
        let (kind, link) = (self.kind(), self.game_link());
        if kind.is_solo() {
            link
        } else if link.is_empty() {
            // A bare route would resume the other player's own game.
            link.with("vs", &"human")
        } else if self.is_blank()
            || self.start().daily().is_some()
            || self.id == id_of_link(kind, &link)
        {
            link
        } else {
            Params::default().with(ID, &self.id).and(&link)
        }
    }

    fn variant(&self) -> Params {
        let players = players_in(self, self.counted_seating()).map(Players::variant);
        players.unwrap_or_default().and(&self.position().variant())
    }

    fn move_count(&self) -> usize {
        self.position().contest().map_or(self.played().len(), |it| it.placements().len())
    }

    fn to_record(&self, omitted: Prefix) -> Record {
        let mut record = self.record(omitted, self.variant().to_string());
        if let Some(summary) = &mut record.summary {
            summary.moves = self.move_count();
        }
        record
    }

    fn along(&self, steps: Vec<Step<Move>>, seating: Seating) -> Option<Match> {
        let position = self.first_position().clone();
        let opening = Opening { position, steps, seating, time_control: None };
        Match::new(self.id.clone(), self.start().clone(), opening).ok()
    }

    fn branch(&self, ply: usize) -> Match {
        let steps = self.steps().into_iter().take(ply).collect();
        self.along(steps, Seating::ALL_HERE).expect("a step that was legal stays legal")
    }

    fn can_be_helped(&self) -> bool {
        self.is_playing() && self.helps() == 0 && !self.start().is_analysis()
    }

    fn forbids_help(&self) -> bool {
        self.far().is_some() && self.is_playing()
    }

    fn own_sides(&self) -> Vec<Color> {
        let own = self.players().filter(|it| it.is_far()).map(|it| vec![it.side]);
        let told = self.notebook.sides.clone().filter(|_| !self.is_of_others());
        own.or(told).unwrap_or(Color::BOTH.into())
    }

    fn is_of_others(&self) -> bool {
        self.notebook.sides.as_ref().is_some_and(Vec::is_empty)
    }

    fn name_of(&self, color: Color) -> String {
        let named = record::Players::of(&self.notebook.tags);
        let named = if color == Color::Black { named.black } else { named.white };
        let seated = match self.players().filter(|_| !self.start().is_analysis()) {
            Some(players) => players.name(color).unwrap_or(words::YOU.text()),
            None => sides::name(color).text(),
        };
        named.filter(|_| self.seating().level().is_none()).unwrap_or(seated.to_owned())
    }

    fn steps(&self) -> Vec<Step<Move>> {
        let step = |taken: &hanpan_play::Taken<Move>| match (&taken.step, taken.actor) {
            (Step::Resign(_), Actor::Seat(seat)) => Step::Resign(Some(seat)),
            (step, _) => step.clone(),
        };
        self.played().iter().map(step).collect()
    }

    fn puzzle(&self, today: usize) -> Puzzle {
        // The moves that a link makes are among the steps too.
        let left_out = ["moves", "first", "vs", "clock", "daily", "easy"];
        let mut link = self.start_params().without(&left_out).without(&Stop::PARAMETERS);
        if let Some(players) = terms(self).filter(|it| it.gives_handicap) {
            link = link.without(&["gives"]).with("as", &players.favoured().name());
        }
        Puzzle::new(self.kind().id, link.to_string(), format::join(self.steps(), " "), today)
    }
}
