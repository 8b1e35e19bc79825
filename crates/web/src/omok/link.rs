//! Omok's link parameters.

use super::{FOUL_MARK, Omok, rule};
use crate::duel::{self, Players};
use crate::game::Opening;
use crate::params::Params;
use crate::words;
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Point, Setup};

/// A handicap's points: f10, j6, j10 and f6. Any two can share a five, and no three can.
const FREE_STONES: [(usize, usize); 4] = [(5, 5), (9, 9), (9, 5), (5, 9)];

pub(super) fn open(params: &Params, _: u64) -> Result<Opening, String> {
    let mut players = Players::read(params)?;
    let rule = rule::read(params)?;
    let explain = |error| words::explain(&error);
    let mut setup = Setup::EMPTY;
    for color in Color::BOTH {
        setup.add_stones(params.get(color.name()).unwrap_or(""), color).map_err(explain)?;
    }
    setup.turn = duel::read_side(params, "turn")?.unwrap_or(setup.natural_turn());
    let stated = setup.clone();
    for &(x, y) in FREE_STONES.iter().take(players.handicap.into()) {
        Point::at(x, y)
            .inspect(|&point| setup.put(point, setup.stone(point).or(Some(players.side))));
    }
    let unplayed = Game::new(setup.clone(), rule).map_err(|error| explain(error.into()))?;
    let game =
        Game::from_move_string(setup, params.get("moves").unwrap_or(""), rule).map_err(explain)?;
    let mut moves: Vec<String> = game.moves().iter().map(|(point, _)| point.to_string()).collect();
    if let Some(last) = moves.last_mut().filter(|_| game.foul().is_some()) {
        last.push(FOUL_MARK);
    }
    players.balanced &= *game.start() == Setup::EMPTY && moves.is_empty();
    Ok(Opening {
        game: Box::new(Omok::new(unplayed, players)),
        start: position(rule::with(players.params(), rule), &stated)
            .with("moves", &game.move_string()),
        given: stated != Setup::EMPTY || !moves.is_empty(),
        moves,
    })
}

/// Adds a set-up, unless it is the empty board.
pub(super) fn position(mut params: Params, setup: &Setup) -> Params {
    if *setup != Setup::EMPTY {
        for color in Color::BOTH {
            let stones: String = setup.stones(color).map(|p| p.to_string()).collect();
            params.set(color.name(), &stones);
        }
        params.set("turn", &setup.turn.name());
    }
    params
}
