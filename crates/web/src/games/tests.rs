//! What must hold of every listed game.

use super::matches::{self, MatchExt};
use super::params::Params;
use super::view::View;
use super::{GAMES, named};
use crate::board::layout::{Layout, Room};
use crate::board::recording_pen::RecordingPen;
use crate::board::scene::Scene;
use crate::ui::settings::Settings;
use hanpan_play::Rules;

fn begin(game: &str, link: &str, seed: u64) -> Result<matches::Match, String> {
    matches::begin(named(game).unwrap(), &Params::parse(link), seed).map_err(|it| it.to_string())
}

fn painted(game: &matches::Match) -> (Layout, RecordingPen) {
    let (settings, pen) = (Settings::default(), RecordingPen::default());
    let room = Room { width: 400.0, height: 400.0, ratio: 1.0 };
    let layout = Layout::fit(game.position().grid(&settings), room);
    game.position().paint(&Scene::still(&layout, &settings), View::PLAIN, &pen);
    (layout, pen)
}

#[test]
fn every_figure_is_a_legal_position() {
    for kind in GAMES {
        for figure in kind.how_to_play.iter().map(|(figure, _)| figure).chain([&kind.cover]) {
            assert!(
                matches::scripted(kind, figure.link, figure.moves).is_some(),
                "{}",
                figure.link
            );
        }
    }
}

#[test]
fn pieces_are_painted_on_their_own_cells() {
    let (layout, pen) = painted(&begin("omok", "moves=a15o1", 0).unwrap());
    assert_eq!(
        *pen.stamps.borrow(),
        [("stone", 0, layout.corner(0)), ("stone", 1, layout.corner(224))]
    );
    let (_, pen) = painted(&begin("reversi", "moves=f5", 0).unwrap());
    assert_eq!(
        pen.stamps.borrow().iter().map(|stamp| stamp.1).collect::<Vec<_>>(),
        [1, 0, 0, 0, 0]
    );
    let (_, pen) = painted(&begin("slide", "tiles=1,2,0,3", 0).unwrap());
    assert_eq!(pen.texts.borrow().iter().map(|text| &*text.0).collect::<Vec<_>>(), ["1", "2", "3"]);
}

#[test]
fn covered_cells_are_painted_alike_whatever_they_hide() {
    let (_, pen) = painted(&begin("mines", "size=2x2&layout=AQ", 0).unwrap());
    let stamps = pen.stamps.borrow();
    assert_eq!(stamps.iter().map(|stamp| stamp.1).collect::<Vec<_>>(), [stamps[0].1; 4]);
}

#[test]
fn a_start_opens_the_same_game_under_any_seed() {
    for (game, link) in [("slide", ""), ("mines", "first=3,3"), ("omok", "black=h8&moves=A1")] {
        let first = begin(game, link, 7).unwrap();
        let again = begin(game, &first.start().link, 99).unwrap();
        assert_eq!(first.position().faces(View::PLAIN), again.position().faces(View::PLAIN));
        assert_eq!(first.start().link, again.start().link);
    }
}

#[test]
fn a_position_refuses_a_move_of_another_game() {
    let omok_move = begin("omok", "", 0).unwrap().position().read_move("f5").unwrap();
    let mut reversi = begin("reversi", "", 0).unwrap();
    assert!(reversi.position().read_move("f5").unwrap() != omok_move);
    assert!(reversi.play(omok_move).is_err());
}

#[test]
fn every_lesson_is_played_where_its_hand_points_and_ends_in_a_win() {
    for (kind, teaching) in GAMES.iter().filter_map(|kind| Some((kind, kind.teaching?))) {
        let mut game = matches::scripted(kind, "", "").unwrap();
        for step in teaching.lesson {
            if !step.link.is_empty() {
                game = matches::scripted(kind, step.link, "").unwrap();
            }
            let play = |text: &str| {
                game.play(game.position().read_move(text).unwrap()).unwrap();
                game.position().last_move(&|_| String::new()).unwrap().cell
            };
            let cells: Vec<usize> = step.moves.split(' ').map(play).collect();
            assert_eq!(cells[0], step.cell, "{}", step.words);
        }
        assert!(game.was_won(), "{:?}", game.kind());
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    for (game, link, cause) in [
        ("reversi", "moves=f5d6a1", "Move 3, “a1”: it flips no disc"),
        ("reversi", "moves=f5x", "“x”"),
        ("reversi", "board=XO", "not 2"),
        ("reversi", "turn=red", "“red”"),
        ("reversi", "vs=11", "“11”"),
        ("reversi", "handicap=5", "“5”"),
        ("reversi", "resigned=both", "“both”"),
        ("omok", "moves=h8h8", "“h8”: that place is taken"),
        ("omok", "black=h8&white=h8", "“h8” is in the set-up twice"),
        ("omok", "rule=connect6", "“connect6”"),
        ("mines", "size=51x2", "51x2"),
        ("mines", "size=99999999999999999999x2", "“99999999999999999999x2”"),
        ("mines", "size=3x3&mines=9", "9 mines leave no safe cell"),
        ("mines", "size=3x3&layout=AQ", "“AQ”"),
        ("mines", "size=2x2&layout=EQ", "“EQ”"),
        ("mines", "size=2x2&layout=AQ&mines=2", "mines=2"),
        ("mines", "size=2x2&layout=AQ&first=0,0", "0,0, is a mine"),
        ("mines", "first=9,0", "“9,0”"),
        ("slide", "size=1x5", "1x5"),
        ("slide", "tiles=2,1,3,0", "unsolvable"),
        ("slide", "size=3x2&tiles=1,2,3,0", "needs 6"),
    ] {
        let message = begin(game, link, 0).err().expect(link);
        assert!(message.contains(cause), "{link}: {message}");
    }
}
