//! A level on a clock.

#[expect(dead_code)]
mod asking;

use asking::ask;
use hanpan_ai::Engine;
use serde_json::json;

#[test]
fn a_level_plays_as_ever_until_its_time_has_passed_and_then_at_once() {
    let games: [(&str, u8, &str, &[u8]); 2] = [
        ("reversi", 9, "f5d6c3d3c4f4f6f3e6e7d7g6", include_bytes!("../data/reversi.weights")),
        ("omok", 10, "d8d7i10d6", include_bytes!("../data/omok.weights")),
    ];
    for (game, level, text, weights) in games {
        let mut engine = Engine::default();
        engine.load(game, weights).unwrap();
        let mut within = |ms: Option<u64>| {
            let request =
                json!({ "game": game, "op": "move", "text": text, "level": level, "within": ms });
            ask(&mut engine, &request)
        };
        let unhurried = within(None);
        assert_eq!(within(Some(1_000_000)), unhurried);
        for ms in [0, 1, 5] {
            let hurried = within(Some(ms));
            assert!(hurried["nodes"].as_u64().unwrap() * 4 < unhurried["nodes"].as_u64().unwrap());
            let text = format!("{text}{}", hurried["move"].as_str().unwrap());
            let read =
                ask(&mut Engine::default(), &json!({ "game": game, "op": "read", "text": text }));
            assert_eq!(read["status"], "playing", "{read}");
        }
    }
}
