//! Omok's requests.

use crate::records;
use hanpan_protocol::{Answer, Error, Request, json};
use hanpan_rules::Color;
use hanpan_rules::omok::{self, Game, Rule, Setup};

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let rule = Rule::ALL[request.choice("rule", &Rule::ALL.map(Rule::name))?];
    let (game, about) = match records::draft(request, omok::read)? {
        Some((draft, about)) => (Game::replay(&draft, rule), about),
        None => (Game::from_move_string(Setup::EMPTY, "", rule), json!({})),
    };
    let game = game.map_err(records::refuse)?;
    let stones = |color| game.start().stones(color).map(|point| point.to_string()).collect();
    let [black, white]: [String; 2] = Color::BOTH.map(stones);
    let mut answer = records::standing(game.position().turn(), game.position().outcome(), about);
    answer["moves"] = game.move_string().into();
    answer["forbidden"] = game.position().forbidden().map(|point| point.to_string()).collect();
    answer["start"] = json!({ "black": black, "white": white, "turn": game.start().turn.name() });
    Ok(answer)
}
