//! The record readers. What one reads is written in each format, and must read back the same.

use hanpan_rules::record::Source;
use hanpan_rules::{Color, mines, omok, reversi, slide};

fn source(text: &str) -> Source<'_> {
    Source::new(text.as_bytes()).unwrap()
}

pub(crate) fn feed(input: &[u8]) {
    let Ok(given) = Source::new(input) else { return };
    for likeness in [reversi::likeness, omok::likeness, mines::likeness, slide::likeness] {
        likeness(&given);
    }
    let resigned = Color::BOTH.get(input.len() % 3).copied();
    let drafts = reversi::read(&given).unwrap_or_default();
    for game in drafts.iter().take(3).filter_map(|draft| reversi::Game::replay(draft).ok()) {
        for text in
            [game.to_pgn_with(resigned), game.to_ggf_with(resigned), game.to_sgf_with(resigned)]
        {
            let draft = &reversi::read(&source(&text)).unwrap()[0];
            assert_eq!(draft.resigned(), resigned, "{text}");
            let again = reversi::Game::replay(draft).unwrap();
            assert_eq!(
                (again.position(), again.moves()),
                (game.position(), game.moves()),
                "{text}"
            );
        }
    }
    for draft in omok::read(&given).unwrap_or_default().iter().take(3) {
        let rule = omok::Rule::ALL[input.len() % omok::Rule::ALL.len()];
        if let Ok(game) = omok::Game::replay(draft, rule) {
            let again =
                omok::Game::replay(&omok::read(&source(&game.to_sgf())).unwrap()[0], rule).unwrap();
            assert_eq!((again.position(), again.moves()), (game.position(), game.moves()));
        }
    }
    if let Ok((field, _)) = mines::read(&given) {
        assert_eq!(mines::read(&Source::new(&field.to_mbf()).unwrap()).unwrap().0, field);
        assert_eq!(mines::read(&source(&field.rows().join("\n"))).unwrap().0, field);
    }
    if let Ok((board, _)) = slide::read(&given) {
        assert_eq!(slide::read(&source(&board.to_string())).unwrap().0, board);
    }
}
