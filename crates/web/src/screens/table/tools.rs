//! The large buttons under the board.

use super::{coach, editor, exercise, review, terms, verdict};
use crate::games::duel::mood::Mood;
use crate::games::duel::players::level_name;
use crate::games::matches::{Match, MatchExt};
use crate::games::{coaching, learning};
use crate::modes::behaviour::Behaviour;
use crate::modes::command::{Command, ReviewCommand};
use crate::modes::lesson::Lesson;
use crate::modes::mode::Mode;
use crate::modes::play::mode::Play;
use crate::modes::problem::Problem;
use crate::modes::replay::Replay;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, MatchAction, PracticeAction};
use crate::screens::route::{Route, Study};
use crate::screens::surroundings::Surroundings;
use crate::screens::{far, medals};
use crate::ui::node::el;
use crate::ui::widgets::{self, tool};
use crate::ui::{icons, words};

/// `own` is the game's own control.
pub(super) fn row(table: &Table, own: Option<Html>, around: Surroundings) -> Html {
    let route = around.route;
    let tools = match &table.mode {
        Mode::Analyse(_) => Vec::new(),
        Mode::Edit(edit) => editor::tools(edit),
        Mode::Lesson(lesson) => own.into_iter().chain(lesson_tools(lesson)).collect(),
        Mode::Exercise(it) => exercise::tools(table, it, own),
        Mode::Problem(problem) if problem.is_solved() => {
            study_tools(route, [Some(explore(problem))], true)
        }
        Mode::Problem(_) => study_tools(route, [own, coach::button(table)], false),
        Mode::Replay(replay @ Replay { exploring: Some(_), .. }) => {
            let play_on = tool(
                Action::PlayOn,
                icons::PLAY,
                coaching::words::PLAY_ON,
                table.shown().is_playing(),
            );
            study_tools(
                route,
                [own, Some(undo(replay.can_undo())), coach::button(table), Some(play_on)],
                false,
            )
        }
        Mode::Replay(replay @ Replay { review: Some(review), .. }) => review::tools(replay, review),
        Mode::Replay(replay) => replay_tools(replay),
        Mode::Play(play @ Play { demo: Some(demo), .. }) => {
            stepping_tools(play, demo.next_step.is_some()).into()
        }
        Mode::Play(play) if play.game.kind().is_solo() && !play.game.is_playing() => {
            closing_tools(table, play)
        }
        Mode::Play(play) => match play.game.far() {
            Some(it) => far::tools::row(&play.game, it),
            None => playing_tools(table, play, own, around),
        },
    };
    el("div.tools").children(tools)
}

fn undo(is_enabled: bool) -> Html {
    tool(Action::Table(Command::Undo), icons::UNDO, words::UNDO, is_enabled)
}

/// The way to another match, unless the verdict's button is that already.
fn another(game: &Match) -> Option<Html> {
    if game.is_playing() || game.start().daily().is_some() {
        return Some(tool(Action::Match(MatchAction::New), icons::NEW, words::NEW_GAME, true));
    }
    let rematch = |_| tool(Action::Match(MatchAction::OneMore), icons::NEW, words::ONE_MORE, true);
    verdict::invitation(game).map(rematch)
}

fn playing_tools(table: &Table, play: &Play, own: Option<Html>, around: Surroundings) -> Vec<Html> {
    let (game, kind, can_undo_new_match) =
        (&play.game, play.game.kind(), around.can_undo_new_match);
    let redo = || tool(Action::Table(Command::Redo), icons::REDO, words::REDO, play.can_redo());
    let (icon, caption) =
        if game.is_paused() { (icons::PLAY, words::RESUME) } else { (icons::PAUSE, words::PAUSE) };
    // A game without Undo lends it Pause's place, for as long as there is a match to bring back.
    let lends_pause = can_undo_new_match && !kind.can_undo;
    let pause = || tool(Action::Table(Command::Pause), icon, caption, true);
    let tools = [
        own,
        (kind.can_undo || lends_pause).then(|| undo(can_undo_new_match || play.can_undo())),
        suggestion(game, around).or_else(|| kind.can_undo.then(redo)),
        // Before the first move there is no clock to pause.
        lesson_offer(play, around).or_else(|| (kind.is_solo() && !lends_pause).then(pause)),
        coach::button(table),
        another(game),
    ];
    tools.into_iter().flatten().collect()
}

/// On a first visit, until the first move.
fn lesson_offer(Play { game, aid, .. }: &Play, around: Surroundings) -> Option<Html> {
    let kind = game.kind();
    let has_results = around.career(kind).is_some_and(|career| !career.leagues.is_empty());
    let is_wanted = game.is_blank() && !game.is_paused() && !around.has_met_game && !has_results;
    let link = el("a.tool").attr("href", &Route::Lesson(kind).hash());
    let offer = widgets::captioned(link, icons::LESSON.node(), &coaching::words::PRACTICE);
    kind.teaching.filter(|_| is_wanted).map(|_| offer.flag("data-lit", aid.hint_step().is_none()))
}

/// It takes the place of Redo, which has nothing to do at the end of a match.
fn suggestion(game: &Match, around: Surroundings) -> Option<Html> {
    let level = around.career(game.kind())?.suggestion_after(game).filter(|_| game.is_defeat())?;
    let present = game.players()?;
    let wanted = Some(present.against(level)).filter(|&wanted| wanted != present)?;
    let button = widgets::button("button.tool suggested", terms::change_to(wanted));
    Some(widgets::captioned(
        button,
        medals::face(level, Mood::Calm),
        &words::TRY_LEVEL.with(&[&level_name(level)]),
    ))
}

/// At the end of a solo game.
fn closing_tools(table: &Table, play: &Play) -> Vec<Html> {
    let game = &play.game;
    let watch = Action::study(&game.id, Study::Replay { plays: true });
    let tools = [
        (game.kind().can_undo || play.can_undo()).then(|| undo(play.can_undo())),
        Some(tool(Action::Match(MatchAction::Retry), icons::SAME, words::SAME_BOARD, true)),
        Some(tool(watch, icons::PLAY, words::REPLAY, game.has_played())),
        coach::button(table),
        another(game),
    ];
    tools.into_iter().flatten().collect()
}

fn replay_tools(replay: &Replay) -> Vec<Html> {
    let mut tools = vec![tool(
        Action::review(ReviewCommand::First),
        icons::FIRST,
        words::FIRST,
        replay.can_undo(),
    )];
    tools.extend(stepping_tools(replay, replay.next_step.is_some()));
    tools.push(tool(
        Action::review(ReviewCommand::Last),
        icons::LAST,
        words::LAST,
        replay.can_redo(),
    ));
    tools
}

fn stepping_tools(mode: &dyn Behaviour, is_running: bool) -> [Html; 3] {
    let (back, on) = (mode.can_undo(), mode.can_redo());
    let (icon, caption) =
        if is_running { (icons::PAUSE, words::STOP) } else { (icons::PLAY, words::AUTOPLAY) };
    [
        tool(Action::Table(Command::Undo), icons::BACK, words::PREVIOUS, back),
        tool(Action::Table(Command::Pause), icon, caption, back || on),
        tool(Action::Table(Command::Redo), icons::NEXT, words::NEXT, on),
    ]
}

fn explore(problem: &Problem) -> Html {
    let moves = problem.game.played()[problem.ply..].iter().map(|it| it.step.to_string()).collect();
    let route = match &problem.puzzle {
        Some(puzzle) => Route::ExploredPuzzle(puzzle.id(), moves),
        None => Route::Analysis(problem.game.id.clone(), Study::Explore(problem.ply, moves)),
    };
    tool(Action::Go(route), icons::ZOOM_IN, coaching::words::EXPLORE, problem.game.is_playing())
}

/// A task's own tools, with the way back to its review or on to the next puzzle.
fn study_tools<const N: usize>(route: &Route, own: [Option<Html>; N], is_done: bool) -> Vec<Html> {
    let mut tools: Vec<Html> = own.into_iter().flatten().collect();
    if let Route::Analysis(..) = route {
        let back = tool(Action::BackToReview, icons::GRAPH, coaching::words::REVIEW, true);
        tools.insert(0, back.flag("data-lit", is_done));
    } else {
        let next =
            tool(Action::Practice(PracticeAction::NextPuzzle), icons::NEXT, words::NEXT, true);
        tools.push(next.flag("data-lit", is_done));
    }
    tools
}

fn lesson_tools(lesson: &Lesson) -> Vec<Html> {
    let kind = lesson.shown().kind();
    let (play, course) = (
        Action::Go(Route::game(kind)),
        el("a.tool").attr("href", &Route::Learn(Some(kind)).hash()),
    );
    vec![
        tool(
            Action::Practice(PracticeAction::LessonAgain),
            icons::NEW,
            coaching::words::AGAIN,
            true,
        ),
        widgets::captioned(course, icons::LESSON.node(), &learning::words::COURSE),
        tool(play, icons::PLAY, coaching::words::PLAY, true).flag("data-lit", lesson.is_over()),
    ]
}
