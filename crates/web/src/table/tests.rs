//! The four controllers, driven as the page drives them.

use super::*;
use crate::game::Kind;
use crate::gesture::{Device, LEFT, Phase, Pointer};
use crate::keys::{Key, Reading};
use crate::params::Params;
use hanpan_rules::{Color, Direction};

const PHONE: Room = Room { width: 360.0, height: 500.0, ratio: 2.0 };

struct Bench {
    table: Table,
    settings: Settings,
    now: f64,
}

fn begin(game: &str, link: &str) -> Result<Session, String> {
    Session::begin(Kind::named(game).unwrap(), &Params::parse(link), 7)
}

fn bench(game: &str, link: &str) -> Bench {
    let settings = Settings::default();
    let context = Context { settings: &settings, now: 0.0 };
    let table = Table::new(begin(game, link).unwrap(), PHONE, 7, context);
    Bench { table, settings, now: 0.0 }
}

impl Bench {
    fn act(&mut self, action: impl FnOnce(&mut Table, Context)) -> Vec<Effect> {
        action(&mut self.table, Context { settings: &self.settings, now: self.now });
        std::mem::take(&mut self.table.effects)
    }

    fn input(&mut self, input: Input) -> Vec<Effect> {
        self.act(|table, context| table.input(input, context))
    }

    /// A finger goes down on the first cell, moves over the others, and lifts.
    fn touch(&mut self, cells: &[usize]) {
        let phases =
            cells.iter().enumerate().map(|(i, &c)| ([Phase::Down, Phase::Move][i.min(1)], c));
        for (phase, cell) in phases.chain([(Phase::Up, cells[cells.len() - 1])]) {
            let ((x, y), (width, height)) =
                (self.table.layout.centre(cell), self.table.layout.canvas());
            let at = ((x - width / 2.0) / PHONE.ratio, (y - height / 2.0) / PHONE.ratio);
            let (device, contact, time) = (Device::Finger, (20.0, 20.0), self.now);
            let pointer = Pointer { phase, id: 1, device, at, buttons: LEFT, contact, time };
            self.act(|table, context| table.pointer(&pointer, context));
        }
    }

    fn moves(&self) -> String {
        let moves = self.table.session.history().played().iter().map(|(notation, _)| &**notation);
        moves.collect::<Vec<_>>().join(" ")
    }

    fn states(&self) -> String {
        let game = &self.table.session.game;
        let states: Vec<String> = game.faces().iter().map(|&face| game.describe(face).0).collect();
        states.join(" ")
    }
}

fn said(effects: &[Effect]) -> &str {
    let words =
        effects.iter().find_map(|e| if let Effect::Say(words) = e { Some(words) } else { None });
    words.unwrap()
}

#[test]
fn every_figure_is_a_legal_position() {
    for kind in crate::GAMES {
        for figure in kind.how_to_play.iter().map(|(figure, _)| figure).chain([&kind.cover]) {
            assert!(Session::of_figure(kind, figure).is_some(), "{}", figure.link);
        }
    }
}

#[test]
fn a_start_opens_the_same_game_under_any_seed() {
    for (game, link) in [("slide", ""), ("mines", "first=3,3"), ("omok", "black=h8&moves=A1")] {
        let first = begin(game, link).unwrap();
        let again = Session::begin(first.kind(), &Params::parse(&first.record.start), 99).unwrap();
        assert_eq!(first.game.faces(), again.game.faces());
        assert_eq!(first.record.start, again.record.start);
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
        let message = begin(game, link).err().expect(link);
        assert!(message.contains(cause), "{link}: {message}");
    }
}

#[test]
fn undo_and_redo_cross_a_pass() {
    let mut bench = bench("reversi", "moves=d3c3b3b2f5a3a1");
    let passed = bench.input(Input::Choose(2));
    assert!(said(&passed).contains("Black has no move and passes."), "{passed:?}");
    assert_eq!(bench.table.session.game.turn(), Some(Color::White));
    let after = bench.states();
    for turn in [Color::White, Color::Black] {
        bench.table.undo(0.0);
        assert_eq!(bench.table.session.game.turn(), Some(turn));
    }
    (0..3).for_each(|_| bench.table.redo(0.0));
    assert_eq!(bench.states(), after);
    (0..20).for_each(|_| bench.table.undo(0.0));
    assert_eq!(bench.states(), self::bench("reversi", "").states());
}

#[test]
fn an_illegal_tap_is_heard_and_seen() {
    let mut bench = bench("reversi", "");
    let effects = bench.input(Input::Choose(0));
    assert!(
        effects.contains(&Effect::Sound(sound::REFUSE)) && effects.contains(&Effect::Refuse(0))
    );
    assert!(bench.table.flash.as_ref().unwrap().is_refusal);
    assert_eq!(bench.moves(), "");
}

#[test]
fn a_finger_on_small_points_aims_before_it_plays() {
    let mut bench = bench("omok", "");
    bench.touch(&[112]);
    bench.touch(&[112, 114]);
    assert_eq!(bench.moves(), "");
    bench.touch(&[114]);
    assert_eq!(bench.moves(), "j8");
    bench.touch(&[0]);
    bench.input(Input::Confirm);
    bench.settings.0.set("omok-confirm", &"off");
    bench.touch(&[224]);
    assert_eq!(bench.moves(), "j8 a15 o1");
}

#[test]
fn a_long_press_on_a_number_does_not_chord() {
    let mut bench = bench("mines", "size=2x2&layout=AQ&first=1,1");
    bench.input(Input::Mark(1));
    bench.input(Input::Mark(3));
    assert_eq!(bench.states(), "covered flag covered 1");
    bench.touch(&[3]);
    assert_eq!(bench.states(), "mine flag 1 1");
}

#[test]
fn the_flag_tool_flags_and_cave_has_question_marks() {
    let mut bench = bench("mines", "mode=cave&size=3x1&mines=1");
    bench.input(Input::Tool(1));
    bench.touch(&[0]);
    bench.touch(&[2]);
    bench.touch(&[2]);
    assert_eq!(bench.states(), "flag covered question");
}

#[test]
fn a_drag_slides_only_towards_the_gap() {
    let mut bench = bench("slide", "tiles=1,2,3,4,5,6,0,7,8");
    bench.touch(&[7, 8]);
    bench.touch(&[3, 4]);
    assert_eq!(bench.moves(), "");
    bench.touch(&[8, 7]);
    assert_eq!(bench.table.session.game.status(), Status::Won);
}

#[test]
fn an_arrow_is_the_way_the_tile_travels_unless_inverted() {
    let mut bench = bench("slide", "tiles=1,2,3,4,5,6,0,7,8");
    bench.input(Input::Arrow(Direction::Left));
    assert_eq!(bench.states(), "1 2 3 4 5 6 7 gap 8");
    bench.settings.0.set("slide-invert", &"on");
    bench.input(Input::Arrow(Direction::Left));
    assert_eq!(bench.states(), "1 2 3 4 5 6 gap 7 8");
}

#[test]
fn the_clock_counts_from_the_first_move_and_only_while_playing() {
    let mut bench = bench("slide", "tiles=1,2,3,4,5,6,0,7,8");
    bench.now = 5000.0;
    bench.input(Input::Choose(7));
    bench.table.toggle_pause(6000.0);
    bench.input(Input::Choose(8));
    bench.table.toggle_pause(20_000.0);
    bench.table.set_away(true, 20_500.0);
    bench.table.set_away(false, 90_000.0);
    bench.now = 90_250.0;
    bench.input(Input::Choose(8));
    assert_eq!(bench.table.elapsed(200_000.0), 1750);
    assert_eq!(bench.table.next_wake(200_000.0), None);
}

#[test]
fn keys_read_out_lines_and_neighbours() {
    let mut bench = bench("omok", "moves=h8i8");
    let mut read = |reading| said(&bench.act(|t, c| t.key(Key::Read(reading), c))).to_owned();
    assert_eq!(read(Reading::Row), "a8 to g8: empty. h8: black. i8: white. j8 to o8: empty.");
    assert_eq!(read(Reading::LastMove), "White plays i8.");
    assert!(read(Reading::Neighbours).contains("Left: empty. Right: white."));
}

impl Bench {
    /// Has the engine asked, as the app would.
    fn ask(&mut self, ticket: u32) -> String {
        let request = self.table.due_request().unwrap();
        self.table.thinking = Thinking::Asked { ticket, since: self.now };
        request
    }

    fn reply(&mut self, notation: &str) {
        self.ask(0);
        self.table.take_reply(0, Some(notation.to_owned()), self.now + 1000.0);
    }
}

#[test]
fn undo_and_redo_go_between_the_players_own_turns() {
    let mut bench = bench("reversi", "vs=3&as=white");
    bench.input(Input::Choose(19));
    bench.reply("f5");
    assert!(!bench.table.can_undo());
    bench.input(Input::Choose(43));
    bench.reply("c3");
    (0..3).for_each(|_| bench.table.undo(0.0));
    assert_eq!(bench.moves(), "f5");
    bench.table.redo(0.0);
    assert_eq!(bench.moves(), "f5 d6 c3");
}

#[test]
fn the_computer_is_not_asked_to_move_when_it_must_pass() {
    let mut bench = bench("reversi", "moves=d3c3b3b2f5a3a1&vs=3&as=white");
    bench.input(Input::Choose(2));
    assert_eq!(bench.table.due_request(), None);
    let mut bench = self::bench("reversi", "moves=d3c3b3b2f5a3a1&vs=3");
    bench.reply("c1");
    assert!(bench.ask(1).contains(" O\""));
    bench.table.undo(0.0);
    assert_eq!(bench.moves(), "d3 c3 b3 b2 f5 a3");
}

#[test]
fn a_late_or_illegal_answer_is_never_played() {
    let mut bench = bench("reversi", "vs=1");
    bench.input(Input::Choose(37));
    bench.ask(1);
    bench.table.undo(0.0);
    bench.input(Input::Choose(37));
    bench.ask(2);
    bench.table.take_reply(1, Some("d6".to_owned()), 9000.0);
    bench.table.take_reply(2, Some("a1".to_owned()), 9000.0);
    assert_eq!((bench.moves().as_str(), &bench.table.thinking), ("f5", &Thinking::Failed));
}

#[test]
fn losing_to_the_computer_is_not_celebrated() {
    let mut bench = bench("reversi", "moves=e6f4e3f6g5d6e7f5&vs=5&as=white");
    bench.reply("c5");
    assert!(said(&bench.table.effects).contains("Fox wins"));
    assert!(!bench.table.effects.contains(&Effect::Celebrate));
}

#[test]
fn an_opening_and_a_resignation_are_saved_with_the_game() {
    let mut bench = bench("reversi", "opening=balanced");
    bench.reply("f5d6c3d3c4f4f6f3");
    assert!(!bench.table.can_undo() && bench.table.session.record.is_blank());
    bench.table.resign(0.0);
    let resumed = Session::resume(bench.table.session.record.clone()).unwrap();
    assert_eq!(resumed.game.status().name(), "white");
    assert_eq!(resumed.game.link().to_string(), "moves=f5d6c3d3c4f4f6f3");
}

#[test]
fn a_hidden_tab_asks_the_engine_nothing() {
    let mut bench = bench("reversi", "vs=3&as=white");
    bench.table.set_away(true, 0.0);
    assert_eq!(bench.table.due_request(), None);
    bench.table.set_away(false, 0.0);
    assert!(bench.table.due_request().is_some());
}

#[test]
fn a_review_never_ticks_a_mine() {
    use crate::coach::{Mark, Said};
    let mut bench = bench("mines", "size=2x2&layout=AQ&first=1,1");
    bench.input(Input::Mark(0));
    bench.table.watch(0.0);
    bench.table.begin_review(0.0);
    let ply = bench.table.review.as_ref().unwrap().progress();
    let field = |path: &str| match path {
        "grade" => "good".to_owned(),
        "played" | "cell" | "move.flag" => "0,0".to_owned(),
        _ => String::new(),
    };
    bench.table.take_coaching(Said { fields: std::rc::Rc::new(field), mover: None }, 0.0);
    bench.table.seek(ply, 0.0);
    assert!(bench.table.telling().unwrap().marks == [(0, Mark::Flag)]);
}
