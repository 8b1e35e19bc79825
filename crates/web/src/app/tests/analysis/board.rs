//! The analysis board: its tree, its engine and what it keeps.

use super::*;
use crate::board::keys::KeyPress;
use crate::board::rating::Rating;
use crate::modes::analysis::mode::Analysis;
use crate::modes::command::AnalyseCommand;
use crate::ui::widgets::FormField;
use hanpan_rules::tree::MAX_MOVES;

const WON: &str = "#/reversi?moves=e6f4e3f6g5d6e7f5c5";

impl Headless {
    fn analysis(&self) -> &Analysis {
        self.app.analysis().expect("the analysis board is shown")
    }

    pub(in crate::app::tests) fn outline(&self) -> String {
        self.analysis().variations.tree.outline().moves
    }

    /// Presses the move that has this `data-path`.
    #[track_caller]
    pub(in crate::app::tests) fn go_to_move(&mut self, path: &str) {
        let nodes = self.nodes();
        let found = descendants(&nodes).into_iter().find(|it| it.get("data-path") == Some(path));
        self.act(found.and_then(|it| it.action.clone()).expect(path));
    }

    pub(in crate::app::tests) fn write_comment(&mut self, text: &str) {
        let entry = FormField { name: String::new(), label: String::new(), value: text.to_owned() };
        self.send(Msg::Act(Action::Comment { closes: true }, vec![entry]));
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let press = KeyPress {
                key: key.into(),
                code: key.into(),
                shift: false,
                control: false,
                alt: false,
            };
            self.send(Msg::Key { press, is_repeat: false, is_on_button: false });
        }
    }

    fn drawn(&self) -> Vec<Mark> {
        let marking = self.table().mode.behaviour().marking().unwrap_or_default();
        marking.marks.into_iter().map(|(_, mark)| mark).collect()
    }

    /// Lets the address catch up first.
    fn come_back(&mut self) {
        self.wait(1000.0);
        self.reload();
    }
}

fn analysed(link: &str) -> Headless {
    let mut page = open(link);
    page.press_all(&["options", "Analyse"]);
    page
}

#[test]
fn it_is_one_step_from_a_game_and_from_the_editor() {
    let mut page = open("#/omok?vs=human");
    page.play("h8 i9");
    page.press("Analyse");
    assert_eq!(
        (page.moves().as_str(), page.attributes("data-path")),
        ("h8 i9", vec!["h8".into(), "h8i9".into()])
    );
    page.travel(-1);
    page.press_all(&["options", "edit"]);
    page.play("a1");
    page.press("Analyse");
    assert_eq!(page.states().matches("black").count(), 2);
    assert!(page.analysis().original.start().is_analysis());
}

#[test]
fn variations_and_comments_outlast_a_reload_and_never_change_the_result() {
    let mut page = analysed(WON);
    let id = page.analysis().original.id.clone();
    let summary = page.records[&id].summary.clone();
    page.go_to_move("e6");
    page.play("f6 f5");
    page.write_comment("<b>Diagonal</b>");
    page.press("promote");
    page.come_back();
    assert_eq!(page.outline(), "e6 f6 f5 ^1 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(page.moves(), "e6 f6 f5");
    page.expect("<b>Diagonal</b>");
    assert_eq!((&page.records[&id].summary, page.records.len()), (&summary, 1));
    assert!(page.history()[0].contains("Black won"));
}

#[test]
fn a_deleted_line_comes_back_with_undo_and_the_games_own_moves_cannot_go() {
    let mut page = analysed(WON);
    page.go_to_move("e6f4");
    page.act(Action::analyse(AnalyseCommand::Delete));
    page.play("d3 c4");
    let whole = page.outline();
    assert_eq!(whole, "e6 f4 e3 f6 g5 d6 e7 f5 c5 ^2 d3 c4");
    page.press_all(&["undo", "line-delete"]);
    page.expect("2 moves deleted.");
    page.press("line-undelete");
    assert_eq!(page.outline(), whole);
    page.press("line-delete");
    page.come_back();
    assert_eq!(page.outline(), SHORTEST_REVERSI.join(" "));
}

#[test]
fn keys_step_along_a_line_and_across_to_another() {
    let mut page = open("#/analysis?game=omok");
    page.play("h8 h9 h10");
    page.type_keys("ArrowLeft ArrowLeft");
    page.play("i9");
    for (keys, moves) in [
        ("ArrowUp", "h8 h9"),
        ("End", "h8 h9 h10"),
        ("Home ArrowRight ArrowRight ArrowDown", "h8 i9"),
    ] {
        page.type_keys(keys);
        assert_eq!(page.moves(), moves, "{keys}");
    }
}

#[test]
fn a_board_of_its_own_is_kept_but_is_nobodys_game_in_progress() {
    let mut page = open("#/analysis?game=reversi&moves=f5");
    page.think();
    assert!(page.records.is_empty());
    page.play("d6");
    page.come_back();
    assert_eq!(page.moves(), "f5 d6");
    assert_eq!(page.history().len(), 1);
    page.expect("Analysis board");
    page.go("#/reversi");
    assert_eq!(page.moves(), "");
}

#[test]
fn a_game_that_goes_on_stays_the_main_line() {
    let mut page = open("#/reversi?vs=human");
    page.play("f5");
    page.press("Analyse");
    page.play("d6");
    page.press("undo");
    page.play("f6");
    page.press_all(&["More", "Go on with the game"]);
    page.play("f6 e6");
    page.press("Analyse");
    assert_eq!(page.outline(), "f5 f6 e6 ^1 d6");
}

#[test]
fn a_dealt_opening_and_a_resignation_are_listed() {
    let mut page = open("#/reversi?opening=balanced");
    page.think();
    page.wait(5000.0);
    page.press_all(&["options", "resign", "resign-confirm"]);
    page.go(&format!("#/history?game={}", page.game().id));
    assert_eq!(page.attributes("data-path").len(), 8);
    page.type_keys("End");
    assert_eq!(page.table().status(), "white");
    page.type_keys("ArrowLeft");
    page.think();
    assert_eq!(page.attributes("data-line").len(), 3);
}

#[test]
fn the_engine_deepens_and_keeps_what_it_has_learnt() {
    let mut page = open("#/analysis?game=reversi&moves=f5d6");
    let depth = |page: &Headless| page.attributes("data-depth")[0].parse::<u32>().unwrap();
    page.answer_one();
    let first = depth(&page);
    for _ in 0..6 {
        page.answer_one();
    }
    let deep = depth(&page);
    assert!(deep > first, "{first}, {deep}");
    let scored = page.drawn().iter().filter(|it| matches!(it, Mark::Rated { .. })).count();
    assert_eq!(scored, page.states().matches("legal").count());
    page.press("undo");
    assert!(page.attributes("data-line").is_empty());
    page.think();
    page.press("redo");
    assert_eq!(depth(&page), deep);
    page.think();
    assert!(depth(&page) >= deep);
}

#[test]
fn the_engine_rests_when_hidden_off_or_done() {
    let mut page = open("#/analysis?game=omok&moves=h8i9");
    page.send(Msg::Visibility { is_hidden: true });
    assert_eq!((page.think(), page.requests.len()), (1, 0));
    page.send(Msg::Visibility { is_hidden: false });
    page.press("engine");
    page.think();
    assert!(page.requests.is_empty() && page.drawn().is_empty());
    page.reload();
    assert_eq!(page.think(), 0);
    page.press("engine");
    page.go("#/analysis?game=reversi&board=XXXXXXXOXXXXXXOOXXOOXXXOXXOXOXOOXXXOXOXOXOXXOXOOXXOXXOOOXOOOOOO-");
    page.think();
    page.expect("Solved");
    assert!(page.requests.is_empty());
    assert!(matches!(
        page.drawn()[..],
        [Mark::Rated { rating: Rating::Exact { .. }, is_best: true }]
    ));
}

#[test]
fn a_line_is_previewed_and_explained() {
    let mut page = open("#/analysis?game=omok&moves=h8a1i8a3j8a5");
    page.think();
    page.expect("Wins in 2");
    let line = page.attributes("data-line").remove(0);
    page.press("preview");
    assert!(page.drawn().iter().all(|it| matches!(it, Mark::Stone(..))) && page.drawn().len() == 3);
    assert_eq!(page.game().played().len(), 6);
    page.press("Why?");
    page.think();
    page.expect(&format!("{} · Good move. (proven)", &line[..2]));
    page.press("Hide");
    assert_eq!(page.game().played().len(), 7);
}

#[test]
fn a_replay_of_an_unfinished_game_gives_no_help_until_it_is_asked_for() {
    for control in ["engine", "Why?", "review"] {
        let mut page = open("#/reversi?vs=human");
        page.play("f5 d6");
        let id = page.game().id.clone();
        page.go(&format!("#/history?game={id}"));
        page.press("redo");
        page.think();
        assert!(page.attributes("data-line").is_empty() && page.analysis().original.helps() == 0);
        page.press(control);
        page.go("#/reversi");
        assert_eq!((page.game().helps(), &page.game().id), (1, &id), "{control}");
    }
}

#[test]
fn a_review_leads_with_the_turn_and_opens_again_without_the_coach() {
    let mut page = open("#/omok?moves=h8h9i8g7j8a1g8f8k8&vs=1&as=white");
    page.press("review");
    page.think();
    page.expect("It turned at move\u{a0}6 You played a1.");
    let (marks, graph) = (page.attributes("data-grade"), page.attributes("d"));
    assert!(marks.contains(&"mistake".to_owned()));
    page.come_back();
    page.expect("It turned at move\u{a0}6");
    assert_eq!(
        (page.think(), page.attributes("data-grade"), page.attributes("d")),
        (0, marks, graph)
    );
    page.press("Show me");
    page.think();
    page.expect("a1 · A mistake.");
    page.go_to_move("h8");
    page.think();
    page.expect("h8 · An opening move.");
}

const IVO_AND_UNA: &str =
    "(;GM[4]RU[freestyle]PB[Ivo]PW[Una];B[hh];W[hg];B[ih];W[gi];B[jh];W[ao];B[gh];W[fh];B[kh])";

#[test]
fn an_imported_games_review_asks_for_the_side_before_it_keeps_puzzles() {
    let mut page = open("#/");
    page.import(IVO_AND_UNA);
    page.press("review");
    page.think();
    page.expect("Which side were you? Ivo Una Both Neither");
    page.press("Ivo");
    page.expect("Una played a1.");
    assert!(page.puzzles.0.is_empty());
    page.come_back();
    page.expect_no("Which side");
    page.press("More");
    page.press("Una");
    page.expect("You played a1");
    assert_eq!(page.puzzles.0.len(), 1);
}

#[test]
fn other_peoples_game_is_reviewed_for_both_sides_and_counts_for_nothing() {
    let reviewed_as = |answers: &[&str]| {
        let mut page = open("#/");
        page.import(IVO_AND_UNA);
        page.press("review");
        page.think();
        for answer in answers {
            page.press("More");
            page.press(answer);
        }
        page
    };
    let progress = |mut page: Headless| {
        page.go("#/progress?game=omok");
        page.text()
    };
    let mut page = reviewed_as(&["Neither"]);
    page.come_back();
    page.expect("Una played a1.");
    assert!(page.puzzles.0.is_empty());
    assert!(page.history()[0].contains("Ivo – Una"));
    let unreviewed = progress(reviewed_as(&[]));
    assert_ne!(progress(reviewed_as(&["Una"])), unreviewed);
    assert_eq!(progress(reviewed_as(&["Una", "Neither"])), unreviewed);
}

#[test]
fn an_opening_is_named_and_can_start_a_game() {
    let mut page = open("#/analysis?game=reversi&moves=e6f4c3c4d3");
    page.expect("Tiger");
    page.go("#/omok?vs=3&rule=renju");
    page.press_all(&["opponent", "openings", "Kagetsu D4"]);
    assert_eq!(page.moves(), "h8 h9 i9");
    assert_eq!(page.game().again().to_string(), "vs=3&as=black&rule=renju");
}

/// An SGF whose every line is three moves long.
fn library(moves: usize) -> String {
    let point = |index: usize| {
        format!("{}{}", (b'a' + (index % 15) as u8) as char, (b'a' + (index / 15) as u8) as char)
    };
    let third = |second| {
        (0..224).filter(move |&it| it != second).map(move |it| format!("(;B[{}])", point(it)))
    };
    let second = |second| format!("(;W[{}]{})", point(second), third(second).collect::<String>());
    format!(
        "(;GM[4]RU[freestyle];B[oo]{})",
        (0..moves.div_ceil(224)).map(second).collect::<String>()
    )
}

#[test]
fn a_large_tree_is_listed_a_line_at_a_time_and_kept_whole() {
    let mut page = open("#/");
    page.import(&library(20_000));
    let size = page.analysis().variations.tree.move_count();
    assert!(size > 20_000 && page.attributes("data-path").len() < 400);
    page.type_keys("ArrowLeft ArrowDown ArrowRight ArrowDown");
    page.play("h8");
    page.come_back();
    assert_eq!(page.moves(), "o1 b15 c15 h8");
    assert_eq!(page.analysis().variations.tree.move_count(), size + 1);
    page.import(&library(MAX_MOVES + 1));
    page.expect(&MAX_MOVES.to_string());
}

#[test]
fn what_another_tab_added_is_taken_up_so_that_a_deletion_here_still_holds() {
    let mut page = analysed(WON);
    page.go_to_move("e6");
    page.play("f6");
    let notebook = &mut page.records.values_mut().next().unwrap().notebook;
    notebook.tree.moves += " ^1 d6";
    notebook.note_change("other tab");
    page.send(Msg::Focused);
    assert!(page.outline().ends_with("^1 f6 ^1 d6") && page.moves() == "e6 f6");
    page.press("line-delete");
    page.come_back();
    assert!(page.outline().ends_with("c5 ^1 d6"), "{}", page.outline());
}

#[test]
fn a_game_in_progress_is_helped_from_the_editor_too_but_not_with_the_engine_off() {
    for (switches, controls, helps) in
        [(0, &["options", "edit", "Analyse"][..], 1), (1, &["Analyse"], 0)]
    {
        let mut page = open("#/analysis?game=reversi");
        page.press_all(&["engine"][..switches]);
        page.go("#/reversi?vs=human");
        page.play("f5");
        page.press_all(controls);
        assert_eq!(page.analysis().original.helps(), helps);
    }
}

#[test]
fn hide_plays_no_move_and_a_copied_address_brings_its_moves() {
    let mut page = open("#/analysis?game=reversi&at=f5,d6");
    assert_eq!(page.moves(), "f5 d6");
    page.press("Why?");
    page.think();
    page.press_all(&["preview", "Hide"]);
    assert_eq!((page.outline().as_str(), page.moves().as_str()), ("f5 d6", "f5 d6"));
}

#[test]
fn a_losing_foul_is_where_the_game_turned() {
    let mut page = open("#/omok?rule=renju&moves=d8a1e8a3f8a5h8a7i8a9g8");
    page.press("review");
    page.think();
    for _ in 0..2 {
        page.expect("It turned at move\u{a0}11 Black played g8, and was behind from then on.");
        page.come_back();
    }
    page.press("Show me");
    page.expect("Foul: six or more");
}

#[test]
fn the_rule_is_named_and_another_can_be_tried() {
    let mut page = open("#/analysis?game=omok&moves=h8i9");
    page.expect("Freestyle");
    page.press_all(&["More", "Freestyle", "Renju"]);
    assert_eq!(page.game().game_link().to_string(), "rule=renju&moves=h8i9");
}
