//! Omok's link parameters.

use super::{FOUL_MARK, Omok, rule};
use crate::game::Opening;
use crate::params::Params;
use crate::{duel, words};
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Setup};

pub(super) fn open(params: &Params, _: u64) -> Result<Opening, String> {
    params.read("vs", "human", |opponent| (opponent == "human").then_some(()))?;
    let rule = rule::read(params)?;
    let explain = |error| words::explain(&error);
    let mut setup = Setup::EMPTY;
    for color in Color::BOTH {
        setup.add_stones(params.get(color.name()).unwrap_or(""), color).map_err(explain)?;
    }
    setup.turn = duel::read_side(params, "turn")?.unwrap_or(setup.natural_turn());
    let unplayed = Game::new(setup.clone(), rule).map_err(|error| explain(error.into()))?;
    let game =
        Game::from_move_string(setup, params.get("moves").unwrap_or(""), rule).map_err(explain)?;
    let mut moves: Vec<String> = game.moves().iter().map(|(point, _)| point.to_string()).collect();
    if let Some(last) = moves.last_mut().filter(|_| game.foul().is_some()) {
        last.push(FOUL_MARK);
    }
    let given = *game.start() != Setup::EMPTY || !moves.is_empty();
    Ok(Opening { game: Box::new(Omok::new(unplayed)), start: write(&game), moves, given })
}

pub(super) fn write(game: &Game) -> Params {
    let mut params = rule::params(game.position().rule());
    if *game.start() != Setup::EMPTY {
        for color in Color::BOTH {
            let stones: String = game.start().stones(color).map(|p| p.to_string()).collect();
            params.set(color.name(), &stones);
        }
        params.set("turn", &game.start().turn.name());
    }
    params.with("moves", &game.move_string())
}
